"""Mines the course's harder puzzles from seeded games between bots: `python -m tools.miner`.

__main__       plays the games, and picks the puzzles of each chapter; begin here
combinations   finds runs of boosts at a table
endings        finds solo wins
finds          a position that may become a puzzle, and what both searches do with one

A puzzle's "idea" is its solution without the names of its cards. No two puzzles share one.
"""
