"""The screen and the menus of New York Zoo."""

from collections import Counter
from itertools import cycle

import pytest
from rich.cells import cell_len

import zooon
from tests.playing import NAMES, ONE_OF_EACH, at, each_decision, start, table_id
from zooon.bots.tournament import play_out
from zooon.terminal.drawing.output import sprite_of
from zooon.terminal.drawing.symbols import NEW_YORK_ANIMALS
from zooon.terminal.new_york.pages import PAGES
from zooon.terminal.new_york.targets import BoardOf, Cell, HouseOf, PenOf, StopAt, Tile
from zooon.terminal.table.race import race
from zooon.terminal.table.scene import Caption

from .tables import (
    ASCII,
    FULL,
    NO_COLOUR,
    Player,
    as_text,
    by_clicks,
    by_keys,
    decision_in,
    session_of,
    stage_of,
    texts_by_target,
)

TABLES = [*ONE_OF_EACH[4:], ("new-york", 5, {}), ("new-york", 1, {"board": "large"})]


def assert_all_in_sight(player, game, look):
    state, rows = game.state, player.rows()
    texts, seat, shown = texts_by_target(rows), state.decider, as_text(rows, look)
    assert len(rows) <= 22
    assert max(map(cell_len, shown.split("\n"))) <= 80
    assert shown.isascii() or not look.is_ascii
    assert player.decision.menu.question in shown
    assert all(choice.target in texts for choice in player.decision.menu.choices[1:])
    assert all(HouseOf(seat, n) in texts for n in range(state.zoo.board.houses))
    if not state.zoo.tiles:
        assert all(Tile(shape) in texts for shape in state.attractions)
        assert state.setup.is_solo or HouseOf((seat + 1) % len(state.zoos), 0) in texts
    for index, pen in enumerate(state.zoo.pens if look.colours else ()):
        assert (
            not pen.kind
            or texts[PenOf(seat, index)].count(NEW_YORK_ANIMALS[pen.kind]) == pen.animals
        )


@pytest.mark.parametrize("table", TABLES, ids=table_id)
def test_all_that_matters_is_in_sight(table):
    looks = cycle([FULL, NO_COLOUR, ASCII])
    for game in each_decision(start(table)):
        if len(game.steps) % 11 == 0 and not game.is_over:
            with stage_of(look=(look := next(looks))) as stage:
                player = Player(stage, game)
                # While a tile is being placed, the cells and not the enclosures are pointed at.
                if not player.decision.picker:
                    assert_all_in_sight(player, game, look)


@pytest.mark.parametrize("size", [(40, 8), (80, 24), (200, 55)], ids=str)
def test_the_last_screen_has_every_board_and_the_race(size):
    game = start(TABLES[2])
    play_out(game, [zooon.make_bot("easy")] * 5)
    session = session_of(game)
    rows = session.table.draw_end(session.scene(None, Caption("Well played")), *size).body.rows
    assert all(HouseOf(seat, 0) in texts_by_target(rows) for seat in range(5))
    last = [line.split()[-1] for line in as_text(rows).split("\n")[-5:]]
    assert last == [str(score) for score in game.scores.values()]


def reached(player, inputs):
    """A tile that can be picked up counts as all of its moves. The next test drops it."""
    moves, decision = set(), player.decision
    if decision.picker:
        return set(decision.choice.moves)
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
@pytest.mark.parametrize("table", TABLES[:3], ids=table_id)
def test_every_legal_move_can_be_pointed_out_and_no_other(table, inputs):
    jobs = Counter()
    with stage_of() as stage:
        for game in each_decision(start(table, 2), 2):
            if len(game.legal_moves()) > 1:
                jobs[job := game.state.tasks[0].job] += 1
                if jobs[job] in (1, 6):
                    assert reached(Player(stage, game), inputs) == set(game.legal_moves())
    assert {"move", "take", "stock"} < set(jobs)


def test_the_mouse_drops_a_tile_on_every_place_where_it_fits_and_on_no_other():
    game = at("new-york", bays={2: ["XXX/X.."]}, free={"Ann": "e1 f1 g1 e2 f2 g2 e3 f3 g3 n9"})
    game.play("move 1")
    with stage_of() as stage:
        player, dropped = Player(stage, game), set()
        cells = [target for target in stage.window.regions() if isinstance(target, Cell)]
        for turn in [*["wheel-down"] * 4, "right-click", *["wheel-up"] * 3]:
            player.give(turn)
            dropped |= {move for cell in cells for move in player.click(cell) or ()}
    assert dropped == set(game.legal_moves())


def test_pointing_at_a_name_brings_that_board_into_sight():
    with stage_of() as stage:
        player = Player(stage, at("new-york", 5))
        assert HouseOf(4, 0) not in stage.window.regions()
        player.hover(BoardOf(4))
        assert HouseOf(4, 0) in stage.window.regions()


def test_a_stop_that_is_out_of_bounds_says_why():
    with stage_of() as stage:
        player = Player(stage, at("new-york", houses={"Ann": ""}))
        assert player.click(StopAt(1)) is None
        assert "no animal to spare" in player.text()


def test_the_whole_strip_fits_one_screen_and_starts_at_the_elephant():
    for players in (1, 2, 5):
        game = start(("new-york", players, {}))
        rows = sprite_of(PAGES["strip"].show(game.view(None), ""), 78).rows
        assert len(rows) <= 22
        assert as_text(rows).count("█") == sum(
            t.bit_count() for bay in game.state.bays for t in bay
        )
    game.play("move 1")
    rows = sprite_of(PAGES["strip"].show(game.view(None), ""), 78).rows
    assert as_text(rows[1:]).startswith("2🐘")


def test_a_large_window_has_every_board_and_the_animals_pictures():
    with stage_of((120, 36)) as stage:
        text = Player(stage, at("new-york", 5)).text()
    assert (text.count("to cover"), "Kangaroo" in text, "▀" in text) == (5, True, True)


def test_a_player_called_round_has_a_row_of_their_own_in_the_race():
    session = session_of(zooon.new_game("new-york", ["round", "Ben"], 1))
    rows = session.table.draw_end(session.scene(None, Caption()), 80, 22).body.rows
    race_rows = [line.split() for line in as_text(rows).split("\n")[-3:]]
    assert race_rows == [["round", "0", "1"], ["round", "-107", "-107"], ["Ben", "-105", "-105"]]


def test_escape_leaves_a_tile_that_was_picked_from_a_narrowed_menu():
    decision = decision_in(at("new-york"))
    decision.narrow("move 1")
    decision.step(1)
    assert (decision.pick(), len(decision.picker.moves())) == ((), 2)
    decision.back()
    assert (decision.picker, len(decision.menu.choices)) == (None, 4)


def test_the_race_is_the_scores_by_round():
    game = zooon.new_game("new-york", NAMES[:2], 1)
    play_out(game, [zooon.make_bot("easy")] * 2)
    history = race(game.view(None))
    assert (history[0], history[-1]) == ((-107, -105), tuple(game.scores.values()))
    assert len(history) == game.state.round + 1
