"""No picture, emoji, highlight, motion or hover text depends on a hidden card."""

import pytest

import zooon
from tests.playing import after, at, each_decision, start, table_id
from zooon.terminal.drawing.output import sprite_of
from zooon.terminal.input.decision import Decision
from zooon.terminal.table.scene import Caption
from zooon.terminal.zoo_on.drawing.faces import CHECK_MARK
from zooon.terminal.zoo_on.targets import HandCard, WholeStack
from zooon.terminal.zoo_on.unseen_page import unseen_page

from .tables import Player, as_text, screen_state_of, session_of

TABLES = [("family", 2, {}), ("advanced", 3, {}), ("advanced", 4, {"teams": True}), ("solo", 1, {})]


def everything_shown(game, seat, home, latest):
    """At two sizes and three moments of a motion, with the text of every target."""
    session = session_of(game)
    scene = session.scene(seat, Caption(), home)._replace(last_move_events=latest)
    frames = [
        session.table.draw(scene._replace(animation_progress=progress), *size)
        for size, progress in (((80, 22), 0.1), ((120, 34), 0.6), ((200, 53), 1))
    ]
    targets = {span.target for row in frames[1].body.rows for span in row}
    return frames, {target: session.table.describe_target(scene, target) for target in targets}


@pytest.mark.parametrize("table", TABLES, ids=table_id)
def test_the_table_is_the_same_whatever_the_hidden_cards_are(table, language):
    for game in each_decision(start(table, 3), 3):
        if len(game.steps) % 29 == 1 and not game.is_over:
            # The hand-over's view, and the deciding player's.
            for name, seat in ((None, None), (game.turn, game.state.decider)):
                home, other_deal = game.state.decider, game.view(name).sample(1)
                latest = session_of(game).scene(seat, Caption()).last_move_events
                assert other_deal.position() != game.position()
                assert everything_shown(game, seat, home, latest) == everything_shown(
                    other_deal, seat, home, latest
                )


def while_pointing_and_dragging(game, latest, stage):
    """The table with the cursor on each thing, and with each card held over the first zoo."""
    session = session_of(game)
    scene = session.scene(game.state.decider, Caption())._replace(last_move_events=latest)
    player = Player(stage, game, Decision(session.table, scene, []))
    for target in stage.window.regions():
        player.hover(target)
        yield player.rows()
    for index in range(len(game.state.hand)):
        player.decision.start_over()
        player.click(HandCard(index))
        player.hover(WholeStack(0, 0))
        yield player.rows()


@pytest.mark.parametrize("table", TABLES, ids=table_id)
def test_pointing_and_dragging_tell_nothing_of_the_hidden_cards(table, language):
    with screen_state_of() as stage:
        for game in (after(table, moves, 3) for moves in (15, 30, 31)):
            latest = session_of(game).scene(game.state.decider, Caption()).last_move_events
            seen = [*while_pointing_and_dragging(game, latest, stage)]
            other_deal = game.view(game.turn).sample(1)
            assert seen == [*while_pointing_and_dragging(other_deal, latest, stage)]


def test_a_hand_over_marks_nothing_as_fitting(language):
    hands, market = {"Ann": "polar", "Ben": "forest"}, ["desert", "fox", "meat"]
    game = at("family", phase="action", hands=hands, market=market)
    game.play("play polar")
    session = session_of(game)
    scenes = session.scene_of_last_move(None, Caption()), session.scene(1, Caption())
    shown = [as_text(session.table.draw(scene, 80, 22).body.rows) for scene in scenes]
    assert [CHECK_MARK in text for text in shown] == [False, True]


def test_the_last_move_reaches_a_hand_over_without_its_secrets():
    game = at("family", phase="action", hands={"Ann": "meat"}, deck="lion tiger wolf fox owl ...")
    game.play("refresh meat m1")
    latest = session_of(game).scene(None, Caption(), home_seat=1).last_move_events
    assert [event.card for event in latest if event.kind == "refilled"] == [None] * 5


def unseen(game, player):
    return " ".join(as_text(sprite_of(unseen_page(game.view(player), ""), 300).rows).split())


def test_the_unseen_cards_leave_out_what_this_player_has_seen():
    game = at("family", hands={"Ann": "lion", "Ben": "tiger"}, market=["fox wolf", "meat", "polar"])
    game.play("draw m1")
    ann, ben = unseen(game, "Ann"), unseen(game, "Ben")
    assert [name in ann for name in ("Lion", "Tiger 10", "Fox 6, L", "Wolf", "Meat ×21")] == [
        *(False, True, False, False, True)
    ]
    assert [name in ben for name in ("Lion 10", "Tiger", "Fox 6, L")] == [True, False, False]


def test_solo_tells_neither_which_animal_fills_a_slot_nor_what_was_burned():
    pages = set()
    for deck in ("lion meat", "elephant polar", "meat tiger"):
        position = {"hands": {"You": "zebra"}, "market": ["fox", "meat"], "deck": f"{deck} ..."}
        game = zooon.new_game("solo", seed=len(deck), position=position)
        for move in ("draw enclosure", "play enclosure") * 2:
            game.play(move)
        pages.add(unseen(game, "You"))
    (page,) = pages
    assert ("Elephant or Lion 10" in page, "Hyena" in page) == (True, False)
