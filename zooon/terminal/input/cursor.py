"""Moving the cursor between targets, based on their positions on the screen."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from ..drawing.sprite import Target


class Region(NamedTuple):
    """The rectangle of cells that a target is drawn in. `bottom` and `right` are exclusive."""

    top: int
    left: int
    bottom: int
    right: int

    def shares_rows_with(self, other: "Region") -> bool:
        return self.top < other.bottom and other.top < self.bottom

    def union(self, other: "Region") -> "Region":
        """The smallest region that holds both."""
        top, left = min(self.top, other.top), min(self.left, other.left)
        return Region(top, left, max(self.bottom, other.bottom), max(self.right, other.right))


Regions = Mapping[Target, Region]


def sideways(regions: Regions, cursor: Target, step: int) -> Target:
    """The next target to the right (`step` 1) or left (-1) in the same rows, wrapping around."""
    here = regions[cursor]
    same_row = [target for target, region in regions.items() if region.shares_rows_with(here)]
    same_row.sort(key=lambda target: (regions[target].left, regions[target].top))
    return same_row[(same_row.index(cursor) + step) % len(same_row)]


def up_or_down(regions: Regions, cursor: Target, step: int, choices: Collection[Target]) -> Target:
    """The nearest target in the next row of targets below (`step` 1) or above (-1).

    If that row has any of `choices`, the nearest of those is returned.
    """
    here = regions[cursor]
    height = max(region.bottom for region in regions.values())
    others = {
        target: region for target, region in regions.items() if not region.shares_rows_with(here)
    }
    if not others:
        return cursor

    def distance(region: Region) -> int:
        rows_between = region.top - here.bottom if step > 0 else here.top - region.bottom
        # The cursor wraps around at the top and the bottom.
        return rows_between % height

    def offset_sideways(region: Region) -> int:
        """The horizontal distance between the centres, doubled so that it is an integer."""
        return abs((region.left + region.right) - (here.left + here.right))

    nearest = min(others.values(), key=distance)
    same_row = [target for target, region in others.items() if region.shares_rows_with(nearest)]
    candidates = [target for target in same_row if target in choices] or same_row
    return min(candidates, key=lambda target: offset_sideways(regions[target]))
