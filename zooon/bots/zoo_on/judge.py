"""Rates each move of a decision by its chance to win, for the hard bot, hints and reviews.

A rating is either an exact result from a search, or an estimate from a neural network, "the net".
A "sure win" is a sequence of moves that wins whatever the hidden cards are.
"""

from collections.abc import Iterable, Sequence
from math import log
from typing import NamedTuple

from ...engine.core.game import View
from ...engine.zoo_on import legal, turn
from ...engine.zoo_on.boosts import pending_second_step
from ...engine.zoo_on.boosts.deck import SCOUT, Order
from ...engine.zoo_on.cards import FACE_DOWN, Card, Cards, names, without
from ...engine.zoo_on.moves import DRAW_DECK, REFILL, Discard, Line, Pile, Refresh, ZooOnMove
from ...engine.zoo_on.places import piles
from ...engine.zoo_on.state import State
from ..strategy import SearchContext
from .appraiser import MIN_LOG_ODDS, Appraiser, chance_of, mean_log_odds
from .columns import CERTAIN_WIN_LOG_ODDS
from .counting.count import ExactSearch
from .knowledge import knowledge_of
from .manners import is_needless_attack

# To break ties between exact results, the net's log odds are added to them with this weight.
TIE_BREAK_WEIGHT = 1e-6
# For each card that might be drawn, search for a sure win only if the net's log odds exceed this.
SURE_WIN_SEARCH_THRESHOLD = -1.0
# Log odds at or below this mean a proved loss.
PROVED_LOSS_THRESHOLD = MIN_LOG_ODDS + 1


class Candidate(NamedTuple):
    """A move that could be made, with the log odds of winning after it.

    The discards of a Refresh cannot be rated one by one, so a whole Refresh counts as one move.
    """

    odds: float
    move: ZooOnMove
    # The moves after `move` that lead to a sure win, or None if no sure win was found.
    sure_continuation: Line | None = None

    @property
    def chance(self) -> float:
        """The chance to win. It is exactly 0 or 1 only if the loss or the win was proved."""
        return chance_of(self.odds) if self.odds > PROVED_LOSS_THRESHOLD else 0.0


def best_of(candidates: Iterable[Candidate]) -> Candidate:
    return max(candidates, key=lambda candidate: candidate.odds)


def _odds_of(chance: float) -> float:
    """Convert an exact chance to log odds.

    A win whose moves are unknown gets only half the top rating, so that a win whose moves are known
    ranks higher.
    """
    if chance == 1:
        return CERTAIN_WIN_LOG_ODDS / 2
    if chance == 0:
        return -CERTAIN_WIN_LOG_ODDS / 2
    return log(chance / (1 - chance))


