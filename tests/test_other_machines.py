"""What goes otherwise on Windows and on a Mac, as far as any machine can show it."""

import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import zooon
from zooon import shell
from zooon.bots.workers import worker_count
from zooon.files import disk

from .terminal.tables import screen_state_of

ROOT = Path(__file__).parent.parent
CHECK = '[[check]]\nname = "花子"\nmode = "solo"\nplayers = ["花子"]\nsteps = [{ over = false }]'


def run(*arguments, typed=b""):
    """With streams that are not UTF-8 of themselves: a code page on Windows, and ASCII here."""
    no_utf8 = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-m", "zooon", *arguments]
    return subprocess.run(command, input=typed, capture_output=True, env=os.environ | no_utf8)


def test_pipes_are_utf8_and_a_byte_order_mark_is_no_part_of_a_line(tmp_path):
    zooon.save(
        zooon.new_game("family", ["花子", "太郎"], first="花子"), path := tmp_path / "g.json"
    )
    played = run("resume", path, typed="\ufeffdraw deck\r\nzoo 太郎\r\n".encode())
    assert (played.returncode, "太郎: 5 cards in hand." in played.stdout.decode()) == (0, True)
    assert "🦁" in run("cards", "--export").stdout.decode()


def test_a_pattern_is_expanded_where_the_shell_has_not(zooon_cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("a.toml", "b.toml", "[ab].toml"):
        Path(name).write_text(CHECK, "utf-8")
    assert zooon_cli("check", "*.toml") == (0, "3 passed, 0 failed\n")
    assert zooon_cli("check", "[ab].toml") == (0, "1 passed, 0 failed\n")
    assert zooon_cli("check", "*.json")[0] == 2


def test_a_tilde_is_the_home_folder_in_every_path(zooon_cli, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / "examples" / "zoo_on_bot.py", tmp_path)
    (tmp_path / "a.toml").write_text(CHECK, "utf-8")
    (tmp_path / "set").write_text(zooon_cli("cards", "--export")[1], "utf-8")
    for command in (
        "play solo --save ~/g.json --cards ~/set",
        "resume ~/g.json",
        "check ~/*.toml",
        "simulate solo bot:~/zoo_on_bot.py:Greedy --games 1",
    ):
        assert zooon_cli(*command.split())[0] == 0, command
    assert ((tmp_path / "g.json").exists(), (tmp_path / "~").exists()) == (True, False)


def test_a_macs_own_files_are_neither_checks_nor_saves(zooon_cli, tmp_path, home):
    (tmp_path / "a.toml").write_text(CHECK, "utf-8")
    (home / "saves").mkdir(parents=True)
    for path in (tmp_path / "._a.toml", home / "saves" / "._game.json"):
        path.write_bytes(b"\0\5\x16\7\xff")
    assert zooon_cli("check", tmp_path) == (0, "1 passed, 0 failed\n")
    assert zooon_cli("games", "--json") == (0, "[]\n")


@pytest.mark.parametrize(("refusals", "is_saved"), [(3, True), (99, False)])
def test_a_save_waits_for_a_scanner_but_not_for_ever(refusals, is_saved, zooon_cli, monkeypatch):
    replace, tries = os.replace, []

    def held_open(*paths):
        tries.append(paths)
        if len(tries) <= refusals:
            raise PermissionError(errno.EACCES, "held open")
        replace(*paths)

    monkeypatch.setattr(os, "replace", held_open)
    monkeypatch.setattr(disk, "RETRY_DELAYS", [0] * len(disk.RETRY_DELAYS))
    assert ("cannot be saved" not in zooon_cli("play", "solo")[1]) == is_saved


@pytest.mark.parametrize(
    ("platform", "most", "line"),
    [
        ("win32", 61, r'resume C:\a.json "C:\My Games\a.json" "A&B"'),
        ("darwin", 62, r"resume 'C:\a.json' 'C:\My Games\a.json' 'A&B'"),
    ],
)
def test_each_system_has_its_quotes_and_its_most_workers(platform, most, line, monkeypatch):
    monkeypatch.setattr(sys, "platform", platform)
    assert shell.command_line(["resume", r"C:\a.json", r"C:\My Games\a.json", "A&B"]) == line
    assert worker_count(games=100, jobs=62) == most


def test_a_pipe_that_windows_has_closed_is_no_error():
    program = f"""
import sys
from zooon.cli import main, tools
def closed(arguments):
    raise OSError({errno.EINVAL}, "Invalid argument")
tools.rules = closed
sys.exit(main(["rules"]))"""
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True)
    assert (ended.returncode, ended.stderr) == (0, b"")


def test_an_emoji_that_is_typed_as_two_halves_is_one_character():
    with screen_state_of() as stage:
        stage.window.frame = stage.window.frame._replace(prompt="")
        for key in ("Mia", "\ud83e", "\udd8a", "!"):
            stage.window.paste(key)
        assert stage.window.line == "Mia🦊!"


@pytest.mark.parametrize("command", ["cards --export", "check --from {save} --to"])
def test_a_file_can_be_written_with_no_shell_to_spoil_it(command, zooon_cli, tmp_path):
    zooon.save(zooon.new_game("solo", ["花子🦊"]), save := tmp_path / "g.json")
    words, path = [word.format(save=save) for word in command.split()], tmp_path / "mine.toml"
    assert zooon_cli(*words, path) == (0, f"Written to {path}\n")
    printed = zooon_cli(*(word for word in words if word != "--to"))[1]
    assert path.read_bytes() == printed.encode()
    path.write_text("my work")
    status, output = zooon_cli(*words, path)
    assert (status, "exists already" in output, path.read_text()) == (2, True, "my work")
