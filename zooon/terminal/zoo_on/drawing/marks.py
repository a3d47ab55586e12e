"""How each thing stands out just now: under the cursor, ready to be picked, or just moved."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

from ....engine.zoo_on import events
from ....engine.zoo_on.boosts.boost import BoostEvent
from ....engine.zoo_on.state import State
from ...drawing.look import Look, lit, pointed
from ...drawing.sprite import Span, Sprite, Target, beside, in_bands
from ...table.menu import Path
from ...table.scene import Scene
from ..refreshing import marked
from ..targets import DECK, ENCLOSURES, REFRESH, Held, OnPile, OnStack

# By the number of colours. Orange shows on a dark theme and on a light one.
_CURSOR_INK = {256: "color(208)", 16: "", 0: ""}


class Mark(NamedTuple):
    is_cursor: bool = False
    is_lit: bool = False
    is_picked: bool = False
    is_advised: bool = False
    is_fresh: bool = False
    is_flashing: bool = False
    # What picking it would score.
    badge: str = ""

    def style(self, look: Look) -> str:
        """For the part of the thing that names it."""
        if self.is_cursor or self.is_flashing:
            return pointed(look)
        return lit(look) if self.is_lit or self.is_picked else ""

    @property
    def sign(self) -> str:
        """One cell that says the same as the style."""
        if self.is_cursor or self.is_picked:
            return "▸"
        return "★" if self.is_advised else "•" if self.is_lit else " "


PLAIN = Mark()


class Marks:
    def __init__(self, scene: Scene[State]) -> None:
        self._scene, menu = scene, scene.menu
        choices = [choice for choice in menu.choices if not choice.is_dim] if menu else []
        self.choices = {choice.target: choice for choice in choices}
        self._lit = dict(choice.leads_to) if (choice := self.choices.get(scene.cursor)) else {}
        # At the first step nearly everything could be picked, so nothing is lit.
        if menu and menu.path:
            self._lit |= {c.target: c.badge for c in choices if not isinstance(c.target, Held)}
        self.discards = marked(scene.view.state, menu.path) if menu else {}
        is_marking = menu and menu.path[:1] == (REFRESH,)
        self._picked: Path = (*map(Held, self.discards),) if is_marking or not menu else menu.path
        self._fresh = set(_moved(scene))
        self._is_flashing = scene.is_flashing

    def __getitem__(self, target: Target) -> Mark:
        is_fresh = target in self._fresh
        return Mark(
            target == self._scene.cursor,
            target in self._lit,
            target in self._picked,
            target == self._scene.advised,
            is_fresh,
            is_fresh and self._is_flashing,
            self._lit.get(target, ""),
        )

    def is_live(self, target: Target) -> bool:
        """Whether it has a part in the move that is being put together."""
        return target in self.choices or target in self._lit or target in self._picked

    def order(self, target: Target) -> int | None:
        return self._picked.index(target) + 1 if target in self._picked else None


def _moved(scene: Scene[State]) -> Iterator[Target]:
    """Where the last move did something."""
    view, setup = scene.view, scene.view.state.setup
    arrivals = 0
    for event in scene.latest:
        is_own = event.seat is not None and event.seat == view.seat
        match event:
            case events.Placed() | events.Built():
                yield OnStack(setup.zoo_of(event.seat), event.stack - 1)
            case events.Discarded():
                yield OnPile(event.pile - 1)
            case events.Took() | events.Drew() | events.Refilled() if is_own:
                arrivals += 1
            case events.Took():
                yield ENCLOSURES if event.pile is None else OnPile(event.pile - 1)
            case events.Drew():
                yield DECK
            case BoostEvent():
                arrivals += is_own * event.cards_gained
                for zoo, number in event.places(setup):
                    yield OnPile(number - 1) if zoo is None else OnStack(zoo, number - 1)
    if view.seat is not None:
        held = len(view.state.hands[view.seat])
        yield from map(Held, range(held - arrivals, held))


Things = list[tuple[Sprite, Mark]]


def in_rows(things: Things, width: int) -> list[Things]:
    """Each row will fit the width once it is side by side."""
    return in_bands(things, lambda thing: thing[0].width + 1, width - 1)


def side_by_side(things: Things, look: Look) -> Sprite:
    """With a gap at each side of each, where the cursor is drawn. With no colour it is an edge."""
    height = max((sprite.height for sprite, _mark in things), default=0)
    cursors = [False, *(mark.is_cursor for _sprite, mark in things), False]
    gaps = [_gap(height, *pair, look) for pair in pairwise(cursors)]
    return beside(
        *chain.from_iterable(zip(gaps, (each[0] for each in things), strict=False)), gaps[-1]
    )


@lru_cache(maxsize=64)
def _gap(height: int, is_after_cursor: bool, is_before_cursor: bool, look: Look) -> Sprite:
    if is_before_cursor or is_after_cursor:
        bar, arrow = ("▐", "▸") if is_before_cursor else ("▌", "◂")
        texts = [arrow if height == 1 or look.is_ascii else bar] * height
        style = f"bold {_CURSOR_INK[look.colours]}"
        return Sprite(tuple((Span(text, style),) for text in texts), 1)
    return Sprite(((Span(" " if look.colours else "│"),),) * height, 1)


def underlined(sprite: Sprite, look: Look) -> Sprite:
    """With no colour, a line under a card shows where it ends."""
    if look.colours:
        return sprite
    last = tuple(span._replace(style=f"{span.style} underline") for span in sprite.rows[-1])
    return Sprite((*sprite.rows[:-1], last), sprite.width)
