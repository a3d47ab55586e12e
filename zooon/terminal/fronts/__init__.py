"""The two ways to play: the full screen, and plain mode."""
