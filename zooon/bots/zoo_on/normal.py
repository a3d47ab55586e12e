"""The `normal` bot: plays the move that leaves the best zoo and hand, as valued by `outlook.py`."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from math import isclose

from ...engine.core.event import TurnEnded
from ...engine.core.game import View
from ...engine.zoo_on import legal, turn
from ...engine.zoo_on.boosts import ACTION_BOOST_BY_NAME, pending_second_step
from ...engine.zoo_on.boosts.deck import SCOUT, TICKET_BOOTH, Order
from ...engine.zoo_on.boosts.hands import PARADE, VISITOR, Deal, Trade
from ...engine.zoo_on.boosts.maintenance import MAINTENANCE
from ...engine.zoo_on.boosts.security import Guard
from ...engine.zoo_on.cards import (
    ENCLOSURE,
    FACE_DOWN,
    HAND_SIZE,
    Card,
    Cards,
    names,
    without,
)
from ...engine.zoo_on.events import Drew, Took
from ...engine.zoo_on.exhibit import Zoo, stack_of, zoo_points
from ...engine.zoo_on.moves import (
    REFILL,
    Build,
    Develop,
    Discard,
    Keep,
    Pile,
    PlayBoost,
    PlayOnRival,
    ZooOnMove,
)
from ...engine.zoo_on.redacting import memory_from_events
from ...engine.zoo_on.scoring import anyone_at_goal, winners
from ...engine.zoo_on.state import State
from ..strategy import SearchContext
from .knowledge import with_known_deck
from .manners import is_needless_attack, is_one_enclosure_too_many, resigned_zoo_indexes
from .outlook import Outlook

# Every value, gain, loss and penalty in this module is in points.
RatedMove = tuple[float, ZooOnMove]

WIN_VALUE = 100.0
EXTRA_TURN_VALUE = 3.0
# The penalty for a boost that does the bot more harm than good.
BAD_BOOST_PENALTY = 3.0
# The value of making the leading rival lose one point.
RIVAL_LOSS_WEIGHT = 0.8
# These gains and losses are estimates.
MAINTENANCE_RIVAL_LOSS = 2
VISITOR_RIVAL_LOSS = 1
VISITOR_OWN_GAIN = 1
# A Ticket Booth is penalised if it would cover a card that is worth more than this to the bot.
VALUABLE_CARD_THRESHOLD = 2.5


def choose(view: View[State], context: SearchContext) -> list[ZooOnMove]:
    """Return the best move, as a list of one move."""
    state = view.state
    if state.setup.advanced and state.phase == "draw":
        # After a Scout, the bot may remember the top card of the deck.
        state = with_known_deck(state, memory_from_events(view.seat, view.events))
    rater = _MoveRater(state, Outlook(state), just_taken_card_name=_name_of_card_just_taken(view))
    all_moves = _rated_moves(rater)
    sensible_moves = [(value, move) for value, move in all_moves if not _looks_foolish(state, move)]
    candidates = sensible_moves or all_moves
    best_value, best_move = max(candidates, key=lambda pair: pair[0])
    if isinstance(best_move, PlayBoost):
        # Break ties at random. Otherwise the first rival in seat order would get every attack.
        tied_boosts = [
            move
            for value, move in candidates
            if isinstance(move, PlayBoost) and isclose(value, best_value)
        ]
        best_move = context.rng.choice(tied_boosts)
    return [best_move]


def _looks_foolish(state: State, move: ZooOnMove) -> bool:
    return is_needless_attack(state, move) or is_one_enclosure_too_many(state, move)


def _name_of_card_just_taken(view: View[State]) -> str | None:
    """The name of the card that the player took face up this turn, or None.

    Discarding that card would look foolish, so the bot does so only if it holds no other.
    """
    # `Took` is the draw of a face-up card, and `Drew` is a draw from the deck.
    for event in reversed(view.events):
        if isinstance(event, Took | Drew | TurnEnded):
            return event.card if isinstance(event, Took) else None
    return None


def _rated_moves(rater: "_MoveRater") -> list[RatedMove]:
    """The moves to consider in the current phase, each with its value."""
    match rater.state.phase:
        case "draw":
            return [*rater.rate_draws()]
        case "action":
            return [*rater.rate_actions()]
        case "refresh":
            return [*rater.rate_moves_during_refresh()]
        case "keep":
            return [*rater.rate_offered_projects()]
    return [*rater.rate_second_steps()]


class _MoveRater:
    """Rates the moves of one decision. Values are comparable only within that decision."""

    def __init__(self, state: State, outlook: Outlook, just_taken_card_name: str | None) -> None:
        self.state, self.zoo, self.hand = state, state.zoo, state.hand
        self.outlook, self.weights = outlook, outlook.weights
        self.projects = state.projects_of(state.own_zoo_index)
        # `evaluate_hand(hand)` values any hand together with the current zoo.
        self.evaluate_hand = outlook.for_zoo(self.zoo, self.projects, outlook.goal).evaluate
        # `.value` is the total value of the zoo and the hand. `.value_by_card[card]` is how much
        # that total would fall without the card.
        self.current_evaluation = self.evaluate_hand(self.hand)
        self.discardable_cards = [card for card in self.hand if card.name != just_taken_card_name]

    def gain_from_adding(self, card: Card) -> float:
        if card is FACE_DOWN:
            return self.weights.deck_draw_value
        return self.evaluate_hand((*self.hand, card)).value - self.current_evaluation.value

    def rate_draws(self) -> Iterator[RatedMove]:
        deck_top = self.state.deck[0] if self.state.deck else FACE_DOWN
        for move in legal.legal_draws(self.state):
            source = move.source
            if isinstance(source, Pile):
                card = self.state.market[source.index][0]
            else:
                card = deck_top if source == "deck" else ENCLOSURE
            yield self.gain_from_adding(card), move

    def rate_actions(self) -> Iterator[RatedMove]:
        state, current_evaluation = self.state, self.current_evaluation
        # Moves that result in equal stacks are equally good, so only the first of them is rated.
        rated_stacks = set()
        for move in legal.legal_plays(state):
            if isinstance(move, PlayBoost):
                yield self._boost_value(move), move
                continue
            card = state.card(move.card)
            if isinstance(move, Develop):
                index, stack_after = move.stack.index, self.zoo[move.stack.index].add(card)
            else:
                # The card starts a new stack, at the end of the zoo.
                index, stack_after = len(self.zoo), stack_of(card)
            if stack_after not in rated_stacks:
                rated_stacks.add(stack_after)
                zoo_after = (*self.zoo[:index], stack_after, *self.zoo[index + 1 :])
                value = self._value_of(zoo_after, without(self.hand, card))
                reaches_goal = card.points and zoo_points(zoo_after) >= self.outlook.goal
                yield value + (self._game_end_value(move) if reaches_goal else 0), move

        worst_card = self._least_valuable(self.discardable_cards or self.hand)
        if state.enclosures:
            zoo_after = (*self.zoo, stack_of(ENCLOSURE))
            value = self._value_of(zoo_after, without(self.hand, worst_card))
            yield value, Build(worst_card.name, self._pile_to_cover)
        # Except in solo, a Discard starts a Refresh, which can replace other poor cards too.
        replacement_gains = sorted(
            (
                self.weights.refresh_draw_value - current_evaluation.value_by_card[card]
                for card in self.discardable_cards
            ),
            reverse=True,
        )
        # Leave out the largest gain, which is `worst_card`'s. Discarding it only takes the hand
        # from six cards to five, and a Refresh refills to five, so it earns no new card.
        other_cards_gains = replacement_gains[1:]
        further_discards_gain = (
            0 if state.setup.solo else sum(gain for gain in other_cards_gains if gain > 0)
        )
        yield (
            current_evaluation.value
            - current_evaluation.value_by_card[worst_card]
            + further_discards_gain,
            Discard(worst_card.name, self._pile_to_cover),
        )

    def rate_moves_during_refresh(self) -> Iterator[RatedMove]:
        """Compare one more discard with ending the Refresh, which has the value 0."""
        yield 0, REFILL
        if self.discardable_cards:
            worst_card = self._least_valuable(self.discardable_cards)
            # A refill stops at HAND_SIZE, so a discard from a larger hand is not replaced.
            will_be_replaced = len(self.hand) <= HAND_SIZE and self.state.deck
            replacement_value = self.weights.refresh_draw_value if will_be_replaced else 0
            gain = replacement_value - self.current_evaluation.value_by_card[worst_card]
            yield gain, Discard(worst_card.name, self._pile_to_cover)

    def _value_of(self, zoo: Zoo, hand: Cards) -> float:
        """The value to the bot of having this zoo and this hand."""
        return self.outlook.evaluate(zoo, hand, self.projects).value

    def _least_valuable(self, hand_cards: Iterable[Card]) -> Card:
        return min(hand_cards, key=self.current_evaluation.value_by_card.__getitem__)

    @cached_property
    def _pile_to_cover(self) -> Pile:
        """The pile to discard onto: the one whose top card is least valuable to the bot."""
        market = self.state.market

        def loss_from_covering(pile_index: int) -> float:
            pile = market[pile_index]
            # Discarding onto an empty pile loses the deck card that would have been dealt there.
            return self.gain_from_adding(pile[0]) if pile else self.weights.deck_draw_value

        return Pile(min(range(len(market)), key=loss_from_covering) if len(market) > 1 else 0)

    def _game_end_value(self, move: ZooOnMove) -> float:
        """WIN_VALUE if the move wins the game, -WIN_VALUE if it loses the game, and otherwise 0."""
        state_after = self.state.copy()
        turn.apply(state_after, move)
        if state_after.phase != "over":
            return 0
        return WIN_VALUE if self.state.seat in winners(state_after) else -WIN_VALUE

    def _boost_value(self, move: PlayBoost) -> float:
        state, boost = self.state, ACTION_BOOST_BY_NAME[move.card]
        extra_turn_value = (
            EXTRA_TURN_VALUE + self.weights.deck_draw_value if boost.goes_again(state, move) else 0
        )
        if not boost.targets_card_or_stack_on_table:
            return extra_turn_value + self._estimated_boost_value(move)
        state_after = state.copy()
        state_after.remove_from_hand(move.card)
        boost.play(state_after, move)
        value = extra_turn_value + self._value_of(state_after.zoo, state_after.hand)
        if isinstance(move, Guard):  # Guard is the move that plays Security.
            # Security is best played on the bot's own highest-scoring exhibit.
            if not move.stack.is_own:
                return value - BAD_BOOST_PENALTY
            guarded_points_bonus = self.zoo[move.stack.index].points / 20
            return value + guarded_points_bonus
        # Add the value of the harm that the boost does to the rivals' zoos.
        for zoo_index, zoo_after in enumerate(state_after.zoos):
            zoo_before = state.zoos[zoo_index]
            if zoo_index != state.own_zoo_index and zoo_after is not zoo_before:
                rival_projects = state.projects_of(zoo_index)
                rival_goal = state.setup.goal_after_head_start(zoo_index)
                outlook_before = self.outlook.for_zoo(zoo_before, rival_projects, rival_goal)
                outlook_after = self.outlook.for_zoo(zoo_after, rival_projects, rival_goal)
                rival_loss = outlook_before.value_without_hand - outlook_after.value_without_hand
                value += self._rival_weight(zoo_index) * rival_loss
        return value + (self._game_end_value(move) if anyone_at_goal(state_after) else 0)

    def _rival_weight(self, zoo_index: int) -> float:
        """The value of making this rival lose one point. The value is highest for the leader."""
        resigned_indexes = resigned_zoo_indexes(self.state)
        if zoo_index in resigned_indexes:
            return 0
        rival_scores = [
            self.state.points(index)
            for index in range(len(self.state.zoos))
            if index != self.state.own_zoo_index and index not in resigned_indexes
        ]
        return (
            RIVAL_LOSS_WEIGHT
            if self.state.points(zoo_index) == max(rival_scores)
            else RIVAL_LOSS_WEIGHT / len(rival_scores)
        )

    def _estimated_boost_value(self, move: PlayBoost) -> float:
        """Estimate the value of a boost without playing it.

        The bot cannot try a boost such as the Parade on a copy of the state: the cards are hidden.
        """
        state, boost = self.state, ACTION_BOOST_BY_NAME[move.card]
        evaluation = self.current_evaluation
        # Start from the value of the zoo and the hand without the boost's card.
        value = evaluation.value - evaluation.value_by_card[boost.card]
        if boost is TICKET_BOOTH:
            top_card_gains = [self.gain_from_adding(pile[0]) for pile in state.market if pile]
            covers_valuable_card = max(top_card_gains, default=0) > VALUABLE_CARD_THRESHOLD
            return value - (BAD_BOOST_PENALTY if covers_valuable_card else 0)
        if not isinstance(move, PlayOnRival):
            return value
        rival_weight = self._rival_weight(state.setup.zoo_of(move.rival.seat))
        if boost is MAINTENANCE:
            return value + MAINTENANCE_RIVAL_LOSS * rival_weight
        if boost is VISITOR:
            return value + VISITOR_OWN_GAIN + VISITOR_RIVAL_LOSS * rival_weight
        if boost is PARADE:
            # The Parade swaps the bot's whole hand for the rival's whole hand.
            gifts, taken_count = without(self.hand, boost.card), len(state.hands[move.rival.seat])
            return self._value_after_exchange(value, gifts, taken_count, rival_weight)
        if isinstance(move, Deal):  # Deal is the move that plays the Shady Deal.
            gifts = state.card(move.gift), state.card(move.other_gift)
            return self._value_after_exchange(value, gifts, len(gifts), rival_weight)
        return value

    def _value_after_exchange(
        self, value: float, gifts: Cards, taken_count: int, rival_weight: float
    ) -> float:
        """Adjust `value` for giving `gifts` to a rival in return for `taken_count` unseen cards."""
        # Taking a card from a rival is better than drawing one, because the rival also loses it.
        rival_loss_bonus = rival_weight / 4
        taken_card_value = self.weights.deck_draw_value + rival_loss_bonus
        gifts_cost = sum(self.current_evaluation.value_by_card[gift] for gift in gifts)
        gain = taken_count * taken_card_value - gifts_cost
        return value + gain - (BAD_BOOST_PENALTY if gain < 0 else 0)

    def rate_offered_projects(self) -> Iterator[RatedMove]:
        """Rate each project as if the hand also held the top cards of the marketplace."""
        cards_in_sight = self.hand + tuple(pile[0] for pile in self.state.market if pile)
        for project in self.state.offers[self.state.own_zoo_index]:
            value = self.outlook.evaluate(self.zoo, cards_in_sight, (project,)).value
            # A project that pays more is harder to complete, so it gets a small penalty.
            difficulty_penalty = project.points / 20
            yield value - difficulty_penalty, Keep(project.name)

    def rate_second_steps(self) -> Iterator[RatedMove]:
        """Rate the moves that finish a boost, such as the Scout or the Visitor."""
        state, second_step = self.state, pending_second_step(self.state)
        if second_step is SCOUT.second_step:
            # Only one order of the cards is considered, so its value does not matter.
            yield 0, self._scout_order(second_step.shown_cards(state))
            return
        for move in second_step.legal_moves(state):
            value = self._trade_value(move) if isinstance(move, Trade) else 0
            yield value, move

    def _scout_order(self, scouted_cards: Cards) -> Order:
        """Choose the order in which the Scout's cards go back on the deck.

        The Scout gives the bot another turn, so the card that is best for the bot goes on top. The
        other cards follow with the fewest points first, because a rival is likely to draw next.
        """
        best, *rest = sorted(scouted_cards, key=self.gain_from_adding, reverse=True)
        rest.sort(key=lambda card: (card.points, self.outlook.value_as_spare_card(card)))
        return Order(names((best, *rest)))

    def _trade_value(self, move: Trade) -> float:
        """The value after the Visitor's trade, in which the bot swaps one card with a rival."""
        taken_card, given_card = self.state.card(move.take), self.state.card(move.give)
        value = self.evaluate_hand((*without(self.hand, given_card), taken_card)).value
        # The bot slightly prefers a trade that leaves the rival with fewer points in hand.
        rival_loss_bonus = (taken_card.points - given_card.points) / 10
        return value + rival_loss_bonus
