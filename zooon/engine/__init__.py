"""The rules of both games: no I/O, no clock, and nothing that knows about a terminal."""
