"""Sharing a row out between things that can each be drawn in several widths."""

from collections.abc import Sequence
from typing import NamedTuple


class Variant(NamedTuple):
    width: int
    # How much is lost by drawing the thing so. The forms of one thing come in this order.
    loss: int


def fit(things: Sequence[Sequence[Variant]], room: int) -> list[int] | None:
    """For each thing, which form to draw, with a gap before it. None if the narrowest overflow.

    The smallest loss is taken first, and of equal losses the one that saves most.
    """
    chosen = [0] * len(things)
    while sum(forms[at].width + 1 for forms, at in zip(things, chosen, strict=True)) > room:
        steps = [
            (form.loss, form.width - forms[chosen[thing]].width, thing, at)
            for thing, forms in enumerate(things)
            for at, form in enumerate(forms)
            if form.width < forms[chosen[thing]].width
        ]
        if not steps:
            return None
        _loss, _saving, thing, chosen_form = min(steps)
        chosen[thing] = chosen_form
    return chosen
