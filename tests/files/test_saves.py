import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import zooon
from tests.playing import ONE_OF_EACH, after, at, each_decision, exact, lively_move, start, table_id
from zooon.files.autosave import Autosave, unfinished
from zooon.files.saves import Record, Seat

FIXTURES = Path(__file__).parent.parent / "fixtures"


@pytest.mark.parametrize("table", ONE_OF_EACH, ids=table_id)
def test_a_game_saved_and_loaded_at_every_step_equals_one_that_was_not(table, tmp_path):
    game, twin, rng = start(table), start(table), random.Random(1)
    while not game.is_over and len(game.steps) < 150:
        move = lively_move(game, rng)
        assert twin.play(move) == game.play(move)
        zooon.save(twin, tmp_path / "game.json")
        twin = zooon.load(tmp_path / "game.json")
        assert exact(twin) == exact(game)
    assert twin.view("Ann") == game.view("Ann")
    while game.steps:
        game.undo()
        twin.undo()
    assert exact(twin) == exact(game)


@pytest.mark.parametrize("move", ["play visitor ben", "play scout", "discard meat m1"])
def test_a_save_holds_the_middle_of_an_action(move, tmp_path):
    game = at(phase="action", hands={"Ann": "visitor scout meat"})
    game.play(move)
    zooon.save(game, tmp_path / "game.json")
    assert exact(zooon.load(tmp_path / "game.json")) == exact(game)


@pytest.mark.parametrize(
    "path", sorted(FIXTURES.glob("v1/save-*.json")), ids=lambda path: path.stem
)
def test_every_released_save_opens_and_plays_to_the_end(path):
    game, stored = zooon.load(path), json.loads(path.read_text())
    assert game.position() == stored["state"]["position"]
    assert len(game.steps) == len(stored["steps"]) > 0
    *_, finished = each_decision(game)
    assert finished.is_over


def test_a_save_resumes_from_its_state_even_if_its_moves_no_longer_replay(tmp_path):
    game = after(ONE_OF_EACH[0], 10)
    game.steps[0].move = "draw m9"
    zooon.save(game, tmp_path / "game.json")
    loaded = zooon.load(tmp_path / "game.json")
    loaded.play(loaded.legal_moves()[0])
    loaded.undo()
    with pytest.raises(zooon.ZooError, match="other rules"):
        loaded.undo()
    assert exact(loaded) == exact(game)


@pytest.mark.parametrize(
    ("change", "verdict"),
    [
        (lambda text: text[: len(text) // 2], "damaged"),
        (lambda text: text.replace("lion", "lino"), "damaged"),
        (lambda text: text.replace('"version":1', '"version":2', 1), "newer"),
        (lambda text: "a shopping list", "not a zooon save"),
        (lambda text: "[" * 100_000, "not a zooon save"),
        (lambda text: " " * 17_000_000, "16 MB"),
    ],
)
def test_a_bad_save_is_named_as_such_and_left_untouched(change, verdict, tmp_path, zooon_cli):
    path = tmp_path / "game.json"
    zooon.save(at(), path)
    path.write_text(bad := change(path.read_text()))
    status, output = zooon_cli("resume", path)
    assert (status, verdict in output, str(path) in output) == (2, True, True)
    assert path.read_text() == bad


def test_a_save_that_an_editor_has_reformatted_still_opens(tmp_path):
    path, game = tmp_path / "game.json", after(ONE_OF_EACH[1], 20)
    zooon.save(game, path)
    path.write_text(json.dumps(json.loads(path.read_text()), indent=2), "utf-16", newline="\r\n")
    assert exact(zooon.load(path)) == exact(game)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0, 20_000), st.integers(0, 30), st.binary(max_size=4))
def test_a_damaged_save_opens_whole_or_gives_a_zoo_error(tmp_path, where, length, junk):
    original = FIXTURES / "v1/save-advanced.json"
    data = original.read_bytes()
    (tmp_path / "game.json").write_bytes(data[:where] + junk + data[where + length :])
    try:
        loaded = zooon.load(tmp_path / "game.json")
    except zooon.ZooError:
        return
    assert exact(loaded) == exact(zooon.load(original))


def test_two_games_at_once_never_write_over_each_other(tmp_path):
    zooon.save(at(), path := tmp_path / "game.json")
    (one, first), (other, second) = Autosave.resume(path), Autosave.resume(path)
    one.game.play("draw deck")
    other.game.play("draw m1")
    assert first.write(one) is None
    assert "goes on in" in second.write(other)
    assert exact(zooon.load(path)) == exact(one.game)
    assert exact(zooon.load(second.path)) == exact(other.game)
    assert set(unfinished()) == {path, second.path}


def test_a_full_disk_warns_once_keeps_the_old_save_and_recovers(tmp_path, monkeypatch):
    record = Record(at(), [Seat(), Seat()])
    autosave = Autosave.for_new(record, tmp_path / "game.json")
    autosave.write(record)

    def no_space(handle):
        raise OSError(28, "No space left on device")

    record.game.play("draw deck")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", no_space)
        assert "No space left" in autosave.write(record)
        assert autosave.write(record) is None
    assert zooon.load(autosave.path).steps == []
    assert not list(tmp_path.glob(".*"))
    assert autosave.write(record) is None
    assert exact(zooon.load(autosave.path)) == exact(record.game)


def test_play_goes_on_when_the_folder_cannot_be_written(home, zooon_cli):
    home.write_text("a file where the folder should be")
    status, output = zooon_cli(
        "play", "solo", "--seed", 1, typed="draw enclosure\nplay enclosure\n"
    )
    assert (status, output.count("cannot be saved"), "Round 2" in output) == (0, 1, True)


def test_save_never_overwrites_another_file(tmp_path, zooon_cli):
    (path := tmp_path / "essay.txt").write_text("my essay")
    assert zooon_cli("play", "solo", "--save", path)[0] == 2
    assert path.read_text() == "my essay"


@pytest.mark.parametrize("seed", range(4))
def test_a_kill_at_any_moment_loses_at_most_the_move_being_made(seed, tmp_path, zooon_cli):
    *_, script = each_decision(zooon.new_game("advanced", ["Ann", "Ben"], seed), seed)
    moves, path = [str(step.move) for step in script.steps], tmp_path / "game.json"
    (tmp_path / "moves").write_text("\n".join(moves))
    command = [sys.executable, "-um", "zooon", "play", "advanced", "Ann", "Ben", f"--seed={seed}"]
    rng, echoed = random.Random(seed), 0
    with (tmp_path / "moves").open() as typed:
        child = subprocess.Popen([*command, "--save", path], stdin=typed, stdout=subprocess.PIPE)
    with child:
        fatal = rng.randrange(3, 40)
        for line in child.stdout:
            echoed += line.startswith((b"Ann> ", b"Ben> ")) and len(line.split()) > 1
            if echoed == fatal:
                time.sleep(rng.random() / 100)
                child.kill()
    saved = [str(step.move) for step in zooon.load(path).steps]
    assert saved == moves[: len(saved)]
    assert len(saved) >= echoed - 1
    assert zooon_cli("resume", path, typed="\n".join(moves[len(saved) :]))[0] == 0
    assert exact(zooon.load(path)) == exact(script)
