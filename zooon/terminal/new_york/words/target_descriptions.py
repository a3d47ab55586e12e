"""Describes a target in words, such as the target under the cursor."""

from ....engine.core.game import View
from ....engine.core.message import Word
from ....engine.new_york.state import State
from ....engine.new_york.strip import space_at, stops_in_reach
from ...drawing.sprite import Target
from ...language import _
from ...table.scene import Scene
from ..targets import BoardTarget, HouseTarget, PenTarget, SpaceTarget, StopTarget, TileTarget
from .places import pen_in_words, shape_in_words
from .table import space_in_words, zoo_lines


def describe_target(scene: Scene[State], target: Target) -> str:
    """Like `describe_target_from_view`, but it takes a scene, as `Table` requires."""
    return describe_target_from_view(scene.view, target)


def describe_target_from_view(view: View[State], target: Target) -> str:
    """The description of a target, or an empty string if the target has no description."""
    state = view.state
    match target:
        case BoardTarget(seat):
            zoo_summary, *_pen_lines = zoo_lines(view, seat)
            return zoo_summary
        case PenTarget(seat, index):
            return pen_in_words(index + 1, state.zoos[seat].pens[index])
        case HouseTarget(seat, index) if index < len(state.zoos[seat].animals_in_houses):
            return _(
                "A house with one {animal}.", animal=Word(state.zoos[seat].animals_in_houses[index])
            )
        case HouseTarget():
            return _("A free house, for one animal of any kind.")
        case StopTarget(steps):
            # An empty bay adds to the distance, but does not count as a step.
            distance_by_steps = dict(stops_in_reach(state))
            distance = distance_by_steps.get(steps, 0)
            return space_in_words(state, space_at(state, distance), should_list_buried_tiles=True)
        case SpaceTarget(index):
            return space_in_words(state, index, should_list_buried_tiles=True)
        case TileTarget(shape):
            return _("To be placed: {tile}.", tile=shape_in_words(shape))
    return ""
