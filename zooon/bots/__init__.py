"""Computer players. Each chooses a move from a view, and from nothing else. Begin at `bot`.

bot, own                      our bots, and those that somebody names on the command line
strategy, games               what a game provides for its bots, and where each game's is found
zoo_on/, new_york/            how each game is played and reviewed
opinions, par                 the records of a hint and a review, and the result to beat on a deal
tournament, workers, totals   `zooon simulate`: its games, its processes and its report
"""
