"""What programs written against the first release reach for."""

import copy
import json
import pickle
import sys

import pytest

import zooon
from tests.playing import at


def test_a_move_is_a_verb_and_its_arguments():
    game, draw = at(), zooon.Move("draw", ("deck",))
    listed = game.legal_moves()[0]
    verb, args = listed
    assert (isinstance(listed, zooon.Move), verb, args) == (True, "draw", ("deck",))
    assert (listed == draw, draw in set(game.legal_moves()), str(draw)) == (True, True, "draw deck")
    assert pickle.loads(pickle.dumps(listed)) == copy.deepcopy(listed) == draw
    assert [event.kind for event in game.play(draw)] == ["drew"]


def test_a_move_may_be_built_from_plain_words():
    game = at(phase="action", hands={"Ann": "savanna"})
    game.play(zooon.Move("play", ("savanna", 1)))
    assert game.position()["zoos"]["Ann"] == ["enclosure savanna"]


def test_an_event_has_a_kind_a_seat_and_details_that_are_json():
    game = at(phase="action", hands={"Ann": "aviary"})
    events = game.play("play aviary")
    assert all(isinstance(event, zooon.Event) for event in events)
    assert json.loads(json.dumps([[e.kind, e.seat, e.details] for e in events])) == [
        ["placed", 0, {"card": "aviary", "number": 2}],
        ["scored", 0, {"round": 1, "scores": [2, 0], "before": [0, 0]}],
        ["turn-ended", 0, {"again": False}],
    ]


def test_a_returned_event_cannot_be_changed():
    def play():
        return at(phase="action", hands={"Ann": "aviary"}).play("play aviary")

    placed, scored, ended = play()
    scored.details["scores"].clear()
    ended.details["again"] = True
    for name in ("card", "kind", "details", "anything"):
        with pytest.raises(AttributeError):
            setattr(placed, name, "lion")
    assert [event.details for event in (scored, ended)] == [event.details for event in play()[1:]]
    assert (scored.details["scores"], ended.details["again"]) == ([2, 0], False)


def test_errors_can_be_made_and_pickled_as_before():
    error = pickle.loads(pickle.dumps(zooon.IllegalMove("No {way}.", "covered")))
    assert (str(error), error.args, error.code) == ("No {way}.", ("No {way}.",), "covered")


class BytesPath:
    def __fspath__(self):
        return b"game.json"


ODD = [
    None,
    7.5,
    10**5000,
    b"x",
    "\0",
    "\udcff",
    [[]],
    {1: 2},
    object(),
    BytesPath(),
    at().view(None),
]
CALLS = {
    "mode": lambda odd: zooon.new_game(odd),
    "players": lambda odd: zooon.new_game("family", odd),
    "name": lambda odd: zooon.new_game("family", ["Ann", odd]),
    "seed": lambda odd: zooon.new_game("solo", seed=odd or ""),
    "level": lambda odd: zooon.new_game("solo", level=odd or ""),
    "cards": lambda odd: zooon.new_game("solo", cards=odd or ""),
    "option": lambda odd: zooon.new_game("solo", levle=odd),
    "position": lambda odd: zooon.new_game("solo", position={"hands": {"You": odd}}),
    "play": lambda odd: at().play(odd),
    "verb": lambda odd: at().play(zooon.Move(odd)),
    "args": lambda odd: at().play(zooon.Move("draw", odd)),
    "arg": lambda odd: at().play(zooon.Move("draw", (odd,))),
    "parse": lambda odd: at().view("Ann").parse(odd),
    "view": lambda odd: at().view(odd or ""),
    "make_bot": lambda odd: zooon.make_bot(odd),
    "choose": lambda odd: zooon.make_bot("easy").choose(odd),
    "save": lambda odd: zooon.save(odd, "game.json"),
    "load": lambda odd: zooon.load(odd),
    "run_checks": lambda odd: zooon.run_checks(odd),
}


@pytest.mark.parametrize("call", CALLS)
def test_any_wrong_argument_is_a_zoo_error(call, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for odd in ODD:
        with pytest.raises(zooon.ZooError):
            CALLS[call](odd)


def test_a_save_into_a_loop_of_links_is_a_zoo_error(tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(zooon.ZooError, match="loop"):
        zooon.save(at(), tmp_path / "loop/game.json")


@pytest.mark.skipif(sys.platform == "win32", reason="there any name has a home")
@pytest.mark.parametrize("command", ["play solo", "resume", "stats"])
def test_a_home_that_cannot_be_is_named(command, zooon_cli, monkeypatch):
    monkeypatch.setenv("ZOOON_HOME", "~nobody-here/z")
    status, output = zooon_cli(*command.split())
    assert (status, '$ZOOON_HOME is "~nobody-here/z"' in output) == (2, True)
