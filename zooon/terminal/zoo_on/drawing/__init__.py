"""How the table of Zoo On looks. Begin with `draw` in `table.py`, which puts the parts together.

One card is drawn

- in the hand by `faces.face`, which `hand.hand_sprite` calls with the card's size and tag;
- on the marketplace by the same `faces.face`, which `market._pile` calls for the top of a pile;
- in a zoo never by itself, but as a layer of its stack. `layers.stack_scene` lists the layers,
  `stacks.py` draws them as a `chip`, a `column` or `pictured`, and `zoos.py` picks one that fits.

In all three, its colour, emoji and picture come from `art.py`, and its highlight from `marks.py`.

sizes, row_budget      the card sizes, and which size each part of the table gets in this window
trail, market          the top of the screen: the header, the point trail, the deck and the piles
players, projects      a zoo's owners and score, and its progress on a project
near_side              the bottom: the news, the hand, the question and a close-up (news, closeups)
occasion               what was just done, drawn large in place of the near side
banner, finish         the start screen's picture, and the end of a game
"""
