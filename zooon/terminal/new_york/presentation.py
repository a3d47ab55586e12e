"""Summarises events as deeds. The news and the highlights on a board are based on the deeds."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ...engine.core.event import Event, Resigned
from ...engine.core.game import View
from ...engine.new_york import events
from ...engine.new_york.state import State
from ...files.saves import Seat
from ..table.log import start_of_last_turn
from ..table.scene import Scene

DeedKind = Literal["built", "took", "bred", "filled", "no-room", "set-aside", "resigned"]


class Deed(NamedTuple):
    """One thing that was done, such as an enclosure built and stocked."""

    kind: DeedKind
    seat: int
    animals: tuple[str, ...] = ()
    # The indexes, from 0, of the enclosures that the deed changed.
    pens: tuple[int, ...] = ()
    # The cell mask of each tile that the deed placed.
    tiles: tuple[int, ...] = ()


class Presentation(NamedTuple):
    # The seat whose board is shown as the main one.
    near: int
    # Whether to pause to celebrate the move. New York Zoo never celebrates a move.
    is_celebrated: bool = False


def present(view: View[State], seats: Sequence[Seat], home: int) -> Presentation:
    """Choose the main board to show.

    If a person moved last, that person's board is chosen. Otherwise seat `home`'s board is chosen.
    """
    recent_events = reversed(view.events[start_of_last_turn(view, seat=None) :])
    mover = next((event.seat for event in recent_events if event.seat is not None), home)
    return Presentation(home if seats[mover].bot else mover)


def news_in(scene: Scene[State]) -> list[Deed]:
    """The recent deeds to show as news.

    The viewer's own deeds are included only in solo, or while the last move is being shown.
    """
    deeds = deeds_of(scene.view.events[scene.since :])
    if scene.is_showing_last_move or scene.view.state.setup.is_solo:
        return deeds
    return [deed for deed in deeds if deed.seat != scene.home]


def deeds_of(happened: Sequence[Event]) -> list[Deed]:
    """Convert events to deeds. Within a turn, adjacent deeds of the same kind and seat merge."""
    deeds: list[Deed] = []
    turn_has_a_deed = False
    for event in happened:
        if isinstance(event, events.Moved):
            turn_has_a_deed = False
        elif deed := _deed_of_event(event):
            if turn_has_a_deed and deeds[-1].kind == deed.kind and deeds[-1].seat == deed.seat:
                deed = _merged(deeds.pop(), deed)
            deeds.append(deed)
            turn_has_a_deed = True
    return deeds


def _deed_of_event(event: Event) -> Deed | None:
    match event:
        case events.BuiltEnclosure(seat, cells, pen):
            return Deed("built", seat, pens=(pen - 1,), tiles=(cells.mask,))
        case events.Stocked(seat, animal, count):
            return Deed("built", seat, (animal,) * count)
        case events.Took(seat, animal, pen):
            return Deed("took", seat, (animal,), () if pen is None else (pen - 1,))
        case events.Born(seat, animal, pen):
            return Deed("bred", seat, (animal,), (pen - 1,))
        case events.Filled(seat, pen):
            return Deed("filled", seat, pens=(pen - 1,))
        case events.BuiltAttraction(seat, cells):
            return Deed("filled", seat, tiles=(cells.mask,))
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
        pens=first.pens + second.pens,
        tiles=first.tiles + second.tiles,
    )
