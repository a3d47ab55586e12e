"""Computer players for Zoo On. Begin at `strategies`, which lists them, and then `easy`.

easy, normal, hard     the three levels; `normal` values a position by `outlook`
manners                moves that a bot should not be seen to make
judge                  each move's chance to win, for `hard`, hints and `review`
counting/              what the judge can prove
appraiser              what the judge must guess, from a seat's `knowledge`, by asking the `net`
features, columns      a position as the net's inputs; `housing`, `prospects` and `measures` help
solver                 a way to win a solo game with every card in sight

The net is a small neural network. "Odds" are always log odds of winning: 0 is an even chance.
A "line" is a sequence of moves, and a game "at a table" is any that is not solo.
"""
