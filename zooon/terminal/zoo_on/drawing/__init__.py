"""How the table of Zoo On looks. Begin with `draw` in `table.py`, which puts the parts together.

How a card is drawn depends on where it is:

- In the hand, `hand.hand_sprite` calls `faces.face` for each card.
- On the marketplace, `market._pile` calls `faces.face` for the top card of each pile.
- In a zoo, a card is a layer of its stack. `layers.py` lists the layers. `stacks.py` draws a stack
  with `chip`, `stack_as_text` or `stack_with_pictures`. `zoos.py` picks a form that fits.

A card's colour, emoji and picture always come from `art.py`, and its highlight from `marks.py`.

sizes, row_budget      the card sizes, and which size each part of the table gets in this window
trail, market          the top of the screen: the header, the point trail, the deck and the piles
players, projects      the names and score shown with each zoo, and the zoo's progress on a project
lower_part             the bottom of the screen: the news, the hand, the caption and a close-up
news, closeups         two parts of `lower_part`: the recent deeds, and one card drawn large
last_move_panel        a large panel that shows the latest deed, in place of `lower_part`
banner, end_screen     the start screen's picture, and the end of a game
"""
