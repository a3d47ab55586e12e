"""The `normal` bot's evaluation of a zoo and a hand: current points plus likely future points."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from ...engine.zoo_on.cards import AVIARY, ENCLOSURE, Card, Cards, Project
from ...engine.zoo_on.exhibit import (
    Stack,
    Zoo,
    lives_alone,
    stack_of,
    zoo_points,
)
from ...engine.zoo_on.projects import count_for_need, progress, times_project_pays
from ...engine.zoo_on.state import State
from .prospects import can_no_longer_be_met, with_animals
from .recipes import HousingRecipe, recipe_for


class Weights(NamedTuple):
    """The tuning parameters of `normal`. Each is a point value, a multiplier or a probability."""

    # An animal's value is multiplied by this once per card played from the hand to house it.
    # For example, playing food and then the animal applies the discount twice.
    play_discount: float = 0.8
    # These replace `play_discount` for each required card that is missing from the hand.
    missing_enclosure_discount: float = 0.7
    missing_habitat_discount: float = 0.4
    missing_food_discount: float = 0.62
    missing_aviary_discount: float = 0.15
    # The value in points of an enclosure with no habitat.
    bare_enclosure_value: float = 1.2
    # A stack's "potential" is a fraction of the points of the unseen animals that it could house.
    # An unfed stack still needs food. A ready stack needs only the animal.
    unfed_stack_fraction: float = 0.25
    ready_stack_fraction: float = 0.42
    # The probability that a given unseen copy of an animal is drawn before the game ends.
    draw_probability_per_copy: float = 0.3
    # Stacks compete for animals. So the second-best stack's potential is multiplied by this
    # discount once, the third-best stack's twice, and so on.
    crowding_discount: float = 0.75
    # A card in hand is "spare" if no animal in hand needs it. A spare habitat is worth this
    # fraction of the potential of an enclosure with that habitat.
    spare_habitat_fraction: float = 0.35
    # The values in points of other spare cards.
    spare_food: float = 0.6
    spare_enclosure: float = 0.4
    spare_boost: float = 1.1
    # The value in points of an unknown card taken from the deck at the start of a turn.
    deck_draw_value: float = 1.1
    # The value in points of an unknown card drawn in a Refresh.
    refresh_draw_value: float = 0.8
    # Extra points for an animal that would reach the goal. A zoo at the goal gets twice the bonus.
    goal_bonus: float = 4.0
    # A project's value is multiplied by this before it is added to the zoo's value.
    project_fraction: float = 0.8


_WILD_FOOD_MULTIPLIER = 1.3
_SPARE_ANIMAL_FRACTION = 0.03
MULTIPLAYER_WEIGHTS = Weights()
# A solo deck has only 20 animals, so a stack that is waiting for an animal is valued lower.
SOLO_WEIGHTS = Weights(
    play_discount=0.79,
    missing_enclosure_discount=0.75,
    missing_habitat_discount=0.35,
    missing_food_discount=0.45,
    bare_enclosure_value=0.82,
    unfed_stack_fraction=0.21,
    ready_stack_fraction=0.3,
    draw_probability_per_copy=0.44,
    crowding_discount=0.56,
    spare_habitat_fraction=0.39,
    spare_food=0.45,
)


class HandValue(NamedTuple):
    """The combined value of a zoo and a hand, in points."""

    value: float
    # For each card in hand, the value lost by discarding one copy of it.
    value_by_card: dict[Card, float]


@lru_cache(maxsize=1 << 12)
def _project_value(project: Project, zoo: Zoo) -> float:
    """The project's points if it is met, or else a partial value that grows with progress."""
    if any(can_no_longer_be_met(need, zoo) for need in project.needs):
        return 0
    achieved, required = progress(project, zoo)
    fraction = 1 if achieved == required else 0.7 * (achieved / required) ** 2
    for need in project.needs:
        if need.most:
            # `State.projects_of` sets `at_least` to the count needed to tie with the best rival.
            lead = max(0, count_for_need(need, zoo) - need.at_least)
            # A rival could still overtake, so a tie for the most is worth only half. A lead of one
            # is worth 3/4, and so on.
            fraction *= 1 - 0.5 ** (lead + 1)
    return project.points * max(1, times_project_pays(project, zoo)) * fraction


