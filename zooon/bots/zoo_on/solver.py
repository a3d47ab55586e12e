"""A way to win a solo game when every card is known.

It is a beam search, turn by turn, that keeps the lines with the most promise: their points, and a
share of those to come. It uses whole numbers and no learned weights, so every machine finds the
same line.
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

# The widths of beam that are tried, one after the other, until one finds a win.
WIDTHS = (1, 3, 10, 40)
# The width of the beam in the search for the fewest turns.
SHORTEST_WIN_WIDTH = 30
# How many of the cards in hand, the least useful, are tried as a discard.
DISCARDS = 2
# How many cards of the deck count as soon to come.
SOON = 10

# An animal in hand promises this percentage of its points, by the plays that would house it.
_HELD = {1: 85, 2: 70, 3: 56, 4: 44}
# This percentage of that promise is left if the hand has no habitat for it, or no food.
_LACKS_HABITAT = 40
_LACKS_FOOD = 60
# An animal to come promises this percentage if its exhibit is ready, needs food, or is bare.
_AWAITED = (50, 32, 14)
# An open exhibit and a spare card each promise this many hundredths of a point.
_OPEN_EXHIBIT = 60
_SPARE = {"food": 50, "habitat": 35, "enclosure": 30}
# Further open exhibits promise nothing.
_MOST_OPEN_EXHIBITS = 2


class _Node(NamedTuple):
    """A state in the search, with the moves that led to it."""

    # Promise is counted in hundredths of a point.
    promise: int
    state: State
    moves: tuple[ZooOnMove, ...]


def winning_line(
    state: State, thought: Thought, widths: tuple[int, ...] = WIDTHS
) -> tuple[ZooOnMove, ...] | None:
    """Moves that win, or None if none were found, which does not prove that there are none."""
    lines = (_search(state, width, thought) for width in widths)
    return next((line for line in lines if line is not None), None)


def short_winning_line(state: State, thought: Thought) -> tuple[ZooOnMove, ...] | None:
    """The shorter win of two: that of a search for few turns, and that of the usual search."""
    quick = _search(state, SHORTEST_WIN_WIDTH, thought, _turns_spared)
    usual = winning_line(state, thought)
    return min(filter(None, (quick, usual)), key=turns_in, default=None)


def _cards_left(node: _Node) -> int:
    return len(node.state.deck)


def _turns_spared(node: _Node) -> int:
    return -turns_in(node.moves)


def _search(
    start: State, width: int, thought: Thought, stage: Callable[[_Node], int] = _cards_left
) -> tuple[ZooOnMove, ...] | None:
    """Search for a win. A node's `stage` falls as the game goes on.

    Only nodes at the same stage can be compared, so each stage has its own beam.
    """
    if start.phase == "over":
        return () if winners(start) else None
    first = _Node(0, start, ())
    beams = {stage(first): [first]}
    while beams:
        for node in _most_promising(beams.pop(max(beams)), width):
            thought.stop_if_abandoned()
            for state, moves in _turns(node.state):
                if state.phase != "over":
                    child = _Node(_promise(state), state, node.moves + moves)
                    beams.setdefault(stage(child), []).append(child)
                elif winners(state):
                    return node.moves + moves
    return None


def _most_promising(nodes: list[_Node], width: int) -> list[_Node]:
    """The best `width` nodes that differ in their zoo, their hand or the tops of their piles."""
    different: dict[object, _Node] = {}
    for node in sorted(nodes, key=lambda node: -node.promise):
        state = node.state
        hand = sorted(card.name for card in state.hand)
        tops = [pile[:1] for pile in state.market]
        different.setdefault((frozenset(state.zoo), len(state.zoo), *hand, frozenset(tops)), node)
        if len(different) == width:
            break
    return [*different.values()]


def _turns(state: State) -> Iterator[tuple[State, tuple[ZooOnMove, ...]]]:
    """Each way to play what is left of a turn."""
    moves = legal.legal_moves(state)
    if state.phase == "action":
        losses = {}
        for card in state.hand:
            promise_without, _sites = _promise_in_hand(state.zoo, without(state.hand, card))
            losses[card.name] = -promise_without
        spare = sorted(losses, key=losses.__getitem__)[:DISCARDS]
        moves = [
            move for move in moves if not isinstance(move, Build | Discard) or move.card in spare
        ]
    for move in moves:
        after = state.copy()
        turn.apply(after, move)
        if state.phase == "draw":
            yield from ((last, (move, *rest)) for last, rest in _turns(after))
        else:
            yield after, (move,)


def _promise(state: State) -> int:
    promise, sites = _promise_in_hand(state.zoo, state.hand)
    tops = (pile[0] for pile in state.market if pile)
    coming = tuple(card for card in (*tops, *state.deck[:SOON]) if card.kind == "animal")
    return promise + _promise_to_come(sites, coming)


@lru_cache(maxsize=1 << 10)
def _promise_in_hand(zoo: Zoo, hand: Cards) -> tuple[int, tuple[Stack, ...]]:
    """The promise of a zoo and a hand, and the exhibits that the hand would leave open."""
    housing = Housing(zoo, hand)
    promise = 100 * zoo_points(zoo)
    for way in housing.ways:
        for_habitat = _LACKS_HABITAT if way.lacks_habitat else 100
        for_food = _LACKS_FOOD if way.lacks_food else 100
        promise += way.animal.points * _HELD[way.steps] * for_habitat * for_food // 100**2
    promise += sum(_SPARE.get(card.kind, 0) for card in set(housing.spare))
    promise += _OPEN_EXHIBIT * min(len(housing.sites), _MOST_OPEN_EXHIBITS)
    return promise, tuple(housing.sites)


@lru_cache(maxsize=1 << 10)
def _promise_to_come(sites: tuple[Stack, ...], coming: Cards) -> int:
    """The promise of the animals to come, if each open exhibit gets the best one that is left."""

    def worth(site: Stack, animal: Card) -> int:
        start = starting_point(site, animal)
        return 0 if start == NEEDS_ENCLOSURE else animal.points * _AWAITED[start]

    promise = 0
    animals = [*coming]
    for site in sorted(sites, key=lambda site: site.habitat is None):
        if not animals:
            break
        worths = [worth(site, animal) for animal in animals]
        if best := max(worths):
            promise += best
            del animals[worths.index(best)]
    return promise
