"""Set-up, notation and errors, through the public API."""

import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import zooon
from tests.playing import FIRST_CARDS, LEVELS, NAMES, ONE_OF_EACH, after, at
from zooon.engine.core.generator import Rng


def test_the_generator_is_splitmix64():
    rng = Rng(0)
    assert [rng.next(), rng.next()] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_shuffles_are_even():
    rng = Rng(1)
    orders = Counter(tuple(rng.shuffled("abcd")) for _ in range(12_000))
    assert len(orders) == 24
    assert all(420 < count < 580 for count in orders.values())


def test_a_seed_deals_the_same_game_in_every_release():
    assert zooon.new_game("advanced", ["Ann", "Ben"], 7, cards=FIRST_CARDS).position()["hands"] == {
        "Ann": "vegetables peacock nutritionist chef hyena",
        "Ben": "meat vegetables zebra vegetables vegetables",
    }
    assert zooon.new_game("new-york", ["Ann", "Ben"], 7).position()["bays"]["2"] == [
        ".XX/XXX/XX.",
        ".XXX/XX../X...",
        ".XXX/XX..",
    ]


def test_importing_zooon_loads_no_terminal_library():
    code = "import sys, zooon; print({'rich', 'prompt_toolkit'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_starting_the_program_leaves_the_second_games_table_unloaded():
    code = "import sys, zooon.cli; print('zooon.terminal.new_york' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def test_the_usual_cards_add_up():
    cards = at().components
    diets = Counter(
        card.diet for card in cards.count_by_card if card.is_animal_or_bird and not card.boost
    )
    assert diets == {"carnivore": 17, "herbivore": 18, "omnivore": 10, None: 9}
    boosts = [copies for card, copies in cards.count_by_card.items() if card.boost]
    assert (len(boosts), sum(boosts), len(cards.projects)) == (19, 45, 25)


@pytest.mark.parametrize("level", LEVELS)
def test_a_solo_deck_has_an_animal_for_each_slot(level):
    state = zooon.new_game("solo", level=level).state
    cards = [*state.deck, *state.hand, *(pile[0] for pile in state.market)]
    assert len({(card.habitat, card.points) for card in cards if card.habitat}) == 20
    assert len(cards) == (63 if level == "beginner" else 60)
    assert (len(state.hand), sum(card.name == "meat" for card in cards)) == (5, 9)


def test_the_first_player_is_random_or_named():
    assert {zooon.new_game("family", NAMES[:3], seed).turn for seed in range(30)} == set(NAMES[:3])
    assert {zooon.new_game("family", NAMES, seed, first="cy").turn for seed in range(9)} == {"Cy"}


def test_the_shared_project_is_turned_up_after_the_last_choice():
    game = zooon.new_game("advanced", NAMES[:2], 1)
    offered = " ".join(game.position()["offers"].values()).split()
    game.play(game.legal_moves()[0])
    assert game.position()["shared_project"] == ""
    game.play(game.legal_moves()[0])
    assert len({*offered, game.position()["shared_project"], ""}) == 8


def test_the_short_game_deals_three_sevens_and_three_sixes():
    position = zooon.new_game("new-york", NAMES[:2], short=True).position()
    for tiles in position["tiles"].values():
        assert sorted(tile.count("X") for tile in tiles) == [6, 6, 6, 7, 7, 7]
    assert [tile.count("X") for tile in position["bays"]["2"]] == [6, 5]


