"""Fitting things into a row, when each thing can be drawn in several widths."""

from collections.abc import Sequence
from typing import NamedTuple


class Variant(NamedTuple):
    """One way to draw a thing."""

    width: int
    # A penalty for the detail that this variant omits. List variants in order of increasing loss.
    loss: int


def fit(things: Sequence[Sequence[Variant]], room: int) -> list[int] | None:
    """The index of the variant to draw for each thing, or None if the row cannot be made to fit.

    Each thing has a gap of one cell before it. Until the row fits, one thing at a time switches to
    a narrower variant. The variant with the smallest loss is taken first. A tie goes to the variant
    that saves the most width.
    """
    chosen = [0] * len(things)
    while sum(variants[at].width + 1 for variants, at in zip(things, chosen, strict=True)) > room:
        narrower = [
            (
                variant.loss,
                variant.width - variants[chosen[thing_index]].width,
                thing_index,
                variant_index,
            )
            for thing_index, variants in enumerate(things)
            for variant_index, variant in enumerate(variants)
            if variant.width < variants[chosen[thing_index]].width
        ]
        if not narrower:
            return None
        _loss, _width_change, thing_index, variant_index = min(narrower)
        chosen[thing_index] = variant_index
    return chosen
