"""New York Zoo's sentences, in a module for each thing that they are about.

places           shapes, cells and enclosures; begin here, since the others build on it
moves, log       what a move would do, and what has been done
pointed, table   the thing under the cursor, and the whole table for plain mode
typed            the words that the prompt understands
"""
