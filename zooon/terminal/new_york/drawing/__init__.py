"""Drawing the table of New York Zoo. Begin with `table`, which lays out the other parts.

table, end_screen         the screen during a game, and at its end
zoos, board, cells        a board under its owner's name, its grid, and what each cell shows
strip, whole_strip        the action strip on the table, and on a page of its own
supply, portraits, news   the unplaced tiles, the animals' portraits, and recent events
art                       shared helpers: sprites of unplaced tiles, and target highlighting
"""
