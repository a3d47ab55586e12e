"""Typed lines."""

import pytest

import zooon
from tests.playing import at

from .tables import decision_in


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
    typist = decision_in(zooon.new_game("advanced", ["Ann", "Mary Ann"], position=position)).reader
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
        decision_in(game).reader.interpret(typed)
