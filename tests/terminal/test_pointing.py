"""Playing by arrows and Enter, and by the mouse."""

import random

import pytest

from tests.playing import FIRST_CARDS, ONE_OF_EACH, at, each_decision, start, table_id
from zooon.engine.zoo_on.boosts import ACTION_BOOST_BY_NAME
from zooon.engine.zoo_on.moves import Refresh
from zooon.engine.zoo_on.places import stack_label
from zooon.terminal.fronts.full_screen.input_events import CLICK, DOUBLE_CLICK, DROP
from zooon.terminal.language import say
from zooon.terminal.table.buttons import ButtonTarget
from zooon.terminal.zoo_on.targets import (
    ALL_CARDS,
    CONFIRM,
    DECK,
    NEW_STACK,
    REFRESH,
    CardInStack,
    HandCard,
    MarketPile,
    OwnerName,
    RevealedCard,
    WholeStack,
)

from .tables import (
    Player,
    by_clicks,
    by_keys,
    left_of_the_card,
    screen,
    screen_state_of,
    texts_by_target,
)

ZOOS = {
    "Ann": ["enclosure savanna meat meerkat", "enclosure", "enclosure forest", "aviary"],
    "Ben": ["enclosure savanna meat lion", "enclosure savanna meat hyena", "enclosure polar"],
    "Cy": ["enclosure jungle vegetables sloth meat", "aviary owl swan", "enclosure desert meat"],
}


@pytest.fixture
def stage():
    with screen_state_of() as stage:
        yield stage


def reached(player, inputs):
    """Every move that some series of inputs makes. A Refresh counts as its one discard."""
    moves, decision = set(), player.decision
    for give in inputs(player):
        menu = decision.menu
        cursor = decision.cursor
        answer = give()
        if isinstance(answer, tuple):
            (move,) = answer
            moves.add(move.discards[0] if isinstance(move, Refresh) else move)
        elif decision.menu is not menu:
            # A Refresh is followed for one card and one change of pile.
            kinds = [type(target) for target in decision.menu.path]
            if REFRESH not in decision.menu.path or kinds[1:] in (
                [],
                [HandCard],
                [HandCard, MarketPile],
            ):
                moves |= reached(player, inputs)
            player.give("escape")
            assert decision.menu is menu
        decision.cursor = cursor
    return moves


@pytest.mark.parametrize("inputs", [by_keys, by_clicks])
@pytest.mark.parametrize("table", ONE_OF_EACH[:4], ids=table_id)
def test_every_legal_move_can_be_reached_and_no_other(table, inputs, stage, language):
    # Each language looks at other decisions of the game.
    rng = random.Random(language)
    for game in each_decision(start(table, 2), 2):
        legal = set(game.legal_moves())
        if 0 < len(legal) < 100 and rng.random() < (0.5 if game.state.phase == "keep" else 0.03):
            assert reached(Player(stage, game), inputs) == legal


@pytest.mark.parametrize("inputs", [by_keys, by_clicks])
@pytest.mark.parametrize("boost", ACTION_BOOST_BY_NAME)
def test_every_step_of_every_boost_can_be_pointed_out(boost, inputs, stage):
    game = at(
        players=3,
        phase="action",
        hands={"Ann": f"{boost} meat meat", "Ben": "wolf fox"},
        zoos=ZOOS,
        market=["parrot", "forest", "vegetables"],
        deck="polar camel polar",
    )
    assert reached(Player(stage, game), inputs) == set(game.legal_moves())
    game.play(next(move for move in game.legal_moves() if str(move).startswith(f"play {boost}")))
    assert reached(Player(stage, game), inputs) == set(game.legal_moves())


@pytest.mark.parametrize("table", ONE_OF_EACH[:4], ids=table_id)
def test_dragging_plays_each_card_onto_each_of_its_places_and_no_other(table, stage, language):
    dragged = 0
    for game in each_decision(start(table, 2), 2):
        if game.is_over or game.state.phase != "action" or len(game.steps) % 7:
            continue
        player = Player(stage, game)
        places = [*stage.window.regions(), NEW_STACK]
        for index, card in enumerate(game.state.hand):
            if card.kind == "action" or card.boost:
                continue
            moves = set()
            for place in places:
                player.decision.start_over()
                player.click(HandCard(index))
                moves |= set(player.give(DROP, place) or ())
            legal = {move for move in game.legal_moves() if move.verb == "play"}
            assert moves == {move for move in legal if move.card == card.name}
            dragged += len(moves)
        if dragged > 5:
            return
    pytest.fail("too few cards could be played")


