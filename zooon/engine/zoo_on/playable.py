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
    """Raise an error that names everything that the set lacks for this game, if it lacks any."""
    rung = LEVEL.rung(options)
    problems = list(cards.lacks.get(rung or options.mode, []))
    # A solo level that lacks cards has no deck to measure.
    has_deck = not (rung and problems)
    if has_deck:
        problems += _shortages(options, cards)
    if problems:
        raise ZooError(paragraph(*problems))


def _shortages(options: Options, cards: CardSet) -> Iterator[Message]:
    rung = LEVEL.rung(options)
    players = len(options.players)
    size, most = _measure(cards, rung)
    # Solo is lost when the deck is empty, so it needs a card beyond those on the piles.
    besides_hands = cards.levels[rung].piles + 1 if rung else PILES
    projects = house_rules.projects_dealt(options) if options.mode == ADVANCED.name else 0
    for problem, have, need in (
        (_FEW_CARDS, size, players * HAND_SIZE + besides_hands),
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
        # At best, each slot gets an animal that shares its exhibit.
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
