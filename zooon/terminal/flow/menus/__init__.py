"""The menus round a game."""
