"""Typed lines."""

import pytest

import zooon
from tests.playing import at

from .tables import decision_in
from .terminals import saved


@pytest.mark.parametrize(
    ("phase", "typed", "meant"),
    [
        ("draw", "deck", "draw deck"),
        ("draw", "tig", "draw m2"),
        ("draw", "ｄｒａｗ　ｄｅｃｋ", "draw deck"),
        ("draw", "dr enc", "draw enclosure"),
        ("action", "polar", "play polar 2"),
        ("action", "Polar Bear", "play polar-bear 1"),
        ("action", "pl polar b", None),
        ("action", "bu polar bear m3", "build polar-bear m3"),
        ("action", "maint mary ann", "play maintenance p2"),
        ("action", "build polar m", None),
    ],
)
def test_the_comforts_of_the_prompt(phase, typed, meant):
    position = {
        "phase": phase,
        "hands": {"Ann": "polar polar-bear maintenance"},
        "zoos": {"Ann": ["enclosure polar meat", "enclosure"]},
        "market": ["fox", "tiger", "meat"],
    }
    typist = decision_in(
        zooon.new_game("advanced", ["Ann", "Mary Ann"], position=position)
    ).line_parser
    if meant:
        assert str(typist.interpret(typed)) == meant
    else:
        with pytest.raises(zooon.UnknownMove):
            typist.interpret(typed)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("cheetah", "The Cheetah is not in the marketplace.$"), ("lion", "Draw a card first")],
)
def test_a_card_that_is_not_on_a_pile_cannot_be_drawn(typed, reason):
    game = at(hands={"Ann": "lion"}, market=["fox", "tiger", "meat"])
    with pytest.raises(zooon.ZooError, match=reason):
        decision_in(game).line_parser.interpret(typed)


REFRESHING = {"phase": "action", "hands": {"Ann": "desert lion desert meat"}}


@pytest.mark.parametrize(
    ("typed", "played"),
    [
        ("refresh desert desert meat", "refresh desert m2 desert m2 meat m2"),
        ("refresh meat m3 lion", "refresh meat m3 lion m2"),
        ("refresh meat", "refresh meat m2"),
    ],
)
def test_a_refresh_with_piles_left_out_is_offered_whole(typed, played, launch, tmp_path):
    market = ["fox", "", "wolf"]
    path = saved(
        tmp_path / "game.json", "family", ["Ann", "Pip"], ["Pip"], market=market, **REFRESHING
    )
    terminal = launch("resume", path)
    terminal.expect("Ann ❯")
    terminal.type(typed, "Confirm")
    assert zooon.load(path).steps == []
    terminal.type("", "Draw a card")
    assert str(zooon.load(path).steps[0].move) == played


def test_each_meaning_of_a_short_refresh_is_a_whole_one():
    with pytest.raises(zooon.AmbiguousMove, match="as in: refresh desert m1 desert m1") as unclear:
        at("family", **REFRESHING).parse("refresh desert desert meat")
    assert len(unclear.value.moves) == 27
    assert {" ".join(str(move).split()[1::2]) for move in unclear.value.moves} == {
        "desert desert meat"
    }


def test_a_refresh_that_cannot_be_read_is_explained_as_a_refresh():
    with pytest.raises(zooon.UnknownMove, match="written: refresh CARD PILE"):
        at("family", **REFRESHING).parse("refresh 1 2")


def test_enter_takes_the_typed_choice_wherever_the_mouse_has_strayed(launch):
    terminal = launch()
    terminal.expect("Quit")
    terminal.send("tutor")
    terminal.expect("❯ tutor")
    terminal.hover("Quit")
    terminal.type("", "Learn which game?")
