"""The screen of New York Zoo."""

import re
from contextlib import ExitStack
from itertools import zip_longest

import pytest
from rich.cells import cell_len

import zooon
from tests.playing import (
    NAMES,
    ONE_OF_EACH,
    at,
    sensible_decisions,
    start,
    table_id,
)
from zooon.bots.tournament import play_out
from zooon.engine.new_york import strip
from zooon.engine.new_york.shapes import ROWS, shape_of
from zooon.terminal.drawing.output import sprite_of
from zooon.terminal.drawing.symbols import NEW_YORK_ANIMALS, to_ascii
from zooon.terminal.language import _
from zooon.terminal.language.choosing import use_language
from zooon.terminal.new_york import targets as table_targets
from zooon.terminal.new_york.drawing.cells import (
    ANIMAL_LETTERS,
    CHANGED_SIGN,
    NEARLY_FULL_SIGN,
    cells_in_occupancy_order,
)
from zooon.terminal.new_york.pages import PAGES
from zooon.terminal.new_york.targets import (
    CellTarget,
    HouseTarget,
    PenTarget,
    SpaceTarget,
    StopTarget,
)
from zooon.terminal.table.scene import Caption
from zooon.terminal.table.score_history import score_history

from .tables import (
    ASCII,
    FULL,
    NO_COLOUR,
    Player,
    as_text,
    decision_in,
    has_ascii_symbols,
    screen,
    screen_state_of,
    session_of,
    texts_by_target,
)

TABLES = [*ONE_OF_EACH[4:], ("new-york", 5, {}), ("new-york", 1, {"board": "large"})]
LOOKS = [FULL, NO_COLOUR, ASCII]


def assert_board_in_sight(zoo, seat, texts, look):
    for index, pen in enumerate(zoo.pens):
        animal = (
            NEW_YORK_ANIMALS.get(pen.kind) if look.colour_count else ANIMAL_LETTERS.get(pen.kind)
        )
        assert not pen.kind or texts[PenTarget(seat, index)].count(animal) == pen.animal_count
    for index, kind in zip_longest(range(zoo.board.house_count), zoo.animals_in_houses):
        assert NEW_YORK_ANIMALS.get(kind, "") in texts[HouseTarget(seat, index)]


def assert_strip_in_sight(state, texts, look):
    """The next four spaces that hold something, or as many as the game has left."""
    reach = [*strip.stops_in_reach(state)] if state.tasks[0].job == "move" else []
    stops = {distance: StopTarget(steps) for steps, distance in reversed(reach)}
    ahead = range(1, min(state.spaces_left if state.setup.is_solo else 99, 4) + 1)
    for distance in ahead:
        index = strip.space_at(state, distance)
        text = texts.get(SpaceTarget(index), "") + texts.get(stops.get(distance, 0), "")
        space, tiles = state.setup.components.strip[index], state.tiles_by_space[index]
        assert all(NEW_YORK_ANIMALS[kind] in text for kind in space.animals)
        assert not space.breeding_kind or f"{NEW_YORK_ANIMALS[space.breeding_kind]}+" in text
        if tiles:
            assert (_("{more} under", more=len(tiles) - 1) if tiles[1:] else _("last")) in text
            assert look.colour_count or text.count("██") == tiles[0].bit_count()


def assert_all_in_sight(player, game):
    state, rows, look = game.state, player.rows(), player.stage.look
    texts, seat, shown = texts_by_target(rows), state.decider, as_text(rows, look)
    assert len(rows) <= 22
    assert max(map(cell_len, shown.split("\n"))) <= 80
    assert has_ascii_symbols(shown) or not look.is_ascii
    assert to_ascii(player.decision.menu.question) in to_ascii(shown)
    if picker := player.decision.picker:
        assert shown.count("[]") == picker.cells.bit_count()
        assert (
            len([t for t in texts if isinstance(t, CellTarget)]) == ROWS * state.zoo.board.columns
        )
    elif not player.decision.choice_at_cursor.make_picker:
        assert_board_in_sight(state.zoo, seat, texts, look)
    assert all(choice.target in texts for choice in player.decision.menu.choices[1:])
    assert all(table_targets.TileTarget(shape_of(shape)) in texts for shape in state.attractions)
    assert_strip_in_sight(state, texts, look)
    if state.setup.is_solo:
        assert re.search(f"{state.spaces_left} (space|zone)|{state.spaces_left}スペース", shown)
        assert " ".join(map(str, state.markers)) in shown.replace("+", "")
    else:
        rival = (seat + 1) % len(state.zoos)
        assert_board_in_sight(state.zoos[rival], rival, texts, look)


