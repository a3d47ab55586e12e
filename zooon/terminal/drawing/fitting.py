"""Sharing a row out between things that can each be drawn in several widths."""

from collections.abc import Sequence
from typing import NamedTuple


class Variant(NamedTuple):
    """One way to draw a thing."""

    width: int
    # How much is lost by drawing the thing so. A thing's variants are listed least loss first.
    loss: int


def fit(things: Sequence[Sequence[Variant]], room: int) -> list[int] | None:
    """The index of the variant to draw for each thing, or None if even the narrowest overflow.

    Each thing has a gap of one cell before it. The smallest loss is taken first, and of equal
    losses the one that saves most.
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
