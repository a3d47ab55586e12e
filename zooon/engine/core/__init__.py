"""Code shared by both games, with nothing specific to either. Begin with `game`, then `rules`.

game, history            a game in play, one seat's view of it, and the moves made so far
rules                    what each game must provide
move, event, struct      moves, the events that they cause, and the base class of both
notation                 reading a move from text
refusal, errors          why a move or any other input is rejected
options, house_rules     the settings chosen before a game starts
players, resigning       the players' names; resigning from a game
message, text            sentences that can be translated; matching and quoting user input
schema, proofreading     validating values from files, and collecting the errors
common_position_keys     reading and writing the `round` and `resigned` keys of a position
puzzle_objective         the score that a puzzle asks for, and its turn limit
generator                random numbers that are the same on every Python version
"""
