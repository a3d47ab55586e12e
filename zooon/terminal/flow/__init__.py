"""What happens next: the start screen, set-up, a game, a hand-over, an undo, the end."""
