"""Moves, positions and whole states, to and from text."""
