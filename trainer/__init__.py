"""Trains the two nets of Zoo On's hard bot by self-play. Begin reading at __main__.py.

tables, cards.toml       the games that are trained on, and the cards that they are played with
learning                 the epochs of one net's training
compiled, library.cpp    the two sides of the bridge to the C++, which is there for its speed
table, exhibits, turns, boosts, rules (.hpp)   the engine's rules again; each includes the last
features, net, player, self_play (.hpp)        the bot's inputs, net and choices again, and TD(λ)
comparison               holds the C++ to the Python, before any training and with --compare
recording                writes recording.json.xz, to which the tests hold the C++, with --record

A new boost, a changed card or a changed rule needs nothing here: the bot plays on with the weights
that it has. Train again when the net's inputs or shape change (columns.py, features.py, housing.py
in zooon/bots/zoo_on), or to teach it such a change. Then copy data/cards.toml here, mend the C++
until --compare passes, train, and --record.
"""
