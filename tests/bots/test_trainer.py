"""The trainer's C++ gives what the Python gave when it was recorded.

No test here needs today's engine to agree with the C++: `python -m trainer --compare` checks that.
After training, or a change to both sides, `python -m trainer --record` makes the recording afresh.
"""

import shutil
import tomllib
from dataclasses import replace

import pytest

from trainer import __main__ as command
from trainer import comparison, game_kinds, recording
from trainer.compiled import Encoder, as_array, build
from zooon.bots.zoo_on.columns import CERTAIN_WIN_LOG_ODDS
from zooon.engine.zoo_on import RULES
from zooon.engine.zoo_on.cards import action_card

pytestmark = pytest.mark.skipif(not shutil.which("c++"), reason="the trainer needs a compiler")

FAMILY = game_kinds.GameKind("family", 2)
SOLO = game_kinds.GameKind("solo", level="beginner")


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return build(tmp_path_factory.mktemp("trainer"), ("-O0",))


@pytest.fixture(scope="module")
def recorded():
    return {trace.game_kind_name: trace for trace in recording.read(recording.PATH)}


@pytest.fixture
def run_trainer(library, monkeypatch, tmp_path):
    """Run the command with the library that is already built. It writes only in `tmp_path`."""
    monkeypatch.setattr(command, "build", lambda folder: library)
    monkeypatch.setattr(recording, "PATH", tmp_path / "recording.json.xz")
    return lambda *options: command.main(["--games", "1", "--out", str(tmp_path), *options])


@pytest.mark.parametrize("game_kind", [str(game_kind) for game_kind in game_kinds.COMPARED_KINDS])
def test_the_successors_and_the_odds_are_as_recorded(library, recorded, game_kind):
    assert list(comparison.differences(library, recorded[game_kind])) == []


def test_the_recording_is_small_and_has_every_boost_played(recorded):
    played = {
        decision.played.split()[1]
        for trace in recorded.values()
        for decision in trace.decisions
        if decision.played.startswith("play ")
    }
    assert played >= set(tomllib.loads(game_kinds.CARDS_PATH.read_text("utf-8"))["boosts"])
    assert recording.PATH.stat().st_size < 300_000


def test_a_finished_game_is_a_sure_win_for_its_winner_and_a_sure_loss_for_the_other(
    library, recorded
):
    trace = recorded[str(FAMILY)]
    weights = comparison.shipped_weights(is_solo=False)
    finals = trace.evaluations[-FAMILY.player_count :]
    odds = [library.odds(as_array(trace.setup + end.state + end.unseen), weights) for end in finals]
    assert sorted(odds) == [-CERTAIN_WIN_LOG_ODDS, CERTAIN_WIN_LOG_ODDS]


def test_the_trainers_player_wins_most_solo_games_with_the_shipped_weights(library, recorded):
    setup = as_array(recorded[str(SOLO)].setup)
    assert library.win_rate(setup, comparison.shipped_weights(is_solo=True), 12) > 0.6


def test_other_successors_are_reported(library, recorded):
    trace = recorded[str(FAMILY)]
    wrong = replace(trace.decisions[1], successors_digest="other")
    [report] = comparison.differences(library, replace(trace, decisions=[wrong], evaluations=[]))
    assert f"'family, 2 players', after {wrong.moves_made} moves: the successors" in report


def test_other_odds_are_reported(library, recorded):
    trace = recorded[str(SOLO)]
    wrong = replace(trace.evaluations[0], odds=trace.evaluations[0].odds + 0.05)
    [report] = comparison.differences(library, replace(trace, decisions=[], evaluations=[wrong]))
    assert "'solo, beginner', after 0 moves: the log odds of player 1" in report


@pytest.mark.parametrize("options", [[], ["--compare"], ["--record"]], ids=str)
def test_the_trainer_refuses_when_a_rule_has_changed(run_trainer, monkeypatch, tmp_path, options):
    class ChangedRules:
        legal_moves = staticmethod(RULES.legal_moves)
        winners = staticmethod(RULES.winners)

        @staticmethod
        def apply(state, move):
            RULES.apply(state, move)
            state.enclosures += 100

    monkeypatch.setattr(comparison, "RULES", ChangedRules)
    first_move = FAMILY.new_game(comparison.SEED).legal_moves()[0]
    with pytest.raises(SystemExit, match=f"'family, 2 players'.* after 0 moves: .*'{first_move}'"):
        run_trainer(*options)
    assert list(tmp_path.glob("*.*")) == []


def test_when_both_sides_agree_only_record_writes_a_recording(
    recorded, run_trainer, monkeypatch, tmp_path
):
    monkeypatch.setattr(game_kinds, "COMPARED_KINDS", [SOLO])
    monkeypatch.setattr(comparison, "trace_game", lambda game_kind: recorded[str(game_kind)])
    run_trainer("--compare")
    assert list(tmp_path.glob("*.*")) == []
    run_trainer("--record")
    assert list(tmp_path.glob("*.*")) == [recording.PATH]
    assert recording.read(recording.PATH) == [recorded[str(SOLO)]]


def test_a_boost_that_the_trainers_cards_lack_changes_nothing_for_it():
    setup = game_kinds.GameKind("advanced", 2).setup()
    cards = replace(
        setup.cards, count_by_card={action_card("a-new-boost"): 0, **setup.cards.count_by_card}
    )
    assert Encoder(replace(setup, cards=cards)).encode_setup() == Encoder(setup).encode_setup()
