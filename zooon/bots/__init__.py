"""Computer players. Each chooses a move using only its seat's view. Begin at `bot`.

bot, custom                   the built-in bots, and custom bots named on the command line
strategy, games               the functions that each game provides, and a lookup of them by game
zoo_on/, new_york/            how each game is played and reviewed
opinions, par                 the data types of hints and reviews, and the solo result to beat
tournament, workers, totals   `zooon simulate`: its games, its processes and its report
"""
