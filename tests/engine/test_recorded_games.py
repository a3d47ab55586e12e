"""The same seed and moves give the same game as in the first release."""

import json
import lzma
from functools import cache

import pytest

from tests.playing import NEW_YORK, ZOO_ON, start, table_id
from tests.recording import RECORDED, ending, observe


@cache
def recorded_games():
    return json.loads(lzma.decompress(RECORDED.read_bytes()))


@pytest.mark.parametrize("table", ZOO_ON + NEW_YORK, ids=table_id)
def test_a_recorded_game_has_the_same_moves_events_refusals_and_end(table):
    recorded = recorded_games()[table_id(table)]
    game = start(table, recorded["seed"])
    for step in recorded["steps"]:
        # The one correction: a bare `discard` with no cards was refused for want of enclosures.
        if step["tried"].get("discard") == "refused: no-enclosures":
            step["tried"]["discard"] = "refused: not-in-hand"
        assert observe(game, step["tried"], step["move"]) == step
    assert ending(game) == recorded["end"]
