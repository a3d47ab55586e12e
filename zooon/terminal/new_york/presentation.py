"""How a turn is seen. Events go in, and deeds come out, for the news and the marks on a board."""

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
    # The enclosures that it changed, counted from 0, and the cells of each tile that it laid.
    pens: tuple[int, ...] = ()
    tiles: tuple[int, ...] = ()


class Presentation(NamedTuple):
    # The seat whose board is near.
    near: int
    is_cheered: bool = False


def present(view: View[State], seats: Sequence[Seat], home: int) -> Presentation:
    """Bring the last mover's board near, unless that was a bot: then the watcher's stays."""
    recent = reversed(view.events[start_of_last_turn(view, None) :])
    mover = next((event.seat for event in recent if event.seat is not None), home)
    return Presentation(home if seats[mover].bot else mover)


def news_in(scene: Scene[State]) -> list[Deed]:
    """What the others have done. Alone, or as a turn is shown, a player's own deeds count too."""
    deeds = deeds_of(scene.view.events[scene.since :])
    if scene.is_showing or scene.view.state.setup.is_solo:
        return deeds
    return [deed for deed in deeds if deed.seat != scene.home]


def deeds_of(happened: Sequence[Event]) -> list[Deed]:
    """Events as deeds. Within a turn, a run of one kind by one player makes one deed."""
    deeds: list[Deed] = []
    is_same_turn = False
    for event in happened:
        if isinstance(event, events.Moved):
            is_same_turn = False
        elif part := _part_of_deed(event):
            if is_same_turn and deeds[-1].kind == part.kind and deeds[-1].seat == part.seat:
                part = _joined(deeds.pop(), part)
            deeds.append(part)
            is_same_turn = True
    return deeds


def _part_of_deed(event: Event) -> Deed | None:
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


def _joined(first: Deed, second: Deed) -> Deed:
    return first._replace(
        animals=first.animals + second.animals,
        pens=first.pens + second.pens,
        tiles=first.tiles + second.tiles,
    )
