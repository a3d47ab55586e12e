"""What every game's table shares: its contract, choices, the log and panels."""
