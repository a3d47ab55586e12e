"""What is drawn and offered at every decision of seeded games."""

import unicodedata

import pytest
from rich.cells import cell_len

import zooon
from tests.playing import NAMES, ONE_OF_EACH, after, at, each_decision, start, table_id
from zooon.bots.tournament import play_out
from zooon.files.saves import Record, Seat
from zooon.terminal.drawing import symbols
from zooon.terminal.drawing.output import Output
from zooon.terminal.flow.session import Session
from zooon.terminal.input.decision import Decision
from zooon.terminal.table.contract import Question
from zooon.terminal.table.panels import race

# At 80x24, the prompt, its keys and a message leave this much.
WIDTH, HEIGHT = 80, 21
TABLES = [
    *ONE_OF_EACH,
    ("advanced", 6, {}),
    ("new-york", 5, {}),
    ("new-york", 1, {"board": "large"}),
]


def decision_in(game):
    session = Session(Record(game, [Seat()] * len(game.players)))
    return Decision(session.table, session.scene(game.state.decider, Question("")), ())


def drawn(game, width=WIDTH, height=HEIGHT, is_ascii=False):
    decision = decision_in(game)
    picture = decision.table.draw(decision.scene(), width, height).picture
    return Output(is_ascii, has_style=False).render(picture, width)


@pytest.mark.parametrize("table", TABLES, ids=table_id)
def test_every_screen_fits_its_window_and_can_be_ascii(table):
    sizes = [(WIDTH, HEIGHT), (160, 47), (WIDTH, HEIGHT), (100, 30)]
    for game in each_decision(start(table)):
        if len(game.steps) % 11 == 0 and not game.is_over:
            width, height = sizes[len(game.steps) % len(sizes)]
            rows = drawn(game, width, height, is_ascii=True).split("\n")
            assert len(rows) <= height
            assert all(row.isascii() and len(row) <= width for row in rows)


@pytest.mark.parametrize("table", TABLES, ids=table_id)
@pytest.mark.parametrize("moves", [0, 35])
def test_a_window_that_is_too_small_still_gets_the_question(table, moves):
    game = after(table, moves)
    if game.is_over:
        game.undo()
    for width, height in [(30, -3), (30, 1), (69, 10), (70, 12), (77, 5), (300, 2)]:
        assert decision_in(game).menu.question[:12] in drawn(game, width, height)


def test_a_late_six_player_game_fits_80_by_24_with_all_that_matters():
    game, bot = zooon.new_game("advanced", NAMES, 1), zooon.make_bot("normal")
    while max(game.scores.values()) < 32:
        game.play(bot.choose(game.view(game.turn)))
    screen = drawn(game)
    assert len(screen.split("\n")) == HEIGHT
    assert all(f"{name} {score}" in screen for name, score in game.scores.items())
    held = [*game.state.hand, *(animal for stack in game.state.zoo for animal in stack.animals)]
    assert all(str(thing) in screen for thing in [*held, "🏁", "m3", "Shared"])


def reachable(decision):
    """The moves that the arrows and Enter can get to."""
    moves = set()
    for cursor, choice in enumerate(decision.choices):
        decision.cursor = cursor
        if choice.picker or len(choice.moves) == 1:
            moves |= set(choice.moves)
        elif choice.moves:
            decision.pick()
            moves |= reachable(decision)
            decision.back()
    return moves


