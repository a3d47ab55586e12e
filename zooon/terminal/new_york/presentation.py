"""Summarises the events of New York Zoo as deeds, and chooses which board is drawn largest.

The deeds are used to write the news, and to highlight the tiles that have changed on a board.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ...engine.core.event import Event, Resigned
from ...engine.core.game import View
from ...engine.new_york import events
from ...engine.new_york.state import State
from ...files.saves import Occupant
from ..table.log import ANY_SEAT, start_of_last_turn
from ..table.scene import Scene

# "built": an enclosure was placed, or was stocked with its first animals.
# "took": animals were taken at an animal space.
# "bred": animals were born.
# "filled": an enclosure became full, or the attraction that it earned was placed.
# "no-room": the player took no animal, because there was no room for one.
# "set-aside": starting tiles of the short game were set aside, because they no longer fitted.
DeedKind = Literal["built", "took", "bred", "filled", "no-room", "set-aside", "resigned"]


class Deed(NamedTuple):
    """One thing that a player did, such as building an enclosure and stocking it."""

    kind: DeedKind
    seat: int
    # The kind of each animal that was stocked, taken or born.
    animals: tuple[str, ...] = ()
    # The indexes, from 0, of the enclosures that the deed changed.
    pen_indexes: tuple[int, ...] = ()
    # For each tile that the deed placed, a bit mask of its cells.
    tile_masks: tuple[int, ...] = ()


class Presentation(NamedTuple):
    """How the table shows the last move."""

    # The seat whose board is drawn largest.
    near_seat: int
    # Always False here. Shared code reads this field, because Zoo On pauses after some moves.
    should_pause_after_move: bool = False


def present(
    view: View[State], occupants: Sequence[Occupant], default_near_seat: int
) -> Presentation:
    """Choose the board to draw largest.

    If a person moved last, choose that person's board. Otherwise use `default_near_seat`.
    """
    recent_events = view.events[start_of_last_turn(view, ANY_SEAT) :]
    seats_latest_first = (event.seat for event in reversed(recent_events) if event.seat is not None)
    last_seat_to_move = next(seats_latest_first, default_near_seat)
    return Presentation(
        near_seat=default_near_seat if occupants[last_seat_to_move].bot else last_seat_to_move
    )


def news_in(scene: Scene[State]) -> list[Deed]:
    """The recent deeds to show as news."""
    deeds = deeds_of(scene.view.events[scene.recent_events_start :])
    if scene.is_showing_last_move or scene.view.state.setup.is_solo:
        return deeds
    return [deed for deed in deeds if deed.seat != scene.home_seat]


def deeds_of(game_events: Sequence[Event]) -> list[Deed]:
    """Convert events to deeds, and merge consecutive deeds of the same kind, seat and turn."""
    deeds: list[Deed] = []
    turn_has_a_deed = False
    for event in game_events:
        if isinstance(event, events.Moved):
            # The elephant moved, so a new turn has begun.
            turn_has_a_deed = False
        elif deed := _deed_of_event(event):
            if turn_has_a_deed and deeds[-1].kind == deed.kind and deeds[-1].seat == deed.seat:
                deed = _merged(deeds.pop(), deed)
            deeds.append(deed)
            turn_has_a_deed = True
    return deeds


def _deed_of_event(event: Event) -> Deed | None:
    # An event counts enclosures from 1, but a deed counts enclosures from 0.
    match event:
        case events.BuiltEnclosure(seat, cells, pen_number):
            return Deed("built", seat, pen_indexes=(pen_number - 1,), tile_masks=(cells.mask,))
        case events.Stocked(seat, animal, count):
            return Deed("built", seat, animals=(animal,) * count)
        case events.Took(seat, animal, pen_number):
            # An animal that went into a house has no `pen_number`.
            pen_indexes = () if pen_number is None else (pen_number - 1,)
            return Deed("took", seat, animals=(animal,), pen_indexes=pen_indexes)
        case events.Born(seat, animal, pen_number):
            return Deed("bred", seat, animals=(animal,), pen_indexes=(pen_number - 1,))
        case events.Filled(seat, pen_number):
            return Deed("filled", seat, pen_indexes=(pen_number - 1,))
        case events.BuiltAttraction(seat, cells):
            return Deed("filled", seat, tile_masks=(cells.mask,))
        case events.TookNothing(seat):
            return Deed("no-room", seat)
        case events.SetAside(seat):
            return Deed("set-aside", seat)
        case Resigned(seat):
            return Deed("resigned", seat)
    return None


def _merged(first: Deed, second: Deed) -> Deed:
    return first._replace(
        animals=first.animals + second.animals,
        pen_indexes=first.pen_indexes + second.pen_indexes,
        tile_masks=first.tile_masks + second.tile_masks,
    )
