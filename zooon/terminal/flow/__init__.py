"""What happens next. A flow is a coroutine that leads the player, and speaks through a `Front`.

front               all that a flow can ask of the terminal; begin here
session             one game at this terminal, with its people, its bots and its save
playing, menus      a game in play; the start screen and what it leads to
review, puzzles     looking back at a finished game; solving puzzles
reports             pages that are only read
command, call       a command at the prompt, and what it is run with
replay, settings    a saved game, move by move; the page of settings
seating, failures   who sits where; carrying on after a fault
"""
