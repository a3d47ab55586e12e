"""Choosing a move of New York Zoo with the keys and the mouse."""

from collections import Counter
from copy import copy

import pytest

import zooon
from tests.playing import (
    at,
    each_decision,
    start,
)
from zooon.engine.new_york.shapes import placements_neatest_first, read_shape
from zooon.terminal.flow.playing import play
from zooon.terminal.new_york.targets import (
    CellTarget,
    StopTarget,
)
from zooon.terminal.new_york.tile_picker import TilePicker

from .tables import (
    FULL,
    Player,
    by_clicks,
    by_keys,
    decision_in,
    screen_state_of,
)
from .test_new_york import LOOKS, TABLES


def reached(player, inputs):
    """A tile that can be picked up counts as all of its moves. The next test drops it."""
    moves, decision = set(), player.decision
    if decision.picker:
        return set(decision.choice_at_cursor.moves)
    for give in inputs(player):
        menu, cursor = decision.menu, decision.cursor
        if isinstance(answer := give(), tuple):
            moves |= set(answer)
        elif decision.picker or decision.menu is not menu:
            moves |= reached(player, inputs)
            player.give("escape")
        decision.cursor = cursor
    return moves


@pytest.mark.parametrize("inputs", [by_keys, by_clicks])
@pytest.mark.parametrize(
    ("table", "look"),
    [(TABLES[0], FULL), (TABLES[1], FULL), *((TABLES[2], look) for look in LOOKS)],
    ids=str,
)
def test_every_legal_move_can_be_pointed_out_and_no_other(table, look, inputs):
    jobs = Counter()
    with screen_state_of(look=look) as stage:
        for game in each_decision(start(table, 2), 2):
            if len(game.legal_moves()) > 1:
                jobs[job := game.state.tasks[0].job] += 1
                if jobs[job] in (1, 6):
                    assert reached(Player(stage, game), inputs) == set(game.legal_moves())
    assert {"move", "take", "stock"} < set(jobs)


def test_the_mouse_drops_a_tile_on_every_place_where_it_fits_and_on_no_other():
    game = at("new-york", bays={2: ["XXX/X.."]}, free={"Ann": "e1 f1 g1 e2 f2 g2 e3 f3 g3 n9"})
    game.play("move 1")
    with screen_state_of() as stage:
        player, dropped = Player(stage, game), set()
        cells = [target for target in stage.window.regions() if isinstance(target, CellTarget)]
        for turn in [*["wheel-down"] * 4, "right-click", *["wheel-up"] * 3]:
            player.give(turn)
            dropped |= {move for cell in cells for move in player.click(cell) or ()}
    assert dropped == set(game.legal_moves())


def fewest_keys(zoo, shape):
    """For each place where the tile can lie, by a search over the keys."""
    picker = TilePicker(zoo, shape)
    fewest, edge = {picker.cells: 0}, [picker]
    arrows = ["up", "down", "left", "right"]
    for picker in edge:
        for key in [*arrows, *(f"s-{arrow}" for arrow in arrows), "r", "l", "f"]:
            (moved := copy(picker)).press(key)
            if moved.cells not in fewest:
                fewest[moved.cells] = fewest[picker.cells] + 1
                edge.append(moved)
    return fewest


@pytest.mark.parametrize("shape", ["X", "XX/X.", "XXXX/X...", "XXXXX/XX..."])
def test_a_tile_is_placed_anywhere_in_ten_keys(shape):
    game = start(TABLES[3])
    fewest = fewest_keys(game.state.zoo, read_shape(shape))
    places = placements_neatest_first(
        read_shape(shape), game.state.zoo.board.all_cells, game.state.zoo.free
    )
    assert max(fewest[cells] for cells in places) + len(["enter"]) <= 10


def test_a_turn_with_only_one_stop_is_shown_before_it_is_played(launch, tmp_path, monkeypatch):
    game = zooon.new_game("new-york", ["Ann", "Ben"], seed=21, short=True)
    while game.state.tasks[0].job == "start":
        game.play(game.legal_moves()[0])
    zooon.save(game, tmp_path / "game.json")
    monkeypatch.setattr(play, "TURN_PAUSE_SECONDS", 60)
    terminal = launch("resume", str(tmp_path / "game.json"))
    terminal.expect("You have only one choice")
    assert "2 steps. Take penguin and kangaroo" in terminal.text
    assert "Ben  Laid the starting tiles" in terminal.text


def test_a_stop_that_is_out_of_bounds_says_why():
    with screen_state_of() as stage:
        player = Player(stage, at("new-york", houses={"Ann": ""}))
        assert player.click(StopTarget(1)) is None
        assert "no animal to spare" in player.text()


def test_the_offered_stock_parts_a_pair_only_if_it_must_and_then_says_so():
    pens = ["e1 f1 g1 h1 i1 f2 i2: 2 fox", "a9 b9 c9 d9: 3 penguin"]

    def offered(**position):
        game = at("new-york", bays={2: ["XXXX"]}, **position)
        game.play("move 1")
        game.play("place a6 b6 c6 d6")
        decision = decision_in(game)
        while not (moves := decision.pick()):
            pass
        return str(moves[0]), decision.choice_at_cursor.about

    assert offered(pens={"Ann": pens}, houses={"Ann": "fox"})[0] == "stock fox house"
    move, about = offered(pens={"Ann": pens}, houses={"Ann": ""})
    assert (move, "pair" in about) == ("stock penguin pen2", False)
    move, about = offered(pens={"Ann": pens[:1]}, houses={"Ann": ""})
    assert (move, "breaks up a breeding pair" in about) == ("stock fox pen1", True)


def test_escape_leaves_a_tile_that_was_picked_from_a_narrowed_menu():
    decision = decision_in(at("new-york"))
    decision.narrow("move 1")
    decision.move_cursor(1)
    assert (decision.pick(), len(decision.picker.moves_to_play())) == ((), 2)
    decision.back()
    assert (decision.picker, len(decision.menu.choices)) == (None, 4)