@pytest.mark.parametrize("code", ["en", "fr", "ja"])
@pytest.mark.parametrize("table", TABLES, ids=table_id)
def test_all_that_matters_is_in_sight_at_every_decision(table, code):
    use_language(code)
    with ExitStack() as stack:
        stages = [stack.enter_context(screen_state_of(look=look)) for look in LOOKS]
        for game in sensible_decisions(start(table), "easy"):
            decision = decision_in(game)
            for stage in stages:
                player = Player(stage, game, decision)
                try:
                    assert_all_in_sight(player, game)
                except (AssertionError, KeyError) as error:
                    error.add_note(player.text())
                    raise


@pytest.mark.parametrize("size", [(40, 8), (80, 24), (200, 55)], ids=str)
def test_the_last_screen_has_every_board_and_the_race(size):
    game = start(TABLES[2])
    play_out(game, [zooon.make_bot("easy")] * 5)
    session = session_of(game)
    scenes = (
        session.scene(None, Caption("Well played"))._replace(pages_flipped=n) for n in range(5)
    )
    pages = [session.table.draw_end(scene, *size).body.rows for scene in scenes]
    for seat in range(5):
        assert any(HouseTarget(seat, 0) in texts_by_target(rows) for rows in pages)
    assert len(pages[0]) <= max(size[1], 22) - 3
    sheet = [line.split() for line in as_text(pages[0]).split("\n")[-5:]]
    assert {name: int(score) for name, score, *_ in sheet} == game.scores
    assert size[0] < 80 or {row[0]: -int(row[-1]) for row in sheet} == game.scores


def test_two_keys_flip_through_the_rivals_boards():
    with screen_state_of() as stage:
        player, seen = Player(stage, at("new-york", 5)), []
        for key in ">>>><":
            seen.append({t.seat for t in stage.window.regions() if isinstance(t, HouseTarget)})
            player.give(key)
    assert set.union(*seen) == set(range(5))
    assert seen[0] != seen[1]


def test_pointing_at_a_name_brings_that_board_into_sight():
    with screen_state_of() as stage:
        player = Player(stage, at("new-york", 5))
        assert HouseTarget(4, 0) not in stage.window.regions()
        player.hover(table_targets.BoardTarget(4))
        assert HouseTarget(4, 0) in stage.window.regions()


def test_the_whole_strip_fits_one_screen_and_starts_at_the_elephant():
    for players in (1, 2, 5):
        game = start(("new-york", players, {}))
        rows = sprite_of(PAGES["strip"].show(game.view(None), ""), 78).rows
        assert len(rows) <= 22
        assert as_text(rows).count("█") == sum(
            t.bit_count() for bay in game.state.tiles_by_space for t in bay
        )
    game.play("move 1")
    rows = sprite_of(PAGES["strip"].show(game.view(None), ""), 78).rows
    assert as_text(rows[1:]).startswith("2🐘")


def large_boards(rows):
    """The seats whose first house is drawn at the larger size."""
    texts = texts_by_target(rows)
    return [seat for seat in range(5) if cell_len(texts.get(HouseTarget(seat, 0), "")) == 3 * 4 * 2]


@pytest.mark.parametrize(
    ("players", "size", "large", "has_portraits"),
    [
        (2, (80, 24), [], False),
        (1, (120, 30), [0], False),
        (2, (120, 30), [0], False),
        (5, (120, 30), [0], False),
        (2, (120, 36), [0, 1], False),
        (5, (120, 45), [0], False),
        (1, (120, 45), [0], True),
        (5, (200, 55), [0, 1, 2, 3, 4], True),
    ],
)
def test_the_boards_get_the_room_before_the_portraits(players, size, large, has_portraits):
    with screen_state_of(size) as stage:
        rows = Player(stage, start(("new-york", players, {}))).rows()
    assert (large_boards(rows), "Kangaroo" in as_text(rows)) == (large, has_portraits)
    assert all(HouseTarget(seat, 0) in texts_by_target(rows) for seat in range(players))
    assert len(rows) <= size[1] - 2


