"""What must be on Zoo On's table at every decision, in a small window and on any terminal."""

import re
from contextlib import ExitStack

import pytest
from rich.cells import cell_len, set_cell_size

import zooon
from tests.playing import FOUR_TENS, NAMES, after, at, sensible_decisions, start, table_id
from zooon.engine.zoo_on.cards import BABY, FLEA, SECURITY
from zooon.engine.zoo_on.moves import PlayBoost
from zooon.terminal.drawing.pictures import SMALL
from zooon.terminal.language import say
from zooon.terminal.language.choosing import use_language
from zooon.terminal.table.log import start_of_last_turn
from zooon.terminal.table.seats import marker
from zooon.terminal.zoo_on.drawing.art import Art
from zooon.terminal.zoo_on.drawing.faces import CHECK_MARK
from zooon.terminal.zoo_on.drawing.projects import progress_texts
from zooon.terminal.zoo_on.targets import (
    REFRESH,
    TRAIL,
    HandCard,
    MarketPile,
    OwnerName,
    ProjectOf,
    WholeStack,
)
from zooon.terminal.zoo_on.words.cards import full_card_text
from zooon.terminal.zoo_on.words.target_descriptions import card_at

from .tables import (
    ASCII,
    FULL,
    NO_COLOUR,
    NO_EMOJI,
    SIXTEEN,
    Player,
    as_text,
    decision_in,
    has_ascii_symbols,
    has_spans,
    left_of_the_card,
    screen,
    screen_state_of,
    texts_by_target,
    unbroken,
)

TABLES = [
    ("family", 2, {}),
    ("family", 4, {}),
    ("family", 6, {}),
    ("advanced", 3, {}),
    ("advanced", 6, {}),
    ("advanced", 6, {"teams": True}),
    ("solo", 1, {}),
]
WINDOWS = [((80, 24), FULL), ((80, 24), NO_COLOUR), ((80, 24), ASCII), ((79, 24), FULL)]


def shows(text, card, art):
    """By its emoji, or by the start of its name."""
    return art.emoji_or_abbreviation(card) in text or say(card)[:3] in text


def assert_zoos_in_sight(state, texts, art):
    for zoo, stacks in enumerate(state.zoos):
        assert str(state.points(zoo)) in texts[OwnerName(zoo)]
        for index, stack in enumerate(stacks):
            place = WholeStack(zoo, index)
            text = "".join(v for key, v in texts.items() if getattr(key, "stack", key) == place)
            cards = [spot.animal or spot.food for spot in stack.spots]
            cards += [*filter(None, [stack.habitat]), *[SECURITY] * stack.security]
            assert str(index + 1) in text
            assert all(shows(text, card, art) for card in cards), (stack, text)
            for extra in (BABY, FLEA):
                assert text.count(art.emoji_or_abbreviation(extra)) >= list(stack.cards()).count(
                    extra
                )


def assert_pointed_card_in_sight(card, rows, words, art, choice):
    corner = [[span for span in row if span.target is None] for row in rows[-7:]]
    assert unbroken(say(card))[:6] in unbroken(as_text(corner))
    if art.look.has_pictures:
        assert all(has_spans(corner, row) for row in art.picture(card, SMALL, 14, None).rows[:3])
    # The sentence of a boost that Enter would play stands in for the card's own text.
    if isinstance(choice.move_to_play, PlayBoost) and choice.move_to_play.card == card.name:
        assert choice.about
    else:
        assert unbroken(full_card_text(card)) in words


def assert_what_fits_is_marked(game, texts):
    state = game.state
    if state.phase == "action":
        playable = {move.card for move in game.legal_moves() if move.verb == "play"}
        for index, card in enumerate(state.hand):
            assert (CHECK_MARK in texts[HandCard(index)]) == (card.name in playable), card
    for index, (top, *_) in ((n, pile) for n, pile in enumerate(state.market) if pile):
        fits = top.kind in ("enclosure", "aviary") or any(s.takes(top) for s in state.zoo)
        fits = fits and state.phase != "action"
        # A pile that is lit as a boost's target says that instead.
        assert (CHECK_MARK in texts[MarketPile(index)]) == fits or "▸" in texts[
            MarketPile(index)
        ], top


