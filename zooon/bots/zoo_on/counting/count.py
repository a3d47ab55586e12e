"""Exact results for the positions that one decision can lead to: sure wins and exact chances.

A "sure win" is a line of moves that wins whatever the hidden cards are.
A "scheme" is a set of cards that would bring a solo zoo to the goal.
A "run" is one turn, with the extra turns that its boosts give.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property

from ....engine.core.game import View
from ....engine.zoo_on.cards import ENCLOSURE, Card
from ....engine.zoo_on.moves import Line, ZooOnMove
from ....engine.zoo_on.redacting import memory_from_events
from ....engine.zoo_on.state import State
from ....engine.zoo_on.unseen import unseen
from ..knowledge import MAX_DEALT_PER_MOVE
from .effort import Effort, OutOfEffort
from .last_cards import LastCardsSearch, UnseenGroups, with_card_turned_up, without_group
from .runs import BLANK, winning_run
from .schemes import points_needed, possible_schemes
from .sure_wins import sure_wins

# The exact chance is attempted only when the deck has at most this many cards.
MAX_DECK_FOR_EXACT_CHANCE = 5
# The work budget of each kind of search. A thousand units take four to eight milliseconds, and all
# the searches for one hint must stay well under a second.
SURE_WIN_EFFORT = 8_000
RUN_EFFORT = 15_000
LAST_CARDS_EFFORT = 32_000
LOST_GAME_EFFORT = 10_000
# The quick search for a sure win has a small budget, because it is repeated for each possible draw.
QUICK_WIN_EFFORT = 600
# With more cards than this in the deck, a solo goal is nearly always still in reach.
AMPLE_DECK_SIZE = 20


class ExactSearch:
    """Runs the exact searches for one decision.

    `known_state` is the state as the deciding player knows it. It comes from `knowledge_of(view)`.
    """

    def __init__(self, view: View[State], known_state: State) -> None:
        self._view, self._known_state = view, known_state
        is_solo = known_state.setup.solo is not None
        self._can_use_solo_searches = is_solo and _can_visible_cards_occur_in_solo(known_state)

    @cached_property
    def sure_win(self) -> Line | None:
        """The shortest sure win that the search finds, or None."""
        return min(self._sure_wins(self._known_state), key=len, default=None)

    def sure_win_after(self, move: ZooOnMove, state_after: State) -> Line | None:
        """A sure win from `state_after`, the state that `move` leads to, or None.

        If no sure win was found before the move, this returns None without searching.
        """
        if self.sure_win is None:
            return None
        if move == self.sure_win[0]:
            return self.sure_win[1:]
        # One winning line proves that the move keeps the win, so do not search for a shorter line.
        return next(self._sure_wins(state_after), None)

    def finds_solo_win_quickly(self, state: State) -> bool:
        """Whether a quick search finds a sure win in solo."""
        return self._can_use_solo_searches and any(sure_wins(state, Effort(QUICK_WIN_EFFORT)))

    def _sure_wins(self, state: State) -> Iterator[Line]:
        """Find lines that win from this state, each shorter than the one before."""
        if self._known_state.setup.solo:
            if self._can_use_solo_searches:
                yield from sure_wins(state, Effort(SURE_WIN_EFFORT))
            return
        may_deck_run_out = len(self._view.state.deck) < MAX_DEALT_PER_MOVE
        if may_deck_run_out:
            # A sure win must not rely on buried marketplace cards, which might be shuffled into a
            # new deck. So replace each pile's buried cards with one blank card.
            state = state.copy()
            state.market = [(pile[0], BLANK) if len(pile) > 1 else pile for pile in state.market]
        if (run := winning_run(state, self._known_state.seat, Effort(RUN_EFFORT))) is not None:
            yield run

    def chance(self, state: State, drawn: Card | None = None) -> float | None:
        """The exact chance to win from `state`, or None if it cannot be computed.

        `drawn` is the assumed identity of a face-down card that the player has just drawn.
        """
        if self._is_proved_lost:
            return 0.0
        if self._last_cards_search is None:
            return None
        groups_left = self._unseen_groups
        if drawn:
            drawn_group = next((group for group in groups_left if drawn in group), None)
            if drawn_group is None:
                return None
            state = with_card_turned_up(state, drawn)
            groups_left = without_group(groups_left, drawn_group)
        try:
            # Round off floating-point error, so that a 100% chance is exactly 1.
            return round(self._last_cards_search.chance(state, groups_left), 9)
        except OutOfEffort:
            return None

    @cached_property
    def _unseen_groups(self) -> UnseenGroups:
        """One tuple for each unseen card, listing the cards that it could be.

        A tuple has several cards for an animal slot, and otherwise one.
        """
        non_slot_cards, candidates_per_slot = unseen(
            self._view.state, memory_from_events(self._view.seat, self._view.events)
        )
        return *((card,) for card in non_slot_cards.elements()), *filter(None, candidates_per_slot)

    @cached_property
    def _is_deck_accounted_for(self) -> bool:
        """Whether this is a solo game in which every card of the deck is in `_unseen_groups`.

        In a hand-written position, the deck may hold cards that a solo deck never contains. Exact
        chances would then be wrong.
        """
        deck_size = len(self._known_state.deck)
        if not self._can_use_solo_searches or len(self._unseen_groups) < deck_size:
            return False
        return _can_all_occur_in_solo(card for group in self._unseen_groups for card in group)

    @cached_property
    def _is_proved_lost(self) -> bool:
        """Whether a search proves that a solo zoo cannot reach the goal, whatever is drawn."""
        deck_size = len(self._known_state.deck)
        # A deck is ample if it is large, and has more than one card for each point still needed.
        # The goal is then nearly always in reach, so skip the search.
        is_deck_ample = deck_size > AMPLE_DECK_SIZE and deck_size > points_needed(self._known_state)
        if is_deck_ample or not self._is_deck_accounted_for:
            return False
        unseen_counts = Counter(card for group in self._unseen_groups for card in group)
        try:
            ways_to_win = possible_schemes(
                self._known_state, unseen_counts, Effort(LOST_GAME_EFFORT)
            )
            return next(ways_to_win, None) is None
        except OutOfEffort:
            return False

    @cached_property
    def _last_cards_search(self) -> LastCardsSearch | None:
        """The search for exact chances, or None if the current position is too hard for it.

        Moves can be ranked fairly only if all have exact chances, or all have the net's estimates.
        So first compute the chance of the current position, which computes the chances of nearly
        all its moves on the way. If that exceeds the budget, the net rates every move.
        """
        if (
            len(self._known_state.deck) > MAX_DECK_FOR_EXACT_CHANCE
            or not self._is_deck_accounted_for
        ):
            return None
        effort = Effort(LAST_CARDS_EFFORT)
        last_cards = LastCardsSearch(effort)
        try:
            last_cards.chance(self._known_state, self._unseen_groups)
        except OutOfEffort:
            return None
        # The search stops at a move whose chance is 1, so it may have skipped other moves. Add
        # budget for solving those moves later.
        effort.add(LAST_CARDS_EFFORT // 2)
        return last_cards


def _can_visible_cards_occur_in_solo(state: State) -> bool:
    market_cards = (card for pile in state.market for card in pile)
    stack_bottoms = (stack.base for stack in state.zoo)
    return _can_all_occur_in_solo([*state.hand, *stack_bottoms, *market_cards])


def _can_all_occur_in_solo(cards: Iterable[Card]) -> bool:
    """Whether all the cards are of kinds used in solo. A hand-written position may have others."""
    return all(card is ENCLOSURE or card.kind in ("habitat", "food", "animal") for card in cards)
