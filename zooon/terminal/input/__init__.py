"""From what a person picks or types to a move, for either front. Begin with decision.

decision  the state of a player's choice of a move: the open menus, and the cursor
lines     reading a typed line as a move, and completing one
lexicon   the words of moves, in the notation and in the player's language
cursor    where the arrow keys move the cursor, based on positions on the screen
"""
