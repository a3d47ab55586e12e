"""Resigning, the records and the album."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import zooon
from tests.playing import NAMES, each_decision, start
from zooon.files.last_lineup import read_last_lineup
from zooon.files.player_statistics import Category, RivalGroup, statistics_by_player
from zooon.files.results import read_results
from zooon.files.saves import Occupant, Record, write_record
from zooon.terminal.zoo_on.album import ALBUM
from zooon.terminal.zoo_on.drawing.art import built_in_cards

from .tables import ASCII, FULL, NO_COLOUR, as_text
from .terminals import ENTER, RIGHT, ZOOON, saved

FIXTURES = Path(__file__).parent.parent / "fixtures"
FORTY = ["enclosure forest vegetables panda meat grizzly", "enclosure jungle meat tiger"]
FORTY += ["enclosure polar meat walrus", "enclosure savanna meat"]
WIN, RESIGN = "draw deck\nplay lion 4\n", "resign\nyes\n"
SOLO = Category(False, "solo", "beginner", False)


@pytest.fixture
def play(zooon_cli, tmp_path):
    """Ann is one Lion from 50."""

    def at_the_end(typed, *rivals, path=None, **options):
        path = path or tmp_path / f"{len([*tmp_path.glob('*.json')])}.json"
        if not path.exists():
            position = {"zoos": {"Ann": FORTY}, "hands": {"Ann": "lion meat"}}
            mode = "advanced" if rivals else "solo"
            game = zooon.new_game(mode, ["Ann", *rivals], 1, position=position, **options)
            seats = [Occupant("easy" if name in ("Pip", "Dot") else None) for name in game.players]
            write_record(path, Record(game, seats))
        status, output = zooon_cli("resume", path, typed=typed)
        assert status == 0, output
        return path, output

    return at_the_end


def records(name="Ann"):
    return statistics_by_player(read_results()[0])[name]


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
    assert figures(records().by_category[SOLO]) == (2, 1, 0, 1)


def test_of_three_a_bot_plays_on_and_the_loss_is_recorded_at_once(play):
    path, output = play(RESIGN, "Ben", "Cy", goal=100)
    assert (zooon.load(path).turn, "A bot will play your turns" in output) == ("Ben", True)
    assert [(r.player, r.has_outcome, r.won) for r in read_results()[0]] == [("Ann", True, False)]
    output = play("draw enclosure\nplay enclosure\n" * 2, path=path)[1]
    assert ("Ann> " in output, zooon.load(path).state.round) == (False, 2)


def test_with_no_person_left_the_bots_finish(play):
    path, _ = play(RESIGN, "Pip", "Dot")
    assert zooon.load(path).winners in (["Pip"], ["Dot"], ["Pip", "Dot"])
    assert vars(records().head_to_head[RivalGroup(False, True, "easy")]) == {
        "games": 1,
        "won": 0,
        "lost": 1,
    }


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
    assert figures(records().by_category[SOLO]) == (1, 1, 1, 1)
    play(WIN)
    assert figures(records().by_category[SOLO]) == figures(records().standard_games) == (2, 2, 1, 1)
    play("play lion 4\n", path=left)
    assert figures(records().by_category[SOLO]) == (3, 3, 3, 3)


def test_a_game_that_was_only_looked_at_ends_no_streak(play):
    for typed in (WIN, "", WIN):
        play(typed)
    assert records().standard_games.streak == 2


def test_a_hint_is_no_way_out_of_a_loss(play):
    play(WIN)
    play("hint\n" + RESIGN)
    assert figures(records().by_category[SOLO]) == (1, 1, 0, 1)


def test_records_by_mode_and_rival_keep_house_rules_apart(play, zooon_cli):
    play(WIN, "Ben")
    play(RESIGN, "ben")
    play(WIN, "Pip", "Cy", "Di", teams=True)
    play(WIN, "Ben", head_start={"Ben": 5})
    rows = [" ".join(row.split()) for row in zooon_cli("stats", "ann")[1].splitlines() if row]
    assert rows[:2] == [
        "Ann: 4 games, 3 wins, album 5 of 54 animals",
        "Wins in a row: 1 now, and 1 at most.",
    ]
    assert rows[2].startswith("Fastest win: 50 in 1 turn, advanced, against Ben, 20")
    assert rows[4:] == [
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


def test_whoever_finishes_ahead_of_a_rival_has_beaten_them(zooon_cli, tmp_path):
    zoos = {"Ann": FORTY, "Ben": ["enclosure savanna meat hyena"]}
    table = {"zoos": zoos, "hands": {"Ann": "lion"}}
    path = saved(tmp_path / "game.json", "advanced", ["Ann", "Ben", "Cy"], **table)
    zooon_cli("resume", path, typed=WIN)
    head_to_head = {
        rival.name: (duel.won, duel.lost) for rival, duel in records("Ben").head_to_head.items()
    }
    assert head_to_head == {"Ann": (0, 1), "Cy": (1, 0)}


def test_set_up_offers_the_names_that_have_played(play, launch):
    play(WIN, "Ben")
    terminal = launch()
    terminal.expect("Welcome")
    terminal.type("new game", "Which game?")
    terminal.type("solo", "Somebody else")
    assert ("Ann" in terminal.text, "Ben" in terminal.text) == (True, True)


@pytest.mark.parametrize(("width", "across"), [(80, 5), (120, 9)])
def test_the_album_fits_nine_animals_in_a_row_where_it_can(width, across):
    first = ALBUM.draw(built_in_cards(), [], FULL, width, None).body.rows[1]
    assert len({span.target for span in first} - {None}) == across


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
    assert records().standard_games.wins == 2


def test_the_album_fills_from_a_game_that_was_left_too(zooon_cli, tmp_path):
    position = {"zoos": {"Ann": ["enclosure savanna meat"]}, "hands": {"Ann": "lion"}}
    path = saved(tmp_path / "game.json", "family", ["Ann", "Ben"], **position)
    assert zooon_cli("album")[0] == 2
    zooon_cli("resume", path, typed="draw deck\nplay lion 1\n")
    output = zooon_cli("album", "ann")[1]
    assert "Savanna: 1 of 9.\n  Housed: Lion.\n  Missing: Elephant," in output
    assert "Ben" not in zooon_cli("album")[1]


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
    albums = [game.rules.housed_animals(game.start, game.events(), seat) for seat in range(3)]
    assert albums == [["zebra"], ["zebra"], []]


def test_what_a_stand_in_houses_is_not_in_the_resigners_album(play):
    path, _ = play(RESIGN + "draw enclosure\nplay enclosure\n" * 2, "Ben", "Cy", goal=100)
    assert "lion" in zooon.load(path).position()["zoos"]["Ann"][3]
    assert records().collected_animals == {"panda", "grizzly", "tiger", "walrus"}


def test_an_undo_says_whose_resignation_it_takes_back(play):
    typed = "draw enclosure\nplay enclosure\n" + RESIGN + "undo ann\nyes\n"
    path, output = play(typed, "Ben", "Cy")
    assert "The resignation of Ben is taken back too." in output
    assert ("Ben is back in the game." in output, zooon.load(path).state.resigned) == (True, ())
    assert "Ben" not in statistics_by_player(read_results()[0])


@pytest.mark.parametrize(
    ("players", "goal", "is_house_rule"), [(2, 50, False), (5, 40, False), (5, 50, True)]
)
def test_the_usual_goal_is_no_house_rule(players, goal, is_house_rule, zooon_cli):
    zooon_cli("play", "family", *NAMES[:players], "--goal", goal, typed="draw deck")
    assert {result.has_house_rules for result in read_results()[0]} == {is_house_rule}


def test_resigning_the_tutorial_is_not_called_a_loss(zooon_cli):
    output = zooon_cli("tutorial", "new-york", typed="resign\nno")[1]
    assert ("give up this game?" in output, "loss" in output) == (True, False)


def test_a_person_is_told_that_a_seed_they_have_played_is_practice(launch, zooon_cli):
    zooon_cli("play", "solo", "Ann", "--seed", 5, typed="draw deck")
    launch("play", "solo", "Ann", "--seed", 5).expect("is for practice, and is not recorded")


def test_of_two_games_on_one_deal_the_one_that_is_begun_first_counts(zooon_cli, tmp_path):
    for name in ("a", "b"):
        zooon_cli("play", "solo", "--seed", 5, "--save", tmp_path / name)
    zooon_cli("resume", tmp_path / "b", typed="draw deck")
    zooon_cli("resume", tmp_path / "a", typed=RESIGN)
    assert [result.has_outcome for result in read_results()[0]] == [False]


@pytest.mark.parametrize("seed", range(4))
def test_every_animal_that_was_ever_in_a_zoo_is_in_its_album_and_no_other(seed):
    game, ever = start(("advanced", 3, {}), seed), [set(), set(), set()]
    for _ in each_decision(game, seed):
        for names, zoo in zip(ever, game.state.zoos, strict=True):
            names |= {card.name for stack in zoo for card in stack.animals if not card.boost}
    assert [
        set(game.rules.housed_animals(game.start, game.events(), seat)) for seat in range(3)
    ] == ever


def test_the_same_deal_again_is_practice(launch):
    terminal = launch("play", "solo", "Ann")
    terminal.expect("Ann ❯")
    terminal.type("resign", "It counts as a loss.")
    terminal.type("yes", "Same deal again")
    terminal.type("same", "is not recorded")
    terminal.type("resign", "give up this game?")
    terminal.type("yes", "Same deal again")
    assert records().standard_games.games == 1


@pytest.mark.parametrize(
    ("first", "typed", "second", "is_practice"),
    [
        ("solo Ann", "draw deck", "solo ann --goal 20", True),
        ("solo", "draw deck", "solo Ann", True),
        ("family Ann Ben", RESIGN, "family Cy Ann", True),
        ("new-york Ann", RESIGN, "new-york Ann", True),
        ("solo Ann", "draw deck", "solo Ben", False),
        ("solo Ann", "", "solo Ann", False),
        ("solo Ann", "draw deck", "solo Ann --level expert", False),
    ],
)
def test_a_deal_is_practice_for_whoever_has_played_it(
    first, typed, second, is_practice, zooon_cli, home
):
    zooon_cli("play", *first.split(), "--seed", 5, typed=typed)
    shutil.rmtree(home / "saves")
    before = len(read_results()[0])
    output = zooon_cli("play", *second.split(), "--seed", 5, typed=RESIGN)[1]
    assert ("It counts as a loss." in output) != is_practice
    assert (len(read_results()[0]) == before) == is_practice


@pytest.mark.parametrize("look", [FULL, NO_COLOUR, ASCII])
def test_the_album_shows_every_animal_and_sets_the_housed_ones_apart(look):
    albums = [], ["Polar Bear", "Oryx d'Arabie"]
    empty, begun = (ALBUM.draw(built_in_cards(), names, look, 80, None).body for names in albums)
    text = as_text(begun.rows, look)
    animals = [
        card for card in zooon.new_game("solo").components.count_by_card if card.is_animal_or_bird
    ]
    assert [str(card) for card in animals if str(card) not in text] == ["Enchanted Animal"]
    assert "Polar: 1 of 9" in text.split("\n")[0]
    assert "card sets: Oryx d'Arabie" in text
    assert sum(row not in empty.rows for row in begun.rows) >= 4


def test_a_released_file_of_seen_deals_is_heeded(home, zooon_cli):
    home.mkdir()
    shutil.copy(FIXTURES / "v1/seen-deals.txt", home)
    # With the cards of that release, so that the seed gives the same deal.
    for seed in (3, 4):
        cards = FIXTURES / "v1/cards.toml"
        zooon_cli("play", "solo", "Ann", "--seed", seed, "--cards", cards, typed=RESIGN)
    assert len(read_results()[0]) == 1


@pytest.mark.parametrize("version", ["v1", "v2", "v3"])
def test_released_results_open_whole(version, home):
    home.mkdir()
    shutil.copy(FIXTURES / version / "results.jsonl", home)
    lines = [json.loads(line) for line in (home / "results.jsonl").read_text().split("\n") if line]
    expected = [
        (name, score, name in line["winners"], line["rounds"])
        for line in {line["id"]: line for line in lines}.values()
        for name, score in line["scores"].items()
    ]
    results, unread = read_results()
    assert ([(r.player, r.score, r.won, r.rounds) for r in results], unread) == (expected, 0)


@pytest.mark.parametrize("version", ["v1", "v2"])
def test_released_last_tables_open_whole(version, home):
    home.mkdir()
    shutil.copy(FIXTURES / version / "last-table.json", home)
    stored, lineup = json.loads((home / "last-table.json").read_text()), read_last_lineup()
    assert [*lineup.options.players] == stored["options"]["players"]
    assert [seat._asdict() for seat in lineup.occupants] == stored["seats"]
    assert lineup.open_hands == (version == "v2")
