"""What can be worked out exactly, where the net would only guess. Begin at `count`.

count, reach   how the judge asks the searches below, and how a puzzle does
schemes        the sets of cards that would bring a solo zoo to the goal
sure_wins      a solo win by a scheme whose cards are all in sight
last_cards     the exact chance of a solo win, once few cards are left unseen
runs           a win at a table, within one player's run of turns
effort         the limit at which each search gives up
"""
