"""What one move would lead to, judged only from what the moving player knows.

Hints use these facts to explain a move. Many of the facts are about plans. A plan is a sequence of
turns that would house one animal in one stack. A recipe is simpler: it lists the cards that a stack
still needs for an animal, whether or not the player can get those cards.
"""

from functools import cached_property
from math import ceil

from ....bots.zoo_on.knowledge import Knowledge
from ....bots.zoo_on.recipes import HousingRecipe, recipe_for
from ....engine.core.move import Move
from ....engine.zoo_on import turn
from ....engine.zoo_on.boosts import ACTION_BOOST_BY_NAME
from ....engine.zoo_on.boosts.hands import Deal
from ....engine.zoo_on.cards import ENCLOSURE, FACE_DOWN, Card, Cards
from ....engine.zoo_on.exhibit import Stack
from ....engine.zoo_on.market import fewest_turns_left, most_turns_left
from ....engine.zoo_on.moves import (
    Build,
    Develop,
    Discard,
    Draw,
    PlayBoost,
    Refresh,
    StartStack,
    ZooOnMove,
)
from ....engine.zoo_on.scoring import anyone_at_goal, winners
from ....engine.zoo_on.state import State
from .plans import Plan, PlannedTurn, housing_plans

# The longest plan takes one turn for each of these: an enclosure, a habitat, food and the animal.
MAX_PLAN_TURNS = 4


