"""The menus outside a game.

start_screen            the first menu, which leads to all the others; begin here
new_game, house_rules   the questions that set up a game
game_list, titles       the list of saved games; short labels that describe a game
tutorial                the first guided turns
"""
