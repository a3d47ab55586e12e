"""What happens next. A flow is a coroutine that does all its input and output through a `Front`.

front               all that a flow can ask of the terminal; begin here
session             one game at this terminal, with its people, its bots and its save
opening_sessions    starting a new game, or resuming the latest one
playing, menus      a game in play; the start screen and what it leads to
review, puzzles     analysing a finished game; solving puzzles
reports             read-only pages: rules, cards, statistics
command, call       a command at the prompt, and the context that it runs in
replay, settings    a saved game, move by move; the page of settings
seating, failures   who sits where; recovering from unexpected errors
"""
