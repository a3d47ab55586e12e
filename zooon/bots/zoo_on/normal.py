"""The `normal` bot: plays the move that leaves the best zoo and hand, as valued by `outlook.py`."""

from collections.abc import Iterator
from functools import cached_property
from math import isclose

from ...engine.core.event import TurnEnded
from ...engine.core.game import View
from ...engine.zoo_on import legal, turn
from ...engine.zoo_on.boosts import BOOSTS, pending_step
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
from ...engine.zoo_on.exhibit import stack_of, zoo_points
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
from ...engine.zoo_on.redacting import recall
from ...engine.zoo_on.scoring import anyone_at_goal, winners
from ...engine.zoo_on.state import State
from ..strategy import SearchContext
from .knowledge import with_known_deck
from .manners import is_needless_attack, is_one_enclosure_too_many, resigned_zoos
from .outlook import Outlook

# A (value, move) pair. Values are in points, and higher is better.
Rated = tuple[float, ZooOnMove]

# The value of winning the game, in points.
WIN_VALUE = 100.0
# The value of an extra turn, in points.
EXTRA_TURN_VALUE = 3.0
# The penalty, in points, for playing a boost in a way that does the bot more harm than good.
BAD_BOOST_PENALTY = 3.0
# The value, in points, of making the leading rival lose one point.
RIVAL_LOSS_WEIGHT = 0.8
# Estimates, in points, of what a rival loses to a Maintenance and to a Visitor.
MAINTENANCE_RIVAL_LOSS = 2
VISITOR_RIVAL_LOSS = 1
# An estimate, in points, of what the bot gains from the Visitor's trade.
VISITOR_OWN_GAIN = 1
# A Ticket Booth is penalised if it would cover a marketplace card whose value is above this.
VALUABLE_CARD_THRESHOLD = 2.5


def choose(view: View[State], context: SearchContext) -> list[ZooOnMove]:
    """Return a list that holds the best move."""
    state = view.state
    if state.setup.advanced and state.phase == "draw":
        state = with_known_deck(state, recall(view.seat, view.events))
    rated = _rated_moves(_Ranker(state, Outlook(state), just_taken(view)))
    rated = [(value, move) for value, move in rated if not _looks_foolish(state, move)] or rated
    best_value, move = max(rated, key=lambda pair: pair[0])
    if isinstance(move, PlayBoost):
        # Break ties at random. Otherwise the first rival in seat order would get every attack.
        tied = [m for value, m in rated if isinstance(m, PlayBoost) and isclose(value, best_value)]
        move = context.rng.choice(tied)
    return [move]


def _looks_foolish(state: State, move: ZooOnMove) -> bool:
    return is_needless_attack(state, move) or is_one_enclosure_too_many(state, move)


def just_taken(view: View[State]) -> str | None:
    """The name of the card that the player took face up this turn, or None.

    The bot avoids discarding that card, which would look like a mistake.
    """
    for event in reversed(view.events):
        if isinstance(event, Took | Drew | TurnEnded):
            return event.card if isinstance(event, Took) else None
    return None


def _rated_moves(ranker: "_Ranker") -> list[Rated]:
    """The moves to consider in the current phase, each with its value."""
    match ranker.state.phase:
        case "draw":
            return [*ranker.draws()]
        case "action":
            return [*ranker.actions()]
        case "refresh":
            return [*ranker.rest_of_refresh()]
        case "keep":
            return [*ranker.projects_to_keep()]
    return [*ranker.second_steps()]


