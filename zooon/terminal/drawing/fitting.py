"""Fitting items into a row, when each item can be drawn in several widths."""

from collections.abc import Sequence
from typing import NamedTuple


class Variant(NamedTuple):
    """One way to draw a thing."""

    width: int
    # A penalty for the detail that this variant omits. List variants in order of increasing loss.
    loss: int


def fit(things: Sequence[Sequence[Variant]], room: int) -> list[int] | None:
    """The index of the variant to draw for each thing, or None if even the narrowest overflow.

    Each thing has a gap of one cell before it. Until the row fits, one thing at a time switches to
    a narrower variant: the one with the smallest loss, or on a tie the one that saves most width.
    """
    chosen = [0] * len(things)
    while sum(variants[at].width + 1 for variants, at in zip(things, chosen, strict=True)) > room:
        narrower = [
            (variant.loss, variant.width - variants[chosen[thing]].width, thing, at)
            for thing, variants in enumerate(things)
            for at, variant in enumerate(variants)
            if variant.width < variants[chosen[thing]].width
        ]
        if not narrower:
            return None
        _loss, _width_change, thing, at = min(narrower)
        chosen[thing] = at
    return chosen
