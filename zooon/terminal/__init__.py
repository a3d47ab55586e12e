"""The game at a terminal: events and views in, words and pictures out.

app                  picks a front and runs a flow on it; begin here
flow                 what happens next: the menus, a game, its review, puzzles
fronts               the two ways of showing a flow: the full screen and plain mode
input                typed lines, completion, the cursor
zoo_on, new_york     each game's table and sentences; games.py looks a game up by name
table                what every game's table shares
drawing, language    sprites and what this terminal can show; translation
rendering, patches   `zooon.render`; a monkeypatch of rich's line breaking
"""
