"""New York Zoo at the terminal. Begin at `TABLE`, below, which gathers these modules:

targets, routes        what can be pointed at, and the path of targets for each move
choices, tile_picker   each decision's menu, and the preview of a tile that is being placed
presentation           summarises recent events, and decides whose board is the main one
drawing, words         the table as a picture, and in sentences
pages, lessons         the commands that show information, and the tutorial
advice, solo_score     the reason given with a hint, and what a solo score means
"""

from ...engine.core.message import Message
from ...engine.new_york import RULES
from ...engine.new_york.components import TileSet
from ...engine.new_york.moves import NewYorkMove
from ...engine.new_york.notation.parsing import FORMS
from ...engine.new_york.state import State
from ..table.contract import Coach, Table
from . import advice, choices, lessons, pages, presentation, routes, solo_score
from .drawing import end_screen
from .drawing import table as table_drawing
from .words import log, moves, target_descriptions, typed
from .words import table as table_words

TABLE = Table[State, NewYorkMove, TileSet](
    rules=RULES,
    verbs=tuple(FORMS),
    vocabulary=typed.vocabulary,
    display_names=typed.display_words,
    implied_verb=typed.implied_verb,
    move_aliases=typed.move_aliases,
    move_as_typed=typed.move_as_typed,
    menu=choices.menu,
    path_of_move=routes.path_of_move,
    describe_move=moves.describe_move,
    describe_target=target_descriptions.describe_target,
    examples=Message(
        "For example: 2 to move, fox house to take a fox, yes or no, place e1 f1 g1 f2."
    ),
    narrate=log.narrate,
    coach=Coach(advice.reason_for_advice),
    present=presentation.present,
    draw=table_drawing.draw,
    draw_all_zoos=end_screen.draw_all_boards,
    draw_end=end_screen.draw,
    describe=table_words.describe,
    recap=table_words.recap,
    standings=pages.standings,
    pages=pages.PAGES,
    rules_files=("new-york-rules.md",),
    reference=pages.reference_entries,
    tutorial=lessons.TUTORIAL,
    solo_score_words=solo_score.SOLO_SCORE_WORDS,
    paging_keys={"<": -1, ">": 1},
)
