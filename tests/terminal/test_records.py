"""Resigning, the records and the album."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import zooon
from zooon.files.last_table import last_table
from zooon.files.records import Kind, Opponent, records_of
from zooon.files.results import read_results
from zooon.files.saves import Record, Seat, write_record
from zooon.terminal.zoo_on.album import ALBUM

from .tables import ASCII, FULL, NO_COLOUR, as_text
from .terminals import ENTER, RIGHT, ZOOON, saved

FIXTURES = Path(__file__).parent.parent / "fixtures"
FORTY = ["enclosure forest vegetables panda meat grizzly", "enclosure jungle meat tiger"]
FORTY += ["enclosure polar meat walrus", "enclosure savanna meat"]
WIN, RESIGN = "draw deck\nplay lion 4\n", "resign\nyes\n"
SOLO = Kind(False, "solo", "beginner", False)


@pytest.fixture
def play(zooon_cli, tmp_path):
    """Ann is one Lion from 50."""

    def at_the_end(typed, *rivals, path=None, **options):
        path = path or tmp_path / f"{len([*tmp_path.glob('*.json')])}.json"
        if not path.exists():
            position = {"zoos": {"Ann": FORTY}, "hands": {"Ann": "lion meat"}}
            mode = "advanced" if rivals else "solo"
            game = zooon.new_game(mode, ["Ann", *rivals], 1, position=position, **options)
            seats = [Seat("easy" if name in ("Pip", "Dot") else None) for name in game.players]
            write_record(path, Record(game, seats))
        status, output = zooon_cli("resume", path, typed=typed)
        assert status == 0, output
        return path, output

    return at_the_end


def records(name="Ann"):
    return records_of(read_results()[0])[name]


def figures(tally):
    return tally.games, tally.wins, tally.streak, tally.best_streak


@pytest.mark.parametrize("answer", ["no", "", "score"])
def test_resigning_needs_a_yes(answer, play):
    path, output = play(f"resign\n{answer}\n")
    assert ("give up this game?" in output, zooon.load(path).steps) == (True, [])


def test_resigning_is_a_loss_and_ends_a_streak(play):
    play(WIN)
    path, output = play(RESIGN)
    assert ("Ann resigned." in output, zooon.load(path).is_over) == (True, True)
    assert figures(records().kinds[SOLO]) == (2, 1, 0, 1)


def test_of_three_a_bot_plays_on_and_the_loss_is_recorded_at_once(play):
    path, output = play(RESIGN, "Ben", "Cy", goal=100)
    assert (zooon.load(path).turn, "A bot will play your turns" in output) == ("Ben", True)
    assert [(r.player, r.is_settled, r.won) for r in read_results()[0]] == [
        ("Ann", True, False),
        ("Ben", False, False),
        ("Cy", False, False),
    ]
    output = play("draw enclosure\nplay enclosure\n" * 2, path=path)[1]
    assert ("Ann> " in output, zooon.load(path).state.round) == (False, 2)


def test_with_no_person_left_the_bots_finish(play):
    path, _ = play(RESIGN, "Pip", "Dot")
    assert zooon.load(path).winners in (["Pip"], ["Dot"], ["Pip", "Dot"])
    assert vars(records().duels[Opponent(False, True, "easy")]) == {"games": 1, "won": 0, "lost": 1}


def test_no_hand_is_shown_while_one_of_two_people_resigns(launch, tmp_path):
    hands = {"Ann": "tiger savanna", "Ben": "walrus forest", "Pip": "meat"}
    terminal = launch(
        "resume", saved(tmp_path / "game.json", "family", [*hands], ["Pip"], hands=hands)
    )
    terminal.take_seat("Ann")
    terminal.type("resign", "Yes, give up")
    assert "Tiger" not in terminal.text
    terminal.send(RIGHT + ENTER)
    terminal.expect("Ben, press Enter")
    assert b"Walrus" not in terminal.raw


def test_leaving_a_game_does_not_keep_a_streak_and_winning_it_later_mends_it(play):
    play(WIN)
    left, _ = play("draw deck\n")
    assert figures(records().kinds[SOLO]) == (1, 1, 1, 1)
    play(WIN)
    assert figures(records().kinds[SOLO]) == figures(records().overall) == (2, 2, 1, 1)
    play("play lion 4\n", path=left)
    assert figures(records().kinds[SOLO]) == (3, 3, 3, 3)


def test_a_game_that_was_only_looked_at_ends_no_streak(play):
    for typed in (WIN, "", WIN):
        play(typed)
    assert records().overall.streak == 2


def test_a_hint_is_no_way_out_of_a_loss(play):
    play(WIN)
    play("hint\n" + RESIGN)
    assert figures(records().kinds[SOLO]) == (1, 1, 0, 1)


def test_records_by_mode_and_rival_keep_house_rules_apart(play, zooon_cli):
    play(WIN, "Ben")
    play(RESIGN, "ben")
    play(WIN, "Pip", "Cy", "Di", teams=True)
    play(WIN, "Ben", head_start={"Ben": 5})
    rows = [" ".join(row.split()) for row in zooon_cli("stats", "ann")[1].splitlines() if row]
    assert rows[0] == "Ann: 3 games, 2 wins, streak 1, longest 1, album 5 of 54 animals"
    assert rows[1].startswith("Fastest win: 50 in 1 turn, advanced, against Ben, 20")
    assert rows[3:] == [
        "Game Games Wins Best Streak Longest",
        "advanced 3 2 50 in 1 turn 1 1",
        "Against Games Won Lost",
        "Ben 2 1 1",
        "Di 1 1 0",
        "easy bot 1 1 0",
        "With house rules Games Wins Best Streak Longest",
        "advanced 1 1 50 in 1 turn 1 1",
        "Against Games Won Lost",
        "Ben 1 1 0",
    ]
    assert 'Did you mean "Ann"' in zooon_cli("stats", "Anne")[1]


def test_one_bad_byte_spoils_only_its_line(play, home, zooon_cli):
    play(WIN)
    line = (home / "results.jsonl").read_bytes().rpartition(b"\n")[2]
    with (home / "results.jsonl").open("ab") as file:
        file.write(b"\n" + line.replace(b'"id": "', b'"id": "\xff'))
    play(WIN)
    status, output = zooon_cli("stats")
    assert (status, "2 wins" in output, "1 record could not" in output) == (0, True, True)


def test_two_games_that_finish_at_once_both_count(tmp_path):
    position = {"zoos": {"Ann": FORTY}, "hands": {"Ann": "lion"}, "phase": "action"}
    paths = [saved(tmp_path / f"{n}.json", "solo", ["Ann"], **position) for n in range(2)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    children = [
        subprocess.Popen([sys.executable, "-u", *ZOOON[1:], "resume", p], **pipes) for p in paths
    ]
    for child in children:
        child.stdout.readline()
    for child in children:
        child.stdin.write(b"play lion 4\n")
        child.stdin.flush()
    assert [child.communicate() and child.returncode for child in children] == [0, 0]
    assert records().overall.wins == 2


def test_the_album_fills_from_a_game_that_was_left_too(zooon_cli, tmp_path):
    position = {"zoos": {"Ann": ["enclosure savanna meat"]}, "hands": {"Ann": "lion"}}
    path = saved(tmp_path / "game.json", "family", ["Ann", "Ben"], **position)
    assert zooon_cli("album")[0] == 2
    zooon_cli("resume", path, typed="draw deck\nplay lion 1\n")
    output = zooon_cli("album", "ann")[1]
    assert "Savanna: 1 of 9.\n  Housed: Lion.\n  Missing: Elephant," in output
    assert "0 of 54" in zooon_cli("album", "Ben")[1]


def test_an_animal_that_was_stolen_is_in_both_albums():
    position = {
        "phase": "action",
        "hands": {"Ann": "rogue"},
        "zoos": {
            "Ann": ["enclosure savanna vegetables"],
            "Ben": ["enclosure savanna vegetables zebra"],
        },
    }
    game = zooon.new_game("advanced", ["Ann", "Ben", "Cy"], position=position)
    game.play("play rogue zebra 1")
    assert [ALBUM.housed(game.view(None), seat) for seat in range(3)] == [["zebra"], ["zebra"], []]


@pytest.mark.parametrize("look", [FULL, NO_COLOUR, ASCII])
def test_the_album_shows_every_animal_and_sets_the_housed_ones_apart(look):
    empty, begun = (ALBUM.draw(names, look, 80) for names in ([], ["Polar Bear", "Oryx d'Arabie"]))
    text = as_text(begun.rows, look)
    animals = [card for card in zooon.new_game("solo").components.copies if card.sort == "animal"]
    assert [str(card) for card in animals if str(card) not in text] == ["Enchanted Animal"]
    assert "Polar: 1 of 9" in text.split("\n")[0]
    assert "own cards: Oryx d'Arabie" in text
    assert sum(row not in empty.rows for row in begun.rows) >= 4


@pytest.mark.parametrize("version", ["v1", "v2"])
def test_released_results_and_last_tables_open_whole(version, home):
    home.mkdir()
    for name in ("results.jsonl", "last-table.json"):
        shutil.copy(FIXTURES / version / name, home)
    lines = [json.loads(line) for line in (home / "results.jsonl").read_text().split("\n") if line]
    expected = [
        (name, score, name in line["winners"], line["rounds"])
        for line in {line["id"]: line for line in lines}.values()
        for name, score in line["scores"].items()
    ]
    results, unread = read_results()
    assert ([(r.player, r.score, r.won, r.rounds) for r in results], unread) == (expected, 0)
    stored, table = json.loads((home / "last-table.json").read_text()), last_table()
    assert [*table.options.players] == stored["options"]["players"]
    assert [seat._asdict() for seat in table.seats] == stored["seats"]
    assert table.open_hands == (version == "v2")
