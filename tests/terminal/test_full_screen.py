"""The full screen, driven by keys: turns, hand-overs, and each way in which a hand could leak."""

import re
import time
from itertools import cycle

import pytest

import zooon
from tests.playing import FOUR_TENS
from zooon.files.settings import Settings, read_settings
from zooon.terminal.fronts.full_screen import waiting_screens, window
from zooon.terminal.language import _, say
from zooon.terminal.language.choosing import use_language

from .conftest import TABLE
from .terminals import DOWN, ENTER, RIGHT, TAB, UP, saved


@pytest.fixture
def ann(launch, save):
    """Ann has the terminal, and her hand is in sight."""
    terminal = launch("resume", save)
    terminal.expect("Pass to Ann")
    assert b"Tiger" not in terminal.raw
    terminal.take_seat("Ann")
    terminal.expect("Tiger")
    return terminal


def moves_in(path):
    return [str(step.move) for step in zooon.load(path).steps]


def end_anns_turn(terminal):
    terminal.type("deck", "What now?")
    terminal.type("savanna", "Pass to Ben")


def test_typing_starts_afresh_after_a_mistake_and_tab_completes(ann):
    ann.type("cheetah", "not in the marketplace")
    ann.send("draw e" + TAB)
    ann.expect("Ann ❯ draw enclosure")
    ann.type("", "What now?")
    ann.type("build meat", "Meat: onto which pile?")
    ann.type("m2", "Pass to Ben")


def test_a_digit_points_and_a_question_mark_helps(ann, save):
    ann.send("32")
    ann.expect("Take the Desert from pile m2.")
    ann.send("\x1bOM")
    ann.expect("What now?")
    ann.send("?")
    ann.expect("Esc goes back")
    assert moves_in(save) == ["draw m2"]


def test_a_pasted_script_is_played_in_order_and_never_past_a_hand_over(ann, save):
    ann.send("\x1b[200~draw enclosure\r\n\r\nplay savanna 1\r\ndraw deck\r\n\x1b[201~")
    ann.expect("was not played")
    assert (moves_in(save), "Pass to Ben" in ann.text) == (
        ["draw enclosure", "play savanna 1"],
        True,
    )


def test_a_turn_and_a_hand_over_by_the_mouse_alone(ann, save):
    ann.hover("Desert")
    ann.expect("Take the Desert from pile m2.")
    ann.click("Fox")
    ann.expect("What now?")
    ann.click("Savanna")
    ann.expect("where does it go?")
    ann.click("here")
    ann.expect("Show my hand")
    ann.click("Show my hand")
    ann.expect("Walrus")
    assert moves_in(save) == ["draw m1", "play savanna 1"]


@pytest.mark.parametrize("way", ["Show my hand", "▒▒"])
def test_a_click_passes_a_hand_over_and_a_double_click_does_not(way, ann, monkeypatch):
    ann.type("enclosure", "What now?")
    ann.type("enclosure", "Show my hand")
    x, y = ann.find(way)
    click = f"\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"
    # The first click comes too soon, and the hand-over is ready again before the second.
    monkeypatch.setattr(window, "DOUBLE_CLICK_SECONDS", 60)
    with monkeypatch.context() as slow:
        slow.setattr(waiting_screens, "QUIET_SECONDS", 60)
        ann.type("x", "Let go of the keys")
    for _time in range(2):
        ann.send(click)
        ann.expect("Show my hand")
    names = cycle(["Deck", "Fox"])

    def is_ready_after_both():
        ann.hover(next(names))
        return "The deck has" in ann.text and "Show my hand" in ann.text

    ann.wait_until(is_ready_after_both, "answer")
    assert ("Pass to Ben" in ann.text, b"Walrus" in ann.raw) == (True, False)
    monkeypatch.setattr(window, "DOUBLE_CLICK_SECONDS", 0)
    ann.send(click)
    ann.expect("Walrus")


