"""New York Zoo's text descriptions, with one module per subject.

places                shapes, cells and enclosures; begin here, since the others build on it
moves, log            what a move would do, and what has been done
target_descriptions   the thing under the cursor
table                 the whole table, for plain mode
typed                 the words that the prompt understands
"""