class Judge:
    """Rates the moves of one decision: by exact search where possible, and otherwise by the net."""

    def __init__(self, view: View[State], context: SearchContext) -> None:
        knowledge = knowledge_of(view)
        # The state as the deciding player knows it.
        self._known_state = knowledge.state
        self._stop_if_abandoned = context.stop_if_abandoned
        self._appraiser = Appraiser(knowledge)
        self._exact_search = ExactSearch(view, self._known_state)
        # `_known_state` may pad its deck with face-down cards, which stand for the cards that a
        # reshuffle will add. So read the legal moves and a Scout's cards from the view's state,
        # which has no padding.
        self._view_state = view.state
        self._revealed_cards = (
            pending_second_step(view.state).shown_cards(view.state) if view.state.pending else ()
        )

    @property
    def sure_win_line(self) -> Line | None:
        """The moves of one sure win from the current state, in order, or None if none was found."""
        return self._exact_search.sure_win

    def ranked_candidates(self) -> list[Candidate]:
        """The candidate moves, best first. Clearly inferior legal moves are omitted."""
        state = self._known_state
        if state.pending and pending_second_step(state) is SCOUT.second_step:
            candidates = self.rate_moves([self._scout_order(self._revealed_cards)])
        elif state.phase == "refresh":
            # A Refresh is in progress. The player can end it now (REFILL), or discard more cards.
            [refill_now] = self.rate_moves([REFILL])
            candidates = [refill_now, *self._larger_refreshes(refill_now)]
        elif state.phase == "action":
            candidates = self._action_candidates()
        else:
            candidates = self.rate_moves(legal.legal_moves(self._view_state))
        return sorted(candidates, key=lambda candidate: -candidate.odds)

    def _state_after(self, move: ZooOnMove) -> State:
        """The state after a move. If the move deals an unseen card, that card stays face down."""
        state = self._known_state.copy()
        turn.apply(state, move)
        return state

    def rate_moves(self, moves: Sequence[ZooOnMove]) -> list[Candidate]:
        """Rate each move, and return the candidates in the same order."""
        self._stop_if_abandoned()
        states = [self._state_after(move) for move in moves]
        estimates = self._appraiser.log_odds(states) if moves else []
        return [*map(self._candidate, moves, states, estimates)]

    def _candidate(self, move: ZooOnMove, state_after: State, estimate: float) -> Candidate:
        """Rate one move. `estimate` is the net's log odds, used unless a better value is known."""
        if state_after.phase == "over":
            # For a finished game, the appraiser returns the actual result, so `estimate` is exact.
            return Candidate(estimate, move)
        if continuation := self._exact_search.sure_win_after(move, state_after):
            # Prefer the shortest win: each further move costs 1. On a tie, prefer `sure_win_line`,
            # so that successive hints follow one plan.
            follows_sure_win = (move, *continuation) == self.sure_win_line
            tie_break = 0.5 if follows_sure_win else TIE_BREAK_WEIGHT * estimate
            return Candidate(
                CERTAIN_WIN_LOG_ODDS - len(continuation) + tie_break, move, continuation
            )
        if (exact_chance := self._exact_search.chance(state_after)) is not None:
            return Candidate(_odds_of(exact_chance) + TIE_BREAK_WEIGHT * estimate, move)
        return Candidate(self._blind_draw_odds() if self.is_blind_draw(move) else estimate, move)

    def is_blind_draw(self, move: ZooOnMove) -> bool:
        """Whether the move draws an unknown card from the deck."""
        is_top_face_down = self._known_state.deck[:1] == (FACE_DOWN,)
        has_unseen_cards = bool(self._appraiser.unseen)
        return is_top_face_down and has_unseen_cards and move == DRAW_DECK

    def _blind_draw_odds(self) -> float:
        """The log odds of winning after a draw from the deck, averaged over the possible cards."""
        cards, copy_counts = zip(*self._appraiser.possible_draws, strict=True)
        return mean_log_odds(zip(copy_counts, self.odds_after_drawing(cards), strict=True))

    def odds_after_drawing(self, cards: Sequence[Card]) -> list[float]:
        """For each of these unseen cards, the log odds after drawing it from the deck."""
        state_with_face_down_card = self._state_after(DRAW_DECK)
        states = [self._with_card_in_hand(state_with_face_down_card, card) for card in cards]
        odds_per_card = self._appraiser.log_odds(states, cards)
        for index, card in enumerate(cards):
            exact_chance = self._exact_search.chance(state_with_face_down_card, card)
            is_promising = odds_per_card[index] > SURE_WIN_SEARCH_THRESHOLD
            if exact_chance is not None:
                odds_per_card[index] = _odds_of(exact_chance)
            elif is_promising and self._exact_search.finds_solo_win_quickly(states[index]):
                odds_per_card[index] = CERTAIN_WIN_LOG_ODDS
        return odds_per_card

    def _with_card_in_hand(self, state: State, card: Card) -> State:
        """A copy of `state` in which the player holds the hand from `_known_state`, plus `card`."""
        state = state.copy()
        state.hands[self._known_state.seat] = (*self._known_state.hand, card)
        return state

    def _action_candidates(self) -> list[Candidate]:
        """The candidates after the draw: the plays and Builds, and a few promising Refreshes."""
        state = self._known_state
        legal_moves = legal.legal_moves(self._view_state)
        actions = [
            move
            for move in legal_moves
            if not (isinstance(move, Discard) or is_needless_attack(state, move))
        ]
        # The first move of a sure win is always a candidate, even if it was filtered out above.
        if self.sure_win_line and self.sure_win_line[0] not in actions:
            actions.append(self.sure_win_line[0])
        if state.setup.solo:
            # In solo, a Build does all that a Discard does, and also adds an enclosure. So the
            # Discards are rated only if no enclosure is left to build with.
            return self.rate_moves(actions if state.enclosures else legal_moves)
        discards = [move for move in legal_moves if isinstance(move, Discard)]
        one_card_refreshes = self.rate_moves([Refresh((discard,)) for discard in discards])
        return [
            *self.rate_moves(actions),
            *one_card_refreshes,
            *self._larger_refreshes(best_of(one_card_refreshes)),
        ]

    def _larger_refreshes(self, refresh: Candidate) -> list[Candidate]:
        """Extend `refresh` by one discard at a time, and return each of the resulting Refreshes.

        Stop when a discard lowers the odds. The first added discard is an exception, because two
        extra discards can raise the odds even if one extra discard lowers them.
        """
        larger_refreshes: list[Candidate] = []
        while larger := self._with_one_more_discard(refresh.move):
            larger_refreshes.append(larger)
            if larger.odds < refresh.odds and len(larger_refreshes) > 1:
                break
            refresh = larger
        return larger_refreshes

    def _with_one_more_discard(self, move: ZooOnMove) -> Candidate | None:
        """Extend a Refresh by discarding the least useful card. Return None if no card is left.

        `move` is a Refresh or REFILL. REFILL counts as a Refresh with no discards.
        """
        state = self._known_state
        discards = move.discards if isinstance(move, Refresh) else ()
        kept_cards = state.hand
        for discard in discards:
            kept_cards = without(kept_cards, state.card(discard.card))
        if not kept_cards:
            return None
        # First find the least useful card, by discarding each card in turn. Put it under the other
        # discards, so that the piles show the same top cards and only the kept hand differs.
        trial_pile = discards[0].pile if discards else Pile(0)
        kept_names = [*dict.fromkeys(names(kept_cards))]
        refreshes_with_card_buried = self.rate_moves(
            [Refresh((Discard(name, trial_pile), *discards)) for name in kept_names]
        )
        best_index = refreshes_with_card_buried.index(best_of(refreshes_with_card_buried))
        least_useful_name = kept_names[best_index]
        # Then try that card on top of each pile.
        refreshes_with_card_on_top = self.rate_moves(
            [Refresh((*discards, Discard(least_useful_name, pile))) for pile in piles(state)]
        )
        return best_of([*refreshes_with_card_buried, *refreshes_with_card_on_top])

    def _scout_order(self, scouted_cards: Cards) -> Order:
        """Choose the order in which the cards that a Scout revealed go back on the deck.

        The Scout gives this player another turn, so the card that is best for this player goes on
        top. The other cards follow with the worst first, because a rival is likely to draw next.
        """
        sure_move = self.sure_win_line[0] if self.sure_win_line else None
        # An Order in `sure_win_line` is illegal if it includes the face-down cards that pad the
        # deck (see `__init__`). So check that the Order names exactly the scouted cards.
        if isinstance(sure_move, Order) and sorted(sure_move.cards) == sorted(names(scouted_cards)):
            return sure_move
        # Rate each scouted card as if the player had just drawn it, and had an action to take.
        after_draw = self._known_state.copy()
        after_draw.pending = None
        after_draw.phase = "action"
        odds = self._appraiser.log_odds(
            [self._with_card_in_hand(after_draw, card) for card in scouted_cards]
        )
        odds_by_card = dict(zip(scouted_cards, odds, strict=True))
        *rest, best = sorted(scouted_cards, key=lambda card: odds_by_card[card])
        return Order(names((best, *rest)))
