"""Plain mode for somebody who cannot see the table."""

import random
import re

import pytest

import zooon
from benchmarks.words import words_in_a_turn
from tests.playing import ONE_OF_EACH, at, each_decision, start, table_id
from zooon.engine.new_york.shapes import mask_of, read_shape, shape_of
from zooon.terminal.fronts.plain.choices import (
    lines_for_person,
    numbered_choices,
    pick_choice,
    why_number_is_refused,
)
from zooon.terminal.new_york.words.places import cells_in_words, shape_in_words

from .tables import decision_in
from .terminals import saved

NOTATION = re.compile(r"^(draw|play|build|discard|move|place|take|stock|breed) |@|…")


def answer(zooon_cli, path, line):
    return zooon_cli("resume", path, typed=line)[1].split("Ann> ")[1].partition("\n")[2]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("hand", "Hand of Ann: Lion 10"),
        ("market", "Marketplace: m1 Wolf 8"),
        ("score", "Points: Ann 0."),
        ("moves", "Ann: Draw a card"),
    ],
)
def test_zoo_on_says_one_thing_again(line, words, zooon_cli, tmp_path):
    position = {"hands": {"Ann": "lion"}, "market": ["wolf", "meat"]}
    said = answer(zooon_cli, saved(tmp_path / "game.json", "solo", ["Ann"], **position), line)
    assert (said.startswith(words), len(said) < 250) == (True, True)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("zoo", "Zoo of Ann: 80 cells free, fox in houses, 2 houses free."),
        ("board", "Free cells: e1 to k1;"),
        ("score", "Cells to cover: Ann 80."),
        ("strip", "Space 2: a T of 4; 1 under it."),
        ("strip 2", "Space 2: a T of 4; under it, a line of 4."),
        ("strip 99", "Refused: The spaces are 1 to 25."),
        ("attractions", "Attractions left: a line of 2, 2 times; a single cell, without limit."),
        ("card attractions", "Attractions left: a line of 2, 2 times; a single cell, without"),
    ],
)
def test_new_york_says_one_thing_again_and_draws_nothing(line, words, zooon_cli, tmp_path):
    position = {
        "bays": {2: ["XXX/.X.", "XXXX"]},
        "houses": {"Ann": "fox"},
        "attractions": ["XX", "XX"],
    }
    said = answer(zooon_cli, saved(tmp_path / "game.json", "new-york", ["Ann"], **position), line)
    assert (said.startswith(words), said.isascii(), len(said) < 500) == (True, True, True)


@pytest.mark.parametrize("prefix", ["u", "un"])
def test_a_newer_command_takes_no_prefix_from_undo(prefix, zooon_cli):
    output = zooon_cli("play", "solo", "--seed", 1, typed=f"enclosure\n{prefix}")[1]
    assert "The move was taken back." in output


def test_no_two_tiles_read_alike():
    tiles = at("new-york").components
    shapes = {shape_of(tile) for tile in (*tiles.enclosures, *tiles.attractions)}
    assert len({*map(shape_in_words, shapes)}) == len(shapes) > 30
    assert shape_in_words(read_shape("X/X/X")) == "a line of 3"
    assert shape_in_words(read_shape("XXXXX/.X...")).endswith("1 to 5, then 2")


def test_cells_are_said_as_runs():
    cells = mask_of([(0, 4), (0, 5), (0, 6), (1, 0), (1, 2), (1, 3)])
    assert cells_in_words(cells) == "e1 to g1; a2 and c2 to d2"


@pytest.mark.parametrize("table", ONE_OF_EACH[1:], ids=table_id)
def test_numbers_alone_make_a_legal_move_and_no_two_choices_read_alike(table):
    rng = random.Random(1)
    for game in each_decision(start(table)):
        if len(game.steps) % 13 == 0 and len(game.legal_moves()) > 1:
            decision, moves = decision_in(game), ()
            while not moves:
                said = [line.partition(". ")[2] or line for line in lines_for_person(decision)]
                assert len(set(said)) == len(said)
                assert not [line for line in said if NOTATION.search(line)]
                moves = pick_choice(decision, rng.choice([*numbered_choices(decision).values()]))
            copy = game.copy()
            for move in moves:
                copy.play(move)
            assert len(copy.steps) > len(game.steps)


def test_a_choice_has_the_number_of_its_steps():
    game = at("new-york", houses={"Ann": ""})
    numbered = numbered_choices(decision_in(game))
    assert {f"move {number}" for number in numbered} == {str(move) for move in game.legal_moves()}
    assert "1" not in numbered


def test_in_solo_no_number_stands_for_other_steps_than_its_own():
    numbered = numbered_choices(decision_in(zooon.new_game("new-york", ["Ann"], seed=8)))
    assert {"0", "free"} < set(numbered)
    assert all(f"move {key}" == str(choice.moves[0]) for key, choice in numbered.items())


def test_a_tile_is_offered_a_few_fits_in_different_parts_of_the_board():
    game = zooon.new_game("new-york", seed=4)
    game.play("move 1")
    fits = numbered_choices(decision_in(game)).values()
    assert len({fit.label for fit in fits}) == len(fits) == 5
    assert {fit.move_to_play for fit in fits} < set(game.legal_moves())


@pytest.mark.parametrize(
    ("mode", "seated", "most"),
    [("family", ["Ann", "bot:normal"], 120), ("new-york", ["Ann", "bot:normal"], 165)],
)
def test_a_turn_at_a_terminal_takes_few_words(mode, seated, most):
    assert 50 < words_in_a_turn(mode, seated, games=1) <= most


def test_a_number_that_is_not_listed_plays_no_other_card():
    zoos = {"Ann": ["enclosure savanna", "enclosure"]}
    decision = decision_in(at(phase="action", hands={"Ann": "forest lion"}, zoos=zoos))
    assert "2" not in numbered_choices(decision)
    assert "Lion" in why_number_is_refused(decision, "2")
    assert why_number_is_refused(decision, "9") == "That is not one of the choices."
    assert why_number_is_refused(decision, "forest 2") is None
