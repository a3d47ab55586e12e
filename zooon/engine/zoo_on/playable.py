"""Whether a card set has enough for a game. An owner's may leave out what they never play."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from ..core.errors import ZooError
from ..core.message import Message, paragraph
from ..core.options import Options
from . import house_rules
from .cards import AVIARY, DIETS, ENCLOSURE, HAND_SIZE, MEAT, VEGETABLES, Card, CardSet
from .exhibit import lives_alone
from .options import ADVANCED, LEVEL
from .state import PILES

_FEW_CARDS = Message(
    "This card set has {have} animals, habitats, food and aviaries, and the deal takes {need}."
)
_FEW_ENCLOSURES = Message("This card set has {have} enclosures, and the deal takes {need}.")
_FEW_PROJECTS = Message("This card set has {have} projects, and the deal takes {need}.")


def check_playable(options: Options, cards: CardSet) -> None:
    rung = LEVEL.rung(options)
    lacks = cards.lacks.get(rung or options.mode, [])
    if problems := [*lacks, *(() if rung and lacks else _shortages(options, cards))]:
        raise ZooError(paragraph(*problems))


def _shortages(options: Options, cards: CardSet) -> Iterator[Message]:
    rung, players = LEVEL.rung(options), len(options.players)
    size, most = _measure(cards, rung)
    piles = cards.levels[rung].piles + 1 if rung else PILES
    projects = house_rules.projects_dealt(options) * (options.mode == ADVANCED.name)
    for problem, have, need in (
        (_FEW_CARDS, size, players * HAND_SIZE + piles),
        (_FEW_ENCLOSURES, cards.copies[ENCLOSURE], players),
        (_FEW_PROJECTS, len(cards.projects), projects),
    ):
        if have < need:
            yield problem.fill(have=have, need=need)
    most += max(house_rules.head_starts(options))
    if most < house_rules.goal(options):
        problem = Message(
            "With this card set a zoo can score only {most} of {goal}. "
            "Add animals, habitats or food, or lower the goal."
        )
        yield problem.fill(most=most, goal=house_rules.goal(options))


@lru_cache(maxsize=8)
def _measure(cards: CardSet, rung: str | None) -> tuple[int, int]:
    """The size of the deck, and the most that it can score."""
    deck = cards.deck(boosts=False)
    if rung:
        level = cards.levels[rung]
        deck = (*level.fixed, *(min(slot, key=lives_alone) for slot in level.slots))
    return len(deck), _most_points(Counter(deck))


def _most_points(deck: Counter[Card]) -> int:
    """What one zoo scores if it gets every card, housing the dearest animals first."""
    total = AVIARY.points * deck[AVIARY]
    # A habitat card has two halves, and a carnivore takes both.
    room = Counter({card.name: 2 * count for card, count in deck.items() if card.kind == "habitat"})
    food = Counter({card.name: deck[card] for card in (MEAT, VEGETABLES)})
    for animal in sorted(deck.elements(), key=lambda card: (-card.points, card.name)):
        if animal.kind == "bird" and deck[AVIARY]:
            total += animal.points
        elif animal.habitat and animal.diet:
            meal = max(DIETS[animal.diet], key=lambda name: food[name])
            halves = 2 if lives_alone(animal) else 1
            if food[meal] and room[animal.habitat] >= halves:
                food[meal] -= 1
                room[animal.habitat] -= halves
                total += animal.points
    return total
