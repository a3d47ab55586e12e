"""What every game is made of. Nothing here names a game. Begin with `game`, then `rules`.

game, history            a game in play, one seat's view of it, and the moves made so far
rules                    what each game must provide
move, event, struct      a decision, what it caused, and the record type under both
notation                 reading a typed move
refusal, errors          why a move or any other input is turned down
options, house_rules     what is settled before a game starts
players, resigning       the players' names, and giving up
message, text            sentences that can be translated, and comparing what people type
schema, proofreading     checking what people write in files
moment, puzzle_task      the keys that any position may have, and what a puzzle asks for
generator                random numbers that are the same on every Python
"""
