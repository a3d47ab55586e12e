"""Zoo On's sentences, with one module for each subject.

cards, animals, projects   what a card is, what the real animal is like, what a project asks for
moves                      what a move would do; why it is advised is in ../coach
news, log                  what has been done: in a few words for the table, and in full
target_descriptions        the thing under the cursor
table                      the whole table, for plain mode
house_rules                the house rules that this game is played with
typed                      the words that the prompt understands
"""
