"""Trains the two nets of Zoo On's hard bot by self-play. Begin reading at __main__.py.

game_kinds, cards.toml   the kinds of game used in training, and their cards
learning                 the epochs of one net's training
compiled, library.cpp    the Python and C++ sides of the interface to the fast C++ code
table, exhibits, turns, boosts, rules (.hpp)   the rules in C++; each includes the previous file
features, net, player, self_play (.hpp)        the bot in C++, and its training by TD(λ)
comparison               checks the C++ against the Python, before training and with --compare
recording                --record writes recording.json.xz; the tests check the C++ against it

You must train again if a net's inputs or shape change (columns.py, features.py and housing.py in
zooon/bots/zoo_on). After a card or a rule changes, training is optional: the old weights still
work. To train, copy data/cards.toml here and fix the C++ until `python -m trainer --compare`
passes. Then run `python -m trainer`, and then `python -m trainer --record`.
"""
