"""What a program that follows the manual reaches for."""

import copy
import json
import pickle
import sys

import pytest

import zooon
from tests.playing import at
from zooon import new_york, zoo_on
from zooon.engine.core.event import CommonEvent
from zooon.engine.core.resigning import Resign
from zooon.engine.modes import GAMES


def test_a_move_can_be_built_matched_and_played():
    game, draw = at(), zoo_on.Draw("deck")
    listed = game.legal_moves()[0]
    assert (isinstance(listed, zooon.Move), listed.verb, str(listed)) == (True, "draw", "draw deck")
    assert draw in set(game.legal_moves())
    assert pickle.loads(pickle.dumps(listed)) == copy.deepcopy(listed) == zoo_on.Draw(source="deck")
    match game.play(draw):
        case [zoo_on.Drew(seat, card)]:
            assert (seat, card) == (0, game.view("Ann").hand[-1].name)
        case other:
            pytest.fail(f"{other} is no draw")


@pytest.mark.parametrize(
    "build",
    [
        lambda: zoo_on.Discard("meat", zoo_on.Pile(0), bogus=1),
        lambda: zoo_on.Discard("meat", zoo_on.Pile(0), 1),
        lambda: zoo_on.Discard("meat"),
        lambda: zoo_on.Refill(type_=1),
        lambda: zoo_on.Built(0, 1, 2),
        lambda: zooon.Move("draw", ("deck",)),
    ],
)
def test_a_record_refuses_a_wrong_field(build):
    with pytest.raises(TypeError):
        build()


def test_a_bare_number_is_not_taken_for_a_stack():
    game = at(phase="action", hands={"Ann": "savanna"})
    with pytest.raises(zooon.UnknownMove, match="Develop has a field of the wrong type"):
        game.play(zoo_on.Develop("savanna", 1))
    game.play(zoo_on.Develop("savanna", zoo_on.StackAt(0)))
    assert game.position()["zoos"]["Ann"] == ["enclosure savanna"]


def test_a_tile_is_placed_on_cells_that_are_named():
    game = zooon.new_game("new-york", ["Ann", "Ben"], position={"bays": {2: ["XXXX"]}})
    game.play(new_york.MoveElephant(1))
    game.play(new_york.PlaceTile(new_york.Cells.named("H1 e1 f1 g1")))
    assert game.view("Ann").boards["Ann"].enclosures[0].cells == ("e1", "f1", "g1", "h1")
    with pytest.raises(zooon.UnknownMove, match="z0"):
        new_york.Cells.named("z0")


def test_a_built_move_that_the_rules_forbid_says_why():
    with pytest.raises(zooon.IllegalMove) as refused:
        at().play(zoo_on.Discard("meat", zoo_on.Pile(0)))
    assert refused.value.code == "draw-first"


@pytest.mark.parametrize(("module", "rules"), [*zip((zoo_on, new_york), GAMES, strict=True)])
def test_every_move_and_event_can_be_imported(module, rules):
    def under(base):
        return [each for child in base.__subclasses__() for each in (child, *under(child))]

    package = rules.event_class.__module__.removesuffix(".events")
    moves = [move for move in under(zooon.Move) if move.__module__.startswith(package)]
    classes = [move for move in moves if hasattr(move, "verb")]
    classes += [Resign, *rules.event_class.kind_classes(), *CommonEvent.kind_classes()]
    assert set(classes) <= {getattr(module, name) for name in module.__all__}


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
    "source": lambda odd: at().play(zoo_on.Draw(odd)),
    "pile": lambda odd: at().play(zoo_on.Draw(zoo_on.Pile(odd))),
    "render": lambda odd: zooon.render(odd, 0),
    "width": lambda odd: zooon.render(at().view("Ann"), odd),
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
