"""Moves and positions, to and from text. Begin with parsing for moves, or position for states.

parsing, explaining   converting a typed line to a move, or explaining why it is refused
position, stacks      reading and writing a state and its stacks, in the check file format
comparing             comparing a state with what a check expects
"""
