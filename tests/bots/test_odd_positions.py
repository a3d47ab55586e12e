"""The hard bot, hints and reviews, with short decks, empty piles and hands, and second steps."""

import random
from itertools import takewhile

import pytest

import zooon
from tests.playing import LEVELS, NAMES, at, lively_move, table_id
from zooon.bots.bot import advise
from zooon.bots.new_york import levels
from zooon.bots.strategy import SearchContext
from zooon.bots.zoo_on.judge import Judge
from zooon.engine.core.generator import Rng
from zooon.engine.core.message import Message
from zooon.engine.core.refusal import Refusal
from zooon.engine.zoo_on.boosts import ACTION_BOOST_BY_NAME
from zooon.files.saves import Occupant, Record
from zooon.terminal.flow.review import as_text, prepare_review
from zooon.terminal.games import TABLES

ZOO_ON = [
    ("family", 2, {}),
    ("family", 5, {}),
    ("advanced", 2, {}),
    ("advanced", 3, {}),
    ("advanced", 4, {"teams": True}),
    *(("solo", 1, {"level": level}) for level in LEVELS),
]
CARDS = zooon.new_game("solo").components.card_by_name
NEW_YORK = [("new-york", 1, {}), ("new-york", 3, {}), ("new-york", 2, {"short": True})]


def odd_zoo_on(table, rng, first_card=None):
    mode, players, options = table
    usual = zooon.new_game(mode, NAMES[:players], rng.randrange(99), **options).position()
    stock = usual["deck"].split()
    if first_card in stock:
        stock.remove(first_card)
    elif first_card:
        return odd_zoo_on(table, rng, first_card)

    def exhibit():
        """One of the deck's animals in its home, or as much of that as there are cards for."""
        animal = next((CARDS[name] for name in stock if CARDS[name].habitat), None)
        food = "meat" if animal and animal.diet == "carnivore" else "vegetables"
        layers = (
            [animal.habitat, food, animal.name][: rng.choice([1, 2, 3, 3, 3])] if animal else []
        )
        found = [*takewhile(stock[:-12].__contains__, layers)] if len(stock) > 30 else []
        for name in found:
            stock.remove(name)
        return " ".join(["enclosure", *found])

    def some(*counts):
        return " ".join(stock.pop() for _ in range(rng.choice(counts)))

    hands = {name: some(0, 0, 1, 2, 5) for name in NAMES[:players]}
    if first_card:
        hands["Ann"] += f" {first_card} {some(2)}"
    position = {
        "phase": "action" if first_card or (hands["Ann"] and rng.random() < 0.5) else "draw",
        "hands": hands,
        "market": [some(0, 0, 1, 3) for _ in usual["market"]],
        "deck": some(1, 2, 4) if mode == "solo" else some(0, 1, 2, 4),
        "discard": some(0, 0, 1, 6),
        "enclosures": rng.choice([0, 1, 5]),
        "zoos": {
            name: [exhibit() for _ in range(rng.choice([0, 1, 3, 6]))] for name in usual["zoos"]
        },
    }
    goal = rng.choice([20, 50])
    return zooon.new_game(mode, NAMES[:players], 1, position=position, goal=goal, **options)


def odd_new_york(table, rng):
    mode, players, options = table
    rows = ["a8 b8 c8 d8", "a9", "h4 i4 j4 i5", "e7 f7"]
    names = NAMES[:players]
    position = {
        "bays": {2: rng.choice([[], ["XXXX"]])},
        "free": {name: " ".join(rng.sample(rows, rng.randint(1, 4))) for name in names},
        "houses": {name: rng.choice(["", "fox", "fox fox penguin"]) for name in names},
        "attractions": rng.choice([[], ["XX"]]),
    }
    return zooon.new_game(mode, names, 1, position=position, **options)


def consult(game):
    """Ask the hard bot for its move, and put a hint into words."""
    view, table = game.view(game.turn), TABLES[game.rules.name]
    assert zooon.make_bot("hard").choose(view) in view.legal_moves()
    advice = advise(view, lambda: False)
    game.copy().play(advice.move)
    assert table.describe_move(view, advice.move) and table.path_of_move(view, advice.move)
    str(table.coach.explain(view, advice))


def play_on_and_review(game, rng, moves):
    for _ in range(moves):
        if not game.is_over:
            consult(game)
            game.play(lively_move(game, rng))
    while not game.is_over:
        game.play(lively_move(game, rng) if game.state.seat in game.state.resigned else "resign")
    work = prepare_review(Record(game, [Occupant()] * len(game.players)))
    assert [*as_text(game, work(lambda: False, lambda share: None))]


@pytest.mark.parametrize("table", ZOO_ON, ids=table_id)
def test_zoo_on_from_odd_positions(table):
    rng = random.Random(table_id(table))
    for _ in range(15):
        play_on_and_review(odd_zoo_on(table, rng), rng, 6)


@pytest.mark.parametrize("boost", ACTION_BOOST_BY_NAME)
def test_each_boost_and_its_second_step_from_odd_positions(boost):
    rng = random.Random(boost)
    for table in ZOO_ON[2:5] * 4:
        game = odd_zoo_on(table, rng, boost)
        if not game.is_over:
            consult(game)
        if plays := [move for move in game.legal_moves() if str(move).startswith(f"play {boost}")]:
            game.play(rng.choice(plays))
        play_on_and_review(game, rng, 2)


@pytest.mark.parametrize("table", NEW_YORK, ids=table_id)
def test_new_york_from_odd_positions(table, monkeypatch):
    monkeypatch.setattr(levels, "HARD_DEPTH", 2)
    monkeypatch.setattr(levels, "HARD_SOLO_HORIZON", 3)
    rng = random.Random(table_id(table))
    for _ in range(8):
        game = odd_new_york(table, rng)
        for _ in range(8):
            if not game.is_over:
                consult(game)
                game.play(lively_move(game, rng))


def test_a_scout_at_the_end_of_the_deck_is_given_an_order():
    position = {"hands": {"Ann": "scout meat"}, "deck": "lion zebra", "discard": "owl"}
    game = zooon.new_game("advanced", ["Ann", "Ben"], position=position | {"phase": "action"})
    game.play("play scout")
    move = zooon.make_bot("hard").choose(game.view("Ann"))
    assert str(move) in ("order lion zebra", "order zebra lion")


def test_hard_plays_no_boost_that_needs_more_cards_than_the_deck_has(monkeypatch):
    """It looks ahead on a deck to which the cards of the next reshuffle have been added."""

    def needs_three_cards(state, move):
        return None if len(state.deck) >= 3 else Refusal("deck-empty", Message("Too few."))

    monkeypatch.setattr(ACTION_BOOST_BY_NAME["ticket-booth"], "check", needs_three_cards)
    piles = ["wolf fox deer", "lion zebra owl", "meat meat polar"]
    game = at(phase="action", hands={"Ann": "ticket-booth meat"}, market=piles, deck="tiger")
    judge = Judge(game.view("Ann"), SearchContext(Rng(0), lambda: False))
    assert "play ticket-booth" not in [str(each.move) for each in judge.ranked_candidates()]
