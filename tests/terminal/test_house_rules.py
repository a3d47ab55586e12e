"""House rules, from the command line, the start screen and Python."""

import json
import re

import pytest

import zooon
from tests.playing import FIRST_CARDS, NAMES, each_decision, exact, sensible_decisions
from zooon.bots.bot import advise
from zooon.engine.zoo_on.notation.position import cards_in
from zooon.files.last_lineup import read_last_lineup
from zooon.files.saved_games import unfinished_save_paths
from zooon.files.saves import read_record

from .tables import screen
from .terminals import DOWN, ENTER

RULES = {"goal": 20, "head_start": {"Ben": 8}, "without": ["attacks", "hunters"]}
KIND_BOOSTS = {"baby", "chef", "enchanted-animal", "enchanted-land", "trainer"}
KIND_BOOSTS |= {"scout", "security", "ticket-booth"}


def latest():
    return read_record(next(unfinished_save_paths()))


def boosts_in(game):
    return {card.name for card in cards_in(game.state) if card.boost}


def test_what_is_left_out_is_in_no_deal_no_sample_and_no_count(zooon_cli):
    game = zooon.new_game("advanced", NAMES[:4], 1, teams=True, cards=FIRST_CARDS, **RULES)
    assert boosts_in(game) == boosts_in(game.view("Ann").sample(1)) == KIND_BOOSTS
    whole = zooon.new_game("advanced", NAMES[:2], 1)
    fewer = zooon.new_game("advanced", NAMES[:2], 1, without=["Flea", "rogue"])
    assert boosts_in(whole) - boosts_in(fewer) == {"flea", "rogue"}
    output = zooon_cli("play", "advanced", "A", "B", "--without", "flea,rogue", typed="unseen")[1]
    counted = output.partition("not seen")[2]
    assert ("Baby" in counted, "Flea" in counted) == (True, False)


def test_a_project_that_is_left_out_is_never_dealt():
    games = (zooon.new_game("advanced", NAMES, seed, **RULES) for seed in range(10))
    for game in games:
        assert "hunters" not in json.dumps([game.position(), game.view("Ann").sample(1).position()])


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("family Ann Mia --goal 5", "The nearest is 10"),
        ("family Ann Mia --goal 0", "The nearest is 10"),
        ("family Ann Mia --goal 101", "The nearest is 100"),
        ("family Ann Mia --goal many", "whole number"),
        ("family Ann Mia --head-start Mai=10", 'Did you mean "Mia"'),
        ("family Ann Mia --goal 30 --head-start Mia=30", "The nearest is 29"),
        ("family A B C D E --head-start E=40", "The nearest is 39"),
        ("family Ann Mia --head-start Mia=-1", "The nearest is 0"),
        ("family Ann Mia --head-start Mia", "such as Mia=10"),
        ("family Ann Mia --head-start Mia=1 --head-start mia=2", "given twice"),
        ("family A B C D --teams --head-start A=1 --head-start C=2", "teammates share"),
        ("family Ann Mia --without flea", "It is for advanced or solo"),
        ("advanced Ann Mia --without flee", 'Did you mean "flea"'),
        ("advanced Ann Mia --without lion", "not a boost or a project"),
        ("advanced Ann Mia --without ,", "name what"),
        (
            "advanced A B C D E F --without hunters,grazers,birdsong,aviarist,foragers,big-park "
            "--without roommates",
            "at most 6",
        ),
        ("solo --without attacks", "Use chef, enchanted-animal or enchanted-land"),
        ("solo --level pro --without chef", "no boosts or projects"),
        ("new-york Ann Ben --goal 0", "It is for family, advanced or solo"),
    ],
)
def test_a_wrong_rule_is_refused_with_the_nearest_right_one(command, said, zooon_cli, home):
    status, output = zooon_cli("play", *command.split())
    assert (status, said in output, home.exists()) == (2, True, False)


@pytest.mark.parametrize(
    "rule",
    [
        {"goal": True},
        {"goal": "30"},
        {"head_start": 10},
        {"head_start": {1: 2}},
        {"head_start": {"Ann": None}},
        {"without": [1]},
        {"without": 3},
        {"without": ["flea"], "position": {"hands": {"Ann": "flea"}}},
        {"without": ["hunters"], "position": {"shared_project": "hunters"}},
    ],
)
def test_a_wrong_rule_in_python_is_a_zoo_error(rule):
    with pytest.raises(zooon.ZooError):
        zooon.new_game("advanced", ["Ann", "Ben"], **rule)