@lru_cache(maxsize=1 << 13)
def _project_gain(project: Project, zoo: Zoo, animal: Card) -> float:
    return _project_value(project, with_animals(zoo, (animal,))) - _project_value(project, zoo)


def _project_weight(project: Project, goal_fraction: float) -> float:
    """A multiplier from 0 to 1 for a project, given the zoo's points as a fraction of the goal.

    Some projects conflict with scoring: they require empty enclosures or set an upper limit.
    Pursuing one early would cost more than it pays, so its weight starts low and grows.
    """
    # The measure "enclosures" counts only empty enclosures.
    if any(need.what == "enclosures" for need in project.needs):
        return goal_fraction**3
    if any(need.at_most is not None for need in project.needs):
        return (1 + goal_fraction) / 2
    return 1


class Outlook:
    """Evaluates positions using only what the deciding player can see."""

    def __init__(self, state: State) -> None:
        self.card_set = state.setup.cards
        self.goal = state.setup.goal_after_head_start(state.own_zoo_index)
        self.weights = weights = SOLO_WEIGHTS if state.setup.solo else MULTIPLAYER_WEIGHTS
        self._animal_copies_best_first = sorted(
            _drawable_animal_copies(state).items(), key=lambda item: -item[0].points
        )
        self.missing_card_discounts = {
            "enclosure": weights.missing_enclosure_discount,
            "habitat": weights.missing_habitat_discount,
            "food": weights.missing_food_discount,
            "aviary": weights.missing_aviary_discount,
        }
        self._potentials: dict[Stack, float] = {}
        self._spare_values: dict[Card, float] = {}
        self._zoo_outlooks: dict[tuple[Zoo, tuple[Project, ...], int], ZooOutlook] = {}

    def potential(self, stack: Stack) -> float:
        """The points that a stack is expected to gain from animals not yet seen."""
        if stack not in self._potentials:
            self._potentials[stack] = self._compute_potential(stack)
        return self._potentials[stack]

    def _compute_potential(self, stack: Stack) -> float:
        weights = self.weights
        if stack.wants == "habitat":
            return weights.bare_enclosure_value
        # The stack will get only the best of the drawn animals that fit it.
        expected_points, probability_of_none_better = 0.0, 1.0
        for animal, copies in self._animal_copies_best_first:
            if recipe := recipe_for(stack, animal, self.card_set):
                draw_probability = min(1.0, copies * weights.draw_probability_per_copy)
                fraction = (
                    weights.unfed_stack_fraction
                    if recipe.cards_needed_first
                    else weights.ready_stack_fraction
                )
                points: float = animal.points
                if not stack.animals and not lives_alone(animal):
                    # A second animal could join later. It would need its own food, so it counts at
                    # the unfed fraction.
                    points *= 1 + weights.unfed_stack_fraction
                expected_points += probability_of_none_better * draw_probability * fraction * points
                probability_of_none_better *= 1 - draw_probability
        return expected_points

    def value_as_spare_card(self, card: Card) -> float:
        """The value of holding a card that no animal in hand needs."""
        if card not in self._spare_values:
            weights = self.weights
            value = {
                "food": weights.spare_food * (_WILD_FOOD_MULTIPLIER if card.is_wild else 1),
                "enclosure": weights.spare_enclosure,
                "aviary": AVIARY.points * weights.play_discount**2,
                "action": weights.spare_boost,
            }.get(card.kind, card.points * _SPARE_ANIMAL_FRACTION)
            if card.kind == "habitat":
                value = weights.spare_habitat_fraction * self.potential(stack_of(ENCLOSURE, card))
            self._spare_values[card] = value
        return self._spare_values[card]

    def for_zoo(self, zoo: Zoo, projects: tuple[Project, ...], goal: int) -> "ZooOutlook":
        key = zoo, projects, goal
        if (zoo_outlook := self._zoo_outlooks.get(key)) is None:
            zoo_outlook = self._zoo_outlooks[key] = ZooOutlook(self, zoo, projects, goal)
        return zoo_outlook

    def evaluate(self, zoo: Zoo, hand: Cards, projects: tuple[Project, ...]) -> HandValue:
        return self.for_zoo(zoo, projects, self.goal).evaluate(hand)


