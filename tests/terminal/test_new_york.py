"""The screen and the menus of New York Zoo."""

import pytest

import zooon
from tests.playing import NAMES, ONE_OF_EACH, at, each_decision, start, table_id
from zooon.bots.tournament import play_out
from zooon.terminal.table.race import race

from .tables import ASCII, Player, decision_in, stage_of

TABLES = [*ONE_OF_EACH[4:], ("new-york", 5, {}), ("new-york", 1, {"board": "large"})]


@pytest.mark.parametrize("table", TABLES, ids=table_id)
def test_every_screen_fits_its_window_and_can_be_ascii(table):
    sizes = [(80, 24), (160, 50), (80, 24), (100, 33)]
    for game in each_decision(start(table)):
        if len(game.steps) % 23 == 0 and not game.is_over:
            width, height = size = sizes[len(game.steps) % len(sizes)]
            with stage_of(size, ASCII) as stage:
                rows = Player(stage, game).text().split("\n")
            assert len(rows) <= height - 2
            assert all(row.isascii() and len(row) <= width for row in rows)


def reachable(decision):
    """The moves that the arrows and Enter can get to."""
    moves = set()
    for choice in decision.menu.choices:
        decision.cursor = choice.target
        if choice.picker or choice.plays:
            moves |= set(choice.moves)
        else:
            decision.pick()
            moves |= reachable(decision)
            decision.back()
    return moves


@pytest.mark.parametrize("table", TABLES[:2], ids=table_id)
def test_the_menus_lead_to_every_legal_move(table):
    for game in each_decision(start(table, 2), 2):
        if not game.is_over and len(game.steps) % 3 == 0:
            decision = decision_in(game)
            assert reachable(decision) == set(game.legal_moves())
            assert len(decision.menu.choices) <= 25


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
