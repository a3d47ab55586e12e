"""The preset game for a young child.

The preset sets house rules, and shows a marketplace pile as "pile 2" instead of "m2".
"""

import re
from collections.abc import Mapping, Sequence

from ...engine.core.message import Message
from ...engine.zoo_on.options import FAMILY, FIRST_PLAYER, GOAL, HEAD_START
from ..language import _
from ..table.contract import Preset

CHILDS_GOAL = 30
CHILDS_HEAD_START = 10


def _options_for(child_names: Sequence[str]) -> Mapping[str, object]:
    head_starts = dict.fromkeys(child_names, CHILDS_HEAD_START)
    return {GOAL.name: CHILDS_GOAL, HEAD_START.name: head_starts, FIRST_PLAYER.name: child_names[0]}


def _spell_out_piles(text: str) -> str:
    """Replace both `m2` and `pile m2` in the text with `pile 2`."""
    pile_label_without_number = _("pile {pile}", pile="")
    # A translation can begin with an article, as in the French "la pile", so take the last word.
    word_for_pile = pile_label_without_number.split()[-1]

    def spell_out(match: re.Match[str]) -> str:
        pile_word_before, pile_number = match.groups()
        if pile_word_before:
            return f"{pile_word_before}{pile_number}"
        return _("pile {pile}", pile=pile_number)

    pattern = f"({re.escape(word_for_pile)} ?)?(?<![A-Za-z0-9])m([1-9])(?![A-Za-z0-9])"
    return re.sub(pattern, spell_out, text)


CHILD = Preset(
    mode=FAMILY,
    about=Message(
        "The family game to {goal}, with open hands. Each child begins {start} points ahead.",
        goal=CHILDS_GOAL,
        start=CHILDS_HEAD_START,
    ),
    options_for_children=_options_for,
    simplify=_spell_out_piles,
)
