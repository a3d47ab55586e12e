"""Solving puzzles: set positions in which to reach a score within a few turns.

course   a set of puzzles and its map; begin here
puzzle   the tries at one puzzle, with its hints
proof    checking a solution, and finding one
"""
