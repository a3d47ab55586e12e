"""Moving the cursor over things by where they are drawn."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from ..drawing.sprite import Target


class Region(NamedTuple):
    """The rectangle of cells that a target is drawn in. `bottom` and `right` are just outside."""

    top: int
    left: int
    bottom: int
    right: int

    def is_level_with(self, other: "Region") -> bool:
        return self.top < other.bottom and other.top < self.bottom

    def around(self, other: "Region") -> "Region":
        """The smallest region that holds both."""
        top, left = min(self.top, other.top), min(self.left, other.left)
        return Region(top, left, max(self.bottom, other.bottom), max(self.right, other.right))


Regions = Mapping[Target, Region]


def sideways(regions: Regions, cursor: Target, step: int) -> Target:
    """The next thing at the same height, going round at the edge."""
    here = regions[cursor]
    level = [target for target, region in regions.items() if region.is_level_with(here)]
    level.sort(key=lambda target: (regions[target].left, regions[target].top))
    return level[(level.index(cursor) + step) % len(level)]


def up_or_down(regions: Regions, cursor: Target, step: int, choices: Collection[Target]) -> Target:
    """The nearest thing in the next row of things, and a choice if that row has one."""
    here = regions[cursor]
    height = max(region.bottom for region in regions.values())
    others = {
        target: region for target, region in regions.items() if not region.is_level_with(here)
    }
    if not others:
        return cursor

    def distance(region: Region) -> int:
        rows_between = region.top - here.bottom if step > 0 else here.top - region.bottom
        # The cursor goes round at the top and the bottom.
        return rows_between % height

    def offset_sideways(region: Region) -> int:
        """Twice the distance between the middles, which keeps it a whole number."""
        return abs((region.left + region.right) - (here.left + here.right))

    nearest = min(others.values(), key=distance)
    level = [target for target, region in others.items() if region.is_level_with(nearest)]
    candidates = [target for target in level if target in choices] or level
    return min(candidates, key=lambda target: offset_sideways(regions[target]))
