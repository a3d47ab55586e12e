"""Plans where the animals in a hand will live, for the neural net and the solo solver.

Cards are assigned by a fixed, greedy rule, which `trainer/` repeats in C++. The `normal` bot uses
`outlook.py` instead, because comparing the possible homes makes it play better.
"""

from functools import lru_cache
from typing import NamedTuple

from ...engine.zoo_on.cards import CHEF, FOODS_BY_DIET, MEAT, VEGETABLES, Card, Cards
from ...engine.zoo_on.exhibit import Stack, Zoo, lives_alone, stacking_refusal_code

# A stage says what an animal's future home needs next. AFTER_HOST means that the animal will share
# an exhibit with a "host", which is another animal from the hand that moves in first.
READY, NEEDS_FOOD, NEEDS_HABITAT, NEEDS_ENCLOSURE, AFTER_HOST = range(5)
# These counts include the animal itself.
_CARDS_TO_PLAY_BY_STAGE = {
    READY: 1,
    NEEDS_FOOD: 2,
    NEEDS_HABITAT: 3,
    NEEDS_ENCLOSURE: 4,
    AFTER_HOST: 2,
}
_STAGE_BY_REFUSAL_CODE = {None: READY, "needs-food": NEEDS_FOOD, "needs-habitat": NEEDS_HABITAT}
# These costs add up to a rough measure of how hard an animal is to house.
_COST_PER_CARD = 2
_COST_IF_HABITAT_LACKING = 6
_COST_IF_FOOD_LACKING = 3


class AnimalPlan(NamedTuple):
    """How one animal of the hand would be housed."""

    animal: Card
    # One of the stages above, from READY to AFTER_HOST.
    stage: int
    # The exhibit that the animal will live in, or None for a new exhibit. At the stage AFTER_HOST,
    # this is the plan of the host instead.
    home: "Stack | AnimalPlan | None"
    # The habitat and food cards from the hand that are reserved for the animal, if any.
    habitat: Card | None
    food: Card | None
    # Whether the animal needs a habitat (or a food), and the hand has no unreserved one for it.
    lacks_habitat: bool
    lacks_food: bool

    @property
    def play_count(self) -> int:
        """The number of cards that must be played, including the animal."""
        return _CARDS_TO_PLAY_BY_STAGE[self.stage]

    @property
    def has_habitat_and_food(self) -> bool:
        """Whether the animal has a habitat and food available. It may still need an enclosure."""
        return not (self.lacks_habitat or self.lacks_food)

    def is_waiting_for(self, card: Card) -> bool:
        """Whether the card would supply a habitat or a food that the animal still lacks."""
        if card.kind == "habitat":
            return self.lacks_habitat and (card.is_wild or self.animal.habitat in (None, card.name))
        return self.lacks_food and (card is CHEF or card.name in _edible_food_names(self.animal))


def _edible_food_names(animal: Card) -> tuple[str, ...]:
    return FOODS_BY_DIET[animal.diet] if animal.diet else ()


@lru_cache(maxsize=1 << 13)
def stage_for(stack: Stack, animal: Card) -> int:
    """What the stack needs next in order to house the animal, as a stage such as NEEDS_FOOD.

    If the stack is unsuitable, the animal needs a new exhibit, so the stage is NEEDS_ENCLOSURE.
    """
    return _STAGE_BY_REFUSAL_CODE.get(stacking_refusal_code(stack, animal), NEEDS_ENCLOSURE)


