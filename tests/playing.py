"""Seeded games for the tests to look at."""

import random
from dataclasses import replace
from pathlib import Path

import zooon

# The cards of the first release. A test that relies on one particular deal uses these, so that a
# new or changed card does not deal it another game.
FIRST_CARDS = Path(__file__).parent / "fixtures/v1/cards.toml"
NAMES = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo"]
LEVELS = ["beginner", "intermediate", "pro", "expert"]

ZOO_ON = [
    *((mode, n, {}) for mode in ("family", "advanced") for n in range(2, 7)),
    *((mode, n, {"teams": True}) for mode in ("family", "advanced") for n in (4, 6)),
    *(("solo", 1, {"level": level}) for level in LEVELS),
]
NEW_YORK = [
    *(("new-york", n, {}) for n in range(1, 6)),
    ("new-york", 1, {"board": "large"}),
    ("new-york", 2, {"short": True}),
]
FOUR_TENS = [
    f"enclosure {stack}"
    for stack in (
        "jungle meat tiger",
        "desert meat cougar",
        "polar meat walrus",
        "forest meat grizzly",
    )
]
ONE_OF_EACH = [
    ("family", 2, {}),
    ("advanced", 3, {}),
    ("advanced", 4, {"teams": True}),
    ("solo", 1, {}),
    ("new-york", 2, {"short": True}),
    ("new-york", 1, {}),
]


def table_id(table):
    mode, players, options = table
    return "-".join([mode, str(players), *(f"{key}={value}" for key, value in options.items())])


def start(table, seed=1):
    mode, players, options = table
    return zooon.new_game(mode, NAMES[:players], seed, **options)


def lively_move(game, rng):
    """Random, but mostly a card played, and above all a boost."""
    moves = game.legal_moves()
    plays = [move for move in moves if move.verb == "play"]
    boosts = [move for move in plays if game.components.card_by_name[move.card].boost]
    verb = rng.choice(sorted({move.verb for move in moves}))
    if plays and rng.random() < 0.85:
        return rng.choice(boosts or plays)
    return rng.choice([move for move in moves if move.verb == verb])


def each_decision(game, seed=1):
    """The same game object before every move, and once more when it is over."""
    rng = random.Random(seed)
    for _ in range(20_000):
        yield game
        if game.is_over:
            return
        game.play(lively_move(game, rng))
    raise AssertionError("the game did not end")


def sensible_decisions(game, level="normal"):
    """The game before each move of a bot."""
    bot = zooon.make_bot(level)
    while not game.is_over:
        yield game
        game.play(bot.choose(game.view(game.turn)))


def after(table, moves, seed=1):
    for game in each_decision(start(table, seed), seed):
        if len(game.steps) == moves:
            break
    return game


def at(mode="advanced", players=2, cards=None, **position):
    return zooon.new_game(mode, NAMES[:players], 1, cards=cards, position=position)


def exact(game):
    """The set-up is left out: its cards are compared by identity."""
    return replace(game.state.copy(), setup=None), game.events(), game.legal_moves()


def facts(view):
    """All that somebody's own bot can read."""
    names = (name for name in dir(view) if isinstance(getattr(type(view), name, None), property))
    return {name: getattr(view, name) for name in names}
