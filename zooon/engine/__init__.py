"""The rules of both games: no I/O, no clock, and nothing that knows about a terminal.

core               the code that both games share; begin with core/game.py
zoo_on, new_york   one game each, whose `__init__.py` fills in the `Rules` of core/rules.py
modes              finds the game of a mode, checks its options, and starts it
"""
