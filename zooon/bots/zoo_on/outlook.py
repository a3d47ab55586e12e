"""What a zoo and a hand are worth: their points, and the points that they promise."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from ...engine.zoo_on.cards import AVIARY, ENCLOSURE, TRAINER, Card, Cards, CardSet, Project
from ...engine.zoo_on.exhibit import Spot, Stack, Zoo, objection, zoo_points
from ...engine.zoo_on.projects import progress
from ...engine.zoo_on.state import State


class Weights(NamedTuple):
    """In points, or as shares of them."""

    # What is left of an animal's worth for each card that must be played to house it.
    held: float = 0.8
    no_enclosure: float = 0.7
    no_habitat: float = 0.4
    no_food: float = 0.62
    no_aviary: float = 0.15
    # A stack's share of an animal that has not been seen yet, by what the stack needs next.
    bare: float = 1.2
    wants_food: float = 0.25
    wants_animal: float = 0.42
    chance_of_each: float = 0.3
    # Each further waiting stack counts for less.
    crowding: float = 0.75
    spare_habitat: float = 0.35
    spare_food: float = 0.6
    spare_enclosure: float = 0.4
    spare_boost: float = 1.1
    # A card from the deck, at the draw and in a Refresh.
    drawn: float = 1.1
    refilled: float = 0.8
    finishing: float = 4.0
    project: float = 0.8


AT_A_TABLE = Weights()
SOLO = Weights()


class Route(NamedTuple):
    """What must be played for an animal to move in: for each step, the cards that would do."""

    steps: tuple[Cards, ...]
    result: Stack


class Plan(NamedTuple):
    value: float
    # For each card in hand, what giving up a copy of it would cost.
    cost: dict[Card, float]


@lru_cache(maxsize=1 << 15)
def route(stack: Stack | None, animal: Card, cards: CardSet) -> Route | None:
    """From this stack, or with None from a new one."""
    steps: list[Cards] = []
    if stack is None:
        steps.append((AVIARY,) if animal.kind == "bird" else (ENCLOSURE, TRAINER))
        stack = Stack(steps[0][0])
    for kind in ("habitat", "food"):
        if objection(stack, animal) != f"needs-{kind}":
            continue
        layers = [c for c in cards.copies if c.kind == kind and objection(stack, c) is None]
        layers = [c for c in layers if objection(stack.add(c), animal) in (None, "needs-food")]
        if not layers:
            return None
        steps.append(tuple(sorted(layers, key=lambda card: card.boost)))
        stack = stack.add(steps[-1][0])
    return None if objection(stack, animal) else Route(tuple(steps), stack.add(animal))


@lru_cache(maxsize=1 << 12)
def _project_worth(project: Project, zoo: Zoo) -> float:
    have, wanted = progress(project, zoo)
    return project.points * (1 if have == wanted else 0.7 * (have / wanted) ** 2)


@lru_cache(maxsize=1 << 13)
def _project_gain(project: Project, zoo: Zoo, animal: Card) -> float:
    home = Stack(AVIARY if animal.kind == "bird" else ENCLOSURE, None, (Spot(None, animal),))
    return _project_worth(project, (*zoo, home)) - _project_worth(project, zoo)


class Outlook:
    """Judges positions by what one player can see. It reads no hand but the one it is given."""

    def __init__(self, state: State) -> None:
        self.cards, self.goal = state.setup.cards, state.setup.goal
        self.weights = weights = SOLO if state.setup.solo else AT_A_TABLE
        self._unseen = sorted(_unseen_animals(state).items(), key=lambda item: -item[0].points)
        self._lacking = {
            "enclosure": weights.no_enclosure,
            "habitat": weights.no_habitat,
            "food": weights.no_food,
            "aviary": weights.no_aviary,
        }
        self._promises: dict[Stack, float] = {}
        self._spare: dict[Card, float] = {}
        self._zoos: dict[tuple[Zoo, tuple[Project, ...]], _Yard] = {}

    def promise(self, stack: Stack) -> float:
        """What a stack may yet gain from animals that have not been seen."""
        if stack not in self._promises:
            self._promises[stack] = self._promise(stack)
        return self._promises[stack]

    def _promise(self, stack: Stack) -> float:
        weights = self.weights
        if stack.habitat is None and not stack.is_aviary:
            return weights.bare
        expected, none_better = 0.0, 1.0
        for animal, copies in self._unseen:
            if way := route(stack, animal, self.cards):
                chance = min(1.0, copies * weights.chance_of_each)
                share = weights.wants_food if way.steps else weights.wants_animal
                # A first animal that can share leaves room for a second.
                follows = not stack.animals and animal.diet != "carnivore"
                worth = animal.points * (1 + weights.wants_food * follows)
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
                worth = weights.spare_habitat * self.promise(Stack(ENCLOSURE, card))
            self._spare[card] = worth
        return self._spare[card]

    def yard(self, zoo: Zoo, projects: tuple[Project, ...]) -> "_Yard":
        yard = self._zoos.get((zoo, projects))
        if yard is None:
            yard = self._zoos[zoo, projects] = _Yard(self, zoo, projects)
        return yard

    def plan(self, zoo: Zoo, hand: Cards, projects: tuple[Project, ...]) -> Plan:
        """House the hand's animals one by one, the most promising first."""
        yard, held, lacking = self.yard(zoo, projects), self.weights.held, self._lacking
        value, sites = yard.value, yard.sites.copy()
        pool = list(hand)
        animals = [card for card in hand if card.points and card.sort == "animal"]
        cost: dict[Card, float] = {}
        while animals:
            best_gain, best = 0.0, None
            for animal in animals:
                for at, (stack, readiness) in enumerate(sites):
                    if not (option := yard.option(stack, animal)):
                        continue
                    way, worth = option
                    chance = readiness * held
                    for step in way.steps:
                        for card in step:
                            if card in pool:
                                chance *= held
                                break
                        else:
                            chance *= lacking[step[0].kind]
                    if chance * worth > best_gain:
                        best_gain, best = chance * worth, (animal, at, way, chance)
            if best is None:
                break
            animal, at, way, chance = best
            value += best_gain
            cost[animal] = best_gain
            animals.remove(animal)
            pool.remove(animal)
            for step in way.steps:
                if used := next((card for card in step if card in pool), None):
                    pool.remove(used)
                    value += self.spare(used) / 2
                    cost[used] = self.spare(used) / 2 + best_gain * (1 - lacking[used.kind] / held)
            sites[at : at + 1] = [(way.result, chance)] + ([] if sites[at][0] else [(None, held)])
        for at, card in enumerate(pool):
            cost[card] = self.spare(card) / (1 + pool[:at].count(card))
            value += cost[card]
        return Plan(value, cost)


