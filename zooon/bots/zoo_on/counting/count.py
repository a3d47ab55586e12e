"""What can be proved of the positions that follow from one decision."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property

from ....engine.core.game import View
from ....engine.zoo_on.cards import ENCLOSURE, Card, Cards
from ....engine.zoo_on.moves import Line, ZooOnMove
from ....engine.zoo_on.redacting import recall
from ....engine.zoo_on.state import State
from ....engine.zoo_on.unseen import unseen
from ..knowledge import MOST_DEALT
from .effort import Effort, TooHard
from .last_cards import LastCards, UnseenGroups, turned_up, without_group
from .runs import BLANK, winning_run
from .schemes import points_needed, schemes
from .sure_wins import sure_wins

# With so many cards in the deck or fewer, the judge tries to work out the exact chance.
LAST_CARDS = 5
# The effort of each kind of search. A thousand steps take four to eight milliseconds, and all the
# searches of one hint must stay well under a second.
SURE_WIN_EFFORT = 8_000
RUN_EFFORT = 15_000
LAST_CARDS_EFFORT = 32_000
LOST_GAME_EFFORT = 10_000
# This one is small, since it is spent again on each card that the deck might give.
LUCKY_WIN_EFFORT = 600
# With more turns left than this, and a turn for each point, nobody asks whether a game is lost.
AMPLE_TURNS = 20


class Count:
    """The proofs for one decision. `seen` is the view's state, with remembered cards face up."""

    def __init__(self, view: View[State], seen: State) -> None:
        self._view, self._seen = view, seen
        self._is_countable = seen.setup.solo is not None and _are_plain(_cards_in_sight(seen))

    @cached_property
    def line(self) -> Line | None:
        """Moves that win from this very decision, whatever the hidden cards are."""
        return min(self._sure_wins(self._seen), key=len, default=None)

    def line_after(self, move: ZooOnMove, after: State) -> Line | None:
        """Moves that win for sure after this move. There are none unless the decision has some."""
        if self.line is None:
            return None
        if move == self.line[0]:
            return self.line[1:]
        # Any line shows that the move keeps the win, so no time is spent on a shorter one.
        return next(self._sure_wins(after), None)

    def is_won(self, state: State) -> bool:
        """Whether a quick search finds a sure win in solo."""
        return self._is_countable and any(sure_wins(state, Effort(LUCKY_WIN_EFFORT)))

    def _sure_wins(self, state: State) -> Iterator[Line]:
        """Find lines that win from this state, each shorter than the one before."""
        if self._seen.setup.solo:
            if self._is_countable:
                yield from sure_wins(state, Effort(SURE_WIN_EFFORT))
            return
        if len(self._view.state.deck) < MOST_DEALT:
            # The deck may be rebuilt on the way, and that takes all but the top of each pile.
            state = state.copy()
            state.market = [(pile[0], BLANK) if len(pile) > 1 else pile for pile in state.market]
        if (run := winning_run(state, self._seen.seat, Effort(RUN_EFFORT))) is not None:
            yield run

    def chance(self, state: State, drawn: Card | None = None) -> float | None:
        """The exact chance to win, if it can be had. `drawn` is the card that lies face down."""
        if self._is_beyond_reach:
            return 0.0
        if self._last_cards is None:
            return None
        left = self._unseen
        if drawn:
            could_be = next((group for group in left if drawn in group), None)
            if could_be is None:
                return None
            state = turned_up(state, drawn)
            left = without_group(left, could_be)
        try:
            # Rounding makes a sum of shares that should be 1 exactly so.
            return round(self._last_cards.chance(state, left), 9)
        except TooHard:
            return None

    @cached_property
    def _unseen(self) -> UnseenGroups:
        copies, slots = unseen(self._view.state, recall(self._view.seat, self._view.events))
        return *((card,) for card in copies.elements()), *filter(None, slots)

    @cached_property
    def _knows_the_deck(self) -> bool:
        """Whether the unseen cards account for the deck. In a made-up position they may not."""
        if not self._is_countable or len(self._unseen) < len(self._seen.deck):
            return False
        return _are_plain(card for could_be in self._unseen for card in could_be)

    @cached_property
    def _is_beyond_reach(self) -> bool:
        """Whether no luck at all could bring a solo zoo to the goal."""
        has_time = len(self._seen.deck) > max(AMPLE_TURNS, points_needed(self._seen))
        if has_time or not self._knows_the_deck:
            return False
        hidden = Counter(card for could_be in self._unseen for card in could_be)
        try:
            return next(schemes(self._seen, hidden, Effort(LOST_GAME_EFFORT)), None) is None
        except TooHard:
            return False

    @cached_property
    def _last_cards(self) -> LastCards | None:
        """The search for exact chances, or None if it cannot finish for the decision itself.

        So either all of a decision's moves are counted, or none, and they can be compared.
        """
        if len(self._seen.deck) > LAST_CARDS or not self._knows_the_deck:
            return None
        effort = Effort(LAST_CARDS_EFFORT)
        last_cards = LastCards(effort)
        try:
            last_cards.chance(self._seen, self._unseen)
        except TooHard:
            return None
        # Moves that could not beat the best were passed over, and may yet be asked about.
        effort.add(LAST_CARDS_EFFORT // 2)
        return last_cards


def _cards_in_sight(state: State) -> Cards:
    return sum(state.market, (*state.hand, *(stack.base for stack in state.zoo)))


def _are_plain(cards: Iterable[Card]) -> bool:
    """Whether all the cards are of kinds that a solo deck has. A made-up position may have more."""
    return all(card is ENCLOSURE or card.kind in ("habitat", "food", "animal") for card in cards)
