"""One game, one window, one record: several processes on one home, and what can befall them."""

import json
import os
import random
import shutil
import signal
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import zooon
from tests.playing import FOUR_TENS
from tests.terminal.terminals import ZOOON, saved
from zooon.files.player_statistics import statistics_by_player
from zooon.files.results import read_results

needs_limits = pytest.mark.skipif(sys.platform != "linux", reason="limits a running process")
WINNING = {"zoos": {"Ann": [*FOUR_TENS, "enclosure savanna meat"]}, "hands": {"Ann": "lion"}}
WIN = "draw deck", "play lion 5"


class Window:
    """zooon in a process of its own, which is typed to line by line."""

    def __init__(self, *arguments):
        self.child = subprocess.Popen(
            [*ZOOON, *map(str, arguments)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            bufsize=0,
        )
        self.said, self.is_open = "", True
        self._read_to_prompt()

    def _read_to_prompt(self):
        said = b""
        while self.is_open and not said.endswith(b"> "):
            said += (more := self.child.stdout.read(1 << 16))
            self.is_open = bool(more)
        self.said += said.decode()

    def type(self, *lines):
        for line in lines:
            self.child.stdin.write(f"{line}\n".encode())
            self._read_to_prompt()

    def fill_disk(self, limit):
        """From now on, no file of this process can grow past so many bytes."""
        import resource

        resource.prlimit(self.child.pid, resource.RLIMIT_FSIZE, (limit, resource.RLIM_INFINITY))

    def close(self, signal=None):
        if signal:
            self.child.send_signal(signal)
        self.said += self.child.communicate()[0].decode()
        self.is_open = False
        return self.child.returncode


@pytest.fixture
def game(home):
    """Ann is two moves from a win."""
    (home / "saves").mkdir(parents=True)
    return saved(home / "saves/game.json", "solo", ["Ann"], **WINNING)


def ann():
    results, unread = read_results()
    assert unread == 0
    return statistics_by_player(results)["Ann"]


def test_a_second_window_is_told_and_changes_nothing(game, zooon_cli, tmp_path):
    first = Window("resume")
    first.type(WIN[0])
    for command in (["resume"], ["resume", game], ["resume", shutil.copy(game, tmp_path)]):
        status, output = zooon_cli(*command, typed="resign\nyes")
        assert (status, "open in another window" in output) == (2, True)
    assert "open in another window" in zooon_cli(typed="saved games\n1\ndelete\nyes")[1]
    first.type(WIN[1])
    assert (first.close(), ann().standard_games.games, ann().standard_games.wins) == (0, 1, 1)


def test_the_hold_dies_with_its_process(game, zooon_cli):
    Window("resume").close(signal.SIGTERM)
    assert "Ann wins" in zooon_cli("resume", typed="\n".join(WIN))[1]


def test_the_daily_deal_has_one_first_try_even_if_its_save_is_deleted(zooon_cli, home):
    first = Window("daily")
    for _ in range(2):
        status, output = zooon_cli("daily", typed="resign\nyes")
        assert (status, "open in another window" in output) == (2, True)
        shutil.rmtree(home / "saves", ignore_errors=True)
    first.type("resign", "yes")
    assert (first.close(), len(read_results()[0])) == (0, 1)


@pytest.mark.parametrize("disturb", [Path.touch, Path.unlink, lambda path: path.write_text("")])
@pytest.mark.parametrize("moves", [0, 1])
def test_a_save_that_is_touched_or_lost_during_play_is_still_the_one_game(game, disturb, moves):
    window = Window("resume")
    disturb(game)
    window.type(*WIN[:moves])
    assert (window.close(), "Saved. To carry on" in window.said) == (0, True)
    assert ([*game.parent.iterdir()], len(zooon.load(game).steps)) == ([game], moves)


def test_a_file_that_takes_the_place_of_a_save_is_left_alone_and_that_is_said(game):
    window = Window("resume")
    game.write_text("my essay")
    window.type(WIN[0])
    window.close()
    assert ("This game is not saved." in window.said, game.read_text()) == (True, "my essay")


def test_a_window_of_another_home_never_writes_over_a_later_save(game, tmp_path, monkeypatch):
    first = Window("resume", game)
    monkeypatch.setenv("ZOOON_HOME", str(tmp_path / "other"))
    second = Window("resume", game)
    first.type(*WIN)
    second.type("resign", "yes")
    assert (first.close(), second.close(), zooon.load(game).winners) == (0, 0, ["Ann"])
    assert ("cannot be saved" in second.said, ann().standard_games.wins) == (True, 1)


@pytest.mark.parametrize("name", ["mine", "mine.txt", "._mine.json"])
def test_a_game_that_is_saved_under_any_name_can_be_resumed(name, home, zooon_cli):
    zooon_cli("play", "solo", "--save", home / "saves" / name, typed="draw deck")
    assert "What now?" in zooon_cli("resume")[1]


def test_a_disk_with_no_locks_does_not_stop_play(game, zooon_cli, monkeypatch):
    def no_locks(*_):
        raise OSError(38, "Function not implemented")

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", no_locks)
    assert "Ann wins" in zooon_cli("resume", typed="\n".join(WIN))[1]


@pytest.mark.skipif(sys.platform == "win32", reason="has no SIGHUP")
def test_a_closed_terminal_loses_no_animal_even_if_the_game_is_then_deleted(home, zooon_cli):
    (home / "saves").mkdir(parents=True)
    position = {"zoos": {"Ann": ["enclosure savanna meat"]}, "hands": {"Ann": "lion"}}
    window = Window("resume", saved(home / "saves/game.json", "solo", ["Ann"], **position))
    window.type("draw deck", "play lion 1")
    window.close(signal.SIGHUP)
    zooon_cli(typed="saved games\n1\ndelete\nyes")
    assert ([*(home / "saves").iterdir()], ann().collected_animals) == ([], {"lion"})


@needs_limits
def test_an_end_that_cannot_be_saved_is_said_and_the_records_follow_the_save(game, zooon_cli):
    window = Window("resume")
    window.type(WIN[0])
    window.fill_disk(2000)
    window.type(WIN[1])
    window.close()
    assert "not saved, so it is not in the records" in window.said.partition("Ann wins")[2]
    assert ann().standard_games.games == 0
    zooon_cli("resume", typed=WIN[1])
    assert ann().standard_games.wins == 1


@needs_limits
def test_a_result_that_is_cut_short_is_said_and_made_good_in_its_place(game, home, zooon_cli):
    (home / "results.jsonl").write_text("\n" * 100_000)
    window = Window("resume")
    window.fill_disk(100_050)
    window.type(*WIN)
    window.close()
    assert "The result cannot be recorded" in window.said.partition("Ann wins")[2]
    zooon_cli("play", "solo", "Ann", typed="resign\nyes")
    for _ in range(2):
        overall = ann().standard_games
        assert (overall.games, overall.wins, overall.streak) == (2, 1, 0)
        game.unlink(missing_ok=True)


def as_saved(path):
    """Ann's result, from the save alone. None if she has not begun."""
    game = zooon.load(path)
    animals = {
        card.name for stack in game.state.zoos[0] for card in stack.animals if not card.boost
    }
    result = game.is_over, bool(game.winners), game.scores["Ann"], frozenset(animals)
    return result if game.steps else None


@needs_limits
@pytest.mark.parametrize("seed", range(3))
def test_after_kills_touches_deletions_and_a_full_disk_the_records_agree_with_the_saves(
    seed, home, zooon_cli
):
    rng, bot, happened = random.Random(seed), zooon.make_bot("normal"), Counter()
    # By its slot, each open window, with its save and the game as the window has it.
    windows, deleted = {}, []

    def saves():
        return sorted((home / "saves").glob("*.json"))

    def held():
        return [path for window, path, _ in windows.values()]

    def open_window(slot):
        unfinished = [path for path in saves() if not zooon.load(path).is_over]
        if unfinished and rng.random() < 0.7:
            window = Window("resume", path := rng.choice(unfinished))
            assert ("another window" in window.said) == (path in held())
        else:
            path = home / "saves" / f"{sum(happened.values())}.json"
            deal = f"--seed={rng.randrange(1 << 30)}"
            window = Window("play", "solo", "Ann", "--goal=10", deal, "--save", path)
        if window.is_open:
            windows[slot] = window, path, zooon.load(path)
        else:
            window.close()

    def play(slot):
        window, _, game = windows[slot]
        for _ in range(rng.randint(1, 7)):
            if not game.is_over:
                game.play(move := bot.choose(game.view("Ann")))
                window.type(str(move))
        if game.is_over:
            windows.pop(slot)[0].close()

    def kill(slot):
        window, _, game = windows.pop(slot)
        window.child.stdin.write(f"{bot.choose(game.view('Ann'))}\n".encode())
        window.close(rng.choice([signal.SIGKILL, signal.SIGHUP]))

    def leave(slot):
        windows.pop(slot)[0].close()

    def touch(slot):
        os.utime(rng.choice(saves()))

    def fill_disk(slot):
        windows[slot][0].fill_disk(rng.choice([0, 600, 1 << 30]))

    def delete(slot):
        path = Path(json.loads(zooon_cli("games", "--json")[1])[-1]["file"])
        result = as_saved(path)
        zooon_cli(typed=f"saved games\n{len(saves())}\ndelete\nyes")
        assert path.exists() == (path in held())
        if not path.exists():
            deleted.append(result)

    for deed in rng.sample([*[play] * 9, kill, kill, leave, touch, fill_disk, delete] * 2, 30):
        slot = rng.randrange(2)
        while slot not in windows:
            happened["open"] += 1
            open_window(slot)
        happened[deed] += 1
        deed(slot)
    for slot in [*windows]:
        kill(slot)
    results, unread = read_results()
    recorded = Counter(
        (r.has_outcome, r.won, r.score, frozenset(r.housed_animals)) for r in results
    )
    assert (recorded, unread) == (Counter(filter(None, [*deleted, *map(as_saved, saves())])), 0)
    assert len(results) >= 3