@pytest.mark.parametrize("second", [CLICK, DOUBLE_CLICK])
def test_a_second_click_plays_a_card_only_if_it_has_one_place(second, stage):
    zoo = ["enclosure savanna meat", "enclosure", "enclosure"]
    player = Player(stage, at(phase="action", hands={"Ann": "polar lion"}, zoos={"Ann": zoo}))
    assert [player.click(HandCard(0)), player.give(second, HandCard(0))] == [None, None]
    player.decision.start_over()
    assert player.click(HandCard(1)) is None
    assert str(*player.give(second, HandCard(1))) == "play lion 1"


def test_a_hand_is_in_order_and_its_new_card_is_marked(stage):
    game = at(hands={"Ann": "flea walrus meat lion forest"}, deck="seal ...")
    game.play("draw deck")
    texts = texts_by_target(Player(stage, game).rows())
    regions = stage.window.regions()
    held = sorted(map(HandCard, range(6)), key=lambda target: regions[target][1])
    names = [game.state.hand[target.index].name for target in held]
    assert names == ["forest", "meat", "walrus", "seal", "lion", "flea"]
    assert [target for target in held if "✨" in texts[target]] == [HandCard(5)]


def test_a_refresh_can_mark_all_cards(stage):
    player = Player(stage, at(phase="action", hands={"Ann": "lion meat polar"}))
    for target in (REFRESH, ALL_CARDS):
        player.click(target)
    (move,) = player.give("enter")
    assert sorted(discard.card for discard in move.discards) == ["lion", "meat", "polar"]


def test_a_place_can_be_typed_as_the_screen_writes_it(stage, language):
    game = at(players=3, phase="action", hands={"Ann": "meat flea"}, zoos=ZOOS)
    reader, cards = Player(stage, game).decision.line_parser, game.components.card_by_name
    own, bens = say(stack_label(False, 3)), say(stack_label(False, 2, "Ben"))
    assert str(reader.interpret(f"{say(cards['meat'])} {own}")) == "play meat 3"
    assert str(reader.interpret(f"{say(cards['flea'])} {bens}")) == "play flea hyena@p2.2"


