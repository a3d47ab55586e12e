"""A way to win a solo game when every card is known.

It uses whole numbers and no learned weights, so every machine finds the same line.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from ...engine.zoo_on import legal, turn
from ...engine.zoo_on.cards import Card, Cards, without
from ...engine.zoo_on.exhibit import Stack, Zoo, zoo_points
from ...engine.zoo_on.moves import Build, Discard, ZooOnMove, turns_in
from ...engine.zoo_on.scoring import winners
from ...engine.zoo_on.state import State
from ..strategy import Thought
from .housing import NEEDS_ENCLOSURE, Housing, starting_point

# The beams that are tried, one after the other.
WIDTHS = (1, 3, 10, 40)
# The beam of the search for the fewest turns.
HASTY_WIDTH = 30
# How many of the cards in hand, the least useful, are tried as a discard.
DISCARDS = 2
# How many cards of the deck count as soon to come.
SOON = 10
# In hundredths of an animal's points: a held one by its steps from home, and what each lack leaves.
_HELD = {1: 85, 2: 70, 3: 56, 4: 44}
_LACKS_HABITAT, _LACKS_FOOD = 40, 60
# The same for an animal to come, by the route from an exhibit that waits.
_AWAITED = (50, 32, 14)
# In hundredths of a point.
_OPEN_EXHIBIT, _SPARE = 60, {"food": 50, "habitat": 35, "enclosure": 30}


class _Line(NamedTuple):
    promise: int
    state: State
    moves: tuple[ZooOnMove, ...]


def winning_line(
    state: State, thought: Thought, widths: tuple[int, ...] = WIDTHS
) -> tuple[ZooOnMove, ...] | None:
    """None if it found none, which does not prove that there is none."""
    lines = (_search(state, width, thought) for width in widths)
    return next((line for line in lines if line is not None), None)


def short_winning_line(state: State, thought: Thought) -> tuple[ZooOnMove, ...] | None:
    """The one with the fewest turns, of a search for haste and the usual one."""
    lines = _search(state, HASTY_WIDTH, thought, _turns_spared), winning_line(state, thought)
    return min(filter(None, lines), key=turns_in, default=None)


def _cards_left(line: _Line) -> int:
    return len(line.state.deck)


def _turns_spared(line: _Line) -> int:
    return -turns_in(line.moves)


def _search(
    start: State, width: int, thought: Thought, stage: Callable[[_Line], int] = _cards_left
) -> tuple[ZooOnMove, ...] | None:
    """A beam for each stage, the highest first, since only lines at one stage can be compared."""
    if start.phase == "over":
        return () if winners(start) else None
    first = _Line(0, start, ())
    beams = {stage(first): [first]}
    while beams:
        for line in _best(beams.pop(max(beams)), width):
            thought.go_on()
            for state, moves in _turns(line.state):
                if state.phase != "over":
                    longer = _Line(_promise(state), state, line.moves + moves)
                    beams.setdefault(stage(longer), []).append(longer)
                elif winners(state):
                    return line.moves + moves
    return None


def _best(lines: list[_Line], width: int) -> list[_Line]:
    different: dict[object, _Line] = {}
    for line in sorted(lines, key=lambda line: -line.promise):
        state = line.state
        hand, tops = sorted(card.name for card in state.hand), [pile[:1] for pile in state.market]
        different.setdefault((frozenset(state.zoo), len(state.zoo), *hand, frozenset(tops)), line)
        if len(different) == width:
            break
    return [*different.values()]


def _turns(state: State) -> Iterator[tuple[State, tuple[ZooOnMove, ...]]]:
    """Each way to play what is left of a turn."""
    moves = legal.legal_moves(state)
    if state.phase == "action":
        losses = {
            card.name: -_in_hand(state.zoo, without(state.hand, card))[0] for card in state.hand
        }
        spare = sorted(losses, key=losses.__getitem__)[:DISCARDS]
        moves = [m for m in moves if not isinstance(m, Build | Discard) or m.card in spare]
    for move in moves:
        after = state.copy()
        turn.apply(after, move)
        if state.phase == "draw":
            yield from ((last, (move, *rest)) for last, rest in _turns(after))
        else:
            yield after, (move,)


def _promise(state: State) -> int:
    promise, sites = _in_hand(state.zoo, state.hand)
    tops = (pile[0] for pile in state.market if pile)
    coming = tuple(card for card in (*tops, *state.deck[:SOON]) if card.kind == "animal")
    return promise + _to_come(sites, coming)


@lru_cache(maxsize=1 << 10)
def _in_hand(zoo: Zoo, hand: Cards) -> tuple[int, tuple[Stack, ...]]:
    """With the exhibits that the hand leaves waiting."""
    housing, promise = Housing(zoo, hand), 100 * zoo_points(zoo)
    for way in housing.ways:
        share = _HELD[way.steps] * (_LACKS_HABITAT if way.lacks_habitat else 100)
        promise += way.animal.points * share * (_LACKS_FOOD if way.lacks_food else 100) // 100**2
    promise += sum(_SPARE.get(card.kind, 0) for card in set(housing.spare))
    return promise + _OPEN_EXHIBIT * min(len(housing.sites), 2), tuple(housing.sites)


@lru_cache(maxsize=1 << 10)
def _to_come(sites: tuple[Stack, ...], coming: Cards) -> int:
    def worth(site: Stack, animal: Card) -> int:
        start = starting_point(site, animal)
        return 0 if start == NEEDS_ENCLOSURE else animal.points * _AWAITED[start]

    promise, animals = 0, [*coming]
    for site in sorted(sites, key=lambda site: site.habitat is None):
        if animals and (best := max(worths := [worth(site, animal) for animal in animals])):
            promise += best
            del animals[worths.index(best)]
    return promise
