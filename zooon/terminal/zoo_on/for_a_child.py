"""The game for a young child: its house rules, and sentences with no notation."""

import re
from collections.abc import Mapping, Sequence

from ...engine.core.message import Message
from ...engine.zoo_on.options import FAMILY, FIRST, GOAL, HEAD_START
from ..language import _
from ..table.contract import Preset

CHILDS_GOAL, CHILDS_START = 30, 10


def _for_children(children: Sequence[str]) -> Mapping[str, object]:
    starts = dict.fromkeys(children, CHILDS_START)
    return {GOAL.name: CHILDS_GOAL, HEAD_START.name: starts, FIRST.name: children[0]}


def _without_notation(text: str) -> str:
    """`pile 2` for `m2` and for `pile m2`."""
    word = _("pile {pile}", pile="").split()[-1]
    return re.sub(
        f"({re.escape(word)} ?)?(?<![A-Za-z0-9])m([1-9])(?![A-Za-z0-9])",
        lambda found: found[1] + found[2] if found[1] else _("pile {pile}", pile=found[2]),
        text,
    )


CHILD = Preset(
    FAMILY,
    Message(
        "The family game to {goal}, with open hands. Each child begins {start} points ahead.",
        goal=CHILDS_GOAL,
        start=CHILDS_START,
    ),
    _for_children,
    _without_notation,
)
