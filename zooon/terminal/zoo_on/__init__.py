"""The table of Zoo On."""

from ...engine.core.message import Message
from ...engine.zoo_on import RULES
from ...engine.zoo_on.cards import CardSet
from ...engine.zoo_on.moves import ZooOnMove
from ...engine.zoo_on.notation.parsing import VERBS
from ...engine.zoo_on.state import State
from ..table.contract import Table
from . import advice, choices, lessons, narration, pages, table, wording

TABLE = Table[State, ZooOnMove, CardSet](
    rules=RULES,
    verbs=VERBS,
    vocabulary=choices.words,
    implied=choices.implied,
    nicknames=choices.nicknames,
    spell=choices.spell,
    menu=choices.menu,
    examples=Message(
        "Draw with deck, m2 or a card's name. Then: lion 1, build meat m1, or refresh."
    ),
    narrate=narration.narrate,
    reason=advice.reason,
    draw=table.draw,
    describe=pages.describe,
    standings=pages.standings,
    pages=pages.PAGES,
    rules_file="zoo-on-rules.md",
    reference=wording.reference,
    tutorial=lessons.TUTORIAL,
    has_animeeples=True,
)
