"""Seeded random keys, clicks and lines, on every page and in every mode of the full screen."""

import random
from contextlib import suppress

import pytest
from rich.cells import cell_len

import zooon
from zooon.bots.new_york import levels
from zooon.files import card_sets
from zooon.files.results import read_results
from zooon.files.saved_games import saved_games
from zooon.files.settings import Settings
from zooon.terminal.flow.front import Back, Leave, Suspended
from zooon.terminal.flow.menus.start_screen import StartScreen
from zooon.terminal.flow.opening_sessions import new_session
from zooon.terminal.flow.playing.launcher import GameLauncher
from zooon.terminal.flow.seating import parse_players
from zooon.terminal.fronts.full_screen import front
from zooon.terminal.fronts.full_screen.input_events import (
    CLICK,
    HOVER,
    LINE_EDITED,
    TIMEOUT,
    WORK_DONE,
    Input,
)
from zooon.terminal.language.choosing import use_language
from zooon.terminal.table.buttons import ButtonTarget

from .tables import ASCII, FULL, NO_COLOUR, NO_EMOJI, as_text, screen_state_of

KEYS = "up down left right escape tab s-tab backspace home end ? r f < > q right-click wheel-up"
LINES = "help|hint|undo|log|zoo|look m1|unseen|strip|card lion|rules solo|refresh|1|2|30|Zoé|[/]|"
WINDOWS = [((80, 24), FULL), ((120, 30), NO_EMOJI), ((40, 8), ASCII), ((100, 40), NO_COLOUR)]


@pytest.fixture(autouse=True)
def cheaply(monkeypatch, at_once):
    """Every deal follows from the seed, and the bots hardly think."""
    monkeypatch.setattr(card_sets, "os", type("os", (), {"urandom": random.Random(1).randbytes}))
    for budget, least in (("HARD_DEPTH", 1), ("HARD_SOLO_HORIZON", 2), ("NORMAL_SOLO_HORIZON", 1)):
        monkeypatch.setattr(levels, budget, least)


class Monkey:
    def __init__(self, seed):
        self.rng, self.pages = random.Random(seed), set()
        self.front = front.FullScreenFront(WINDOWS[seed % len(WINDOWS)][1], Settings(motion=False))
        self.window, self.launcher = self.front._window, GameLauncher(self.front)

    def run(self, flow, inputs):
        """Gives so many inputs, drawing the screen after each, unless the flow ends sooner."""
        try:
            timeout = flow.send(None)
            for _ in range(inputs):
                self._look(flow)
                for given in self._inputs(timeout):
                    is_stop = given is Suspended
                    timeout = flow.throw(Suspended()) if is_stop else flow.send(given)
        except (StopIteration, Leave):
            pass
        finally:
            flow.close()

    def _look(self, flow):
        while flow:
            self.pages.add(getattr(flow, "__qualname__", ""))
            flow = getattr(flow, "cr_await", None)
        width, height = self.window.size()
        layout = self.window.frame.draw(width, height - 2)
        rows = [*layout.body.rows, *layout.pinned_bottom.rows, self.window.frame.draw_footer(width)]
        assert [line for line in as_text(rows).split("\n") if cell_len(line) > width] == []

    def _inputs(self, timeout):
        window, roll = self.window, self.rng.random()
        if timeout is not None and roll < 0.8:
            yield Input(TIMEOUT)
        elif roll < 0.01 and window.shows_secrets:
            window.shows_secrets = False
            yield Suspended
        elif roll < 0.4:
            yield Input("enter")
        elif roll < 0.45:
            yield Input(WORK_DONE)
        elif roll < 0.6:
            yield Input(self.rng.choice(KEYS.split()))
        elif roll < 0.92 or window.frame.prompt is None:
            targets = [target for target in window.regions() if target != ButtonTarget("quit")]
            yield Input(self.rng.choice([CLICK, HOVER]), self.rng.choice(targets or [None]))
        else:
            window.line = self.rng.choice(LINES.split("|"))
            yield from (Input(LINE_EDITED), Input("enter"))


def assert_all_is_kept():
    assert read_results()[1] == 0
    for saved in saved_games():
        assert [*zooon.load(saved.path).replay()]


@pytest.mark.parametrize(
    ("seed", "mode", "seats", "options"),
    [
        (0, "family", "Ann Ben", {"goal": 10}),
        (1, "advanced", "Ann bot:hard Cy", {"goal": 10}),
        (2, "advanced", "Ann Ben bot:easy bot:normal", {"teams": True, "goal": 10}),
        (3, "solo", "Ann", {"goal": 10}),
        (4, "new-york", "Ann bot:easy", {"short": True}),
        (5, "new-york", "Ann", {}),
        (6, "new-york", "Ann Ben Cy", {}),
    ],
)
def test_a_monkey_plays_each_mode(seed, mode, seats, options):
    use_language(["en", "fr", "ja"][seed % 3])
    names, seats = parse_players(seats.split())
    game = zooon.new_game(mode, names, seed, **options)
    with screen_state_of(*WINDOWS[seed % len(WINDOWS)]):
        monkey, session = Monkey(seed), new_session(game.options, seats, game.components)
        monkey.run(monkey.launcher.play(session), 100)
        for _ in range(4):
            monkey.run(monkey.launcher.resume(session.autosave.path), 100)
    assert len(zooon.load(session.autosave.path).steps) >= 10
    assert_all_is_kept()


PAGES = {
    "_start_new_game": {
        "_Questionnaire._ask_name",
        "_Questionnaire._ask_animeeples",
        "ask_for_house_rules",
        "play_game",
    },
    "_play_daily_deal": {"play_game"},
    "_start_tutorial": {"teach"},
    "_browse_puzzles": {"pick_on_page", "PuzzleRunner._after_attempt"},
    "_show_rules": {"page"},
    "_show_statistics": {"page"},
    "_browse_albums": {"show_album"},
    "_browse_saved_games": {"GameList._delete", "ChancesPage.run", "FullScreenFront.browse"},
    "_choose_settings": {"_choose_value", "choose_language"},
    "run": {"StartScreen._play"},
}


@pytest.mark.parametrize("entry", PAGES)
def test_a_monkey_wanders_through_each_page(entry, zooon_cli):
    for seed, typed in enumerate(["draw deck", "resign\nyes", "resign\nyes"]):
        zooon_cli("play", "family", "Ann", "Ben", "--goal=10", "--seed", seed, typed=typed)
    wanted, seed = PAGES[entry], 0
    while wanted or seed < len(WINDOWS):
        assert seed < 60, f"the monkey never came to {wanted}"
        with screen_state_of(*WINDOWS[seed % len(WINDOWS)]), suppress(Back):
            monkey = Monkey(seed)
            monkey.run(getattr(StartScreen(monkey.launcher), entry)(), 60)
        wanted, seed = wanted - monkey.pages, seed + 1
    assert_all_is_kept()
