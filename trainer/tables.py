"""The tables that the nets learn at: mostly the usual game, and some with other cards or goals."""

import random
from dataclasses import replace

import zooon
from zooon.engine.zoo_on.cards import DIETS, ENCLOSURE, Card, CardSet, Level, card
from zooon.engine.zoo_on.options import LEVEL
from zooon.engine.zoo_on.state import Setup, State

# How often each is played, by its number of players and whether they are in teams.
_SEATINGS = {(2, False): 24, (3, False): 4, (4, False): 5, (5, False): 1, (6, False): 1}
_SEATINGS |= {(4, True): 2, (6, True): 1}
OTHER_GOALS, OTHER_CARDS = 0.12, 0.12


def usual(mode: str, players: int, teams: bool = False, **options: object) -> Setup:
    options |= {"teams": True} if teams else {}
    state = zooon.new_game(mode, [*"ABCDEF"[:players]], 0, position=None, **options).state
    assert isinstance(state, State)
    return state.setup


def solo(rng: random.Random, count: int) -> list[Setup]:
    setups = [usual("solo", 1, level=level) for level in LEVEL.rungs]
    return [_varied(rng.choice(setups), rng) for _ in range(count)]


def together(rng: random.Random, count: int) -> list[Setup]:
    modes = ("family", "advanced")
    setups = [usual(mode, *seating) for seating in _SEATINGS for mode in modes]
    weights = [weight * share for weight in _SEATINGS.values() for share in (3, 1)]
    return [_varied(setup, rng) for setup in rng.choices(setups, weights, k=count)]


def _varied(setup: Setup, rng: random.Random) -> Setup:
    if rng.random() < OTHER_GOALS:
        setup = replace(setup, goal=rng.randint(10, 70 if setup.solo else 100))
    return _with_other_cards(setup, rng) if rng.random() < OTHER_CARDS else setup


def _with_other_cards(setup: Setup, rng: random.Random) -> Setup:
    """Other diets and points, perhaps fewer habitats, and more or fewer of the rest."""
    cards = setup.cards
    habitats = [each.name for each in cards.copies if each.kind == "habitat" and not each.boost]
    kept = rng.sample(habitats, rng.choice([2, 3, 4, 4, 5, 5]))
    moved = {name: name if name in kept else rng.choice(kept) for name in habitats}
    diets, spread = [rng.random() for _ in DIETS], rng.choice([1, 3, 6])

    def changed(old: Card) -> Card:
        if old.boost or old.kind not in ("habitat", "animal", "bird"):
            return old
        if old.kind == "habitat":
            return cards.named[moved[old.name]]
        points = max(1, old.points + rng.randint(-spread, spread))
        if old.habitat is None:
            return card(old.name, old.kind, points)
        return card(old.name, old.kind, points, moved[old.habitat], rng.choices([*DIETS], diets)[0])

    new = {old: changed(old) for old in cards.copies}
    copies = {each: 0 for each in cards.copies if each.kind == "habitat"}
    for old, count in cards.copies.items():
        is_fixed = old is ENCLOSURE or old.sort == "animal" or old.kind == "aviary" or old.boost
        count = count if is_fixed else round(count * rng.uniform(0.6, 1.25))
        copies[new[old]] = copies.get(new[old], 0) + count
    level = setup.solo and Level(
        setup.solo.piles,
        tuple(new[old] for old in setup.solo.fixed if rng.random() < 0.95),
        tuple(tuple(new[old] for old in slot) for slot in setup.solo.slots),
    )
    return replace(
        setup,
        cards=CardSet(copies, cards.projects, levels={}, emoji={}, looks_like={}, source={}),
        solo=level,
    )
