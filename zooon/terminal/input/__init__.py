"""From what a person picks or types to a move, for either front. Begin with decision.

decision  one person at one question: the menus that are open, and the cursor
lines     reading a typed line as a move, and completing one
lexicon   the words of moves, in the notation and in the player's language
cursor    where the arrows go, by where things are drawn
"""
