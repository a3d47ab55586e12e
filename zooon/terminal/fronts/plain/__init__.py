"""Plain mode: linear text, for screen readers, pipes and simple terminals. Begin with front.

front       the `Front`: it asks each question, and reads a line
commentary  the log and the table in words, without printing anything twice
choices     a decision's choices as lines
input       reading a line, from a terminal or from a script
secrecy     clearing a player's cards from the screen before the next player comes
"""