class Housing:
    """An `AnimalPlan` for each animal in a hand, except the birds.

    The animals with the most points per unit of cost get their homes first.
    """

    def __init__(self, zoo: Zoo, hand: Cards) -> None:
        # The exhibits that can take another card, and that no animal plan uses.
        self.open_exhibits = [
            stack for stack in zoo if stack.wants is not None and not stack.is_aviary
        ]
        # The cards in hand that no animal plan uses. Birds get no plan, so they stay in this list:
        # a bird's kind is "bird", not "animal".
        self.spare_cards = [card for card in hand if card.kind != "animal"]
        self.animal_plans: list[AnimalPlan] = []
        # One entry for each planned animal whose exhibit will have room for a second animal.
        self._host_plans: list[AnimalPlan] = []
        animals = [card for card in hand if card.kind == "animal"]
        if len(animals) > 1:
            animals.sort(key=self._points_per_cost, reverse=True)
        for animal in animals:
            self._add_animal_plan(self.plan_for(animal))

    def _points_per_cost(self, animal: Card) -> int:
        animal_plan = self.plan_for(animal)
        cost = _COST_PER_CARD * animal_plan.play_count
        if animal_plan.lacks_habitat:
            cost += _COST_IF_HABITAT_LACKING
        if animal_plan.lacks_food:
            cost += _COST_IF_FOOD_LACKING
        # The trainer's C++ must sort the animals in exactly the same order, so use integers.
        return animal.points * 1000 // cost

    def plan_for(self, animal: Card) -> AnimalPlan:
        """Choose a home and cards for the animal, from those that no other animal plan uses."""
        stage, exhibit = NEEDS_ENCLOSURE, None
        for stack in self.open_exhibits:
            if (stack_stage := stage_for(stack, animal)) < stage:
                stage, exhibit = stack_stage, stack
        # This method is called very often, and an AnimalPlan is built twice as fast without
        # keywords.
        if stage == READY:
            return AnimalPlan(animal, stage, exhibit, None, None, False, False)
        food = self._food_for(animal)
        if stage == NEEDS_FOOD:
            return AnimalPlan(animal, stage, exhibit, None, food, False, not food)
        for host_plan in self._host_plans:
            if host_plan.animal.habitat == animal.habitat and not lives_alone(animal):
                return AnimalPlan(
                    animal, AFTER_HOST, host_plan, None, food, host_plan.lacks_habitat, not food
                )
        habitat = self._habitat_for(animal)
        return AnimalPlan(animal, stage, exhibit, habitat, food, not habitat, not food)

    def best_animal_waiting_for(self, card: Card) -> Card | None:
        """The highest-scoring animal in hand that lacks this habitat or food, or None."""
        animals = (
            animal_plan.animal
            for animal_plan in self.animal_plans
            if animal_plan.is_waiting_for(card)
        )
        return max(animals, key=lambda animal: animal.points, default=None)

    def _habitat_for(self, animal: Card) -> Card | None:
        wild_habitat = None
        for card in self.spare_cards:
            if card.kind == "habitat":
                if card.is_wild:
                    wild_habitat = card
                elif animal.habitat in (None, card.name):
                    return card
        return wild_habitat

    def _food_for(self, animal: Card) -> Card | None:
        food_names, spare = _edible_food_names(animal), self.spare_cards
        meat_count = spare.count(MEAT) if MEAT.name in food_names else 0
        vegetable_count = spare.count(VEGETABLES) if VEGETABLES.name in food_names else 0
        if meat_count or vegetable_count:
            return MEAT if meat_count >= vegetable_count else VEGETABLES
        return CHEF if CHEF in spare else None

    def _add_animal_plan(self, animal_plan: AnimalPlan) -> None:
        """Keep this animal plan, and use up its cards and its exhibit or host."""
        self.animal_plans.append(animal_plan)
        for card in filter(None, (animal_plan.habitat, animal_plan.food)):
            self.spare_cards.remove(card)
        if isinstance(animal_plan.home, AnimalPlan):
            self._host_plans.remove(animal_plan.home)
            return
        is_first_animal = True
        if animal_plan.home is not None:
            self.open_exhibits.remove(animal_plan.home)
            is_first_animal = not animal_plan.home.animals
        if is_first_animal and not lives_alone(animal_plan.animal):
            self._host_plans.append(animal_plan)
