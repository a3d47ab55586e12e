"""The screens of New York Zoo."""

from ...engine.new_york.notation.parsing import FORMS
from ..table.contract import Screens
from . import choices, lessons, narration, pages, table

SCREENS = Screens(
    verbs=tuple(FORMS),
    vocabulary=choices.vocabulary,
    implied=choices.implied,
    nicknames=choices.nicknames,
    spell=choices.spell,
    menu=choices.menu,
    examples="For example: 2 to move, fox house to take a fox, yes or no, place e1 f1 g1 f2.",
    clause=narration.clause,
    reason=narration.reason,
    draw=table.draw,
    describe=pages.describe,
    standings=pages.standings,
    pages=pages.PAGES,
    rules_file="new-york-rules.md",
    reference=pages.reference,
    tutorial=lessons.TUTORIAL,
)