@pytest.mark.parametrize("code", ["en", "fr", "ja"])
def test_undo_at_a_hand_over_takes_the_move_back_and_shows_no_hand(code, launch, save, monkeypatch):
    monkeypatch.setenv("ZOOON_LANG", code)
    use_language(code)
    cards = zooon.load(save).components.card_by_name
    tiger, walrus = (say(cards[name]).encode() for name in ("tiger", "walrus"))
    terminal = launch("resume", save)
    terminal.expect(_("Show my hand"))
    terminal.type("", "Ann ❯")
    terminal.type("draw enclosure", _("Build"))
    terminal.type("play savanna 1", _("Pass to {player}", player="Ben"))
    terminal.expect(_("Show my hand"))
    terminal.raw = b""
    terminal.click(_("Undo"))
    terminal.expect(_("Pass to {player}", player="Ann"))
    terminal.expect(_("Show my hand"))
    assert (tiger in terminal.raw, walrus in terminal.raw) == (False, False)
    assert [str(step.move) for step in zooon.load(save).steps] == ["draw enclosure"]
    terminal.type("", "Ann ❯")
    assert (tiger in terminal.raw, walrus in terminal.raw) == (True, False)


def test_a_hand_over_shows_no_emoji_of_a_hand_and_hovering_does_not_hold_it_up(ann, monkeypatch):
    assert "🐯" in ann.text
    monkeypatch.setattr(waiting_screens, "QUIET_SECONDS", 0.3)
    end_anns_turn(ann)
    names = cycle(["Deck", "Fox"])
    ann.wait_until(lambda: ann.hover(next(names)) or "Show my hand" in ann.text, "button")
    assert not {"🐯", "🐋"} & set(ann.text)


def test_an_alt_click_in_the_oldest_encoding_does_no_harm(ann):
    ann.send("\x1b[M(!!")
    ann.sync()


@pytest.mark.parametrize(("flag", "has_mouse"), [("--still", True), ("--no-mouse", False)])
def test_the_mouse_and_the_motion_can_be_turned_off(flag, has_mouse, launch, tmp_path, monkeypatch):
    motions = []
    monkeypatch.setattr(window.Window, "start_motion", lambda self: motions.append(self))
    terminal = launch("resume", saved(tmp_path / "game.json", "solo", ["Ann"]), flag)
    terminal.expect("Ann ❯")
    terminal.type("deck", "What now?")
    assert (b"\x1b[?1003h" in terminal.raw, not motions) == (has_mouse, has_mouse)


@pytest.mark.parametrize("game", ["zoo-on", "new-york"])
def test_enter_and_hints_alone_finish_the_tutorial_and_start_a_real_game(launch, game):
    terminal = launch("tutorial", game, "--still")
    for _time in range(90):
        terminal.wait_until(lambda: re.search("You ❯|Well done|Solved", terminal.text), "turn")
        if "Well done" in (before := terminal.text):
            terminal.type("", "round 1")
            terminal.expect("You ❯")
            assert ("Pip" in terminal.text, "Well done" in terminal.text) == (True, False)
            return
        assert "For this lesson" not in before
        if game == "zoo-on" and re.search("Draw a card|What now", before):
            terminal.type("hint", "Look here.")
            terminal.type("hint", "Hint:")
            before = terminal.text
        terminal.send(ENTER)
        terminal.wait_until(lambda before=before: terminal.text != before, "answer")
    raise AssertionError(terminal.text)


def test_new_cards_are_shown_before_the_hand_over(ann):
    ann.type("enclosure", "What now?")
    ann.type("refresh tiger m1 meat m2", "Press Enter to hide")
    assert "Camel" in ann.text
    ann.type("", "Pass to Ben")
    assert "Camel" not in ann.text


@pytest.mark.parametrize(
    "recall", [UP * 3, "\x10" * 3, "\x1b.", "\x19", "\x1f", "\x12tig", "card t"]
)
def test_the_next_player_cannot_bring_back_what_was_typed_or_deleted(ann, recall):
    ann.type("card tiger", "A carnivore worth 10")
    ann.type("", "Ann ❯")
    ann.send("tiger\x15")
    end_anns_turn(ann)
    ann.take_seat("Ben")
    ann.raw = b""
    ann.send(recall)
    ann.sync()
    assert b"tiger" not in ann.raw.lower()