@pytest.mark.parametrize("size", [(80, 24), (120, 30)], ids=str)
@pytest.mark.parametrize("look", LOOKS, ids=str)
def test_just_the_enclosures_that_one_animal_fills_say_so(size, look):
    seen = 0
    with screen_state_of(size, look) as stage:
        for game in sensible_decisions(start(("new-york", 2, {}), 3), "normal"):
            if game.state.tasks[0].job != "move":
                continue
            texts = texts_by_target(Player(stage, game).rows())
            for seat, zoo in enumerate(game.state.zoos):
                for index, pen in enumerate(zoo.pens):
                    is_nearly_full = pen.size - pen.animal_count == 1
                    assert (NEARLY_FULL_SIGN in texts[PenTarget(seat, index)]) == is_nearly_full
                    seen += is_nearly_full
    assert seen > 3


def test_an_enclosure_has_its_number_when_it_can_be_picked_and_no_two_numbers_touch():
    with screen_state_of() as stage:
        for game in sensible_decisions(start(("new-york", 1, {"board": "large"})), "normal"):
            player = Player(stage, game)
            texts, targets = texts_by_target(player.rows()), player.decision.menu.choices
            for target in (it.target for it in targets if isinstance(it.target, PenTarget)):
                assert str(target.index + 1) in texts[target]
    lasts = [
        order[-1]
        for order in cells_in_occupancy_order(tuple(p.cells for p in game.state.zoos[0].pens))
    ]
    assert len(lasts) > 12
    assert not any((row, column + 1) in lasts for row, column in lasts)


def test_the_two_animals_of_a_space_stand_apart_from_one_of_any_kind():
    game = at("new-york", houses={"Ann": ""})
    game.play("move 2")
    question = next(line for line in screen(game).split("\n") if "Take an animal" in line)
    both, one = question.split("both:")[1].split("or one:")
    assert re.findall(r"[A-Z]\w+", both) == ["Kangaroo", "Penguin"]
    assert one.split() == [NEW_YORK_ANIMALS[kind] for kind in ("meerkat", "flamingo", "fox")]


def test_a_turn_is_shown_on_its_own_side_and_stays_marked_for_the_next_player():
    game = at("new-york", bays={2: ["XXXX"]})
    for move in ("move 1", "place a6 b6 c6 d6", "stock meerkat house"):
        game.play(move)
    assert session_of(game).scene_of_last_move(None, Caption()).home_seat == 0
    with screen_state_of() as stage:
        player = Player(stage, game)
        assert "Ann  🦦 Built an enclosure of 4" in player.text()
        assert "▸ Ben's turn" in player.text()
        assert CHANGED_SIGN in texts_by_target(player.rows())[PenTarget(0, 0)]


def test_a_player_called_round_has_a_row_of_their_own_in_the_race():
    session = session_of(zooon.new_game("new-york", ["round", "Ben"], 1))
    rows = session.table.draw_end(session.scene(None, Caption()), 80, 22).body.rows
    race_rows = [line.split() for line in as_text(rows).split("\n")[-3:]]
    assert race_rows[0][-3:] == ["round", "0", "1"]
    assert [(row[0], row[-1]) for row in race_rows[1:]] == [("Ben", "105"), ("round", "107")]


def test_the_race_is_the_scores_by_round():
    game = zooon.new_game("new-york", NAMES[:2], 1)
    play_out(game, [zooon.make_bot("easy")] * 2)
    history = score_history(game.view(None))
    assert (history[0], history[-1]) == ((-107, -105), tuple(game.scores.values()))
    assert len(history) == game.state.round + 1


@pytest.mark.parametrize("look", LOOKS)
def test_a_full_enclosure_is_drawn_while_it_waits_to_be_emptied(look):
    """Of two enclosures that breed, one is full, and the other may first be added to."""
    pens = {"Ann": ["a6 b6 c6 d6: 3 fox", "a7 b7 c7 d7: 2 fox"]}
    game = at("new-york", elephant=4, houses={"Ann": "fox"}, pens=pens)
    for move in ("move 2", "take penguin house", "breed 1 2"):
        game.play(move)
    session = session_of(game)
    for seat in (0, 1):
        scene = session.scene(seat, Caption("", ""))._replace(look=look)
        texts = texts_by_target(session.table.draw(scene, 120, 36).body.rows)
        assert_board_in_sight(game.state.zoos[0], 0, texts, look)
