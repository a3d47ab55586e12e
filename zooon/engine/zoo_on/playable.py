"""Checks that a card set has enough cards for a game. A custom set need not support every mode."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from ..core.errors import ZooError
from ..core.message import Message, paragraph
from ..core.options import GameOptions
from . import house_rules
from .cards import AVIARY, ENCLOSURE, FOODS_BY_DIET, HAND_SIZE, MEAT, VEGETABLES, Card, CardSet
from .exhibit import lives_alone
from .options import ADVANCED, LEVEL
from .state import MAX_PILES

_FEW_CARDS = Message(
    "This card set has {have} animals, habitats, food and aviaries, and the deal takes {need}."
)
_FEW_ENCLOSURES = Message("This card set has {have} enclosures, and the deal takes {need}.")
_FEW_PROJECTS = Message("This card set has {have} projects, and the deal takes {need}.")


def check_playable(options: GameOptions, cards: CardSet) -> None:
    """If the card set lacks anything for this game, raise one error that lists every shortage."""
    level_name = LEVEL.value_in(options)
    problems = list(cards.shortage_messages.get(level_name or options.mode, []))
    is_unsupported_solo_level = bool(level_name and problems)
    # Skip the remaining checks for an unsupported level, because it is not in `cards.levels`.
    if not is_unsupported_solo_level:
        problems += _deal_and_goal_problems(options, cards)
    if problems:
        raise ZooError(paragraph(*problems))


def _deal_and_goal_problems(options: GameOptions, cards: CardSet) -> Iterator[Message]:
    """Yield a message for each way in which the set is too small to deal, or to reach the goal."""
    level_name = LEVEL.value_in(options)
    player_count = len(options.players)
    deck_size, max_points = _deck_size_and_max_points(cards, level_name)
    # Each marketplace pile takes a card. Solo needs one more, because an empty deck ends the game.
    cards_needed_besides_hands = (
        cards.levels[level_name].pile_count + 1 if level_name else MAX_PILES
    )
    projects_needed = (
        house_rules.dealt_project_count(options) if options.mode == ADVANCED.name else 0
    )
    for problem, available_count, needed_count in (
        (_FEW_CARDS, deck_size, player_count * HAND_SIZE + cards_needed_besides_hands),
        (_FEW_ENCLOSURES, cards.count_by_card[ENCLOSURE], player_count),
        (_FEW_PROJECTS, len(cards.projects), projects_needed),
    ):
        if available_count < needed_count:
            yield problem.fill(have=available_count, need=needed_count)
    max_points += max(house_rules.head_starts(options))
    if max_points < house_rules.goal(options):
        problem = Message(
            "With this card set a zoo can score only {most} of {goal}. "
            "Add animals, habitats or food, or lower the goal."
        )
        yield problem.fill(most=max_points, goal=house_rules.goal(options))


@lru_cache(maxsize=8)
def _deck_size_and_max_points(cards: CardSet, level_name: str | None) -> tuple[int, int]:
    """The size of the deck, and an estimate of the highest score that its cards allow."""
    deck = cards.deck(boosts=False)
    if level_name:
        level = cards.levels[level_name]
        # All the candidates for a slot score the same. Prefer one that can share an exhibit,
        # because sharing leaves room for another animal.
        animals = (min(candidates, key=lives_alone) for candidates in level.animal_slots)
        deck = (*level.always_in_deck, *animals)
    return len(deck), _max_points(Counter(deck))


def _max_points(copies: Counter[Card]) -> int:
    """The score of a zoo that gets every card, and places the highest-scoring animals first."""
    total_points = AVIARY.points * copies[AVIARY]
    # Each habitat card has two spots. An animal that lives alone takes up both.
    spots_left = Counter(
        {card.name: 2 * count for card, count in copies.items() if card.kind == "habitat"}
    )
    food_left = Counter({card.name: copies[card] for card in (MEAT, VEGETABLES)})
    for animal in sorted(copies.elements(), key=lambda card: (-card.points, card.name)):
        if animal.kind == "bird" and copies[AVIARY]:
            total_points += animal.points
        elif animal.habitat and animal.diet:
            food_name = max(FOODS_BY_DIET[animal.diet], key=lambda name: food_left[name])
            spots_needed = 2 if lives_alone(animal) else 1
            if food_left[food_name] and spots_left[animal.habitat] >= spots_needed:
                food_left[food_name] -= 1
                spots_left[animal.habitat] -= spots_needed
                total_points += animal.points
    return total_points
