"""A bot does nothing that a child at the table would laugh at."""

import re

import pytest

import zooon
from tests.playing import FIRST_CARDS, at, sensible_decisions
from zooon.bots.bot import advise
from zooon.bots.tournament import play_out
from zooon.files.disk import shipped_path


def test_normal_does_not_pile_up_bare_enclosures():
    hands = {"Ann": "owl parrot swan eagle puffin toucan"}
    game = at("family", zoos={"Ann": ["enclosure"] * 3}, hands=hands, phase="action", deck="")
    assert zooon.make_bot("normal").choose(game.view("Ann")).verb == "discard"
    for seed in (28, 48, 61):
        game = zooon.new_game("family", ["Ann", "Ben"], seed)
        play_out(game, [zooon.make_bot("normal")] * 2)
        assert all(sum(s.wants == "habitat" for s in zoo) < 4 for zoo in game.state.zoos)


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    ("boost", "others"), [("flea", "forest meat wolf"), ("maintenance", "owl swan")]
)
def test_nobody_attacks_a_zoo_that_has_resigned(level, boost, others):
    zoos = {"Ann": ["enclosure savanna meat lion", "enclosure jungle meat tiger"]}
    zoos |= {"Cy": ["enclosure polar meat seal"]}
    game = at(players=3, cards=FIRST_CARDS, zoos=zoos, hands={"Ben": f"{boost} {others}"})
    for move in ("resign", "draw enclosure", "play enclosure", "draw enclosure"):
        game.play(move)
    moves = {str(zooon.make_bot(level, seed).choose(game.view("Ben"))) for seed in range(8)}
    assert any(boost in move for move in moves)
    assert not any("p1" in move for move in moves)


def test_in_solo_a_discard_is_never_advised_while_a_build_can_be_had():
    verbs = set()
    for game in sensible_decisions(zooon.new_game("solo", seed=4, level="pro"), "hard"):
        verbs.add(advise(game.view(game.turn), lambda: False).move.verb)
    assert verbs == {"draw", "play", "build"}


@pytest.fixture
def only_birds(tmp_path):
    usual = shipped_path("data", "cards.toml").read_text().partition("# A solo deck")[0]
    (tmp_path / "birds.toml").write_text(re.sub(r'.*habitat = "\w+", diet.*\n', "", usual))
    return tmp_path / "birds.toml"


def test_with_a_set_of_only_birds_hard_beats_easy_and_claims_no_chance(
    only_birds, zooon_cli, tmp_path
):
    wins = 0
    for seed in range(8):
        game = zooon.new_game("family", ["Ann", "Ben"], seed, cards=only_birds, goal=20)
        assert advise(game.view(game.turn), lambda: False).chance is None
        play_out(game, [zooon.make_bot("hard"), zooon.make_bot("easy")])
        wins += game.winners == ["Ann"]
    assert wins >= 6
    zooon.save(game, tmp_path / "game.json")
    status, output = zooon_cli("review", tmp_path / "game.json")
    assert (status, "birds score the most" in output) == (2, True)
