"""In a language with no Latin letter, any that is left has bypassed the catalogue."""

import re
import string
from functools import cache
from gettext import NullTranslations

import pytest

import zooon
from tests.playing import each_decision, table_id
from tools.messages import extract_english_catalogue
from zooon.engine.modes import GAMES
from zooon.terminal import language
from zooon.terminal.flow.playing.ending import summary_lines
from zooon.terminal.fronts.plain.choices import lines_for_person
from zooon.terminal.games import TABLES
from zooon.terminal.language import choosing
from zooon.terminal.language.translator import Translator
from zooon.terminal.table.scene import Caption

from .tables import ASCII, FULL, Player, as_text, screen_state_of, session_of

GREEK = str.maketrans(string.ascii_letters, "αβγδεζηθικλμνξοπρστυφχψωάέ" * 2)
NAMES = ["Άννα", "Βία", "Γη", "Δάφνη"]
GAMES_PLAYED = [
    ("advanced", 4, {"teams": True, "goal": 30, "head_start": {"Γη": 5}, "without": ["parade"]}),
    ("advanced", 2, {}),
    ("solo", 0, {}),
    ("new-york", 2, {"short": True}),
    ("new-york", 0, {}),
]
source = cache(extract_english_catalogue)


@cache
def in_greek(text):
    field_or_word = r"\{[\w:.,%+]+\}|%(?:\(\w+\))?[sr]|([A-Za-z]+)"
    return re.sub(field_or_word, lambda m: m[0].translate(GREEK) if m[1] else m[0], text)


class Pseudo(NullTranslations):
    def pgettext(self, context, text):
        return text if source().get(text, context) is None else in_greek(text)

    def gettext(self, text):
        return self.pgettext(None, text)

    def ngettext(self, one, many, count):
        return one if source().get(one) is None else in_greek(one if count == 1 else many)


@pytest.fixture(autouse=True)
def pseudo(english, monkeypatch):
    translator = Translator("ja", Pseudo())
    monkeypatch.setattr(choosing, "translator_for", lambda code: translator)
    language.use(translator)


def latin(*texts):
    """A single letter is a pile, a column or a mark."""
    return set(re.findall("[A-Za-z]{2,}", "\n".join(texts))) - {"XX"}


def all_that_is_said(player):
    decision, window = player.decision, player.stage.window
    yield as_text([*player.rows(), window.frame.draw_footer(200)]) + window.frame.prompt
    yield from (decision.table.describe_target(decision.scene(), it) for it in window.regions())
    yield from (choice.about for choice in decision.menu.choices)
    yield from (*decision.table.describe(decision.view), *lines_for_person(decision))


@pytest.mark.parametrize("table", GAMES_PLAYED, ids=table_id)
def test_no_word_of_a_whole_game_bypasses_the_catalogue(table):
    mode, players, options = table
    game = zooon.new_game(mode, NAMES[:players], 3, **options)
    with screen_state_of((80, 24), ASCII) as small, screen_state_of((160, 60), FULL) as large:
        for _ in each_decision(game, 3):
            if len(game.steps) % 7 == 0 and not game.is_over:
                player = Player(large if len(game.steps) % 3 else small, game)
                assert latin(*all_that_is_said(player)) == set()
                if (choice := player.decision.choice_at_cursor) and (
                    choice.path or choice.make_picker
                ):
                    player.click(choice.target)
                    assert latin(*all_that_is_said(player)) == set()
    session = session_of(game)
    end = session.table.draw_end(session.scene(None, Caption()), 120, 40)
    log = session.log(session.view(0))
    assert (
        latin(as_text([*end.body.rows, *end.pinned_bottom.rows]), *summary_lines(session), *log)
        == set()
    )


def test_no_page_has_english_but_the_notation(zooon_cli):
    cards = zooon.new_game("solo").components
    verbs = [verb for table in TABLES.values() for verb in (*table.verbs, *table.pages)]
    commands = "zooon resume hint undo log moves card rules help save resign quit"
    notation = latin(*cards.card_by_name, *cards.projects, *verbs, commands, "deck free house pen")
    typed = "help|hint|unseen|score|zoo|look m1|strip|board|attractions|log|ζζ|1|undo|resign|yes"
    runs = [
        *(("play", mode, "--seed", 1) for mode in ("solo", "new-york")),
        *(("tutorial", rules.name) for rules in GAMES),
        *([command] for command in ("daily", "games", "stats", "album", "replay", "review")),
        ("puzzles", "40"),
        *(("cards", rules.name) for rules in GAMES),
        ("simulate", "advanced", "bot:easy", "bot:easy", "--games", 1),
    ]
    for arguments in runs:
        output = zooon_cli(*arguments, typed=typed.replace("|", "\n"))[1]
        said = re.sub(r"> .*|Pip", "", output)
        assert latin(said) - notation == set(), arguments
