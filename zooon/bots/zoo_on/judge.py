"""Rates each move of a decision by its chance to win, for the hard bot, hints and reviews."""

from collections.abc import Iterable, Sequence
from math import log
from typing import NamedTuple

from ...engine.core.game import View
from ...engine.zoo_on import legal, turn
from ...engine.zoo_on.boosts import pending_step
from ...engine.zoo_on.boosts.deck import SCOUT, Order
from ...engine.zoo_on.cards import FACE_DOWN, Card, Cards, names, without
from ...engine.zoo_on.moves import DRAW_DECK, REFILL, Discard, Line, Pile, Refresh, ZooOnMove
from ...engine.zoo_on.places import piles
from ...engine.zoo_on.state import State
from ..strategy import SearchContext
from .appraiser import Appraiser, chance_of, mean_odds
from .columns import CERTAIN
from .counting.count import ExactSearch
from .knowledge import knowledge_of
from .manners import is_needless_attack

# To break ties between exact results, the net's log odds are added to them with this weight.
TIE_BREAK = 1e-6
# When a possible draw is rated, a sure win is searched for only if the net's log odds exceed this.
SURE_WIN_SEARCH_THRESHOLD = -1.0
# Log odds at or below this mean a proved loss. The net's estimates are never this low.
# The mean of several proved losses is about `appraiser.LOWEST_ODDS`, which is -100.
LOST_ODDS = -99


class Candidate(NamedTuple):
    """A move that could be made, with the log odds of winning after it.

    A whole Refresh is one move here, since its discards cannot be evaluated separately.
    """

    odds: float
    move: ZooOnMove
    # The moves after `move` that lead to a sure win, or None if no sure win was found.
    sure_continuation: Line | None = None

    @property
    def chance(self) -> float:
        """The chance to win, which is exactly 0 or 1 only where that has been proved."""
        return chance_of(self.odds) if self.odds > LOST_ODDS else 0.0


def best_of(candidates: Iterable[Candidate]) -> Candidate:
    return max(candidates, key=lambda candidate: candidate.odds)


def _odds_of(chance: float) -> float:
    """Convert an exact chance to log odds.

    A move with a known winning line (a `sure_continuation`) is rated close to CERTAIN, and should
    rank above every move without such a line. So a chance of 1 is converted to only CERTAIN / 2.
    """
    if chance == 1:
        return CERTAIN / 2
    if chance == 0:
        return -CERTAIN / 2
    return log(chance / (1 - chance))