def assert_all_in_sight(player, game):
    state, view, look = game.state, player.decision.view, player.stage.look
    rows, art = player.rows(), Art(state.setup.cards, look)
    texts, shown = texts_by_target(rows), as_text(rows)
    width = player.stage.window.size()[0]
    assert len(rows) <= 22
    assert max(map(cell_len, shown.split("\n"))) <= width
    assert not look.is_ascii or has_ascii_symbols(as_text(rows, look))
    assert f"🏁 {state.setup.goal}" in texts[TRAIL]
    for index, (top, *_) in ((n, pile) for n, pile in enumerate(state.market) if pile):
        assert set_cell_size(say(top).split()[0], 12).strip() in texts[MarketPile(index)]
        is_plain_animal = (
            top.is_animal_or_bird and not top.boost and "▸" not in texts[MarketPile(index)]
        )
        assert not is_plain_animal or art.corner_text(top, 0)[-2:] in texts[MarketPile(index)]
    assert_zoos_in_sight(state, texts, art)
    for index, card in enumerate(state.hand):
        held = unbroken(texts[HandCard(index)])
        # A hand that a long sentence has lowered may cut a long name.
        assert unbroken(say(card)) in held or ("…" in held and shows(held, card, art)), card
    assert_what_fits_is_marked(game, texts)
    for zoo, project in (*enumerate(state.projects), (None, state.shared_project)):
        if project:
            told = progress_texts(state, project, state.own_zoo_index if zoo is None else zoo, art)
            wanted = told[:-1] if zoo in (None, state.own_zoo_index) else told
            assert any(text in texts[ProjectOf(zoo)] for text in wanted), project
    words = unbroken(left_of_the_card(as_text(rows[-9:]), width))
    assert unbroken(player.decision.menu.question) in words
    for sentence in re.split("(?<=[.!?]) |(?<=。)", player.decision.choice_at_cursor.about):
        assert unbroken(sentence) in words
    if card := card_at(state, player.decision.cursor):
        assert_pointed_card_in_sight(card, rows, words, art, player.decision.choice_at_cursor)
    since = view.events[start_of_last_turn(view, view.seat) :]
    for seat in {event.seat for event in since if event.kind == "turn-ended"} - {view.seat}:
        sign = marker(player.session.record.occupants, state.setup.zoo_of(seat), look).text
        assert sign in texts[None], f"no news of {game.players[seat]}"


@pytest.mark.parametrize("code", ["en", "fr", "ja"])
@pytest.mark.parametrize("table", TABLES, ids=table_id)
def test_all_that_matters_is_in_sight_at_every_decision(table, code):
    use_language(code)
    with ExitStack() as stack:
        stages = [stack.enter_context(screen_state_of(*window)) for window in WINDOWS]
        for game in sensible_decisions(start(table, 5)):
            decision = decision_in(game)
            for stage in stages:
                player = Player(stage, game, decision)
                try:
                    assert_all_in_sight(player, game)
                except (AssertionError, KeyError) as error:
                    error.add_note(player.text())
                    raise


def test_the_zoos_keep_their_rows_and_their_order():
    with screen_state_of((120, 36)) as stage:
        places = set()
        for game in sensible_decisions(start(("family", 4, {}))):
            if game.turn == "Ben":
                Player(stage, game)
                regions = stage.window.regions()
                places.add(tuple(regions[WholeStack(zoo, 0)][:2] for zoo in range(4)))
    assert len(places) == 1


@pytest.mark.parametrize("look", [FULL, NO_COLOUR, ASCII, NO_EMOJI, SIXTEEN], ids=str)
@pytest.mark.parametrize(
    "table", [("advanced", 5, {}), ("solo", 1, {}), ("new-york", 5, {})], ids=table_id
)
def test_any_window_gets_the_question_and_no_row_wider_than_itself(table, look):
    sizes = [(40, 8), (59, 15), (70, 12), (100, 30), (120, 30), (120, 36), (200, 55), (300, 9)]
    for game in (after(table, 0), after(table, 35)):
        for size in sizes:
            text = screen(game, size, look)
            assert decision_in(game).menu.question[:12] in text
            assert max(map(cell_len, text.split("\n"))) <= size[0]
            assert size[1] < 30 or text.count("\n") < size[1] - 2


@pytest.mark.parametrize(("size", "least"), [((80, 24), 0), ((120, 36), 12), ((200, 55), 18)])
def test_a_larger_window_gets_larger_pictures(size, least):
    with screen_state_of(size) as stage:
        Player(stage, at(hands={"Ann": "lion"}))
        top, left, bottom, right = stage.window.regions()[HandCard(0)]
    assert right - left >= least
    assert (bottom - top > 6) == bool(least)


@pytest.mark.parametrize("look", [FULL, ASCII], ids=str)
@pytest.mark.parametrize("size", [(80, 24), (120, 36)], ids=str)
def test_a_zoo_of_twenty_stacks_shows_them_all(size, look):
    lands = ["savanna", "forest", "polar"] * 3
    zoo = [*(f"enclosure {land} meat" for land in lands), *["enclosure"] * 10, "aviary"]
    birds = ["aviary owl+baby+baby parrot+flea swan eagle puffin toucan peacock"]
    game = at(players=3, phase="action", zoos={"Ann": zoo, "Ben": zoo[3:] + birds + zoo[:2]})
    with screen_state_of(size, look) as stage:
        player = Player(stage, game)
        assert_zoos_in_sight(game.state, texts_by_target(player.rows()), Art(game.components, look))
        assert max(map(cell_len, player.text().split("\n"))) <= size[0]


@pytest.mark.parametrize("teams", [False, True])
def test_long_wide_and_odd_names_stay_text_and_can_be_told_apart(teams):
    names = [
        "[/]",
        ":smile:",
        "山田　花子さんとその家族",
        "Maximiliane Theresa1",
        "Maximiliane Theresa2",
        "A&B",
    ]
    with screen_state_of() as stage:
        player = Player(stage, zooon.new_game("advanced", names, 1, teams=teams, position={}))
        texts, lines = texts_by_target(player.rows()), player.text().split("\n")
    labels = [texts[OwnerName(seat)] for seat in range(6)]
    assert ("[/]" in labels[0], ":smi" in labels[1], "山田" in labels[2]) == (True, True, True)
    assert ("…4" in labels[3], "…5" in labels[4]) == (True, True)
    assert (len(lines), {cell_len(line) for line in lines[:-3]}) == (22, {80})