@pytest.mark.parametrize("table", ONE_OF_EACH, ids=table_id)
def test_every_move_can_be_typed_as_it_is_spelled(table, stage):
    for game in each_decision(start(table, 2), 2):
        if not game.is_over and len(game.steps) % 5 == 0:
            decision, legal = Player(stage, game).decision, game.legal_moves()
            for move in legal[:: max(1, len(legal) // 4)]:
                assert (
                    decision.line_parser.interpret(
                        decision.table.move_as_typed(decision.view, move)
                    )
                    == move
                )


def test_the_arrows_reach_every_zoo_and_every_button(stage):
    player, rng, visited = Player(stage, at(players=3, zoos=ZOOS)), random.Random(1), set()
    for _ in range(700):
        player.give(rng.choice(["up", "down", "left", "right"]))
        visited.add(player.decision.cursor)
    assert visited == set(stage.window.regions())
    player.hover(ButtonTarget("hint"))
    assert player.give("enter") == "hint"


def test_a_card_lights_its_places_with_what_each_would_score(stage):
    zoo = ["enclosure savanna meat", "enclosure polar meat", "trainer savanna meat"]
    player = Player(stage, at(phase="action", hands={"Ann": "polar lion"}, zoos={"Ann": zoo}))
    assert (player.decision.cursor, player.text().count("here +10")) == (HandCard(1), 2)
    player.give("enter")
    player.give("right")
    assert "Move the Lion into your exhibit 3: +10." in player.text()
    assert player.click(WholeStack(0, 1)) is None
    assert str(*player.click(WholeStack(0, 2))) == "play lion 3"


def test_a_card_that_cannot_be_played_says_why(stage):
    player = Player(stage, at(phase="action", hands={"Ann": "savanna magpie"}, market=["", "", ""]))
    assert player.click(HandCard(1)) is None
    assert "The Magpie needs an exhibit of yours that takes food" in player.text()


def test_a_boost_says_its_whole_move_and_its_points_before_it_is_played(stage):
    game = at(players=3, phase="action", hands={"Ann": "poacher"}, zoos=ZOOS)
    player = Player(stage, game)
    player.give("enter")
    player.click(CardInStack(WholeStack(0, 0), "animal"))
    player.hover(CardInStack(WholeStack(1, 0), "animal"))
    sentence = (
        "Swap the Meerkat in exhibit 1 with the Lion in Ben's exhibit 1. Points: you +6, Ben -6."
    )
    assert sentence in left_of_the_card(player.text())


def test_a_boost_with_one_move_shows_it_whole_before_enter_plays_it(stage):
    zoos = {"Ann": ["enclosure enchanted-land"]}
    game = at(
        phase="action", hands={"Ann": "geologist"}, zoos=zoos, market=["fox", "polar", "meat"]
    )
    assert "Swap the Enchanted Land in exhibit 1 with the Polar in pile m2." in screen(game)


def test_a_refresh_is_marked_and_confirmed_and_its_piles_can_be_changed(stage):
    game = at(phase="action", hands={"Ann": "lion owl fox"}, market=["meat", "", "wolf"])
    player = Player(stage, game)
    for target in (
        REFRESH,
        CONFIRM,
        HandCard(0),
        HandCard(1),
        HandCard(2),
        MarketPile(0),
        HandCard(1),
    ):
        assert player.click(target) is None
    assert (player.text().count("→ m2"), player.text().count("→ m1")) == (1, 1)
    assert str(*player.click(CONFIRM)) == "refresh lion m2 fox m1"
    for _ in range(5):
        player.give("escape")
    assert "→ m" not in player.text()
    player.give("escape")
    assert player.decision.menu.question == "What now?"


def test_escape_in_a_typed_refresh_takes_the_discard_back(stage):
    game = at(phase="action", hands={"Ann": "lion owl"})
    game.play("discard lion m1")
    assert Player(stage, game).give("escape") == "undo"


@pytest.mark.parametrize(
    "move",
    [
        "play magpie meat@p3.3 3",
        "refresh fox m3 meat m1",
        "build fox m3",
        "play shady-deal cy meat fox",
    ],
)
def test_a_hint_leads_all_the_way(move, stage):
    hands = {"Ann": "meat magpie shady-deal fox"}
    zoos = ZOOS | {"Cy": [*ZOOS["Cy"], "enclosure polar meat walrus"]}
    game = at(players=3, phase="action", hands=hands, zoos=zoos, market=["meat", "meat", "wolf"])
    player = Player(stage, game)
    player.decision.preselect_move(game.parse(move))
    answers = (player.give("enter") for _ in range(9))
    assert next(filter(None, answers)) == (game.parse(move),)


@pytest.mark.parametrize(
    ("target", "said"),
    [
        (
            WholeStack(2, 0),
            "In Cy's exhibit 1: Jungle, Sloth 6 on vegetables, meat; needs an animal.",
        ),
        (OwnerName(1), "Ben: 16 points, 5 cards in hand."),
        (HandCard(0), "A carnivore worth 10: needs jungle and meat, and lives alone."),
    ],
)
def test_pointing_at_anything_says_what_it_is(target, said, stage):
    player = Player(stage, at(players=3, cards=FIRST_CARDS, hands={"Ann": "tiger"}, zoos=ZOOS))
    player.hover(target)
    assert said in left_of_the_card(player.text())


def test_a_scouted_card_is_named_to_the_scout_alone(stage):
    game = at(phase="action", hands={"Ann": "scout meat"}, deck="lion fox owl deer wolf ...")
    game.play("play scout")
    player = Player(stage, game)
    for index in (4, 0, 1, 2):
        assert player.click(RevealedCard(index)) is None
    game.play(*player.click(RevealedCard(3)))
    assert "the Wolf, as you scouted" in screen(game)
    for move in ("draw enclosure", "play enclosure"):
        game.play(move)
    player = Player(stage, game)
    player.hover(DECK)
    assert ("a surprise" in player.text(), "Wolf" in player.text()) == (True, False)
