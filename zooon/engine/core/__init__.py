"""Code shared by both games, with nothing specific to either. Begin with `game`, then `rules`.

game, history            a game in play, one seat's view of it, and the moves made so far
rules                    what each game must provide
move, event, struct      a move, the events that it causes, and the base class of moves and events
notation                 reading a typed move
refusal, errors          why a move or any other input is rejected
options, house_rules     the settings chosen before a game starts
players, resigning       the players' names, and resigning
message, text            sentences that can be translated, and comparing what people type
schema, proofreading     validating values from files, and collecting the errors
progress_keys            the `round` and `resigned` keys of a position
puzzle_task              a puzzle's goal
generator                random numbers that are the same on every Python version
"""
