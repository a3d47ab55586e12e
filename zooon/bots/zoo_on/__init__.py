"""Computer players for Zoo On. Begin at `strategies`, which lists them. Then read `easy`.

easy, normal, hard     the three levels; `normal` values a position by `outlook`
manners                detects moves that look foolish, so that bots can avoid them
judge                  each move's chance to win, for the `hard` bot, hints and reviews
counting/              exact searches, which the judge uses where it can
appraiser              estimates where no exact search applies, using `knowledge` and `net`
features, columns      encode a position as the net's inputs, using the modules `housing`,
                       `prospects` and `measures`
solver                 searches for a solo win, with the hidden cards known

The net is a small neural network. "Odds" are always log odds of winning: 0 is an even chance.
A "line" is a sequence of moves, and a "sure" win is one that works whatever the hidden cards are.
A "bare" enclosure has no habitat yet. `card.broad_kind` is `card.kind`, except that it is "animal"
for a bird. `state.own_zoo_index` is the index of the deciding player's zoo.
"""
