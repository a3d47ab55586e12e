"""Display code that all the games share. Begin with `contract`, which each game implements.

contract                   what a game must provide to be played at the terminal
scene                      the input for drawing a table (`Scene`), and the result (`Layout`)
menu                       the questions and choices by which a player picks a move
buttons, choice_list       choices drawn as buttons, and as a list
captions                   the words under the table
log, news                  past moves as text: the full log, and a summary that fits a panel
seats, names               a player's marker, colour and short name
score_history              scores by round
chances, plot              how a chance to win is rounded, and how it is charted
daily_words, puzzle_words  the text shown for a daily deal and for a puzzle
puzzle_map                 the page on which a puzzle is picked
"""
