"""Mines the course's harder puzzles from seeded games between bots: `python -m tools.miner`.

__main__       plays the games, and picks the puzzles of each chapter; begin here
combinations   finds chains of boosts in two-player advanced games
endings        finds solo wins
mined_puzzles  `MinedPuzzle`, and the helpers that both searches share

A puzzle's "idea" is a summary of its solution's pattern. No two puzzles have the same idea.
"""
