"""The trainer's compiled rules and inputs are the engine's and the bot's."""

import shutil

import numpy as np
import pytest

from tests.playing import ZOO_ON, each_decision, start, table_id
from trainer.compiled import Numbering, as_row, build
from zooon.engine.zoo_on import RULES

pytestmark = pytest.mark.skipif(not shutil.which("c++"), reason="the trainer needs a compiler")


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return build(tmp_path_factory.mktemp("trainer"), ("-O0",))


def by_the_trainer(library, numbering, state):
    written = np.empty(1 << 19, np.int64)
    length = library.successors(as_row(numbering.of_setup() + numbering.of_state(state)), written)
    found, at = set(), 0
    while at < length:
        found.add(written[at + 1 : at + 1 + written[at]].tobytes())
        at += 1 + written[at]
    return found


def by_the_engine(numbering, state):
    found = set()
    for move in RULES.legal_moves(state):
        RULES.apply(after := state.copy(), move)
        winners = RULES.winners(after) if after.phase == "over" else []
        wins = [zoo in winners for zoo in range(state.setup.zoos)]
        found.add(as_row(wins + numbering.of_state(after)).tobytes())
    return found


@pytest.mark.parametrize("table", ZOO_ON, ids=table_id)
@pytest.mark.parametrize("seed", range(3))
def test_every_move_leads_to_the_same_state_as_in_the_engine(library, table, seed):
    game = start(table, seed)
    numbering = Numbering(game.state.setup)
    for _ in each_decision(game, seed):
        state = game.state
        assert by_the_trainer(library, numbering, state) == by_the_engine(numbering, state)
