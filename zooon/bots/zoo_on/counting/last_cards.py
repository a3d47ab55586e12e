"""The exact chance to win a solo game near its end, assuming the best move is always played.

A scheme is a set of cards that would reach the goal. It has one `ExhibitPlan` per exhibit used.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from ....engine.zoo_on import legal, turn
from ....engine.zoo_on.cards import ENCLOSURE, FACE_DOWN, Card, Cards, sorted_by_name, without
from ....engine.zoo_on.market import most_turns_left
from ....engine.zoo_on.moves import Build, Develop, Discard, Play, ZooOnMove
from ....engine.zoo_on.scoring import winners
from ....engine.zoo_on.state import State
from .effort import Effort
from .schemes import cards_within_reach, points_needed, possible_schemes

# The effort charged for each state that the search visits.
EFFORT_PER_STATE = 8

# The cards not yet seen, in no order. Each is a "group" of candidates: (Meat,) for a card that is
# known to be in the game, or several animals for a slot that was filled at random.
UnseenGroups = tuple[Cards, ...]


class _Relevance(NamedTuple):
    """Which cards can still help to win. The search treats all other cards as interchangeable."""

    useful: frozenset[Card]
    # Whether a useful card lies below the top of a pile.
    has_buried_useful_card: bool

    def cache_key(self, card: Card) -> str:
        """A cache key that is equal for interchangeable cards."""
        if card in self.useful or card is FACE_DOWN or card is ENCLOSURE:
            return card.name
        if self.has_buried_useful_card:
            # Each turn must play or discard a card, and a discard buries the useful card deeper. So
            # it matters whether a useless card can be played, and that depends on its kind.
            return f"any {card.kind}"
        return "any"


class LastCardsSearch:
    """A search of every move and every draw. It raises OutOfEffort when its effort budget runs out.

    Use one instance for all the moves from a position, so that they share cached results.
    """

    def __init__(self, effort: Effort) -> None:
        self._effort = effort
        self._chance_cache: dict[object, float] = {}
        self._useful_cards_cache: dict[object, frozenset[Card]] = {}

    def chance(self, state: State, unseen: UnseenGroups) -> float:
        return self._chance(state, unseen, frozenset(chain(cards_within_reach(state), *unseen)))

    def _chance(self, state: State, unseen: UnseenGroups, maybe_useful: frozenset[Card]) -> float:
        """The chance to win. `maybe_useful` holds the cards that were still useful a move ago."""
        if state.phase == "over":
            return 1.0 if winners(state) else 0.0
        self._effort.spend(EFFORT_PER_STATE)
        unfinished_stack_counts = frozenset(
            Counter(stack for stack in state.zoo if stack.wants).items()
        )
        # This is the part of the key that both caches share.
        situation_key = state.phase, len(state.deck), points_needed(state), unfinished_stack_counts
        maybe_useful_groups = tuple(
            [group for group in unseen if not maybe_useful.isdisjoint(group)]
        )
        useful = self._useful_cards(state, situation_key, maybe_useful_groups, maybe_useful)
        if not useful:
            return 0.0
        piles = [pile[: most_turns_left(state)] for pile in state.market]
        relevance = _Relevance(useful, any(not useful.isdisjoint(pile[1:]) for pile in piles))
        key = (
            situation_key,
            tuple(sorted(map(relevance.cache_key, state.hand))),
            tuple(tuple(map(relevance.cache_key, pile)) for pile in piles),
            tuple([group for group in maybe_useful_groups if not useful.isdisjoint(group)]),
            len(unseen),
        )
        if key not in self._chance_cache:
            self._chance_cache[key] = self._compute_chance(state, unseen, relevance)
        return self._chance_cache[key]

    def _useful_cards(
        self,
        state: State,
        situation_key: object,
        maybe_useful_groups: UnseenGroups,
        maybe_useful: frozenset[Card],
    ) -> frozenset[Card]:
        """The cards that are used in at least one way of reaching the goal in time."""
        if most_turns_left(state) == 1:
            return _animals_that_win_at_once(state, maybe_useful)
        reachable_cards = sorted_by_name(
            card for card in cards_within_reach(state) if card in maybe_useful or card is FACE_DOWN
        )
        key = situation_key, reachable_cards, maybe_useful_groups
        if key not in self._useful_cards_cache:
            unseen_counts = Counter(
                card for group in maybe_useful_groups for card in group if card in maybe_useful
            )
            winning_schemes = possible_schemes(state, unseen_counts, self._effort)
            self._useful_cards_cache[key] = frozenset(
                card
                for scheme in winning_schemes
                for exhibit_plan in scheme
                for card in exhibit_plan.cards
            )
        return self._useful_cards_cache[key]

    def _compute_chance(self, state: State, unseen: UnseenGroups, relevance: _Relevance) -> float:
        """The chance to win with the best move.

        If a card in hand or on top of a pile is face down, average over what that card could be.
        """
        if FACE_DOWN in state.hand or any(pile[:1] == (FACE_DOWN,) for pile in state.market):
            return sum(
                probability
                * self._chance(with_card_turned_up(state, card), still_unseen, relevance.useful)
                for probability, card, still_unseen in _outcomes(unseen, relevance)
            )
        if state.phase == "action" and most_turns_left(state) == 1:
            # On the last turn, a card is useful only if it wins at once.
            return 0.0 if relevance.useful.isdisjoint(state.hand) else 1.0
        best_chance = 0.0
        for move in _distinct_moves(state, relevance):
            next_state = state.copy()
            turn.apply(next_state, move)
            best_chance = max(best_chance, self._chance(next_state, unseen, relevance.useful))
            if best_chance == 1:
                break
        return best_chance


def _animals_that_win_at_once(state: State, maybe_useful: frozenset[Card]) -> frozenset[Card]:
    missing_points = points_needed(state)
    vacant_exhibits = [stack for stack in state.zoo if stack.wants == "animal"]
    return frozenset(
        card
        for card in maybe_useful
        if card.points >= missing_points and any(stack.takes(card) for stack in vacant_exhibits)
    )


def with_card_turned_up(state: State, card: Card) -> State:
    """A copy of the state in which `card` replaces one face-down card.

    A face-down card in hand is replaced before one on top of a pile.
    """
    state = state.copy()
    if FACE_DOWN in state.hand:
        state.hands[0] = (*without(state.hand, FACE_DOWN), card)
    else:
        pile_index = [pile[:1] for pile in state.market].index((FACE_DOWN,))
        state.market[pile_index] = (card, *state.market[pile_index][1:])
    return state


def without_group(unseen: UnseenGroups, group: Cards) -> UnseenGroups:
    """`unseen` with one occurrence of `group` removed."""
    index = unseen.index(group)
    return unseen[:index] + unseen[index + 1 :]


def _outcomes(
    unseen: UnseenGroups, relevance: _Relevance
) -> Iterator[tuple[float, Card, UnseenGroups]]:
    """Yield (probability, example card, remaining groups) for each outcome of turning up a card.

    Interchangeable cards are merged into one outcome, and the example card stands for them all.
    """
    probabilities: dict[tuple[str, Cards | None], float] = {}
    examples: dict[tuple[str, Cards | None], tuple[Card, Cards]] = {}
    for group in unseen:
        # Useless cards normally merge into one outcome. But turning up a useless Zebra from a
        # Lion-or-Zebra slot also rules out the useful Lion, which changes later chances. So such a
        # slot is part of the key.
        group_if_useful = None if relevance.useful.isdisjoint(group) else group
        for card in group:
            key = relevance.cache_key(card), group_if_useful
            probabilities[key] = probabilities.get(key, 0) + 1 / len(group) / len(unseen)
            examples.setdefault(key, (card, group))
    for key, (card, group) in examples.items():
        yield probabilities[key], card, without_group(unseen, group)


def _distinct_moves(state: State, relevance: _Relevance) -> list[ZooOnMove]:
    """The moves to search, with equivalent moves merged into one."""
    if state.phase == "draw":
        return [*reversed(legal.legal_draws(state))]
    useless_in_hand = [card for card in state.hand if card not in relevance.useful]
    move_by_effect: dict[object, ZooOnMove] = {}
    for move in legal.legal_moves(state):
        assert isinstance(move, Play | Build | Discard)
        card = state.card(move.card)
        if isinstance(move, Develop):
            move_by_effect.setdefault(
                (relevance.cache_key(card), state.zoo[move.stack.index]), move
            )
        elif isinstance(move, Play):
            move_by_effect.setdefault(card, move)
        elif card in useless_in_hand or not useless_in_hand:
            # A Build is a Discard that also adds an enclosure, so the Build is never worse. Builds
            # are listed before Discards, so `setdefault` keeps the Build.
            move_by_effect.setdefault((relevance.cache_key(card), move.pile), move)
    return [*move_by_effect.values()]
