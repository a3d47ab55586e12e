"""What a zoo and a hand are worth: their points, and the points that they promise."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from ...engine.zoo_on.cards import AVIARY, ENCLOSURE, TRAINER, Card, Cards, CardSet, Project
from ...engine.zoo_on.exhibit import Stack, Zoo, lives_alone, objection, stack_of, zoo_points
from ...engine.zoo_on.projects import count, paid_for, progress
from ...engine.zoo_on.state import State
from .prospects import is_spoilt, with_animals


class Weights(NamedTuple):
    """The figures that `normal` judges by. Each is in points, or is a share of some points."""

    # What is left of an animal's worth for each card that must be played to house it.
    held: float = 0.8
    # The same for a card that it needs and that is not in hand.
    no_enclosure: float = 0.7
    no_habitat: float = 0.4
    no_food: float = 0.62
    no_aviary: float = 0.15
    # An enclosure with no habitat.
    bare: float = 1.2
    # A stack's share of an animal that has not been seen yet, by what the stack needs next.
    wants_food: float = 0.25
    wants_animal: float = 0.42
    # The chance that one unseen copy of an animal comes in time.
    chance_of_each: float = 0.3
    # Each further waiting stack counts for less.
    crowding: float = 0.75
    # A card in hand that no animal in hand needs.
    spare_habitat: float = 0.35
    spare_food: float = 0.6
    spare_enclosure: float = 0.4
    spare_boost: float = 1.1
    # A card from the deck, at the draw and in a Refresh.
    drawn: float = 1.1
    refilled: float = 0.8
    # Reaching the goal.
    finishing: float = 4.0
    # The share of a project's worth that is counted.
    project: float = 0.8


_LIVING = ("animal", "bird")
USUAL = Weights()
# Only 20 animals are in a solo deck, so a stack that waits for one promises less.
SOLO = Weights(
    held=0.79,
    no_enclosure=0.75,
    no_habitat=0.35,
    no_food=0.45,
    bare=0.82,
    wants_food=0.21,
    wants_animal=0.3,
    chance_of_each=0.44,
    crowding=0.56,
    spare_habitat=0.39,
    spare_food=0.45,
)


class HousingRecipe(NamedTuple):
    """What must be played for an animal to move in: for each step, the cards that would do."""

    steps: tuple[Cards, ...]
    result: Stack


class HandValue(NamedTuple):
    """What a zoo and a hand are worth together."""

    value: float
    # For each card in hand, what giving up a copy of it would cost.
    cost: dict[Card, float]


@lru_cache(maxsize=1 << 15)
def recipe_for(stack: Stack | None, animal: Card, cards: CardSet) -> HousingRecipe | None:
    """How the animal could move into the stack, or with None into a new one, if it could."""
    steps: list[Cards] = []
    if stack is None:
        steps.append((AVIARY,) if animal.kind == "bird" else (ENCLOSURE, TRAINER))
        stack = stack_of(steps[0][0])
    for kind, lack in (("habitat", "needs-habitat"), ("food", "needs-food")):
        if objection(stack, animal) != lack:
            continue
        layers = [c for c in cards.copies if c.kind == kind and stack.takes(c)]
        layers = [c for c in layers if objection(stack.add(c), animal) in (None, "needs-food")]
        if not layers:
            return None
        steps.append(tuple(sorted(layers, key=lambda card: card.boost)))
        stack = stack.add(steps[-1][0])
    return None if objection(stack, animal) else HousingRecipe(tuple(steps), stack.add(animal))


@lru_cache(maxsize=1 << 12)
def _project_worth(project: Project, zoo: Zoo) -> float:
    """What the project pays, or a share of that which grows with the zoo's progress."""
    if any(is_spoilt(need, zoo) for need in project.needs):
        return 0
    have, wanted = progress(project, zoo)
    share = 1 if have == wanted else 0.7 * (have / wanted) ** 2
    for need in project.needs:
        if need.most:
            # A rival may yet catch up, so each one more than they have is worth something.
            lead = max(0, count(need, zoo) - need.at_least)
            share *= 1 - 0.5 ** (lead + 1)
    return project.points * max(1, paid_for(project, zoo)) * share


