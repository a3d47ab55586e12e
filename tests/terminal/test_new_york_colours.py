"""The colours that set New York Zoo's enclosures apart."""

from itertools import combinations

import zooon
from tests.playing import ONE_OF_EACH, sensible_decisions, start
from zooon.bots.tournament import play_out
from zooon.engine.new_york.shapes import coordinates_of, neighbours_of
from zooon.terminal.drawing.look import WHITE
from zooon.terminal.new_york.drawing.art import Marks
from zooon.terminal.new_york.drawing.cells import BoardScene, cell_appearances, enclosure_fills

from .tables import FULL, Player, screen_state_of


def test_enclosures_that_touch_never_look_alike():
    game = start(ONE_OF_EACH[4], 3)
    play_out(game, [zooon.make_bot("easy")] * 2)
    for zoo in game.state.zoos:
        cells = tuple(pen.cells for pen in zoo.pens)
        for (one, fill), (other, its_fill) in combinations(
            zip(cells, enclosure_fills(cells), strict=True), 2
        ):
            assert fill != its_fill or not one & neighbours_of(other)


def test_two_nearly_full_enclosures_that_touch_do_not_run_together():
    unmarked, pairs_seen = Marks(FULL, None, None, frozenset(), frozenset()), 0
    for game in sensible_decisions(start(("new-york", 2, {}), 21), "normal"):
        for seat, zoo in enumerate(game.state.zoos):
            cells = cell_appearances(BoardScene(zoo, seat, unmarked))
            nearly_full = [pen.cells for pen in zoo.pens if pen.size - pen.animal_count == 1]
            tints = {pen: cells[next(coordinates_of(pen))].fill.tint for pen in nearly_full}
            assert not tints or WHITE in tints.values()
            for one, other in combinations(nearly_full, 2):
                if one & neighbours_of(other):
                    assert tints[one] != tints[other]
                    pairs_seen += 1
    assert pairs_seen


def test_a_stop_under_the_board_does_not_look_like_a_nearly_full_enclosure():
    with screen_state_of() as stage:
        rows = Player(stage, start(("new-york", 2, {}))).rows()
    stops = [span for row in rows for span in row if span.text.startswith("•")]
    assert stops
    assert all(WHITE.style(FULL) not in stop.style for stop in stops)
