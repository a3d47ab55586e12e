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
from tests.playing import (
    ONE_OF_EACH,
    after,
    at,
    each_decision,
    exact,
    lively_move,
    sensible_decisions,
    start,
    table_id,
)
from tests.recording import as_first_released, as_rows
from zooon.files.autosave import Autosave
from zooon.files.saves import Occupant, Record

FIXTURES = Path(__file__).parent.parent / "fixtures"


def reloaded(game, path):
    zooon.save(game, path)
    return zooon.load(path)


def assert_plays_on_alike(game, twin, seed):
    """Nothing here goes through the save's own encoding, so a field that it drops shows."""
    rng = random.Random(seed)
    while not game.is_over:
        assert (twin.turn, twin.legal_moves()) == (game.turn, game.legal_moves())
        move = lively_move(game, rng)
        assert twin.play(move) == game.play(move)
    assert (twin.is_over, twin.scores, twin.winners) == (True, game.scores, game.winners)


@pytest.mark.parametrize("table", ONE_OF_EACH, ids=table_id)
def test_a_loaded_game_plays_on_and_undoes_as_the_original_does(table, tmp_path):
    for game in each_decision(start(table)):
        if len(game.steps) % 23 == 0 or game.is_over:
            twin = reloaded(game, tmp_path / "game.json")
            assert (exact(twin), twin.view("Ann")) == (exact(game), game.view("Ann"))
            assert_plays_on_alike(game.copy(), twin.copy(), len(game.steps))
    for _ in range(20):
        game.undo()
        twin.undo()
        assert exact(twin) == exact(game)


def stalling_move(game):
    """No zoo ever grows."""
    moves = game.legal_moves()
    return moves[-1] if game.position()["phase"] == "action" else moves[0]


def test_a_loaded_game_remembers_how_long_no_zoo_has_grown(tmp_path):
    game = at("family")
    for _ in range(60):
        game.play(stalling_move(game))
    twin = reloaded(game, tmp_path / "game.json")
    while not game.is_over:
        assert twin.play(stalling_move(twin)) == game.play(stalling_move(game))
    assert twin.is_over


@pytest.mark.parametrize("table", ONE_OF_EACH, ids=table_id)
def test_every_field_of_a_state_is_saved_at_every_decision(table):
    for game in each_decision(start(table, 9), 9):
        stored = json.loads(json.dumps(game.rules.encode(game.state)))
        assert game.rules.decode(stored, game.options, game.components) == game.state


@pytest.mark.parametrize("move", ["play visitor ben", "play scout", "discard meat m1"])
def test_a_save_holds_the_middle_of_an_action(move, tmp_path):
    game = at(phase="action", hands={"Ann": "visitor scout meat"})
    game.play(move)
    twin = reloaded(game, tmp_path / "game.json")
    assert exact(twin) == exact(game)
    assert_plays_on_alike(game, twin, 1)


@pytest.mark.parametrize(
    "path", sorted(FIXTURES.glob("v*/save-*.json")), ids=lambda p: f"{p.parent.name}-{p.stem}"
)
def test_every_released_save_opens_and_plays_to_the_end(path):
    game, stored = zooon.load(path), json.loads(path.read_text())
    assert as_first_released(game) == stored["state"]["position"]
    assert [*game.state.resigned] == stored["state"].get("resigned", [])
    assert len(game.steps) == len(stored["steps"]) > 0
    rows = [*stored["start_events"], *(row for step in stored["steps"] for row in step[2])]
    assert as_rows(game.events()) == [row[:3] for row in rows]
    *_, finished = each_decision(game)
    assert finished.is_over


def test_a_save_resumes_from_its_state_even_if_its_moves_no_longer_replay(tmp_path):
    game = after(ONE_OF_EACH[0], 10)
    game.steps[0] = game.steps[0]._replace(move="draw m9")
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
        (lambda text: text.replace('"version":4', '"version":5', 1), "newer"),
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


def as_jq_reads(digits):
    return int(float(digits))


@pytest.mark.parametrize("table", [ONE_OF_EACH[1], ONE_OF_EACH[4]], ids=table_id)
def test_a_save_opens_after_a_tool_has_sorted_its_keys_and_rounded_its_numbers(table, tmp_path):
    path, game = tmp_path / "game.json", after(table, 20, seed=2**70 + 1)
    zooon.save(game, path)
    stored = json.loads(path.read_text(), parse_int=as_jq_reads)
    path.write_text(json.dumps(stored, indent=2, sort_keys=True))
    assert (exact(zooon.load(path)), zooon.load(path).options) == (exact(game), game.options)


def test_what_a_crash_left_is_cleared_and_a_write_under_way_is_not(home, tmp_path, zooon_cli):
    (home / "saves").mkdir(parents=True)
    old = [folder / ".zooon-0123456789ab.tmp" for folder in (home, home / "saves", tmp_path)]
    kept = [tmp_path / ".zooon-notes.tmp", tmp_path / ".zooon-ba9876543210.tmp"]
    for path in (*old, *kept):
        path.touch()
    for path in (*old, kept[0]):
        os.utime(path, (0, 0))
    zooon_cli("play", "solo", "--save", tmp_path / "game.json")
    assert [path for path in (*old, *kept) if path.exists()] == kept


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


def test_a_save_keeps_its_permissions(tmp_path, zooon_cli):
    zooon.save(at(), path := tmp_path / "game.json")
    path.chmod(0o600)
    mode = path.stat().st_mode
    zooon_cli("resume", path, typed="draw deck")
    assert (len(zooon.load(path).steps), path.stat().st_mode) == (1, mode)


def test_a_full_disk_warns_once_keeps_the_old_save_and_recovers(tmp_path, monkeypatch):
    record = Record(at(), [Occupant(), Occupant()])
    autosave = Autosave.for_new_game(record, tmp_path / "game.json")
    autosave.write(record)

    def no_space(handle):
        raise OSError(28, "No space left on device")

    record.game.play("draw deck")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", no_space)
        assert "No space left" in str(autosave.write(record))
        assert autosave.write(record) is None
    assert zooon.load(autosave.path).steps == []
    assert not list(tmp_path.glob(".*"))
    assert autosave.write(record) is None
    assert exact(zooon.load(autosave.path)) == exact(record.game)
    autosave.close(record)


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


@pytest.mark.parametrize("seed", range(2))
def test_a_kill_at_any_moment_loses_at_most_the_move_being_made(seed, tmp_path, zooon_cli):
    *_, script = sensible_decisions(zooon.new_game("advanced", ["Ann", "Ben"], seed))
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