class _Home(NamedTuple):
    """A way to house an animal, and what the zoo would gain."""

    # The stack to house the animal in, or None to start a new stack.
    stack: Stack | None
    recipe: HousingRecipe
    gain: float


class _BestHome(NamedTuple):
    """The best home for an animal, given the cards in hand."""

    discounted_gain: float
    # The product of the discounts for the cards that must be played to house the animal.
    discount: float
    # None if no home gains anything.
    home: _Home | None


class ZooOutlook:
    """Evaluates hands for one zoo, and caches the results that do not depend on the hand."""

    def __init__(
        self, outlook: Outlook, zoo: Zoo, projects: tuple[Project, ...], goal: int
    ) -> None:
        self._outlook, self._zoo = outlook, zoo
        weights, points = outlook.weights, zoo_points(zoo)
        self._points_needed = goal - points
        self._project_weights = {
            project: _project_weight(project, min(1, points / goal)) for project in projects
        }
        projects_value = sum(
            weight * _project_value(project, zoo)
            for project, weight in self._project_weights.items()
        )
        self.value_without_hand: float = points + projects_value * weights.project_fraction
        if self._points_needed <= 0:
            self.value_without_hand += 2 * weights.goal_bonus
        multiplier = 1.0
        for potential in sorted(map(outlook.potential, zoo), reverse=True):
            self.value_without_hand += potential * multiplier
            multiplier *= weights.crowding_discount
        # The stacks that can take another card. None represents starting a new stack.
        self._open_stacks = [*(s for s in dict.fromkeys(zoo) if s.wants), None]
        self._homes_by_animal: dict[Card, list[_Home]] = {}

    def evaluate(self, hand: Cards) -> HandValue:
        """Evaluate the zoo and hand by planning a home for each animal, highest gain first."""
        outlook, value, unused_cards = self._outlook, self.value_without_hand, list(hand)
        play_discount, missing_card_discounts, value_as_spare_card = (
            outlook.weights.play_discount,
            outlook.missing_card_discounts,
            outlook.value_as_spare_card,
        )
        value_by_card: dict[Card, float] = {}
        # The zoo's stacks that an animal in hand has already claimed.
        claimed_zoo_stacks: list[Stack | None] = []
        # The stacks planned for earlier animals in the hand, which a later animal may share. Each
        # comes with the earlier animal's discount.
        stacks_planned_so_far: list[tuple[Stack, float]] = []
        homes_and_animals = [
            (self._best_home(card, unused_cards, claimed_zoo_stacks, stacks_planned_so_far), card)
            for card in hand
            if card.is_animal_or_bird
        ]
        homes_and_animals.sort(key=lambda entry: -entry[0].discounted_gain)
        for (discounted_gain, discount, home), animal in homes_and_animals:
            if stacks_planned_so_far:
                # An earlier animal may have taken this one's cards or stack, so choose again.
                discounted_gain, discount, home = self._best_home(
                    animal, unused_cards, claimed_zoo_stacks, stacks_planned_so_far
                )
            if home is None:
                continue
            value += discounted_gain
            value_by_card[animal] = discounted_gain
            unused_cards.remove(animal)
            for requirement in home.recipe.cards_needed_first:
                for card in requirement.acceptable_cards:
                    if card in unused_cards:
                        unused_cards.remove(card)
                        # A needed card keeps half of its spare value. Discarding it would also turn
                        # its play discount into a missing-card discount.
                        value += value_as_spare_card(card) / 2
                        value_by_card[card] = value_as_spare_card(card) / 2 + discounted_gain * (
                            1 - missing_card_discounts[card.kind] / play_discount
                        )
                        break
            stacks_planned_so_far = [
                entry for entry in stacks_planned_so_far if entry[0] is not home.stack
            ]
            stacks_planned_so_far.append((home.recipe.stack_with_animal, discount))
            if home.stack:
                claimed_zoo_stacks.append(home.stack)
        for index, card in enumerate(unused_cards):
            # Each further copy of a spare card is worth less.
            value_by_card[card] = value_as_spare_card(card) / (1 + unused_cards[:index].count(card))
            value += value_by_card[card]
        return HandValue(value, value_by_card)

    def _best_home(
        self,
        animal: Card,
        unused_cards: list[Card],
        claimed_zoo_stacks: list[Stack | None],
        stacks_planned_so_far: list[tuple[Stack, float]],
    ) -> _BestHome:
        if (homes := self._homes_by_animal.get(animal)) is None:
            homes_or_none = (self._home_in(stack, animal) for stack in self._open_stacks)
            homes = self._homes_by_animal[animal] = list(filter(None, homes_or_none))
        play_discount, missing_card_discounts = (
            self._outlook.weights.play_discount,
            self._outlook.missing_card_discounts,
        )
        homes_with_discounts = [
            (home, play_discount) for home in homes if home.stack not in claimed_zoo_stacks
        ]
        for stack, stack_discount in stacks_planned_so_far:
            if shared_home := self._home_in(stack, animal):
                homes_with_discounts.append((shared_home, play_discount * stack_discount))
        best_gain = best_discount = 0.0
        best_home: _Home | None = None
        for home, discount in homes_with_discounts:
            for requirement in home.recipe.cards_needed_first:
                for card in requirement.acceptable_cards:
                    if card in unused_cards:
                        discount *= play_discount
                        break
                else:
                    discount *= missing_card_discounts[requirement.acceptable_cards[0].kind]
            if discount * home.gain > best_gain:
                best_gain, best_discount, best_home = discount * home.gain, discount, home
        return _BestHome(best_gain, best_discount, best_home)

    def _home_in(self, stack: Stack | None, animal: Card) -> _Home | None:
        outlook, weights = self._outlook, self._outlook.weights
        if (recipe := recipe_for(stack, animal, outlook.card_set)) is None:
            return None
        gain = (
            animal.points + outlook.potential(recipe.stack_with_animal) * weights.crowding_discount
        )
        if stack:
            gain -= outlook.potential(stack) * weights.crowding_discount
        else:
            gain += recipe.stack_with_animal.base.points
        if animal.points >= self._points_needed:
            gain += weights.goal_bonus
        for project, weight in self._project_weights.items():
            gain += weight * weights.project_fraction * _project_gain(project, self._zoo, animal)
        return _Home(stack, recipe, gain)


def _drawable_animal_copies(state: State) -> dict[Card, float]:
    """How many copies of each animal could still be drawn, marketplace top cards included."""
    unavailable_counts = Counter(
        animal for zoo in state.zoos for stack in zoo for animal in stack.animals
    )
    unavailable_counts.update(state.hand)
    unavailable_counts.update(card for pile in state.market for card in pile[1:])
    if state.setup.solo is None:
        copies = state.setup.cards.count_by_card.items()
        return {
            card: total - unavailable_counts[card]
            for card, total in copies
            if card.is_animal_or_bird and not card.is_wild
        }
    # Only one of a slot's animals is in the deck, and each is equally likely.
    unseen: dict[Card, float] = {}
    for slot in state.setup.solo.animal_slots:
        if not any(unavailable_counts[animal] for animal in slot):
            unseen |= dict.fromkeys(slot, 1 / len(slot))
    return unseen
