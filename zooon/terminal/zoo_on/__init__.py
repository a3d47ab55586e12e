"""How Zoo On appears in the terminal: the drawing of its table, its menus and its text.

The rest of the terminal uses only `TABLE`, below. Read it first, and then `targets.py`.

targets, routes        what can be pointed at, and the path of targets that names each move
choices                the menu of the targets that can be picked next
refreshing             the menu for the Refresh action
presentation           groups events into deeds, one for each draw or action
hand_order             the order in which a hand is laid out
drawing/               draws the table
words/                 the sentences that describe the table, the moves and the events
coach/                 why a move is good, for hints and reviews
pages, unseen_page     commands that print details, such as `zoo`, `look` and `unseen`
reference              the list of all cards
album                  the animals that a player has housed in all their games
card_export            the card set as the text of a file that a player can edit
for_a_child            the settings and the simpler wording for a young child
"""

from ...engine.core.message import Message
from ...engine.zoo_on import RULES
from ...engine.zoo_on.cards import CardSet
from ...engine.zoo_on.moves import ZooOnMove
from ...engine.zoo_on.notation.parsing import VERBS
from ...engine.zoo_on.options import SOLO
from ...engine.zoo_on.state import State
from ..table.contract import Table
from . import album, card_export, choices, for_a_child, pages, presentation, reference, routes
from .coach import COACH
from .drawing import banner, end_screen, table
from .words import house_rules, log, moves, target_descriptions, typed
from .words import table as table_words

TABLE = Table[State, ZooOnMove, CardSet](
    rules=RULES,
    verbs=VERBS,
    synonyms={"develop": "play"},
    vocabulary=typed.known_words,
    display_names=typed.displayed_names,
    implied_verb=typed.implied_verb,
    move_aliases=typed.move_aliases,
    explain_unavailable_card=typed.explain_card_not_in_market,
    move_as_typed=typed.move_as_typed,
    menu=choices.menu,
    path_of_move=routes.path_of_move,
    examples=Message(
        "Draw with deck, m2 or a card's name. Then: lion 1, build meat m1, or refresh (in solo, "
        "discard meat m1)."
    ),
    narrate=log.narrate,
    describe_move=moves.describe_move,
    describe_target=target_descriptions.describe_target,
    coach=COACH,
    draw=table.draw,
    draw_end=end_screen.draw,
    banner=banner.draw,
    describe=table_words.describe,
    recap=table_words.recap,
    standings=table_words.standings,
    pages=pages.PAGES,
    rules_files=("zoo-on-rules.md", "advice.md"),
    reference=reference.entries,
    puzzle_notes=target_descriptions.puzzle_notes,
    present=presentation.present,
    draw_all_zoos=end_screen.draw_all_zoos,
    location_names_to_notation=typed.location_names_to_notation,
    paging_keys=end_screen.PAGING_KEYS,
    has_animeeples=True,
    daily_mode=SOLO,
    child_preset=for_a_child.CHILD,
    removable_card_choices=house_rules.removable_card_choices,
    album=album.ALBUM,
    export_components=card_export.card_file_text,
)
