"""Computer players for Zoo On."""
