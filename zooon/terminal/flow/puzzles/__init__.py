"""Solving puzzles: fixed positions in which the player must reach a score within a few turns.

course     a set of puzzles and its map; begin here
puzzle     the attempts at one puzzle, with its hints
solutions  checking a solution, and finding one
"""
