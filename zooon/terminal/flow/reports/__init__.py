"""Read-only pages. Where a line below lists several modules, the first one uses the others.

reference                           the rules and the cards
statistics, daily_records, habits   the players' records and albums
simulation, card_figures            the results of `zooon simulate`
achievements                        what a finished game has added to the records
"""