class Judge:
    """Rates the moves of one decision: by exact search where possible, and otherwise by the net."""

    def __init__(self, view: View[State], context: SearchContext) -> None:
        knowledge = knowledge_of(view)
        # The state as the deciding player knows it.
        self.seen = knowledge.state
        self._stop_if_abandoned = context.stop_if_abandoned
        self._appraiser = Appraiser(knowledge)
        self._exact_search = ExactSearch(view, self.seen)
        # `knowledge_of` may have appended face-down cards to `self.seen.deck`. So the legal moves,
        # and the cards that a pending boost reveals, come from the view's own state.
        self._view_state = view.state
        self._revealed_cards = (
            pending_step(view.state).shown(view.state) if view.state.pending else ()
        )

    @property
    def sure_line(self) -> Line | None:
        """Moves that win from here, whatever the hidden cards are."""
        return self._exact_search.sure_win

    def ranked_candidates(self) -> list[Candidate]:
        """The candidate moves, best first. Clearly inferior legal moves are omitted."""
        seen = self.seen
        if seen.pending and pending_step(seen) is SCOUT.second_step:
            found = self.weigh([self._scout_order(self._revealed_cards)])
        elif seen.phase == "refresh":
            # A Refresh is in progress. The player can end it now (REFILL), or discard more cards.
            found = self.weigh([REFILL])
            found += self._larger_refreshes(found[0])
        elif seen.phase == "action":
            found = self._actions()
        else:
            found = self.weigh(legal.legal_moves(self._view_state))
        return sorted(found, key=lambda candidate: -candidate.odds)

    def after(self, move: ZooOnMove) -> State:
        """The state after a move. An unseen card that is drawn or turned up stays face down."""
        state = self.seen.copy()
        turn.apply(state, move)
        return state

    def weigh(self, moves: Sequence[ZooOnMove]) -> list[Candidate]:
        """Rate each move, and return the candidates in the same order."""
        self._stop_if_abandoned()
        states = [self.after(move) for move in moves]
        estimates = self._appraiser.odds(states) if moves else []
        return [*map(self._candidate, moves, states, estimates)]

    def _candidate(self, move: ZooOnMove, after: State, estimate: float) -> Candidate:
        """Rate one move. `estimate` is the net's log odds, used unless a better value is known."""
        if after.phase == "over":
            return Candidate(estimate, move)
        if line := self._exact_search.sure_win_after(move, after):
            # Among equally short wins prefer `sure_line`, so that successive hints follow one plan.
            tie_break = 0.5 if (move, *line) == self.sure_line else TIE_BREAK * estimate
            return Candidate(CERTAIN - len(line) + tie_break, move, line)
        if (chance := self._exact_search.chance(after)) is not None:
            return Candidate(_odds_of(chance) + TIE_BREAK * estimate, move)
        return Candidate(self._blind_draw_odds() if self.is_blind_draw(move) else estimate, move)

    def is_blind_draw(self, move: ZooOnMove) -> bool:
        """Whether the move draws an unknown card from the deck."""
        is_top_unknown = self.seen.deck[:1] == (FACE_DOWN,) and bool(self._appraiser.unseen)
        return is_top_unknown and move == DRAW_DECK

    def _blind_draw_odds(self) -> float:
        """The log odds of drawing from the deck, averaged over the cards that could be drawn."""
        cards, copies = zip(*self._appraiser.draws, strict=True)
        return mean_odds(zip(copies, self.odds_after_drawing(cards), strict=True))

    def odds_after_drawing(self, cards: Sequence[Card]) -> list[float]:
        """For each of these unseen cards, the log odds after drawing it from the deck."""
        drawn = self.after(DRAW_DECK)
        states = [self._with_card_in_hand(drawn, card) for card in cards]
        odds = self._appraiser.odds(states, cards)
        for at, card in enumerate(cards):
            if (chance := self._exact_search.chance(drawn, card)) is not None:
                odds[at] = _odds_of(chance)
            elif odds[at] > SURE_WIN_SEARCH_THRESHOLD and self._exact_search.finds_solo_win_quickly(
                states[at]
            ):
                odds[at] = CERTAIN
        return odds

    def _with_card_in_hand(self, state: State, card: Card) -> State:
        """A copy of the state in which the player's hand is the current hand plus this card."""
        state = state.copy()
        state.hands[self.seen.seat] = (*self.seen.hand, card)
        return state

    def _actions(self) -> list[Candidate]:
        """The candidates after the draw: the plays and Builds, and a few likely Refreshes."""
        seen = self.seen
        moves = legal.legal_moves(self._view_state)
        actions = [
            move
            for move in moves
            if not (isinstance(move, Discard) or is_needless_attack(seen, move))
        ]
        if self.sure_line and self.sure_line[0] not in actions:
            actions.append(self.sure_line[0])
        if seen.setup.solo:
            # A Build is a Discard plus a free enclosure, so skip Discards while enclosures remain.
            return self.weigh(actions if seen.enclosures else moves)
        refreshes = self.weigh([Refresh((move,)) for move in moves if isinstance(move, Discard)])
        return self.weigh(actions) + refreshes + self._larger_refreshes(best_of(refreshes))

    def _larger_refreshes(self, refresh: Candidate) -> list[Candidate]:
        """Return Refreshes with one more discard each, stopping once the odds get worse.

        At least two extra discards are tried: the odds may dip after one and rise after the next.
        """
        found: list[Candidate] = []
        while larger := self._with_one_more_discard(refresh.move):
            found.append(larger)
            if larger.odds < refresh.odds and len(found) > 1:
                break
            refresh = larger
        return found

    def _with_one_more_discard(self, refresh: ZooOnMove) -> Candidate | None:
        """Extend the Refresh by discarding the least useful card. None if no card is left."""
        so_far = refresh.discards if isinstance(refresh, Refresh) else ()
        remaining = self.seen.hand
        for discard in so_far:
            remaining = without(remaining, self.seen.card(discard.card))
        if not remaining:
            return None
        # To find the least useful card, try burying each card under the first discard. The piles'
        # top cards stay the same, so the odds differ only by the card lost from the hand.
        first_pile = so_far[0].pile if so_far else Pile(0)
        held = [*dict.fromkeys(names(remaining))]
        buried = self.weigh([Refresh((Discard(name, first_pile), *so_far)) for name in held])
        least_useful = held[buried.index(best_of(buried))]
        on_top = [Refresh((*so_far, Discard(least_useful, pile))) for pile in piles(self.seen)]
        return best_of([*buried, *self.weigh(on_top)])

    def _scout_order(self, scouted: Cards) -> Order:
        """Choose the order in which the cards that a Scout revealed go back on the deck.

        The card that is best for this player goes on top, because this player draws first. The
        other cards follow with the worst first, because a rival is likely to draw the next card.
        """
        sure_move = self.sure_line[0] if self.sure_line else None
        # `sure_line` was found on `self.seen`, in which a short deck has extra face-down cards
        # appended. An Order in `sure_line` may include those extra cards, and would then be
        # illegal. So use that Order only if it names exactly the scouted cards.
        if isinstance(sure_move, Order) and sorted(sure_move.cards) == sorted(names(scouted)):
            return sure_move
        after_draw = self.seen.copy()
        after_draw.pending = None
        after_draw.phase = "action"
        odds = self._appraiser.odds([self._with_card_in_hand(after_draw, card) for card in scouted])
        odds_with = dict(zip(scouted, odds, strict=True))
        *rest, best = sorted(scouted, key=lambda card: odds_with[card])
        return Order(names((best, *rest)))
