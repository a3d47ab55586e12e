"""Exact searches, used instead of the net's estimates where possible. Begin at `count`.

count, reach   the entry points to the searches below: `count` for the judge, `reach` for puzzles
schemes        the sets of cards that would bring a solo zoo to the goal
sure_wins      a solo win by a scheme whose cards are all in sight
last_cards     the exact chance of a solo win, once few cards are left unseen
runs           a multiplayer win within one turn and the extra turns that its boosts give
effort         the step budget that limits each search
"""