def test_keys_are_swallowed_and_a_held_enter_does_not_skip_the_hand_over(ann, monkeypatch):
    monkeypatch.setattr(waiting_screens, "QUIET_SECONDS", 0.7)
    ann.type("deck", "What now?")
    ann.send("savanna" + ENTER * 3 + "play " + TAB + TAB + "hint" + ENTER)
    for _time in range(15):
        ann.send(ENTER)
        time.sleep(0.08)
    ann.expect("Ben, press Enter")
    assert b"walrus" not in ann.raw.lower()
    ann.take_seat("Ben")
    assert "Ben ❯  " in ann.text


def test_undo_past_a_hand_over_asks_in_public_and_is_logged(ann):
    end_anns_turn(ann)
    ann.take_seat("Ben")
    ann.type("undo", "Are you sure?")
    assert "Walrus" not in ann.text
    assert "Tiger" not in ann.text
    ann.type("yes", "Pass to Ann")
    ann.expect("Ann took a move back.")
    assert "Tiger" not in ann.text


def test_a_bots_hand_is_never_shown_and_one_person_has_no_hand_over(launch, tmp_path):
    path = saved(tmp_path / "game.json", "family", ["Ann", "Ben"], bots=["Ben"], **TABLE)
    terminal = launch("resume", path)
    terminal.expect("Ann ❯")
    terminal.type("deck", "What now?")
    terminal.type("savanna", "round 2")
    terminal.expect("🐼  🌲 Forest")
    assert b"Walrus" not in terminal.raw
    assert b"Pass to" not in terminal.raw


def test_a_tile_is_tried_and_placed_without_typing_a_cell(launch, tmp_path):
    path = saved(
        tmp_path / "game.json",
        "new-york",
        ["Ann", "Ben"],
        bays={2: ["XXXX"]},
        free={"Ann": "a8 b8 c8 d8 e8 a9"},
    )
    terminal = launch("resume", path)
    terminal.expect("Move the elephant")
    terminal.type("", "It fits.")
    terminal.send("r" + ENTER)
    terminal.expect("It does not fit")
    assert "The wheel turns it, and a right" in terminal.text
    terminal.type("rules", "The rules of New York Zoo")
    terminal.type("", "Place the enclosure")
    assert zooon.load(path).steps == []
    terminal.type(TAB + RIGHT, "Stock the new")
    assert zooon.load(path).position()["pens"]["Ann"] == ["b8 c8 d8 e8"]


@pytest.mark.parametrize(
    ("keys", "cells"),
    [("f1 f2 f3 f4", "f1 f2 f3 f4"), ("RrR", "f1 f2 f3 f4"), ("RR", "f1 g1 h1 i1")],
)
def test_hotkeys_work_under_caps_lock_and_eat_no_cell(keys, cells, launch, tmp_path):
    position = {"bays": {2: ["XXXX"]}, "free": {"Ann": "f1 g1 h1 i1 f2 f3 f4 f5"}}
    path = saved(tmp_path / "game.json", "new-york", ["Ann", "Ben"], **position)
    terminal = launch("resume", path)
    terminal.expect("Move the elephant")
    terminal.type("move 1", "Place the enclosure")
    terminal.send(keys)
    terminal.type("", "Stock the new")
    assert zooon.load(path).position()["pens"]["Ann"] == [cells]


