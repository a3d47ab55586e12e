"""Searches for a way to win a solo game when every card is known.

It is a beam search, turn by turn. It keeps the states with the highest "promise", a heuristic
score: the zoo's points plus a fraction of its likely future points. It uses only integers and no
learned weights, so every machine finds the same line (sequence of moves).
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
from ..strategy import SearchContext
from .housing import NEEDS_ENCLOSURE, Housing, stage_for

# The beam widths that are tried, one after the other, until a search finds a win.
WIDTHS = (1, 3, 10, 40)
# The width of the beam in the search for the fewest turns.
SHORTEST_WIN_WIDTH = 30
# Only this many of the least useful cards in hand are tried as discards.
DISCARDS_TRIED = 2
# An animal is "upcoming" if it is on top of a pile, or among this many top cards of the deck.
DECK_LOOKAHEAD = 10

# An animal in hand adds this percentage of its points to the promise. The key is the number of
# plays needed to house the animal.
_IN_HAND_PERCENT = {1: 85, 2: 70, 3: 56, 4: 44}
# An animal's promise is scaled by these percentages if the hand lacks its habitat or its food.
_LACKS_HABITAT_PERCENT = 40
_LACKS_FOOD_PERCENT = 60
# An upcoming animal adds this percentage of its points to the promise. The three values are for an
# exhibit that is ready, one that needs food, and one that needs a habitat.
_UPCOMING_PERCENT = (50, 32, 14)
# The promise of an open exhibit (one that can take another card), in hundredths of a point.
_OPEN_EXHIBIT_PROMISE = 60
# The promise of a spare card of each kind, in hundredths of a point.
_SPARE_CARD_PROMISE = {"food": 50, "habitat": 35, "enclosure": 30}
# Open exhibits beyond this number add no promise.
_MAX_OPEN_EXHIBITS = 2


class _Node(NamedTuple):
    """A state in the search, with the moves that led to it."""

    # Promise is counted in hundredths of a point.
    promise: int
    state: State
    moves: tuple[ZooOnMove, ...]


def winning_line(
    state: State, context: SearchContext, widths: tuple[int, ...] = WIDTHS
) -> tuple[ZooOnMove, ...] | None:
    """A winning line, or None if the search finds none. A win may exist even then."""
    lines = (_search(state, width, context) for width in widths)
    return next((line for line in lines if line is not None), None)


def short_winning_line(state: State, context: SearchContext) -> tuple[ZooOnMove, ...] | None:
    """Search once for the fewest turns and once as usual. Return the shorter win, if any."""
    few_turns_line = _search(state, SHORTEST_WIN_WIDTH, context, _negated_turns)
    default_line = winning_line(state, context)
    return min(filter(None, (few_turns_line, default_line)), key=turns_in, default=None)


def _cards_left(node: _Node) -> int:
    return len(node.state.deck)


def _negated_turns(node: _Node) -> int:
    """Minus the number of turns played, because `_search` needs a `beam_key` that decreases."""
    return -turns_in(node.moves)


def _search(
    start: State, width: int, context: SearchContext, beam_key: Callable[[_Node], int] = _cards_left
) -> tuple[ZooOnMove, ...] | None:
    """Beam search for a winning line. Returns None if it finds none.

    `beam_key` measures how much of the game is left at a node, so its value must decrease as the
    game goes on. Only nodes that are equally far into the game can be compared. Nodes therefore
    share a beam only if `beam_key` gives them the same value.
    """
    if start.phase == "over":
        return () if winners(start) else None
    first = _Node(0, start, ())
    beams = {beam_key(first): [first]}
    while beams:
        for node in _most_promising(beams.pop(max(beams)), width):
            context.stop_if_abandoned()
            for state, moves in _ways_to_finish_turn(node.state):
                if state.phase != "over":
                    child = _Node(_promise(state), state, node.moves + moves)
                    beams.setdefault(beam_key(child), []).append(child)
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


def _ways_to_finish_turn(state: State) -> Iterator[tuple[State, tuple[ZooOnMove, ...]]]:
    """Yield (resulting state, moves) for each way to finish the current turn."""
    moves = legal.legal_moves(state)
    if state.phase == "action":
        # Try discarding only the least useful cards. The more promise remains without a card, the
        # less useful that card is.
        promise_without: dict[str, int] = {}
        for card in state.hand:
            promise, _open_exhibits = _promise_in_hand(state.zoo, without(state.hand, card))
            promise_without[card.name] = promise
        ranked_names = sorted(promise_without, key=lambda name: -promise_without[name])
        least_useful = ranked_names[:DISCARDS_TRIED]
        moves = [
            move
            for move in moves
            if not isinstance(move, Build | Discard) or move.card in least_useful
        ]
    for move in moves:
        after = state.copy()
        turn.apply(after, move)
        if state.phase == "draw":
            yield from (
                (end_state, (move, *rest)) for end_state, rest in _ways_to_finish_turn(after)
            )
        else:
            yield after, (move,)


def _promise(state: State) -> int:
    promise, open_exhibits = _promise_in_hand(state.zoo, state.hand)
    tops = (pile[0] for pile in state.market if pile)
    upcoming = tuple(
        card for card in (*tops, *state.deck[:DECK_LOOKAHEAD]) if card.kind == "animal"
    )
    return promise + _promise_of_upcoming(open_exhibits, upcoming)


@lru_cache(maxsize=1 << 10)
def _promise_in_hand(zoo: Zoo, hand: Cards) -> tuple[int, tuple[Stack, ...]]:
    """The promise of a zoo and a hand, and the exhibits that the hand would leave open."""
    housing = Housing(zoo, hand)
    promise = 100 * zoo_points(zoo)
    # A "way" is the plan for housing one animal of the hand.
    for way in housing.ways:
        habitat_percent = _LACKS_HABITAT_PERCENT if way.lacks_habitat else 100
        food_percent = _LACKS_FOOD_PERCENT if way.lacks_food else 100
        promise += (
            way.animal.points
            * _IN_HAND_PERCENT[way.cards_to_play]
            * habitat_percent
            * food_percent
            // 100**2
        )
    promise += sum(_SPARE_CARD_PROMISE.get(card.kind, 0) for card in set(housing.spare))
    open_exhibits = tuple(housing.open_exhibits)
    promise += _OPEN_EXHIBIT_PROMISE * min(len(open_exhibits), _MAX_OPEN_EXHIBITS)
    return promise, open_exhibits


@lru_cache(maxsize=1 << 10)
def _promise_of_upcoming(open_exhibits: tuple[Stack, ...], upcoming: Cards) -> int:
    """The promise of upcoming animals, if each open exhibit gets the best remaining animal."""

    def promise_at(exhibit: Stack, animal: Card) -> int:
        stage = stage_for(exhibit, animal)
        return 0 if stage == NEEDS_ENCLOSURE else animal.points * _UPCOMING_PERCENT[stage]

    promise = 0
    animals = [*upcoming]
    for exhibit in sorted(open_exhibits, key=lambda exhibit: exhibit.habitat is None):
        if not animals:
            break
        promises = [promise_at(exhibit, animal) for animal in animals]
        if best := max(promises):
            promise += best
            del animals[promises.index(best)]
    return promise
