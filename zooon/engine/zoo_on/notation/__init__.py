"""Moves and positions, to and from text. Begin with parsing for moves, or position for states.

parsing, explaining   a typed line to a move, or to the reason why it is refused
position, stacks      a state, and the stacks in it, as a check file writes them
comparing             a state beside what a check expects of it
"""