@lru_cache(maxsize=1 << 13)
def _project_gain(project: Project, zoo: Zoo, animal: Card) -> float:
    return _project_worth(project, with_animals(zoo, (animal,))) - _project_worth(project, zoo)


def _heed(project: Project, race: float) -> float:
    """How much a project counts, from 0 to 1, when this share of the race has been run.

    One that holds a zoo back would cost more than it pays, if it were obeyed from the start.
    """
    if any(need.what == "enclosures" for need in project.needs):
        return race**3
    if any(need.at_most is not None for need in project.needs):
        return (1 + race) / 2
    return 1


class Outlook:
    """Judges positions by what one player can see. It reads no hand but the one it is given."""

    def __init__(self, state: State) -> None:
        self.cards, self.goal = state.setup.cards, state.setup.points_to_goal(state.own)
        self.weights = weights = SOLO if state.setup.solo else USUAL
        self._unseen = sorted(_unseen_animals(state).items(), key=lambda item: -item[0].points)
        self.lacking = {
            "enclosure": weights.no_enclosure,
            "habitat": weights.no_habitat,
            "food": weights.no_food,
            "aviary": weights.no_aviary,
        }
        self._promises: dict[Stack, float] = {}
        self._spare: dict[Card, float] = {}
        self._zoos: dict[tuple[Zoo, tuple[Project, ...], int], ZooOutlook] = {}

    def promise(self, stack: Stack) -> float:
        """What a stack may yet gain from animals that have not been seen."""
        if stack not in self._promises:
            self._promises[stack] = self._promise(stack)
        return self._promises[stack]

    def _promise(self, stack: Stack) -> float:
        weights = self.weights
        if stack.wants == "habitat":
            return weights.bare
        # The animals come dearest first, and each counts only if no dearer one turns up.
        expected, none_better = 0.0, 1.0
        for animal, copies in self._unseen:
            if recipe := recipe_for(stack, animal, self.cards):
                chance = min(1.0, copies * weights.chance_of_each)
                share = weights.wants_food if recipe.steps else weights.wants_animal
                # A first animal that can share leaves room for a second.
                worth: float = animal.points
                if not stack.animals and not lives_alone(animal):
                    worth *= 1 + weights.wants_food
                expected += none_better * chance * share * worth
                none_better *= 1 - chance
        return expected

    def spare(self, card: Card) -> float:
        """What a card is worth when no plan uses it."""
        if card not in self._spare:
            weights = self.weights
            worth = {
                "food": weights.spare_food * (1.3 if card.boost else 1),
                "enclosure": weights.spare_enclosure,
                "aviary": AVIARY.points * weights.held**2,
                "action": weights.spare_boost,
            }.get(card.kind, card.points * 0.03)
            if card.kind == "habitat":
                worth = weights.spare_habitat * self.promise(stack_of(ENCLOSURE, card))
            self._spare[card] = worth
        return self._spare[card]

    def of_zoo(self, zoo: Zoo, projects: tuple[Project, ...], goal: int) -> "ZooOutlook":
        outlook = self._zoos.get((zoo, projects, goal))
        if outlook is None:
            outlook = self._zoos[zoo, projects, goal] = ZooOutlook(self, zoo, projects, goal)
        return outlook

    def plan(self, zoo: Zoo, hand: Cards, projects: tuple[Project, ...]) -> HandValue:
        return self.of_zoo(zoo, projects, self.goal).plan(hand)


class _Home(NamedTuple):
    """A way to house an animal, and what the zoo would gain."""

    stack: Stack | None
    recipe: HousingRecipe
    gain: float


