"""What somebody's own bot reads from a view, and the manual's lists of it."""

import re
from pathlib import Path

import pytest

import zooon
from tests.playing import ONE_OF_EACH, after, at, facts, table_id
from zooon.engine.core.event import CommonEvent
from zooon.engine.core.resigning import Resign
from zooon.engine.new_york import facts as new_york
from zooon.engine.new_york.events import NewYorkEvent
from zooon.engine.new_york.moves import NewYorkMove
from zooon.engine.zoo_on.events import ZooOnEvent
from zooon.engine.zoo_on.facts import StackFacts
from zooon.engine.zoo_on.moves import ZooOnMove

MANUAL = (Path(__file__).parent.parent.parent / "docs/bots.md").read_text()


def rows(heading, header=""):
    """The code in each cell of the table that comes first after these."""
    section = MANUAL.partition(f"{heading}\n")[2]
    table = section[section.index(f"| {header}") :].partition("\n\n")[0].splitlines()[2:]
    return [
        [re.findall(r"`([\w-]+)[^`]*`(\*?)", cell) for cell in row.split("|")[1:-1]]
        for row in table
    ]


def listed(heading):
    return {
        (word, name, tuple(map("".join, fields)))
        for [(word, _)], [(name, _)], fields, _about in rows(heading)
    }


def under(base):
    return [each for child in base.__subclasses__() for each in (child, *under(child))]


@pytest.mark.parametrize(
    ("heading", "moves"),
    [("Zoo On", [*under(ZooOnMove), Resign]), ("New York Zoo", under(NewYorkMove))],
)
def test_the_manual_lists_every_move_with_its_fields(heading, moves):
    # No move is just a Play.
    moves = [move for move in moves if hasattr(move, "verb") and move is not zooon.zoo_on.Play]
    kinds = {(move.verb, move.__name__, move._fields) for move in moves}
    assert listed(f"### Moves of {heading}") == kinds


@pytest.mark.parametrize(
    ("heading", "base"),
    [("both games", CommonEvent), ("Zoo On", ZooOnEvent), ("New York Zoo", NewYorkEvent)],
)
def test_the_manual_lists_every_event_with_its_fields_and_secrets(heading, base):
    kinds = {
        (
            event.kind,
            event.__name__,
            tuple(name + "*" * (name in event.secret) for name in event._fields),
        )
        for event in base.kind_classes()
    }
    assert listed(f"### Events of {heading}") == kinds


@pytest.mark.parametrize(
    ("heading", "header", "kind"),
    [
        ("### Zoo On", "View", zooon.ZooOnView),
        ("### Zoo On", "Stack", StackFacts),
        ("### New York Zoo", "View", zooon.NewYorkView),
        ("### New York Zoo", "Board", new_york.BoardFacts),
        ("### New York Zoo", "Enclosure", new_york.EnclosureFacts),
        ("### New York Zoo", "Space", new_york.SpaceFacts),
        ("### New York Zoo", "Tile", new_york.TileFacts),
    ],
)
def test_the_manual_lists_every_fact(heading, header, kind):
    names = getattr(kind, "_fields", None) or [name for name in vars(kind) if name[0] != "_"]
    assert {name for cell, *_ in rows(heading, header) for name, _ in cell} == set(names)


def test_a_view_of_zoo_on_gives_the_facts():
    view = at(
        hands={"Ann": "lion meat", "Ben": "tiger owl chef"},
        zoos={"Ben": ["enclosure+security forest vegetables panda+baby meat"]},
        market=["fox wolf", "forest", ""],
        projects={"Ben": "grazers"},
    ).view("Ann")
    assert [(c.name, c.kind, c.points, c.habitat, c.diet) for c in view.hand] == [
        ("lion", "animal", 10, "savanna", "carnivore"),
        ("meat", "food", 0, None, None),
    ]
    assert [[card.name for card in pile] for pile in view.market] == [
        ["fox", "wolf"],
        ["forest"],
        [],
    ]
    [stack] = view.zoos["Ben"]
    assert (stack.habitat, stack.animals, stack.food) == (
        "forest",
        (view.card("Panda"),),
        ("meat",),
    )
    assert (
        " ".join(card.name for card in stack.cards) == "enclosure forest vegetables panda baby meat"
    )
    assert (stack.wants, stack.points, stack.security) == ("animal", 12, True)
    assert [view.unseen[name] for name in ("lion", "tiger", "wolf", "meat")] == [0, 1, 0, 20]
    assert view.unseen.total() == view.deck_size + view.hand_sizes["Ben"]
    assert (view.projects["Ben"].name, view.progress("grazers", "Ben")[0]) == ("grazers", 1)
    for ask in (lambda: view.card("lino"), lambda: view.card(3), lambda: view.project("lion")):
        with pytest.raises(zooon.ZooError):
            ask()


def test_in_solo_any_animal_that_could_come_is_unseen():
    position = {"hands": {"Ann": "lion"}, "market": ["meat"]}
    view = zooon.new_game("solo", ["Ann"], level="pro", position=position).view("Ann")
    assert [view.unseen[name] for name in ("elephant", "panda", "grizzly", "owl")] == [0, 1, 1, 0]


def test_what_a_boost_shows_is_only_in_its_players_view():
    game = at(phase="action", hands={"Ann": "visitor meat", "Ben": "tiger"})
    game.play("play visitor ben")
    shown = [[card.name for card in game.view(name).shown] for name in ("Ann", "Ben", None)]
    assert shown == [["tiger"], [], []]


def test_a_view_of_new_york_zoo_gives_the_facts():
    position = {
        "houses": {"Ann": "fox"},
        "pens": {"Ann": ["a6 b6 a7 b7: 2 fox"]},
        "free": {"Ann": "e1 f1 g1 h1"},
        "bays": {"2": ["XXXX"]},
        "attractions": ["XX"],
    }
    view = zooon.new_game("new-york", ["Ann", "Ben"], position=position).view("Ann")
    board = view.boards["Ann"]
    assert board.free == ("e1", "f1", "g1", "h1")
    assert board.enclosures == ((("a6", "b6", "a7", "b7"), "fox", 2),)
    assert ("a8" in board.attractions, "a6" in board.attractions) == (True, False)
    assert (view.houses["Ann"][:2], view.attractions) == (("fox", None), (("XX", 2),))
    assert (view.phase, view.elephant, view.space_after(1)) == ("move", 1, view.strip[1])
    assert (view.strip[1].number, view.strip[1].tiles) == (2, (("XXXX", 4),))


@pytest.mark.parametrize("table", ONE_OF_EACH, ids=table_id)
def test_an_onlooker_has_every_fact_at_the_end_too(table):
    game = after(table, 30)
    while not game.is_over:
        game.play(game.legal_moves()[0] if game.state.decider in game.state.resigned else "resign")
    assert facts(game.view(None))["phase"] == "over"