@pytest.mark.parametrize(
    ("mode", "players", "options", "cause"),
    [
        ("famly", NAMES[:2], {}, 'Did you mean "family"'),
        ("family", ["Ann"], {}, "2 to 6 players"),
        ("family", "Ann", {}, "a list"),
        ("family", ["Ann", "ANN"], {}, "Two players"),
        *(("family", ["Ann", n], {}, "reads as a place") for n in ("p2", "M1", "3", "ann.2", "３")),
        ("family", ["Ann", "x" * 21], {}, "longer than 20"),
        ("family", ["Ann", "a\x1b[2J"], {}, "cannot be printed"),
        ("family", ["Ann", " "], {}, "empty"),
        ("family", NAMES[:3], {"teams": True}, "4 or 6"),
        ("family", NAMES[:2], {"level": "pro"}, "does not take"),
        ("family", NAMES[:2], {"first": "Zed"}, "No player"),
        ("family", NAMES[:2], {"seed": "1"}, "whole number"),
        ("solo", [], {"level": "exprt"}, "expert"),
        ("new-york", NAMES[:3], {"short": True}, "2 players"),
        ("new-york", NAMES[:2], {"board": "large"}, "one player"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(mode, players, options, cause):
    with pytest.raises(zooon.ZooError, match=cause):
        zooon.new_game(mode, players, **options)


@pytest.mark.parametrize(
    ("mode", "position", "cause"),
    [
        ("family", {"hands": {"Ann": "lion lion"}}, "2 of lion"),
        ("family", {"hands": {"Ann": "scout"}}, "no scout"),
        ("family", {"hands": {"Zed": ""}}, "unknown player"),
        ("family", {"enclosures": 44}, "46 of enclosure"),
        ("family", {"market": ["fox"]}, "one for each pile"),
        ("family", {"phase": "refresh"}, "under way"),
        ("family", {"shared_project": "hunters"}, "only advanced"),
        ("family", {"zoos": {"Ann": ["enclosure savanna meat zebra"]}}, "eats vegetables"),
        ("family", {"zoos": {"Ann": ["enclosure savanna meat lion meat hyena"]}}, "lives alone"),
        ("family", {"zoos": {"Ann": ["enclosure savanna lion"]}}, "food card"),
        ("family", {"zoos": {"Ann": ["savanna"]}}, "starts with"),
        ("advanced", {"zoos": {"Ann": ["aviary+security"]}}, "only in an exhibit"),
        ("advanced", {"projects": {"Ann": "hunters", "Ben": "hunters"}}, "only one copy"),
        ("new-york", {"pens": {"Ann": ["a6 b6 c6 d6: 4 fox"]}}, "full"),
        ("new-york", {"pens": {"Ann": ["a6 b6 c6 d6", "a6 a7 a8 a9"]}}, "twice"),
        ("new-york", {"pens": {"Ann": ["a6 b6 c6"]}}, "shape"),
        ("new-york", {"free": {"Ann": ""}}, "covered"),
        ("new-york", {"free": {"Ann": "a1"}}, "not a cell"),
        ("new-york", {"bays": {"3": []}}, "unknown bay"),
        ("new-york", {"attractions": ["XXXX", "XXXX"]}, "supply"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(mode, position, cause):
    with pytest.raises(zooon.ZooError, match=cause):
        at(mode, **position)


def test_unknown_ambiguous_and_illegal_are_told_apart():
    game = at(
        phase="action", hands={"Ann": "meat"}, zoos={"Ann": ["enclosure polar", "trainer desert"]}
    )
    with pytest.raises(zooon.AmbiguousMove, match=r'"play meat 1" or "play meat 2"'):
        game.play("play meat")
    with pytest.raises(zooon.IllegalMove, match="no Lion in your hand"):
        game.play("play lion")
    for text in ("play meet 1", "pl meat 1", "meat 1", "", "draw lion", "x" * 2000, None):
        with pytest.raises(zooon.UnknownMove):
            game.play(text)


@pytest.mark.parametrize("name", ["Mary Ann", "山田　花子", "a@b", "J. R.", "Lion", "deck", "[/]"])
def test_any_name_can_stand_for_its_seat(name):
    position = {"phase": "action", "hands": {"Ann": "flea parade"}, "zoos": {name: ["aviary owl"]}}
    game = zooon.new_game("advanced", ["Ann", name], position=position)
    assert str(game.parse(f"play flea owl@{name}.1")) == "play flea owl@p2.1"
    assert str(game.parse(f"play flea {name}.1")) == "play flea owl@p2.1"
    assert str(game.parse(f"play parade {name.upper()}")) == "play parade p2"


def test_a_refusal_teaches_the_rule():
    zoo = ["enclosure", "enclosure savanna vegetables zebra meat"]
    game = at(phase="action", hands={"Ann": "lion"}, zoos={"Ann": zoo})
    with pytest.raises(zooon.IllegalMove) as refusal:
        game.play("play lion")
    assert str(refusal.value) == "The Lion lives alone, and exhibit 2 already has the Zebra."


def test_a_refresh_is_one_play_to_undo():
    game = at(phase="action", hands={"Ann": "meat lion"})
    before = game.position()
    game.play("refresh meat m1 lion m2")
    game.undo()
    assert game.position() == before
    with pytest.raises(zooon.ZooError, match="no move"):
        game.undo()


def test_undo_gives_a_marker_back():
    game = at("new-york", 1, markers=[2])
    game.play("move 2")
    game.undo()
    assert game.position()["markers"] == [2]


MID_GAMES = [
    after(table, moves)
    for table in ONE_OF_EACH
    for moves in range(14, 26, 2 if table[0] == "family" else 1)
]
WORDS = """
draw play build discard refill refresh order trade keep move place stock take add breed pass
deck enclosure lion meat owl polar poacher rogue magpie baby security visitor shady-deal scout
hunters fox house pen1 free ben p9 m1 m7 0 1 2 99 ben.1 p0.1 1.2 meat@1 lion@ben.1.2 @m2 a9 z1
a0
"""


@given(st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=3), max_size=5))
def test_any_text_is_a_move_or_a_zoo_error(words):
    for game in MID_GAMES:
        for text in (" ".join(words), " ".join([game.legal_moves()[0].verb, *words[:2]])):
            try:
                move = game.parse(text)
            except (zooon.IllegalMove, zooon.UnknownMove) as error:
                assert str(error).isprintable()
            else:
                assert move in game.legal_moves() or move.verb == "refresh"