class _Ranker:
    """Rates the moves of one decision. It avoids discarding the card named `protected_card`."""

    def __init__(self, state: State, outlook: Outlook, protected_card: str | None) -> None:
        self.state, self.zoo, self.hand = state, state.zoo, state.hand
        self.outlook, self.weights = outlook, outlook.weights
        self.projects = state.projects_of(state.own_zoo_index)
        # A function that values a given hand, with the zoo as it is now.
        self.evaluate_hand = outlook.of_zoo(self.zoo, self.projects, outlook.goal).evaluate
        self.current_evaluation = self.evaluate_hand(self.hand)
        self.discardable = [card for card in self.hand if card.name != protected_card]

    def gain_from(self, card: Card) -> float:
        """The value gained by adding this card to the hand."""
        if card is FACE_DOWN:
            return self.weights.deck_draw_value
        return self.evaluate_hand((*self.hand, card)).value - self.current_evaluation.value

    def draws(self) -> Iterator[Rated]:
        deck_top = self.state.deck[0] if self.state.deck else FACE_DOWN
        for move in legal.draws(self.state):
            source = move.source
            if isinstance(source, Pile):
                card = self.state.market[source.index][0]
            else:
                card = deck_top if source == "deck" else ENCLOSURE
            yield self.gain_from(card), move

    def actions(self) -> Iterator[Rated]:
        state, current_evaluation = self.state, self.current_evaluation
        stacks_tried = set()
        for move in legal.plays(state):
            if isinstance(move, PlayBoost):
                yield self._boost_value(move), move
                continue
            card = state.card(move.card)
            if isinstance(move, Develop):
                index, stack = move.stack.index, self.zoo[move.stack.index].add(card)
            else:
                index, stack = len(self.zoo), stack_of(card)
            if stack not in stacks_tried:
                stacks_tried.add(stack)
                zoo = (*self.zoo[:index], stack, *self.zoo[index + 1 :])
                value = self.outlook.evaluate(zoo, without(self.hand, card), self.projects).value
                reaches_goal = card.points and zoo_points(zoo) >= self.outlook.goal
                yield value + (self._game_end_value(move) if reaches_goal else 0), move

        worst = min(self.discardable or self.hand, key=current_evaluation.value_by_card.__getitem__)
        if state.enclosures:
            zoo = (*self.zoo, stack_of(ENCLOSURE))
            value = self.outlook.evaluate(zoo, without(self.hand, worst), self.projects).value
            yield value, Build(worst.name, self._pile_to_cover)
        # Discarding the worst card starts a Refresh, in which other poor cards can be replaced too.
        replacement_gains = sorted(
            (
                self.weights.refresh_draw_value - current_evaluation.value_by_card[card]
                for card in self.discardable
            ),
            reverse=True,
        )
        further_discards_gain = (
            0 if state.setup.solo else sum(gain for gain in replacement_gains[1:] if gain > 0)
        )
        yield (
            current_evaluation.value
            - current_evaluation.value_by_card[worst]
            + further_discards_gain,
            Discard(worst.name, self._pile_to_cover),
        )

    def rest_of_refresh(self) -> Iterator[Rated]:
        yield 0, REFILL
        if self.discardable:
            worst = min(self.discardable, key=self.current_evaluation.value_by_card.__getitem__)
            will_be_replaced = len(self.hand) <= HAND_SIZE and self.state.deck
            replacement_value = self.weights.refresh_draw_value if will_be_replaced else 0
            gain = replacement_value - self.current_evaluation.value_by_card[worst]
            yield gain, Discard(worst.name, self._pile_to_cover)

    @cached_property
    def _pile_to_cover(self) -> Pile:
        """The pile to discard onto: the one whose top card is least valuable to the bot."""
        market = self.state.market

        def loss_from_covering(pile: int) -> float:
            return self.gain_from(market[pile][0]) if market[pile] else self.weights.deck_draw_value

        return Pile(min(range(len(market)), key=loss_from_covering) if len(market) > 1 else 0)

    def _game_end_value(self, move: ZooOnMove) -> float:
        """WIN_VALUE if the move wins the game, -WIN_VALUE if it loses the game, and otherwise 0."""
        after = self.state.copy()
        turn.apply(after, move)
        if after.phase != "over":
            return 0
        return WIN_VALUE if self.state.seat in winners(after) else -WIN_VALUE

    def _boost_value(self, move: PlayBoost) -> float:
        state, boost = self.state, BOOSTS[move.card]
        extra_turn_value = (
            EXTRA_TURN_VALUE + self.weights.deck_draw_value if boost.goes_again(state, move) else 0
        )
        if not boost.targets_card_or_stack_on_table:
            return extra_turn_value + self._estimated_boost_value(move)
        after = state.copy()
        after.spend(move.card)
        boost.play(after, move)
        value = extra_turn_value + self.outlook.evaluate(after.zoo, after.hand, self.projects).value
        if isinstance(move, Guard):
            # Security is best played on the bot's own highest-scoring exhibit.
            if not move.stack.is_own:
                return value - BAD_BOOST_PENALTY
            return value + self.zoo[move.stack.index].points / 20
        for zoo_index, zoo_after in enumerate(after.zoos):
            zoo_before = state.zoos[zoo_index]
            if zoo_index != state.own_zoo_index and zoo_after is not zoo_before:
                projects, goal = (
                    state.projects_of(zoo_index),
                    state.setup.goal_after_head_start(zoo_index),
                )
                outlook_before = self.outlook.of_zoo(zoo_before, projects, goal)
                outlook_after = self.outlook.of_zoo(zoo_after, projects, goal)
                rival_loss = outlook_before.value - outlook_after.value
                value += self._rival_weight(zoo_index) * rival_loss
        return value + (self._game_end_value(move) if anyone_at_goal(after) else 0)

    def _rival_weight(self, zoo_index: int) -> float:
        """The value of making this rival lose one point. It is highest for the leading rival."""
        resigned = resigned_zoos(self.state)
        if zoo_index in resigned:
            return 0
        rival_scores = [
            self.state.points(index)
            for index in range(len(self.state.zoos))
            if index != self.state.own_zoo_index and index not in resigned
        ]
        return (
            RIVAL_LOSS_WEIGHT
            if self.state.points(zoo_index) == max(rival_scores)
            else RIVAL_LOSS_WEIGHT / len(rival_scores)
        )

    def _estimated_boost_value(self, move: PlayBoost) -> float:
        """Estimate the value of a boost without playing it.

        This is for boosts that target no stack, and no card in a zoo or in the marketplace.
        """
        state, boost = self.state, BOOSTS[move.card]
        value = self.current_evaluation.value - self.current_evaluation.value_by_card[boost.card]
        if boost is TICKET_BOOTH:
            top_card_gains = [self.gain_from(pile[0]) for pile in state.market if pile]
            return value - (
                BAD_BOOST_PENALTY if max(top_card_gains, default=0) > VALUABLE_CARD_THRESHOLD else 0
            )
        if not isinstance(move, PlayOnRival):
            return value
        rival_weight = self._rival_weight(state.setup.zoo_of(move.rival.seat))
        if boost is MAINTENANCE:
            return value + MAINTENANCE_RIVAL_LOSS * rival_weight
        if boost is VISITOR:
            return value + VISITOR_OWN_GAIN + VISITOR_RIVAL_LOSS * rival_weight
        if boost is PARADE:
            gifts, taken_count = without(self.hand, boost.card), len(state.hands[move.rival.seat])
            return self._value_after_exchange(value, gifts, taken_count, rival_weight)
        if isinstance(move, Deal):  # The Shady Deal.
            gifts = state.card(move.gift), state.card(move.other_gift)
            return self._value_after_exchange(value, gifts, len(gifts), rival_weight)
        return value

    def _value_after_exchange(
        self, value: float, gifts: Cards, taken_count: int, rival_weight: float
    ) -> float:
        """Adjust `value` for giving `gifts` to a rival in return for `taken_count` unseen cards."""
        # A card from a rival's hand is valued above a card from the deck, because the rival chose
        # to keep it.
        taken_card_value = self.weights.deck_draw_value + rival_weight / 4
        gifts_cost = sum(self.current_evaluation.value_by_card[gift] for gift in gifts)
        gain = taken_count * taken_card_value - gifts_cost
        return value + gain - (BAD_BOOST_PENALTY if gain < 0 else 0)

    def projects_to_keep(self) -> Iterator[Rated]:
        in_sight = self.hand + tuple(pile[0] for pile in self.state.market if pile)
        for project in self.state.offers[self.state.own_zoo_index]:
            value = self.outlook.evaluate(self.zoo, in_sight, (project,)).value
            # A project that pays more is harder to complete, so it gets a small penalty.
            yield value - project.points / 20, Keep(project.name)

    def second_steps(self) -> Iterator[Rated]:
        """Rate the moves for the second decision of a boost, such as the Scout or the Visitor."""
        state, step = self.state, pending_step(self.state)
        if step is SCOUT.second_step:
            yield 0, self._scout_order(step.shown(state))
            return
        for move in step.legal_moves(state):
            yield self._trade_value(move) if isinstance(move, Trade) else 0, move

    def _scout_order(self, scouted: Cards) -> Order:
        """Put the bot's best card on top. Put the worst card next, for the next player to draw."""
        best, *rest = sorted(scouted, key=self.gain_from, reverse=True)
        rest.sort(key=lambda card: (card.points, self.outlook.spare_value(card)))
        return Order(names((best, *rest)))

    def _trade_value(self, move: Trade) -> float:
        take, give = self.state.card(move.take), self.state.card(move.give)
        value = self.evaluate_hand((*without(self.hand, give), take)).value
        return value + (take.points - give.points) / 10
