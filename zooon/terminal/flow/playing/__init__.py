"""A game in play, from its first move to the rematch.

launcher                one game after another; begin here
play                    the loop of one game: bots' turns, hand-overs, people's decisions
commands                what can be typed besides a move
hint, undo_and_resign   the three longest commands: hint, undo and resign
ending                  the standings, and what to do next
daily                   the deal of the day
"""
