"""What one move leaves, as far as its player can see."""

from functools import cached_property
from math import ceil

from ....bots.zoo_on.knowledge import Knowledge
from ....bots.zoo_on.outlook import recipe_for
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

# No plan is longer: an enclosure, a habitat, food and the animal.
LONGEST_PLAN = 4


class Outcome:
    """A move, played on a copy of its player's view. `now` is the state before it."""

    def __init__(self, knowledge: Knowledge, move: Move) -> None:
        assert isinstance(move, ZooOnMove)
        self.move = move
        self.unseen = knowledge.unseen
        self.now = now = knowledge.state
        self.after = after = now.copy()
        if isinstance(move, Deal):
            # It takes cards at random, so none can be counted on.
            after.hands[move.rival.seat] = (FACE_DOWN,) * len(after.hands[move.rival.seat])
        turn.apply(after, move)
        # The player's own hand and zoo, after the move.
        self.hand = after.hands[now.seat]
        self.zoo = after.zoos[now.own]
        self.is_over = after.phase == "over"
        self.has_won = self.is_over and now.seat in winners(after)
        self.gain = after.points(now.own) - now.points(now.own)
        # The card that a draw takes. It is FACE_DOWN if the deck's is not known.
        self.drawn = self.hand[-1] if isinstance(move, Draw) else None
        self.tops = [pile[0] for pile in after.market if pile]

    @property
    def given_up(self) -> Cards:
        """The cards that the move puts on the piles."""
        match self.move:
            case Build(name) | Discard(name):
                return (self.now.card(name),)
            case Refresh(discards):
                return tuple(self.now.card(discard.card) for discard in discards)
        return ()

    @property
    def goes_again(self) -> bool:
        """Whether the move is a boost after which the same player moves."""
        move = self.move
        return isinstance(move, PlayBoost) and BOOSTS[move.card].goes_again(self.now, move)

    @property
    def has_turns_left(self) -> bool:
        return _turns_left(self.after, self.now.seat) > 0

    @cached_property
    def plans(self) -> list[Plan]:
        """The plans that are open after the move, the best first."""
        return self._plans_in(self.after)

    @cached_property
    def earlier_plans(self) -> list[Plan]:
        """The plans that were open before the move, the best first."""
        return self._plans_in(self.now)

    def _plans_in(self, state: State) -> list[Plan]:
        to_be_had = {*self.unseen, *(card for pile in state.market for card in pile)}
        return plans(state, self.now.seat, to_be_had, _turns_left(state, self.now.seat))

    @cached_property
    def served(self) -> Plan | None:
        """The best plan that takes up the card that is drawn, or that begins with this action."""
        match self.move:
            case Draw() if self.drawn and self.drawn not in (ENCLOSURE, *self.now.hand):
                return next((plan for plan in self.plans if plan.uses(self.drawn)), None)
            case Develop(name, stack) if not self.now.card(name).points:
                return self._begun_by(self.now.card(name), stack.index)
            case StartStack(name):
                return self._begun_by(self.now.card(name), len(self.now.zoo))
            case Build():
                return self._begun_by(ENCLOSURE, len(self.now.zoo))
        return None

    def _begun_by(self, card: Card, stack: int) -> Plan | None:
        """The best plan that this card has made shorter, with the card as its first turn."""
        for plan in self.plans:
            # A plan with more gaps than this is only a wish.
            is_near = plan.stack == stack and len(plan.lacks) <= 1
            if is_near and plan.turns < self.turns_before(plan.animal):
                return plan._replace(steps=(PlannedTurn((card,)), *plan.steps))
        return None

    def turns_before(self, animal: Card) -> int:
        """The fewest turns that housing this animal took, before the move."""
        turns = (plan.turns for plan in self.earlier_plans if plan.animal is animal)
        return min(turns, default=LONGEST_PLAN + 1)

    def unseen_for(self, *stacks: Stack) -> int:
        """About how many of the unseen animals could come to live in one of these stacks."""
        cards = self.now.setup.cards
        fitting = (
            card
            for card in self.unseen
            if card.sort == "animal" and any(recipe_for(stack, card, cards) for stack in stacks)
        )
        # The copies may be fractions, and an error in their sum must not be rounded up.
        return ceil(round(sum(self.unseen[animal] for animal in fitting), 6))

    def is_welcome(self, card: Card) -> bool:
        """Whether a held animal lacks this card, or it is an animal that could move in at once."""
        if card.sort == "animal":
            return self._matters(card) and any(stack.takes(card) for stack in self.now.zoo)
        best_for = {plan.animal: plan for plan in reversed(self.earlier_plans)}
        held = (plan for plan in best_for.values() if plan.is_for_held_animal)
        return any(plan.wants(card) and self._matters(plan.animal) for plan in held)

    def _matters(self, animal: Card) -> bool:
        """With two draws left in solo, or fewer, only an animal that would win is waited for."""
        now = self.now
        is_last_try = now.setup.solo and fewest_turns_left(now) <= 2 and self._is_one_animal_enough
        return not is_last_try or now.points(0) + animal.points >= now.setup.goal

    @property
    def _is_one_animal_enough(self) -> bool:
        best = max((plan.animal.points for plan in self.earlier_plans), default=0)
        return self.now.points(0) + best >= self.now.setup.goal


def _turns_left(state: State, seat: int) -> int:
    """The most turns that the seat can still have, as far as a plan needs to know."""
    if state.phase == "over":
        return 0
    if state.setup.solo:
        return most_turns_left(state)
    if anyone_at_goal(state):
        # This is the last round, so a seat whose turn in it is past has no more.
        seats = len(state.hands)
        is_still_to_move = (seat - state.first) % seats >= (state.seat - state.first) % seats
        return 1 if is_still_to_move else 0
    return LONGEST_PLAN