def test_a_save_a_replay_and_a_review_keep_the_rules(tmp_path, zooon_cli):
    *_, game = sensible_decisions(zooon.new_game("advanced", NAMES[:2], 1, **RULES), "easy")
    zooon.save(game, path := tmp_path / "game.json")
    loaded = zooon.load(path)
    assert (loaded.options, loaded.state.setup) == (game.options, game.state.setup)
    *_, replayed = loaded.replay()
    assert exact(replayed) == exact(game)
    chances = json.loads(zooon_cli("review", path, "--json")[1])["players"]
    assert chances["Ben"]["chances"][0] > 0.6 > 0.4 > chances["Ann"]["chances"][0]


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_counts_its_head_start_and_does_not_end_a_game_that_it_would_lose(level):
    position = {
        "phase": "action",
        "hands": {"Ann": "lion forest"},
        "zoos": {"Ann": ["enclosure savanna meat"], "Ben": ["aviary owl swan eagle"]},
    }
    for project, is_played in (("hunters", True), ("birdsong", False)):
        game = zooon.new_game(
            "advanced",
            NAMES[:2],
            position=position | {"projects": {"Ben": project}},
            goal=30,
            head_start={"Ann": 20, "Ben": 20},
        )
        assert (str(zooon.make_bot(level).choose(game.view("Ann"))) == "play lion 1") == is_played


def test_a_hint_sees_a_head_start_as_a_nearer_goal():
    def chances(**rules):
        game = zooon.new_game("solo", ["Ann"], 3, level="pro", **rules)
        return advise(game.view("Ann"), lambda: False).chance

    assert chances(head_start={"Ann": 15}) == pytest.approx(chances(goal=35))
    assert chances(goal=35) > chances() + 0.1


def test_in_a_simulation_a_head_start_stays_with_its_bot(zooon_cli):
    command = "simulate family bot:easy bot:normal --goal 20 --head-start bot:easy=19 --games 8"
    report = json.loads(zooon_cli(*command.split(), "--seed", 1, "--jobs", 1, "--json")[1])
    assert [seat["wins"] for seat in report["seats"]] == [8, 0]
    assert report["wins_by_turn_order"] == [4, 4]


def test_the_table_shows_the_rules_and_still_fits(zooon_cli):
    family = zooon.new_game("family", NAMES[:2], goal=20, head_start={"Ben": 8})
    assert "goal 20, Ben +8" in screen(family)
    for game in each_decision(zooon.new_game("advanced", NAMES, 1, **RULES)):
        if len(game.steps) % 20 == 6:
            rows = screen(game).split("\n")
            assert ("Ben +8" in rows[0], len(rows) <= 22) == (True, True)
    flags = ["--goal", "20", "--head-start", "Ben=8", "--without", "flea,rogue"]
    output = zooon_cli("play", "advanced", "Ann", "Ben", *flags)[1]
    assert "House rules: goal 20, Ben starts at 8, without Flea and Rogue." in output


def test_play_again_is_the_same_table(zooon_cli, tmp_path):
    cards = tmp_path / "cards.toml"
    cards.write_text(zooon_cli("cards", "--export")[1].replace('"lion"', '"Simba"'))
    flags = [
        "--goal",
        "20",
        "--head-start",
        "Ben=8",
        "--without",
        "flea",
        "--open-hands",
        "--cards",
    ]
    zooon_cli("play", "advanced", "Ann", "Ben", *flags, cards)
    first = latest()
    cards.unlink()
    zooon_cli(typed="play again\n")
    again = latest()
    assert again.id != first.id
    assert again.game.options.settings == first.game.options.settings
    assert (again.open_hands, "simba" in again.game.components.card_by_name) == (True, True)


def test_the_childs_game_is_set_up_from_the_start_screen(launch):
    terminal = launch()
    terminal.expect("New game")
    terminal.type("", "Which game?")
    terminal.type("child", "How many play")
    terminal.type("3", "What is player 1 called?")
    for number, name in enumerate(["Dad", "Mia"], 2):
        terminal.type(name, f"Who is player {number}?")
        terminal.type("", f"What is player {number} called?")
    terminal.type("Tom", "Mark each child")
    assert "[x]" not in terminal.text
    terminal.type("2", "[x] Mia")
    terminal.type("3", "[x] Tom")
    terminal.type("done", "Dad, pick")
    terminal.type("", "Mia, pick")
    terminal.type("", "Tom, pick")
    terminal.type("", "Mia ❯")
    assert "goal 30, Mia +10, Tom +10" in terminal.text
    terminal.type("hint", "★")
    assert not re.search(r"m\d|under|%", terminal.text)
    assert read_last_lineup().open_hands


def test_house_rules_are_set_on_one_page(launch):
    terminal = launch()
    terminal.expect("New game")
    terminal.type("", "Which game?")
    terminal.type("house", "House rules for which game?")
    terminal.type("solo", "What is player 1 called?")
    terminal.type("Mia", "Which level?")
    terminal.type("", "pick your animeeple")
    terminal.type("", "Start the game")
    terminal.type("goal", "The goal, from 10")
    terminal.type("7", "The nearest is 10")
    terminal.type("25", "Start the game")
    terminal.type(DOWN, "begin with?")
    terminal.type("5", "Start the game")
    terminal.type("left", "[ ] Chef")
    terminal.send(ENTER)
    terminal.expect("[x] Chef")
    terminal.type("done", "Start the game")
    terminal.type("start the", "Mia ❯")
    assert "goal 25, Mia +5, no Chef" in terminal.text
