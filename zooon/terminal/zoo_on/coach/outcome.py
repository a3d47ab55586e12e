"""The result of one move, using only what the moving player can see."""

from functools import cached_property
from math import ceil

from ....bots.zoo_on.knowledge import Knowledge
from ....bots.zoo_on.outlook import HousingRecipe, recipe_for
from ....engine.core.move import Move
from ....engine.zoo_on import turn
from ....engine.zoo_on.boosts import BOOSTS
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
from .plans import Plan, PlannedTurn, plans

# The most turns that a plan can take: an enclosure, a habitat, food and the animal.
MAX_PLAN_TURNS = 4


class Outcome:
    """A move applied to a copy of the player's view.

    `before` is the state before the move, and `after` is the state after it.
    """

    def __init__(self, knowledge: Knowledge, move: Move) -> None:
        assert isinstance(move, ZooOnMove)
        self.move = move
        # For each card, the number of copies that the player has not seen.
        self.unseen = knowledge.unseen
        self.before = before = knowledge.state
        self.after = after = before.copy()
        if isinstance(move, Deal):
            # A Shady Deal takes the rival's cards at random, so treat them all as unknown.
            after.hands[move.rival.seat] = (FACE_DOWN,) * len(after.hands[move.rival.seat])
        turn.apply(after, move)
        # The player's own hand and zoo, after the move.
        self.hand = after.hands[before.seat]
        self.zoo = after.zoos[before.own_zoo_index]
        self.is_over = after.phase == "over"
        self.has_won = self.is_over and before.seat in winners(after)
        self.gain = after.points(before.own_zoo_index) - before.points(before.own_zoo_index)
        # The card drawn: FACE_DOWN for an unknown card from the deck, or None if the move is not
        # a draw.
        self.drawn = self.hand[-1] if isinstance(move, Draw) else None
        # The top cards of the marketplace piles, after the move.
        self.tops = [pile[0] for pile in after.market if pile]

    @property
    def discarded(self) -> Cards:
        """The cards that the move discards onto the marketplace piles."""
        match self.move:
            case Build(name) | Discard(name):
                return (self.before.card(name),)
            case Refresh(discards):
                return tuple(self.before.card(discard.card) for discard in discards)
        return ()

    @property
    def goes_again(self) -> bool:
        """Whether the move is a boost after which the same player moves again."""
        move = self.move
        return isinstance(move, PlayBoost) and BOOSTS[move.card].goes_again(self.before, move)

    @property
    def has_turns_left(self) -> bool:
        return _turns_left(self.after, self.before.seat) > 0

    @cached_property
    def plans(self) -> list[Plan]:
        """The plans (ways to house one animal) that are possible after the move, best first."""
        return self._plans_in(self.after)

    @cached_property
    def plans_before(self) -> list[Plan]:
        """The plans that were possible before the move, best first."""
        return self._plans_in(self.before)

    def _plans_in(self, state: State) -> list[Plan]:
        obtainable = {*self.unseen, *(card for pile in state.market for card in pile)}
        return plans(state, self.before.seat, obtainable, _turns_left(state, self.before.seat))

    @cached_property
    def plan_furthered(self) -> Plan | None:
        """The best plan that uses the drawn card or starts with this action, or None."""
        match self.move:
            case Draw() if self.drawn and self.drawn not in (ENCLOSURE, *self.before.hand):
                return next((plan for plan in self.plans if plan.uses(self.drawn)), None)
            case Develop(name, stack) if not self.before.card(name).points:
                return self._plan_begun_by(self.before.card(name), stack.index)
            case StartStack(name):
                return self._plan_begun_by(self.before.card(name), len(self.before.zoo))
            case Build():
                return self._plan_begun_by(ENCLOSURE, len(self.before.zoo))
        return None

    def _plan_begun_by(self, card: Card, stack: int) -> Plan | None:
        """The best plan that was shortened by playing `card` on `stack`, or None.

        The returned plan includes the playing of `card` as its first turn.
        """
        for plan in self.plans:
            if plan.stack != stack:
                continue
            # A plan that lacks more than one card is too uncertain to mention.
            is_realistic = len(plan.turns_missing_a_card) <= 1
            if is_realistic and plan.turn_count < self._turns_to_house_before_move(plan.animal):
                return plan._replace(planned_turns=(PlannedTurn((card,)), *plan.planned_turns))
        return None

    def _turns_to_house_before_move(self, animal: Card) -> int:
        """The fewest turns that housing this animal would take, in the state before the move.

        If there was no plan for the animal, the result is longer than any plan.
        """
        turns = (plan.turn_count for plan in self.plans_before if plan.animal is animal)
        return min(turns, default=MAX_PLAN_TURNS + 1)

    def count_unseen_animals_for(self, *stacks: Stack) -> int:
        """Estimate how many unseen animals could eventually live in one of these stacks."""
        cards = self.before.setup.cards
        fitting = (
            card
            for card in self.unseen
            if card.broad_kind == "animal"
            and any(recipe_for(stack, card, cards) for stack in stacks)
        )
        # A solo deck has a random selection of the animals. An animal that may have been left out
        # of the deck counts as a fraction of a card.
        unseen_copies = sum(self.unseen[animal] for animal in fitting)
        # Round first, so that `ceil` does not turn a floating-point error into an extra animal.
        return ceil(round(unseen_copies, 6))

    def recipes_for(self, animal: Card) -> list[HousingRecipe]:
        """Every way to house the animal after the move, on a stack of the zoo or on a new one."""
        recipes = (
            recipe_for(stack, animal, self.before.setup.cards) for stack in (*self.zoo, None)
        )
        return [recipe for recipe in recipes if recipe]

    def could_use(self, card: Card) -> bool:
        """Whether any animal in hand or on top of a pile could be housed with this card."""
        animals = (each for each in (*self.hand, *self.tops) if each.broad_kind == "animal")
        recipes = (recipe for animal in animals for recipe in self.recipes_for(animal))
        return any(card in layer for recipe in recipes for layer in recipe.missing_layers)

    def layers_missing_for(self, animal: Card) -> int:
        """The fewest cards that must still be played before the animal can move in."""
        lengths = (len(recipe.missing_layers) for recipe in self.recipes_for(animal))
        return min(lengths, default=MAX_PLAN_TURNS)

    def is_wanted_draw(self, card: Card) -> bool:
        """Whether this card is needed by an animal in hand, or is an animal with a home ready."""
        if card.broad_kind == "animal":
            return self._is_useful(card) and any(stack.takes(card) for stack in self.before.zoo)
        best_plan_by_animal = {plan.animal: plan for plan in reversed(self.plans_before)}
        held_animal_plans = (
            plan for plan in best_plan_by_animal.values() if plan.is_for_held_animal
        )
        return any(plan.lacks(card) and self._is_useful(plan.animal) for plan in held_animal_plans)

    def _is_useful(self, animal: Card) -> bool:
        """Whether this animal is still useful.

        Every animal is useful, except near the end of a solo game. If at most two draws from the
        deck are left and a single animal could win, then only an animal that would win is useful.
        """
        before = self.before
        is_last_try = (
            before.setup.solo and fewest_turns_left(before) <= 2 and self._is_one_animal_enough
        )
        return not is_last_try or before.points(0) + animal.points >= before.setup.goal

    @property
    def _is_one_animal_enough(self) -> bool:
        """In solo, whether the highest-scoring animal with a plan would reach the goal."""
        best = max((plan.animal.points for plan in self.plans_before), default=0)
        return self.before.points(0) + best >= self.before.setup.goal


def _turns_left(state: State, seat: int) -> int:
    """The most turns that the seat can still have, or MAX_PLAN_TURNS if no limit is known yet."""
    if state.phase == "over":
        return 0
    if state.setup.solo:
        return most_turns_left(state)
    if anyone_at_goal(state):
        # This is the last round, so a seat that has already moved in it has no turns left.
        seats = len(state.hands)
        is_still_to_move = (seat - state.first) % seats >= (state.seat - state.first) % seats
        return 1 if is_still_to_move else 0
    return MAX_PLAN_TURNS