class ZooOutlook:
    """One zoo, with all that can be worked out once for any hand."""

    def __init__(
        self, outlook: Outlook, zoo: Zoo, projects: tuple[Project, ...], goal: int
    ) -> None:
        self._outlook, self._zoo = outlook, zoo
        weights, points = outlook.weights, zoo_points(zoo)
        self._to_go = goal - points
        self._heed = {project: _heed(project, min(1, points / goal)) for project in projects}
        worth = sum(heed * _project_worth(project, zoo) for project, heed in self._heed.items())
        self.value: float = points + worth * weights.project
        if self._to_go <= 0:
            self.value += 2 * weights.finishing
        share = 1.0
        for promise in sorted(map(outlook.promise, zoo), reverse=True):
            self.value += promise * share
            share *= weights.crowding
        self._sites = [*(s for s in dict.fromkeys(zoo) if s.wants), None]
        self._homes: dict[Card, list[_Home]] = {}

    def plan(self, hand: Cards) -> HandValue:
        """House the hand's animals one by one, the most promising first."""
        outlook, value, pool = self._outlook, self.value, list(hand)
        held, lacking, spare = outlook.weights.held, outlook.lacking, outlook.spare
        cost: dict[Card, float] = {}
        # Stacks that the plan has used, and what it has made of them, with how likely that is.
        used: list[Stack | None] = []
        made: list[tuple[Stack, float]] = []
        ranked = [
            (self._best(card, pool, used, made), card) for card in hand if card.kind in _LIVING
        ]
        ranked.sort(key=lambda entry: -entry[0][0])
        for (gain, chance, home), animal in ranked:
            if made:
                gain, chance, home = self._best(animal, pool, used, made)
            if home is None:
                continue
            value += gain
            cost[animal] = gain
            pool.remove(animal)
            for step in home.recipe.steps:
                for card in step:
                    if card in pool:
                        pool.remove(card)
                        value += spare(card) / 2
                        cost[card] = spare(card) / 2 + gain * (1 - lacking[card.kind] / held)
                        break
            made = [entry for entry in made if entry[0] is not home.stack]
            made.append((home.recipe.result, chance))
            if home.stack:
                used.append(home.stack)
        for at, card in enumerate(pool):
            # Each further copy of a spare card is worth less.
            cost[card] = spare(card) / (1 + pool[:at].count(card))
            value += cost[card]
        return HandValue(value, cost)

    def _best(
        self,
        animal: Card,
        pool: list[Card],
        used: list[Stack | None],
        made: list[tuple[Stack, float]],
    ) -> tuple[float, float, _Home | None]:
        """The likely gain from an animal's best home, the chance of it, and that home."""
        if (homes := self._homes.get(animal)) is None:
            found = (self._home(stack, animal) for stack in self._sites)
            homes = self._homes[animal] = list(filter(None, found))
        held, lacking = self._outlook.weights.held, self._outlook.lacking
        options = [(home, held) for home in homes if home.stack not in used]
        for stack, readiness in made:
            if shared := self._home(stack, animal):
                options.append((shared, held * readiness))
        best: tuple[float, float, _Home | None] = (0.0, 0.0, None)
        for home, chance in options:
            for step in home.recipe.steps:
                for card in step:
                    if card in pool:
                        chance *= held
                        break
                else:
                    chance *= lacking[step[0].kind]
            if chance * home.gain > best[0]:
                best = chance * home.gain, chance, home
        return best

    def _home(self, stack: Stack | None, animal: Card) -> _Home | None:
        outlook, weights = self._outlook, self._outlook.weights
        if (recipe := recipe_for(stack, animal, outlook.cards)) is None:
            return None
        gain = animal.points + outlook.promise(recipe.result) * weights.crowding
        if stack:
            gain -= outlook.promise(stack) * weights.crowding
        else:
            gain += recipe.result.base.points
        if animal.points >= self._to_go:
            gain += weights.finishing
        for project, heed in self._heed.items():
            gain += heed * weights.project * _project_gain(project, self._zoo, animal)
        return _Home(stack, recipe, gain)


def _unseen_animals(state: State) -> dict[Card, float]:
    """How many of each animal could still come, counting those on top of the marketplace."""
    gone = Counter(animal for zoo in state.zoos for stack in zoo for animal in stack.animals)
    gone.update(state.hand)
    gone.update(card for pile in state.market for card in pile[1:])
    if state.setup.solo is None:
        copies = state.setup.cards.copies.items()
        return {c: n - gone[c] for c, n in copies if c.sort == "animal" and not c.boost}
    unseen: dict[Card, float] = {}
    for slot in state.setup.solo.slots:
        if not any(gone[animal] for animal in slot):
            unseen |= dict.fromkeys(slot, 1 / len(slot))
    return unseen
