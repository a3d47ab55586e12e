"""Pages that are only read. Each module stands alone, or is a part of the first on its line.

reference                           the rules and the cards
statistics, daily_records, habits   the players' records and albums
simulation, card_figures            the results of `zooon simulate`
achievements                        what a finished game has added to the records
"""
