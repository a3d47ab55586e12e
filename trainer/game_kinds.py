"""The kinds of game that the hard bot's neural nets train on, some with altered cards or goals."""

import random
from dataclasses import replace
from pathlib import Path
from typing import Literal, NamedTuple

import zooon
from zooon.engine.zoo_on.cards import ENCLOSURE, FOODS_BY_DIET, Card, CardSet, Level, card
from zooon.engine.zoo_on.options import LEVEL
from zooon.engine.zoo_on.state import Setup

CARDS_PATH = Path(__file__).with_name("cards.toml")


class GameKind(NamedTuple):
    mode: Literal["family", "advanced", "solo"]
    player_count: int = 1
    teams: bool = False
    level: str | None = None

    def __str__(self) -> str:
        if self.level:
            return f"{self.mode}, {self.level}"
        name = f"{self.mode}, {self.player_count} players"
        return f"{name} in teams" if self.teams else name

    def new_game(self, seed: int) -> zooon.ZooOnGame:
        options: dict[str, object] = {"cards": CARDS_PATH}
        if self.teams:
            options["teams"] = True
        if self.level:
            options["level"] = self.level
        player_names = list("ABCDEF"[: self.player_count])
        return zooon.new_game(self.mode, player_names, seed, **options)

    def setup(self) -> Setup:
        return self.new_game(seed=0).state.setup


# A share is a relative frequency in training. A seating is (player count, whether in teams).
_SEATING_SHARES = {
    (2, False): 24,
    (3, False): 4,
    (4, False): 5,
    (5, False): 1,
    (6, False): 1,
    (4, True): 2,
    (6, True): 1,
}
_MODE_SHARES: dict[Literal["family", "advanced"], int] = {"family": 3, "advanced": 1}
_MULTIPLAYER_SHARES = {
    GameKind(mode, players, teams): seating_share * mode_share
    for (players, teams), seating_share in _SEATING_SHARES.items()
    for mode, mode_share in _MODE_SHARES.items()
}
_SOLO_KINDS = [GameKind("solo", level=level) for level in LEVEL.choices]
# The trainer's C++ copy of the rules is compared with the Python engine in each of these kinds.
COMPARED_KINDS = [*_MULTIPLAYER_SHARES, *_SOLO_KINDS]

_CHANCE_OF_ALTERED_GOAL = 0.12
_CHANCE_OF_ALTERED_CARDS = 0.12
# When the cards of a solo game are altered, a few cards are also dropped from its deck at random.
_CHANCE_OF_STAYING_IN_SOLO_DECK = 0.95


def solo_setups(rng: random.Random, count: int) -> list[Setup]:
    setups = [kind.setup() for kind in _SOLO_KINDS]
    return [_sometimes_altered(rng.choice(setups), rng) for _ in range(count)]


def multiplayer_setups(rng: random.Random, count: int) -> list[Setup]:
    setups = [kind.setup() for kind in _MULTIPLAYER_SHARES]
    shares = list(_MULTIPLAYER_SHARES.values())
    return [_sometimes_altered(setup, rng) for setup in rng.choices(setups, shares, k=count)]


def _sometimes_altered(setup: Setup, rng: random.Random) -> Setup:
    """To prepare the net for custom games, sometimes change the goal or the cards."""
    if rng.random() < _CHANCE_OF_ALTERED_GOAL:
        highest_goal = 70 if setup.solo else 100
        setup = replace(setup, goal=rng.randint(10, highest_goal))
    if rng.random() < _CHANCE_OF_ALTERED_CARDS:
        setup = _with_altered_cards(setup, rng)
    return setup


def _with_altered_cards(setup: Setup, rng: random.Random) -> Setup:
    """Change the animals and habitats, and the number of habitat and food cards."""
    cards = setup.cards
    replacements = _random_replacements(cards, rng)
    # Start every habitat at 0 copies, so that it stays listed in the set even if `replacements`
    # merges it into another habitat.
    count_by_card = {old: 0 for old in cards.count_by_card if old.kind == "habitat"}
    for old, count in cards.count_by_card.items():
        count_is_fixed = (
            old is ENCLOSURE or old.is_animal_or_bird or old.kind == "aviary" or old.boost
        )
        if not count_is_fixed:
            count = round(count * rng.uniform(0.6, 1.25))
        new = replacements[old]
        count_by_card[new] = count_by_card.get(new, 0) + count
    level = None
    if setup.solo:
        kept_deck_cards = [
            old
            for old in setup.solo.always_in_deck
            if rng.random() < _CHANCE_OF_STAYING_IN_SOLO_DECK
        ]
        level = Level(
            setup.solo.pile_count,
            tuple(replacements[old] for old in kept_deck_cards),
            tuple(tuple(replacements[old] for old in slot) for slot in setup.solo.animal_slots),
        )
    return replace(
        setup,
        cards=CardSet(
            count_by_card,
            cards.projects,
            levels={},
            emoji={},
            looks_like={},
            built_in_name_by_card_name={},
            source={},
        ),
        solo=level,
    )


def _random_replacements(cards: CardSet, rng: random.Random) -> dict[Card, Card]:
    """Choose what each card becomes. Diets and points change, and some habitats merge."""
    habitat_names = [habitat.name for habitat in cards.habitats]
    kept_count = rng.choice([2, 3, 4, 4, 5, 5])
    kept_names = rng.sample(habitat_names, kept_count)
    merged_into = {
        name: name if name in kept_names else rng.choice(kept_names) for name in habitat_names
    }
    diet_shares = [rng.random() for _ in FOODS_BY_DIET]
    max_points_change = rng.choice([1, 3, 6])

    def replacement(old: Card) -> Card:
        if old.boost or old.kind not in ("habitat", "animal", "bird"):
            return old
        if old.kind == "habitat":
            return cards.card_by_name[merged_into[old.name]]
        points = max(1, old.points + rng.randint(-max_points_change, max_points_change))
        if old.habitat is None:  # A bird has no habitat and no diet.
            return card(old.name, old.kind, points)
        [diet] = rng.choices(list(FOODS_BY_DIET), diet_shares)
        return card(old.name, old.kind, points, merged_into[old.habitat], diet)

    return {old: replacement(old) for old in cards.count_by_card}
