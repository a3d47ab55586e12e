"""The screens of Zoo On."""

from ...engine.zoo_on.notation.parsing import VERBS
from ..table.contract import Screens
from . import advice, choices, faces, lessons, narration, pages, table

SCREENS = Screens(
    verbs=VERBS,
    vocabulary=choices.vocabulary,
    implied=choices.implied,
    nicknames=choices.nicknames,
    spell=choices.spell,
    menu=choices.menu,
    examples="Draw with deck, m2 or a card's name. Then: lion 1, build meat m1, or refresh.",
    clause=narration.clause,
    reason=advice.reason,
    draw=table.draw,
    describe=pages.describe,
    standings=pages.standings,
    pages=pages.PAGES,
    rules_file="zoo-on-rules.md",
    reference=faces.reference,
    tutorial=lessons.TUTORIAL,
    has_animeeples=True,
    reveals=narration.reveals,
    deals=narration.deals,
)
