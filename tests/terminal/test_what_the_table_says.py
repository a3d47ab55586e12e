"""The signs of Zoo On's table: turns, news, projects, the trail and the end."""

import re

import pytest

from tests.playing import FOUR_TENS, at
from zooon.terminal.table.scene import Caption
from zooon.terminal.zoo_on.targets import (
    TRAIL,
    HandCard,
    MarketPile,
    OwnerName,
    ProjectOf,
    RevealedCard,
    WholeStack,
)
from zooon.terminal.zoo_on.words.animals import real_animal_fact

from .tables import ASCII, Player, as_text, screen, screen_state_of, session_of, texts_by_target


def texts(game, size=(80, 24)):
    with screen_state_of(size) as stage:
        return texts_by_target(Player(stage, game).rows())


def shown(game, seat=None):
    """The table while it shows the last move."""
    session = session_of(game)
    return as_text(
        session.table.draw(session.scene_of_last_move(seat, Caption()), 80, 22).body.rows
    )


def test_the_last_round_is_announced_and_the_band_keeps_saying_so():
    zoos = {"Ann": [*FOUR_TENS, "enclosure savanna meat"]}
    game = at("family", 3, phase="action", hands={"Ann": "lion", "Ben": "polar"}, zoos=zoos)
    assert "Last round!" not in screen(game)
    game.play("play lion")
    assert shown(game).count("Last round!") == 2
    for move in ("draw deck", "play polar"):
        game.play(move)
    assert "Last round!" in texts(game)[OwnerName(2)]


def test_what_a_rival_changed_stays_marked_until_its_owner_has_moved():
    zoos = {"Cy": ["enclosure savanna meat lion"]}
    game = at(players=3, phase="action", hands={"Ann": "flea"}, zoos=zoos)
    game.play("play flea lion")
    marks = []
    while len(marks) < 2:
        if game.turn == "Cy":
            marks.append("!" in texts(game)[WholeStack(2, 0)])
        for move in ("draw enclosure", "play enclosure"):
            game.play(move)
    assert marks == [True, False]


def test_a_swap_of_like_for_like_says_that_it_gave_another_turn():
    zoos, market = {"Ann": ["enclosure polar"]}, ["polar", "fox", "meat"]
    game = at(phase="action", hands={"Ann": "geologist"}, zoos=zoos, market=market)
    game.play(next(move for move in game.legal_moves() if move.verb == "play"))
    assert "for another turn" in shown(game)


def test_a_card_that_is_taken_and_played_is_told_once():
    game = at("family", market=["polar", "fox", "meat"])
    for move in ("draw m1", "play polar"):
        game.play(move)
    assert ["Took" in text for text in (shown(game), screen(game, (120, 30)))] == [False, False]


@pytest.mark.parametrize("boost", ["scout", "ticket-booth", "visitor", "shady-deal", "parade"])
def test_a_boost_that_enter_plays_at_once_is_explained_once(boost):
    game = at(phase="action", hands={"Ann": f"{boost} polar meat", "Ben": "fox lion"})
    with screen_state_of() as stage:
        player = Player(stage, game)
        card = HandCard(game.state.hand.index(game.state.card(boost)))
        player.hover(card)
        assert len(re.findall(r"\bagain\b", player.text())) == 1
        player.click(card)
        assert len(re.findall(r"\bagain\b", player.text())) == 1, "picked up by the mouse"


def test_a_project_has_a_pip_for_each_part_and_counts_on_the_trail_once_it_is_done():
    hunters = [f"enclosure savanna meat {name}" for name in ("lion", "hyena", "cheetah")]
    begun, done = (
        texts(at(zoos={"Ann": zoo}, projects={"Ann": "hunters"}), (120, 30))
        for zoo in (hunters[:2], hunters)
    )
    assert ("●●○" in begun[ProjectOf(0)], "✅" in begun[ProjectOf(0)]) == (True, False)
    assert ("●●●" in done[ProjectOf(0)], "✅" in done[ProjectOf(0)]) == (True, True)
    assert re.search(r"\d+ \+6", done[OwnerName(0)])
    assert done[TRAIL] != texts(at(zoos={"Ann": hunters}), (120, 30))[TRAIL]


def test_the_markers_of_six_level_players_are_all_on_the_trail():
    assert set("🦁🐼🦊🐧🐘🐵") <= set(texts(at(players=6))[TRAIL])


@pytest.mark.parametrize("players", [2, 3])
def test_the_marketplace_has_pictures_at_120_by_30(players):
    assert "▀" in texts(at(players=players), (120, 30))[MarketPile(0)]


def test_an_unfinished_exhibit_shows_its_layers_and_its_gap():
    text = texts(at(zoos={"Ann": ["enclosure polar"]}))[WholeStack(0, 0)]
    assert "🧱🧊?food" in text.replace(" ", "")


def test_in_ascii_an_exhibit_with_two_foods_still_shows_both_and_its_gap():
    text = screen(at(zoos={"Ann": ["enclosure jungle meat chef"]}), look=ASCII)
    assert "mea che ?" in text


def test_the_hand_that_a_visitor_shows_is_labelled_as_the_rivals():
    game = at(phase="action", hands={"Ann": "visitor meat", "Ben": "wolf fox"})
    game.play("play visitor ben")
    assert "In the hand of Ben" in screen(game)
    assert "Wolf" in texts(game)[RevealedCard(0)] + texts(game)[RevealedCard(1)]


def test_each_animal_has_a_sentence_of_its_own(language):
    cards = at().components
    animals = [card for card in cards.count_by_card if card.is_animal_or_bird and not card.boost]
    facts = {real_animal_fact(animal, cards) for animal in animals}
    assert (len(facts), "" in facts) == (len(animals), False)