def test_a_bare_zooon_sets_up_a_game_and_remembers_it(launch):
    terminal = launch("--ascii")
    terminal.expect("New game")
    terminal.type("", "Which game?")
    terminal.type("solo", "What is player 1 called?")
    terminal.type("p2", "reads as a place")
    terminal.type("Zed", "Which level?")
    terminal.send("\x1b")
    terminal.expect("What is player 1 called?")
    terminal.type("Zoe", "Which level?")
    terminal.type("pro", "pick your animeeple")
    terminal.type(DOWN, "27 to 54 turns left")
    assert terminal.raw.isascii()
    assert "Pa > Zoe's turn  0" in terminal.text
    terminal.send("\x03")
    assert terminal.finish() == 0
    again = launch()
    again.expect("Play again")
    again.type("", "🐼 ▸ Zoe's turn  0")


def test_the_end_shows_the_sums_and_the_animals_and_offers_the_next_level(launch, tmp_path):
    zoo = [
        "enclosure forest vegetables panda meat grizzly",
        "enclosure savanna meat lion",
        "enclosure polar meat walrus",
        "enclosure jungle meat",
    ]
    path = saved(
        tmp_path / "game.json",
        "solo",
        ["Ann"],
        phase="action",
        hands={"Ann": "tiger"},
        zoos={"Ann": zoo},
    )
    terminal = launch("resume", path)
    terminal.expect("Move the Tiger into your exhibit 4: +10.")
    terminal.type("", "Ann wins!")
    assert all(word in terminal.text for word in ("Panda", "zoo 50", "Next level"))
    terminal.type("", "solo intermediate")
    terminal.close()
    replay = launch("replay", path)
    replay.expect("Move 0 of 1")
    assert "Next: Move the Tiger" in replay.text
    replay.send(RIGHT)
    replay.expect("The game ended here.")


def test_the_menu_leads_to_the_log_and_to_settings_that_are_kept(launch, tmp_path):
    terminal = launch("resume", saved(tmp_path / "game.json", "solo", ["Ann"]))
    terminal.expect("Hint   Undo   Rules   Menu")
    terminal.click("Menu")
    terminal.expect("Unseen cards")
    terminal.type("log", "Nothing has happened yet.")
    terminal.type("", "Draw a card")
    terminal.type("menu", "Unseen cards")
    terminal.type("settings", "The bots' pace")
    terminal.type("motion", "off")
    terminal.type("5", "Slow")
    terminal.type("slow", "Done")
    terminal.type("done", "Draw a card")
    assert read_settings() == Settings(motion=False, pace="slow")


def test_a_card_that_is_looked_up_has_its_picture_and_its_sentence(launch, tmp_path):
    terminal = launch("resume", saved(tmp_path / "game.json", "solo", ["Ann"]))
    terminal.expect("Draw a card")
    terminal.type("card panda", "bamboo")
    assert "▀" in terminal.text


def test_the_end_says_what_is_new_in_the_album_and_the_records(launch, tmp_path):
    table = {"hands": {"Ann": "lion"}, "zoos": {"Ann": [*FOUR_TENS, "enclosure savanna meat"]}}
    terminal = launch(
        "resume", saved(tmp_path / "a.json", "solo", ["Ann"], phase="action", **table)
    )
    terminal.expect("Ann ❯")
    terminal.type("lion", "Ann wins!")
    assert "new animals in the album" in terminal.text
    assert "a first win!" in " ".join(terminal.text.split())


def test_each_person_has_one_row_of_news_at_the_end(launch, tmp_path):
    zoos = {"Ann": [*FOUR_TENS, "enclosure savanna meat"], "Ben": ["enclosure forest meat wolf"]}
    table = {"hands": {"Ann": "lion"}, "zoos": zoos, "first": "Ben", "turn": "Ann"}
    terminal = launch(
        "resume", saved(tmp_path / "a.json", "family", ["Ann", "Ben"], phase="action", **table)
    )
    terminal.expect("Pass to Ann")
    terminal.type("", "Ann ❯")
    terminal.type("lion", "Ann wins!")
    assert [row.strip() for row in terminal.text.splitlines() if "album" in row] == [
        "Ann: a first win! 5 new animals in the album (5 of 54 animals).",
        "Ben: 1 new animal in the album (1 of 54 animals).",
    ]