class _Yard:
    """What is worked out once for a zoo, whatever the hand."""

    def __init__(self, outlook: Outlook, zoo: Zoo, projects: tuple[Project, ...]) -> None:
        self._outlook, self._zoo, self._projects = outlook, zoo, projects
        weights, points = outlook.weights, zoo_points(zoo)
        self._to_go = outlook.goal - points
        self.value: float = points + sum(_project_worth(p, zoo) for p in projects) * weights.project
        if self._to_go <= 0:
            self.value += 2 * weights.finishing
        share = 1.0
        for promise in sorted(map(outlook.promise, zoo), reverse=True):
            self.value += promise * share
            share *= weights.crowding
        waiting = [s for s in dict.fromkeys(zoo) if s.is_aviary or len(s.animals) < 2]
        # Where an animal could go, and how near each place is to being ready.
        self.sites: list[tuple[Stack | None, float]] = [(site, 1.0) for site in (*waiting, None)]
        self._options: dict[tuple[Stack | None, Card], tuple[Route, float] | None] = {}

    def option(self, stack: Stack | None, animal: Card) -> tuple[Route, float] | None:
        """The way to house an animal there, and what the zoo would gain."""
        key = stack, animal
        if key not in self._options:
            way = route(stack, animal, self._outlook.cards)
            self._options[key] = way and (way, self._gain(stack, animal, way))
        return self._options[key]

    def _gain(self, stack: Stack | None, animal: Card, way: Route) -> float:
        outlook, weights = self._outlook, self._outlook.weights
        gain = animal.points + outlook.promise(way.result) * weights.crowding
        gain += (
            way.result.base.points if stack is None else -outlook.promise(stack) * weights.crowding
        )
        gain += weights.finishing * (animal.points >= self._to_go)
        return gain + weights.project * sum(
            _project_gain(p, self._zoo, animal) for p in self._projects
        )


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
