"""A hint says what sets its move apart, or claims nothing."""

import pytest

import zooon
from tests.playing import FOUR_TENS, at, sensible_decisions
from zooon.bots.opinions import Advice
from zooon.engine.new_york import strip
from zooon.engine.new_york.moves import MoveElephant, PenAt, Take
from zooon.terminal.games import TABLES

READY, BARE = ["enclosure savanna meat"], ["enclosure"]
KEPT_OPEN = "It keeps a home open for your Seal."


def reason(game, move, other=None):
    advice = Advice(game.parse(str(move)), other and game.parse(other))
    return str(TABLES[game.rules.name].reason(game.view(game.turn), advice) or "")


@pytest.mark.parametrize(
    ("zoo", "hand", "move", "other", "said"),
    [
        (READY, "owl", "draw m1", "draw deck", "The Lion can move in at once."),
        (READY, "owl", "draw m1", "draw m2", ""),
        (BARE, "savanna meat", "draw m1", "draw deck", "You have all that the Lion needs."),
        (BARE, "wolf meat", "draw m3", "draw deck", "Your Wolf needs the Forest."),
        (BARE, "wolf meat forest", "draw m3", "draw deck", ""),
        (BARE, "owl", "draw deck", "draw enclosure", ""),
    ],
)
def test_the_reason_for_a_draw(zoo, hand, move, other, said):
    game = at("family", zoos={"Ann": zoo}, hands={"Ann": hand}, market=["lion", "hyena", "forest"])
    assert reason(game, move, other) == said


@pytest.mark.parametrize(
    ("zoo", "move", "other", "said"),
    [
        (READY + FOUR_TENS, "play lion 1", "play hyena 1", "It wins the game."),
        (READY, "play lion 1", "play hyena 1", "It scores 10 points now."),
        (READY, "play hyena 1", "play lion 1", ""),
        (BARE, "play savanna 1", "build owl m1", "It brings your Lion a step nearer to moving in."),
        (["enclosure polar"], "discard owl m1", "play vegetables 1", KEPT_OPEN),
        (READY, "build owl m1", "build lion m1", "It keeps your Lion, which lacks nothing."),
        (
            BARE,
            "build owl m3",
            "build owl m1",
            "It keeps the Wolf from Ben, who has a home ready for it.",
        ),
        (BARE, "build owl m2", "build owl m1", ""),
    ],
)
def test_the_reason_for_an_action(zoo, move, other, said):
    game = at(
        phase="action",
        zoos={"Ann": zoo, "Ben": ["enclosure forest meat"]},
        hands={"Ann": "lion hyena savanna owl seal vegetables"},
        market=["desert", "vegetables", "wolf"],
    )
    assert reason(game, move, other) == said


def test_in_new_york_only_the_one_largest_tile_and_fullest_enclosure_are_called_so():
    claims = set()
    for game in sensible_decisions(zooon.new_game("new-york", ["Ann", "Ben"], 3), "easy"):
        state, sizes, gaps = game.state, {}, {}
        for move in game.legal_moves():
            if isinstance(move, MoveElephant):
                tiles = state.bays[strip.space_at(state, strip.distance_of(state, move.steps))]
                sizes[move] = -tiles[0].bit_count() if tiles else 0
            elif isinstance(move, Take) and isinstance(move.home, PenAt):
                pen = state.zoo.pens[move.home.index]
                gaps[move] = pen.size - pen.animals
        for claim, measures in (("largest tile", sizes), ("near to full", gaps)):
            for move in (move for move in measures if claim in reason(game, move)):
                claims.add(claim)
                assert all(measures[move] < it for other, it in measures.items() if other != move)
    assert len(claims) == 2
