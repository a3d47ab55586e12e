"""Computer players for Zoo On. Begin at `strategies.py`, which lists them. Then read `easy.py`.

easy, normal, hard     the three levels; `normal` values a state with the module `outlook`
recipes                the cards that a stack needs before an animal can move in
manners                detects moves that look foolish, so that bots can avoid them
judge                  gives each move's chance to win, for the `hard` bot, hints and reviews
counting/              exact searches, which the judge uses where it can
appraiser              estimates the chance to win where no exact search applies
net                    the small neural network that the appraiser uses
knowledge              what a seat can deduce about the hidden cards
features, columns      encode a state as the net's inputs, using the modules `housing`,
                       `prospects` and `measures`
solver                 searches for a solo win, and can see the hidden cards

A "sure" win is one that works whatever the hidden cards are. A "bare" enclosure has no habitat yet.
"""
