"""What every game's table shares. Begin with contract, which each game fills in.

contract                   what a game must provide to be played at the terminal
scene                      all that a table is drawn from, and what it is drawn into
menu, buttons, choice_list choices: as steps towards a move, as buttons, and as a list
captions                   the words under the table
log, news                  what has been done: in full, and in the room that there is
seats, names               a player's marker, colour and short name
race, chances, plot        how the scores and the chance to win went
daily_words, puzzle_words  what a daily deal and a puzzle say of themselves
puzzle_map                 the page on which a puzzle is picked
"""