class Outcome:
    """The states `before` and `after` a move, as the moving player knows them."""

    def __init__(self, knowledge: Knowledge, move: Move) -> None:
        assert isinstance(move, ZooOnMove)
        self.move = move
        # For each card, the number of copies that the player has not seen.
        self.unseen_counts = knowledge.unseen_counts
        self.before = before = knowledge.state
        self.after = after = before.copy()
        if isinstance(move, Deal):
            # Shady Deal takes a rival's cards at random, so the player cannot know which ones.
            # Hide the rival's whole hand, even the cards that the player remembers.
            after.hands[move.rival.seat] = (FACE_DOWN,) * len(after.hands[move.rival.seat])
        turn.apply(after, move)
        # The player's own hand and zoo, after the move.
        self.hand = after.hands[before.seat]
        self.zoo = after.zoos[before.own_zoo_index]
        self.is_over = after.phase == "over"
        self.has_won = self.is_over and before.seat in winners(after)
        self.points_gained = after.points(before.own_zoo_index) - before.points(
            before.own_zoo_index
        )
        # An unknown card from the deck is FACE_DOWN.
        self.drawn_card = self.hand[-1] if isinstance(move, Draw) else None
        self.market_tops = [pile[0] for pile in after.market if pile]

    @property
    def discarded_cards(self) -> Cards:
        """The cards that the move discards onto the marketplace piles."""
        match self.move:
            case Build(card_name) | Discard(card_name):
                return (self.before.card(card_name),)
            case Refresh(discards):
                return tuple(self.before.card(discard.card) for discard in discards)
        return ()

    @property
    def goes_again(self) -> bool:
        """Whether the move is a boost after which the same player moves again."""
        move = self.move
        return isinstance(move, PlayBoost) and ACTION_BOOST_BY_NAME[move.card].goes_again(
            self.before, move
        )

    @property
    def has_turns_left(self) -> bool:
        return _turns_left(self.after, self.before.seat) > 0

    @cached_property
    def plans(self) -> list[Plan]:
        """The plans that are possible after the move, best first."""
        return self._plans_in(self.after)

    @cached_property
    def plans_before(self) -> list[Plan]:
        """The plans that were possible before the move, best first."""
        return self._plans_in(self.before)

    def _plans_in(self, state: State) -> list[Plan]:
        obtainable_cards = {*self.unseen_counts, *(card for pile in state.market for card in pile)}
        return housing_plans(
            state, self.before.seat, obtainable_cards, _turns_left(state, self.before.seat)
        )

    @cached_property
    def plan_helped_by_move(self) -> Plan | None:
        """The best plan that the move helps, or None.

        A draw helps a plan if the plan uses the drawn card. An action helps a plan if the action
        is the plan's first turn.
        """
        match self.move:
            # Ignore a draw of a card that is already in hand, or of an enclosure (the player can
            # get one anyway, by a Build). Neither makes a new plan possible.
            case Draw() if self.drawn_card and self.drawn_card not in (
                ENCLOSURE,
                *self.before.hand,
            ):
                return next((plan for plan in self.plans if plan.uses(self.drawn_card)), None)
            # A card with points is an animal, which ends a plan instead of beginning one.
            case Develop(card_name, stack) if not self.before.card(card_name).points:
                return self._plan_with_play_prepended(self.before.card(card_name), stack.index)
            # StartStack and Build both add a new stack at the end of the zoo.
            case StartStack(card_name):
                return self._plan_with_play_prepended(
                    self.before.card(card_name), stack_index=len(self.before.zoo)
                )
            case Build():
                return self._plan_with_play_prepended(ENCLOSURE, stack_index=len(self.before.zoo))
        return None

    def _plan_with_play_prepended(self, card: Card, stack_index: int) -> Plan | None:
        """The best plan for this stack, with the play of `card` added as a new first turn, or None.

        A plan qualifies only if playing the card reduces the turns needed to house the animal.
        """
        for plan in self.plans:
            if plan.stack_index != stack_index:
                continue
            # A plan that lacks more than one card is too uncertain to mention.
            is_realistic = plan.missing_card_count <= 1
            if is_realistic and plan.turn_count < self._turns_to_house_before_move(plan.animal):
                this_turn = PlannedTurn((card,))
                return plan._replace(planned_turns=(this_turn, *plan.planned_turns))
        return None

    def _turns_to_house_before_move(self, animal: Card) -> int:
        """The fewest turns needed to house this animal, starting from before the move.

        If there was no plan for the animal, the result is longer than any plan.
        """
        turn_counts = (plan.turn_count for plan in self.plans_before if plan.animal is animal)
        return min(turn_counts, default=MAX_PLAN_TURNS + 1)

    def count_unseen_animals_for(self, *stacks: Stack) -> int:
        """Estimate how many unseen animals could eventually live in one of these stacks."""
        card_set = self.before.setup.cards
        fitting_animals = (
            card
            for card in self.unseen_counts
            if card.is_animal_or_bird and any(recipe_for(stack, card, card_set) for stack in stacks)
        )
        # In solo, `unseen_counts` can hold fractions, because an animal might not be in the deck.
        unseen_copies = sum(self.unseen_counts[animal] for animal in fitting_animals)
        # Round first, so that `ceil` does not turn a floating-point error into an extra animal.
        return ceil(round(unseen_copies, 6))

    def recipes_for(self, animal: Card) -> list[HousingRecipe]:
        """The animal's recipes after the move, for each suitable stack and for a new stack."""
        # None stands for a new stack. `recipe_for` returns None if the animal cannot live there.
        recipes = (
            recipe_for(stack, animal, self.before.setup.cards) for stack in (*self.zoo, None)
        )
        return [recipe for recipe in recipes if recipe]

    def could_use(self, card: Card) -> bool:
        """Whether the card could help to house any animal in the hand or on top of a pile."""
        animals = (each for each in (*self.hand, *self.market_tops) if each.is_animal_or_bird)
        recipes = (recipe for animal in animals for recipe in self.recipes_for(animal))
        return any(
            card in requirement.acceptable_cards
            for recipe in recipes
            for requirement in recipe.cards_needed_first
        )

    def count_plays_needed_to_house(self, animal: Card) -> int:
        """After the move, the fewest cards that must be played before the animal can move in.

        If the animal cannot be housed at all, the result is larger than any real count.
        """
        play_counts = (len(recipe.cards_needed_first) for recipe in self.recipes_for(animal))
        return min(play_counts, default=MAX_PLAN_TURNS)

    def is_wanted_draw(self, card: Card) -> bool:
        """Whether the player would want to draw this card, in the state before the move.

        An animal is wanted if it could move into a stack at once. Any other card is wanted if the
        best plan for an animal in the hand lacks that card. In both cases, the animal must be worth
        housing.
        """
        if card.is_animal_or_bird:
            return self._is_worth_housing(card) and any(
                stack.takes(card) for stack in self.before.zoo
            )
        # The dict keeps the last plan for each animal, so the best plans must come last.
        best_plan_by_animal = {plan.animal: plan for plan in reversed(self.plans_before)}
        held_animal_plans = (
            plan for plan in best_plan_by_animal.values() if plan.is_for_held_animal
        )
        return any(
            plan.is_waiting_for(card) and self._is_worth_housing(plan.animal)
            for plan in held_animal_plans
        )

    def _is_worth_housing(self, animal: Card) -> bool:
        """Whether housing this animal could still help the player to win.

        Every animal is worth housing, with one exception. In the last two turns of solo, if some
        plan can reach the goal, only an animal that reaches the goal is worth housing.
        """
        before = self.before
        must_win_with_next_animal = (
            before.setup.solo and fewest_turns_left(before) <= 2 and self._some_plan_reaches_goal
        )
        would_win = before.points(zoo_index=0) + animal.points >= before.setup.goal
        return would_win or not must_win_with_next_animal

    @property
    def _some_plan_reaches_goal(self) -> bool:
        """In solo, whether at least one plan would score enough to reach the goal."""
        most_points = max((plan.animal.points for plan in self.plans_before), default=0)
        return self.before.points(zoo_index=0) + most_points >= self.before.setup.goal


def _turns_left(state: State, seat: int) -> int:
    """The most turns that the seat can still have, or MAX_PLAN_TURNS if no limit is known yet."""
    if state.phase == "over":
        return 0
    if state.setup.solo:
        return most_turns_left(state)
    if anyone_at_goal(state):
        # This is the last round, so a seat that has already moved in it has no turns left.
        player_count = len(state.hands)
        order_in_round = (seat - state.first_seat) % player_count
        decider_order_in_round = (state.seat - state.first_seat) % player_count
        return 1 if order_in_round >= decider_order_in_round else 0
    return MAX_PLAN_TURNS
