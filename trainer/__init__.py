"""Trains the two nets of Zoo On's hard bot by self-play. Begin reading at __main__.py.

game_kinds, cards.toml   the kinds of game used in training, and their cards
learning                 the epochs of one net's training
compiled, library.cpp    the Python and C++ sides of the interface; C++ is used for speed
table, exhibits, turns, boosts, rules (.hpp)   the rules in C++; each includes the previous file
features, net, player, self_play (.hpp)        the bot's inputs, net and choices in C++, and TD(λ)
comparison               checks the C++ against the Python, before training and with --compare
recording                --record writes recording.json.xz; the tests check the C++ against it

A new boost, a changed card or a changed rule needs no change here: the bot keeps its current
weights. Train again to teach the bot the new card or rule, or when the net's inputs or shape change
(columns.py, features.py, housing.py in zooon/bots/zoo_on). To do so, copy data/cards.toml here, fix
the C++ until --compare passes, train, and then run with --record.
"""
