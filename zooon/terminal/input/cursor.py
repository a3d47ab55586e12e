"""Moves the cursor between targets, based on their positions on the screen."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from ..drawing.sprite import Target


class Region(NamedTuple):
    """The screen rectangle that a target is drawn in. `bottom` and `right` are exclusive."""

    top: int
    left: int
    bottom: int
    right: int

    def shares_rows_with(self, other: "Region") -> bool:
        return self.top < other.bottom and other.top < self.bottom

    def union(self, other: "Region") -> "Region":
        """The smallest region that holds both regions."""
        top, left = min(self.top, other.top), min(self.left, other.left)
        return Region(top, left, max(self.bottom, other.bottom), max(self.right, other.right))


Regions = Mapping[Target, Region]


def target_left_or_right(regions: Regions, cursor: Target, direction: int) -> Target:
    """The next target to the right (`direction` 1) or left (-1). The ends of a row wrap around."""
    cursor_region = regions[cursor]
    same_row = [
        target for target, region in regions.items() if region.shares_rows_with(cursor_region)
    ]
    same_row.sort(key=lambda target: (regions[target].left, regions[target].top))
    return same_row[(same_row.index(cursor) + direction) % len(same_row)]


def target_above_or_below(
    regions: Regions, cursor: Target, direction: int, preferred: Collection[Target]
) -> Target:
    """The nearest target in the next row of targets below (`direction` 1) or above (-1).

    Within that row, the `preferred` targets have priority.
    """
    cursor_region = regions[cursor]
    height = max(region.bottom for region in regions.values())
    regions_in_other_rows = {
        target: region
        for target, region in regions.items()
        if not region.shares_rows_with(cursor_region)
    }
    if not regions_in_other_rows:
        return cursor

    def vertical_distance(region: Region) -> int:
        rows_between = (
            region.top - cursor_region.bottom
            if direction > 0
            else cursor_region.top - region.bottom
        )
        # The cursor wraps around at the top and the bottom.
        return rows_between % height

    def horizontal_distance(region: Region) -> int:
        """The horizontal distance between the centres, doubled so that it is an integer."""
        return abs((region.left + region.right) - (cursor_region.left + cursor_region.right))

    nearest_region = min(regions_in_other_rows.values(), key=vertical_distance)
    next_row = [
        target
        for target, region in regions_in_other_rows.items()
        if region.shares_rows_with(nearest_region)
    ]
    candidates = [target for target in next_row if target in preferred] or next_row
    return min(candidates, key=lambda target: horizontal_distance(regions[target]))