@pytest.mark.parametrize("table", ONE_OF_EACH, ids=table_id)
def test_the_menus_lead_to_every_legal_move_and_each_can_be_typed_as_shown(table):
    for game in each_decision(start(table, 2), 2):
        if game.is_over or (len(game.steps) % 3 and game.position().get("phase") != "action"):
            continue
        decision, legal = decision_in(game), game.legal_moves()
        assert reachable(decision) == set(legal)
        assert len(decision.choices) <= 25
        for move in legal[:: max(1, len(legal) // 4)]:
            assert decision.reader.interpret(decision.table.spell(decision.view, move)) == move


@pytest.mark.parametrize(
    "table", [t for t in TABLES if t[0] in ("family", "advanced")], ids=table_id
)
def test_no_screen_or_log_depends_on_a_hidden_card(table):
    for game in each_decision(start(table, 3), 3):
        if len(game.steps) % 40 == 0 and not game.is_over:
            assert drawn(game) == drawn(game.view(game.turn).sample(1))


def test_a_boost_shows_each_targets_effect_or_why_it_cannot_be_played():
    zoos = {
        "Ann": ["enclosure savanna meat meerkat"],
        "Ben": ["enclosure savanna meat lion", "enclosure savanna meat hyena"],
    }
    decision = decision_in(
        at(phase="action", hands={"Ann": "poacher magpie"}, zoos=zoos, market=["", "", ""])
    )
    magpie = decision.choices[-1]
    assert (magpie.moves, "uncovered food" in magpie.about) == ((), True)
    assert "Swap two animals" in decision.highlighted.about
    decision.pick()
    decision.pick()
    assert [(choice.label, choice.note.strip()) for choice in decision.choices[:2]] == [
        ("lion@ben.1", "you +6, Ben -6"),
        ("hyena@ben.2", "you +2, Ben -2"),
    ]


def test_escape_leaves_a_tile_that_was_picked_from_a_narrowed_menu():
    decision = decision_in(at("new-york"))
    decision.narrow("move 1")
    decision.move_cursor(1)
    assert (decision.pick(), len(decision.picker.moves())) == ((), 2)
    decision.back()
    assert (decision.picker, len(decision.choices)) == (None, 4)


def test_a_robbed_player_is_told_however_much_has_happened_since():
    zoos = {"Ann": ["enclosure savanna vegetables"], "Flo": ["enclosure savanna vegetables zebra"]}
    game = at(players=6, phase="action", hands={"Ann": "rogue"}, zoos=zoos)
    game.play("play rogue zebra 1")
    for move in ["draw enclosure", "play enclosure"] * 4:
        game.play(move)
    assert "stole Zebra from your exhibit 1" in drawn(game, height=19)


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


@pytest.mark.parametrize("mode", ["advanced", "new-york"])
def test_names_stay_text_and_line_up(mode):
    names = ["[/]", "A&B", ":smile:", "山田　花子"]
    game = zooon.new_game(mode, names, 1)
    screen = drawn(game, 160, 47)
    assert all(name in screen for name in ("[/]", "A&B", ":smile:", "山田 花子"))
    framed = {cell_len(row.rstrip()) for row in screen.split("\n") if "山田" in row and "╮" in row}
    assert framed <= {160}
    assert bool(framed) == (mode == "advanced")


def test_every_emoji_is_one_wide_code_point_with_a_stand_in_as_wide():
    for symbol, stand_in in symbols._ASCII.items():
        assert len(symbol) == 1
        assert (
            cell_len(symbol) == len(stand_in) == 1 + (unicodedata.east_asian_width(symbol) == "W")
        )


def test_the_race_is_the_scores_by_round():
    game = zooon.new_game("family", NAMES[:2], 1)
    play_out(game, [zooon.make_bot("easy")] * 2)
    history = race(game.view(None))
    assert (history[0], history[-1]) == ((0, 0), tuple(game.scores.values()))
    assert len(history) == game.state.round + 1


def test_the_longest_project_keeps_its_points_in_sight():
    assert "two animals, +10)" in drawn(at(shared_project="full-house"))


def test_the_draw_menu_names_a_scouted_card_to_the_scout_alone():
    game = at(phase="action", hands={"Ann": "scout meat"}, deck="lion fox owl deer wolf ...")
    game.play("play scout")
    game.play("order wolf lion fox owl deer")
    assert "Wolf 8, scouted" in drawn(game)
    for move in ("draw enclosure", "play enclosure"):
        game.play(move)
    assert game.turn == "Ben"
    assert "a surprise" in drawn(game)
    assert "Wolf" not in drawn(game)