@pytest.mark.parametrize("look", [FULL, ASCII], ids=str)
def test_a_marked_card_says_so_in_a_small_window(look):
    game = at(phase="action", hands={"Ann": "vegetables chimpanzee lion enchanted-land meat"})
    with screen_state_of((60, 14), look) as stage:
        player = Player(stage, game)
        for target in (REFRESH, *map(HandCard, range(5))):
            player.click(target)
        texts = texts_by_target(player.rows())
    assert ["→" in texts[HandCard(index)] for index in range(5)] == [True] * 5


@pytest.mark.parametrize("size", [(80, 24), (120, 30)], ids=str)
def test_each_players_news_begins_with_their_marker_and_has_no_routine_draws(size):
    game = at("family", 3, hands={"Ann": "polar", "Ben": "forest", "Cy": "aviary"})
    for card in ("polar", "forest", "aviary"):
        game.play("draw deck")
        game.play(f"play {card}")
    text = screen(game, size).replace(" ", "")
    assert ("🐼🌲Forest" in text, "🦊🏡Aviary+2" in text) == (True, True)
    assert ("drew" in text.lower(), text.count("Ben"), "🦁🧊" in text) == (False, 1, False)


def test_a_picture_keeps_its_name_beside_waiting_food():
    game = at(zoos={"Ann": ["enclosure savanna vegetables zebra vegetables"]})
    with screen_state_of((120, 30)) as stage:
        text = texts_by_target(Player(stage, game).rows())[WholeStack(0, 0)]
    assert ("Zebra" in text, "🥕" in text, "▀" in text) == (True, True, True)


def test_a_robbed_player_gets_a_banner_however_much_has_happened_since():
    zoos = {"Ann": ["enclosure savanna vegetables"], "Flo": ["enclosure savanna vegetables zebra"]}
    game = at(players=6, phase="action", hands={"Ann": "rogue"}, zoos=zoos)
    game.play("play rogue zebra 1")
    for move in ["draw enclosure", "play enclosure"] * 4:
        game.play(move)
    assert game.turn == NAMES[5]
    assert "! 🦹 Rogue: your Zebra +6, you -6" in " ".join(screen(game).split())


@pytest.mark.parametrize("code", ["en", "fr", "ja"])
@pytest.mark.parametrize("size", [(80, 24), (120, 36)], ids=str)
def test_a_long_name_is_whole_while_the_zoo_has_room(size, code):
    use_language(code)
    zoo = ["enclosure savanna meat meerkat", "enclosure polar meat arctic-fox"]
    game = at(players=3, zoos={"Ann": [*zoo, "enclosure forest meat enchanted-animal"]})
    with screen_state_of(size) as stage:
        texts = texts_by_target(Player(stage, game).rows())
    for index, stack in enumerate(game.state.zoos[0]):
        assert unbroken(say(stack.spots[0].animal)) in unbroken(texts[WholeStack(0, index)])


@pytest.mark.parametrize("code", ["en", "fr", "ja"])
def test_the_names_in_a_rivals_zoo_give_way_to_their_project(code):
    use_language(code)
    with screen_state_of((120, 36)) as stage:
        for count in range(1, 9):
            zoos = {"Ben": ["enclosure savanna meat"] * count}
            game = at(players=6, zoos=zoos, projects={"Ben": "hunters"})
            assert ProjectOf(1) in texts_by_target(Player(stage, game).rows()), count


@pytest.mark.parametrize("code", ["en", "fr", "ja"])
@pytest.mark.parametrize("size", [(80, 24), (120, 36)], ids=str)
def test_a_crowded_zoo_shows_an_emoji_rather_than_half_a_name(size, code):
    use_language(code)
    animals = ["enclosure savanna meat meerkat", "enclosure forest meat enchanted-animal"]
    game = at(players=3, zoos={"Ann": [*animals, *["enclosure polar vegetables"] * 6]})
    with screen_state_of(size) as stage:
        texts = texts_by_target(Player(stage, game).rows())
    assert_zoos_in_sight(game.state, texts, Art(game.components, FULL))
    assert [text for index in range(8) if "…" in (text := texts[WholeStack(0, index)])] == []


@pytest.mark.parametrize("width", [80, 120])
@pytest.mark.parametrize("tens", [1, 2, 4])
def test_a_marker_stands_at_its_score_on_the_trail(tens, width):
    def trail(zoo):
        with screen_state_of((width, 30)) as stage:
            game = at("family", zoos={"Ann": zoo})
            return texts_by_target(Player(stage, game).rows())[TRAIL]

    def column(text, sign):
        return cell_len(text[: text.index(sign)])

    assert column(trail(FOUR_TENS[:tens]), "🦁") == column(trail([]), f"{tens}0")
