"""Searches for a way to win a solo game when every card is known.

The search is a beam search: it advances one turn at a time, and keeps only the states with the
highest "promise". Promise is a heuristic score: the zoo's points plus a fraction of its likely
future points, counted in hundredths of a point. The search uses only integers and no learned
weights, so every machine finds the same line.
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
from .housing import NEEDS_ENCLOSURE, NEEDS_FOOD, NEEDS_HABITAT, READY, Housing, stage_for

# A beam's width is the number of states that it keeps. Each width is tried until one finds a win.
BEAM_WIDTHS = (1, 3, 10, 40)
# The width of the beam in the search for a win in few turns.
FEW_TURNS_BEAM_WIDTH = 30
# The search tries discarding only this many of the least useful cards in hand.
MAX_DISCARDS_TRIED = 2
# An animal is "upcoming" if it is on top of a pile, or among this many top cards of the deck.
DECK_LOOKAHEAD = 10

# An animal in hand adds this percentage of its points to the promise. The key is the number of
# cards that must be played to house the animal, including the animal itself.
_IN_HAND_PERCENT = {1: 85, 2: 70, 3: 56, 4: 44}
# An animal's promise is scaled by these percentages if the hand lacks its habitat or its food.
_LACKS_HABITAT_PERCENT = 40
_LACKS_FOOD_PERCENT = 60
# An upcoming animal adds this percentage of its points to the promise. The key is the exhibit's
# "stage": what the exhibit still needs before the animal can move in.
_UPCOMING_PERCENT = {READY: 50, NEEDS_FOOD: 32, NEEDS_HABITAT: 14}
# The promise of an open exhibit, which is an exhibit that can take another card.
_OPEN_EXHIBIT_PROMISE = 60
# The promise of a spare card of each kind. A card in hand is spare if no animal in hand needs it.
_SPARE_CARD_PROMISE = {"food": 50, "habitat": 35, "enclosure": 30}
# Open exhibits beyond this number add no promise.
_MAX_OPEN_EXHIBITS = 2


class _Node(NamedTuple):
    """A state in the search, with the moves that led to it."""

    promise: int
    state: State
    moves: tuple[ZooOnMove, ...]


def winning_line(
    state: State, context: SearchContext, widths: tuple[int, ...] = BEAM_WIDTHS
) -> tuple[ZooOnMove, ...] | None:
    """A winning line, or None if the search finds none. A win may exist even then."""
    lines = (_search(state, width, context) for width in widths)
    return next((line for line in lines if line is not None), None)


def short_winning_line(state: State, context: SearchContext) -> tuple[ZooOnMove, ...] | None:
    """The winning line with the fewest turns that two searches find, or None if both fail."""
    few_turns_line = _search(state, FEW_TURNS_BEAM_WIDTH, context, beam_key=_negated_turn_count)
    default_line = winning_line(state, context)
    return min(filter(None, (few_turns_line, default_line)), key=turns_in, default=None)


def _deck_size(node: _Node) -> int:
    return len(node.state.deck)


def _negated_turn_count(node: _Node) -> int:
    """The turns played, negated because `_search` expands the group with the highest key first."""
    return -turns_in(node.moves)


def _search(
    start: State, width: int, context: SearchContext, beam_key: Callable[[_Node], int] = _deck_size
) -> tuple[ZooOnMove, ...] | None:
    """Run one beam search for a winning line. Return None if the search finds none.

    Promise is comparable only between nodes that are equally far into the game. So the nodes are
    grouped into beams by `beam_key`, a number that falls as the game goes on.
    """
    if start.phase == "over":
        return () if winners(start) else None
    root = _Node(promise=0, state=start, moves=())
    beams = {beam_key(root): [root]}
    while beams:
        earliest_beam = beams.pop(max(beams))
        for node in _most_promising(earliest_beam, width):
            context.stop_if_abandoned()
            for state, moves in _turn_outcomes(node.state):
                if state.phase != "over":
                    child = _Node(_promise(state), state, node.moves + moves)
                    beams.setdefault(beam_key(child), []).append(child)
                elif winners(state):
                    return node.moves + moves
    return None


def _most_promising(nodes: list[_Node], width: int) -> list[_Node]:
    """The `width` nodes with the most promise, not counting duplicates.

    Nodes are duplicates if their zoos, their hands and the top cards of their piles are all alike.
    """
    best_node_by_cards: dict[object, _Node] = {}
    for node in sorted(nodes, key=lambda node: -node.promise):
        state = node.state
        names_in_hand = sorted(card.name for card in state.hand)
        pile_tops = [pile[:1] for pile in state.market]
        cards_key = (frozenset(state.zoo), len(state.zoo), *names_in_hand, frozenset(pile_tops))
        best_node_by_cards.setdefault(cards_key, node)
        if len(best_node_by_cards) == width:
            break
    return [*best_node_by_cards.values()]


def _turn_outcomes(state: State) -> Iterator[tuple[State, tuple[ZooOnMove, ...]]]:
    """Yield (resulting state, moves) for each way to finish the current turn."""
    moves = legal.legal_moves(state)
    if state.phase == "action":
        # The least useful card is the one whose removal leaves the most promise.
        promise_without_card: dict[str, int] = {}
        for card in state.hand:
            promise, _open_exhibits = _promise_of_zoo_and_hand(state.zoo, without(state.hand, card))
            promise_without_card[card.name] = promise
        ranked_names = sorted(promise_without_card, key=lambda name: -promise_without_card[name])
        least_useful_names = ranked_names[:MAX_DISCARDS_TRIED]
        moves = [
            move
            for move in moves
            if not isinstance(move, Build | Discard) or move.card in least_useful_names
        ]
    for move in moves:
        next_state = state.copy()
        turn.apply(next_state, move)
        if state.phase == "draw":
            # The move was the draw, so the turn's action is still to come.
            for end_state, later_moves in _turn_outcomes(next_state):
                yield end_state, (move, *later_moves)
        else:
            yield next_state, (move,)


def _promise(state: State) -> int:
    promise, open_exhibits = _promise_of_zoo_and_hand(state.zoo, state.hand)
    pile_tops = (pile[0] for pile in state.market if pile)
    upcoming_animals = tuple(
        card for card in (*pile_tops, *state.deck[:DECK_LOOKAHEAD]) if card.kind == "animal"
    )
    return promise + _promise_of_upcoming(open_exhibits, upcoming_animals)


@lru_cache(maxsize=1 << 10)
def _promise_of_zoo_and_hand(zoo: Zoo, hand: Cards) -> tuple[int, tuple[Stack, ...]]:
    """Return the promise, and the open exhibits left over after housing the animals in hand."""
    housing = Housing(zoo, hand)
    promise = 100 * zoo_points(zoo)
    for animal_plan in housing.animal_plans:
        habitat_percent = _LACKS_HABITAT_PERCENT if animal_plan.lacks_habitat else 100
        food_percent = _LACKS_FOOD_PERCENT if animal_plan.lacks_food else 100
        # Points times a percentage gives hundredths of a point, the unit of promise.
        full_promise = animal_plan.animal.points * _IN_HAND_PERCENT[animal_plan.play_count]
        promise += full_promise * habitat_percent * food_percent // (100 * 100)
    promise += sum(_SPARE_CARD_PROMISE.get(card.kind, 0) for card in set(housing.spare_cards))
    open_exhibits = tuple(housing.open_exhibits)
    promise += _OPEN_EXHIBIT_PROMISE * min(len(open_exhibits), _MAX_OPEN_EXHIBITS)
    return promise, open_exhibits


@lru_cache(maxsize=1 << 10)
def _promise_of_upcoming(open_exhibits: tuple[Stack, ...], upcoming_animals: Cards) -> int:
    """The promise of the upcoming animals, if each open exhibit takes the best one that is left."""

    def promise_in(exhibit: Stack, animal: Card) -> int:
        stage = stage_for(exhibit, animal)
        # An animal that needs a new enclosure cannot live in this exhibit.
        return 0 if stage == NEEDS_ENCLOSURE else animal.points * _UPCOMING_PERCENT[stage]

    promise = 0
    animals_left = [*upcoming_animals]
    # The exhibits that already have a habitat take their animals first.
    for exhibit in sorted(open_exhibits, key=lambda exhibit: exhibit.habitat is None):
        if not animals_left:
            break
        animal_promises = [promise_in(exhibit, animal) for animal in animals_left]
        if best_promise := max(animal_promises):
            promise += best_promise
            del animals_left[animal_promises.index(best_promise)]
    return promise
