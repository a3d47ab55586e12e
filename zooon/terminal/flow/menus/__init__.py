"""The menus round a game.

start_screen            the first menu, which leads to all the others; begin here
new_game, house_rules   the questions that set up a game
game_list, titles       the saved games, and a game in a few words
tutorial                the first guided turns
"""
