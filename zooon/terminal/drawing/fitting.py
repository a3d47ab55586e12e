"""Fits items, such as cards, into a row, when each item can be drawn in several widths."""

from collections.abc import Sequence
from typing import NamedTuple

# Each item in a row has a gap of this many columns before it.
GAP_WIDTH = 1


class Variant(NamedTuple):
    """One way to draw an item."""

    width: int
    # A penalty for the detail that this variant omits. A variant with a lower loss is preferred.
    loss: int


class _Switch(NamedTuple):
    """A change of one item to a narrower variant. The best switch is the one that sorts first."""

    loss: int
    # The new width minus the current width, which is always negative.
    width_change: int
    item_index: int
    variant_index: int


def choose_variants(
    variants_by_item: Sequence[Sequence[Variant]], row_width: int
) -> list[int] | None:
    """Return the index of the variant to draw for each item, or None if the items cannot fit.

    Each item's variants must be listed in order of increasing loss. Every item starts with its
    first variant. Then one item at a time switches to a narrower variant, until the items fit.

    Each time, the switch with the smallest loss is chosen from among all the items. If the losses
    are equal, the switch that saves the most width is chosen.
    """
    chosen_indexes = [0] * len(variants_by_item)
    widths = [variants[0].width for variants in variants_by_item]
    while sum(GAP_WIDTH + width for width in widths) > row_width:
        switches = [
            _Switch(variant.loss, variant.width - widths[item_index], item_index, variant_index)
            for item_index, variants in enumerate(variants_by_item)
            for variant_index, variant in enumerate(variants)
            if variant.width < widths[item_index]
        ]
        if not switches:
            return None
        best = min(switches)
        chosen_indexes[best.item_index] = best.variant_index
        widths[best.item_index] += best.width_change
    return chosen_indexes
