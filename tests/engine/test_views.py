"""A view holds all that its seat has seen, and nothing more."""

from collections import Counter

import pytest

import zooon
from tests.engine.test_properties import all_cards
from tests.playing import ZOO_ON, at, each_decision, facts, start, table_id
from zooon.engine.zoo_on.redacting import memory_from_events


def samples(game, player):
    return [game.view(player).sample(seed).position() for seed in range(40)]


def always_in_hand(game, player, holder):
    hands = [Counter(position["hands"][holder].split()) for position in samples(game, player)]
    return sorted(card for card in hands[0] if all(card in hand for hand in hands))


@pytest.mark.parametrize("table", ZOO_ON, ids=table_id)
def test_a_view_is_the_same_whatever_the_hidden_cards_are(table):
    for game in each_decision(start(table, 7), 7):
        step = len(game.steps)
        if step % 7 and game.position()["phase"] in ("draw", "action", "refresh"):
            continue
        player = game.players[step % len(game.players)]
        view = game.view(player)
        other_deal = view.sample(step)
        assert other_deal.view(player) == view
        assert facts(other_deal.view(player)) == facts(view)
        assert other_deal.view(player).sample(1).position() == view.sample(1).position()
        assert other_deal.view(player).legal_moves() == view.legal_moves()
        if table[0] != "solo":
            assert all_cards(other_deal) == all_cards(game)


@pytest.mark.parametrize("table", [t for t in ZOO_ON if t[0] == "advanced"], ids=table_id)
def test_what_a_seat_remembers_is_true(table):
    for game in each_decision(start(table, 8), 8):
        if len(game.steps) % 5:
            continue
        seat = len(game.steps) % len(game.players)
        memory, state = memory_from_events(seat, game.view(game.players[seat]).events), game.state
        assert memory.known_deck_top == [
            card.name for card in state.deck[: len(memory.known_deck_top)]
        ]
        for (card, seats), copies in Counter(memory.known_hand_cards).items():
            assert sum(held.name == card for s in seats for held in state.hands[s]) >= copies


def test_two_deals_that_differ_only_in_secrets_look_alike():
    known = {"market": ["fox", "forest", "meat"]}
    one = at(hands={"Ann": "lion", "Ben": "tiger owl"}, deck="polar camel", **known)
    other = at(hands={"Ann": "lion", "Ben": "wolf meat"}, deck="scout zebra", **known)
    for game in (one, other):
        for move in ("draw enclosure", "play enclosure", "draw deck"):
            game.play(move)
    assert one.view("Ann") == other.view("Ann")
    assert facts(one.view("Ann")) == facts(other.view("Ann"))
    assert samples(one, "Ann") == samples(other, "Ann")
    assert one.view("Ben") != other.view("Ben")


def test_a_card_taken_from_the_marketplace_is_remembered():
    game = at(hands={"Ann": "owl lion"}, market=["fox", "forest", "meat"])
    game.play("draw m1")
    assert always_in_hand(game, "Ben", "Ann") == ["fox"]


def test_a_scouts_order_is_known_to_the_scout_alone():
    game = at(phase="action", hands={"Ann": "scout"}, deck="lion owl fox polar camel ...")
    game.play("play scout")
    game.play("order camel polar fox owl lion")
    assert all(p["deck"].startswith("camel polar fox owl lion") for p in samples(game, "Ann"))
    assert len({p["deck"].split()[0] for p in samples(game, "Ben")}) > 10
    assert "camel" not in repr(game.view("Ben").events)


def test_a_visited_hand_is_known_to_the_visitor_alone():
    game = at(players=3, phase="action", hands={"Ann": "visitor owl", "Ben": "tiger camel wolf"})
    game.play("play visitor ben")
    game.play("trade tiger owl")
    assert always_in_hand(game, "Ann", "Ben") == ["camel", "owl", "wolf"]
    assert always_in_hand(game, "Ben", "Ann") == ["tiger"]
    assert always_in_hand(game, "Cy", "Ben") == always_in_hand(game, "Cy", "Ann") == []


def test_an_onlooker_follows_a_known_card_through_a_parade_and_a_shady_deal():
    game = at(
        players=4, hands={"Ann": "parade", "Ben": "shady-deal owl camel"}, market=["fox", "", ""]
    )
    game.play("draw m1")
    game.play("play parade cy")
    assert always_in_hand(game, "Di", "Cy") == ["fox"]
    game = at(players=4, hands={"Ann": "shady-deal owl camel"}, market=["fox", "", ""])
    game.play("draw m1")
    game.play("play shady-deal ben owl camel")
    holders = {
        n for p in samples(game, "Di") for n, hand in p["hands"].items() if " fox " in f" {hand} "
    }
    assert holders == {"Ann", "Ben"}
    assert all("fox" not in p["deck"].split() for p in samples(game, "Di"))


def test_a_rebuilt_deck_holds_only_what_went_into_it():
    game = at(deck="", discard="lion owl fox", market=["wolf", "forest", "meat"])
    game.play("draw deck")
    assert {card for p in samples(game, "Ben") for card in p["deck"].split()} == {
        "lion",
        "owl",
        "fox",
    }


def test_solo_does_not_tell_which_animals_were_picked():
    game = zooon.new_game("solo", seed=1, level="expert")
    dealt = {card for p in samples(game, "You") for card in p["deck"].split()}
    animals = [card for card in game.components.count_by_card if card.name in dealt and card.diet]
    assert len(animals) > 24
    assert not any(card.diet == "omnivore" for card in animals)


def test_projects_on_offer_are_secret():
    game = zooon.new_game("advanced", ["Ann", "Ben"], 1)
    seen = samples(game, "Ann")
    assert {p["offers"]["Ann"] for p in seen} == {game.position()["offers"]["Ann"]}
    assert len({p["offers"]["Ben"] for p in seen}) > 30


def test_a_view_has_every_event_after_earlier_views_and_an_undo():
    game = at(market=["fox", "forest", "meat"])
    game.view("Ben").events.append(None)
    game.play("draw m1")
    assert [event.kind for event in game.view("Ben").events] == ["took"]
    game.undo()
    game.play("draw deck")
    assert [(event.kind, event.details) for event in game.view("Ben").events] == [("drew", {})]


@pytest.mark.parametrize(
    "moves",
    [
        ["draw deck"],
        ["draw enclosure", "refresh meat m1"],
        ["draw enclosure", "play scout", "order {deck[1]} {deck[0]} {deck[2]} {deck[3]} {deck[4]}"],
        ["draw enclosure", "play visitor ben", "trade {ben[0]} {ann[0]}"],
        ["draw enclosure", "play shady-deal ben {ann[0]} {ann[1]}"],
        ["draw enclosure", "play parade ben"],
    ],
    ids=lambda moves: moves[:2][-1],
)
def test_one_move_on_two_deals_shows_an_onlooker_the_same(moves):
    def played(ann, ben, deck):
        secrets = {"ann": ann.split(), "ben": ben.split(), "deck": deck.split()}
        boost = moves[-1] != "draw deck" and moves[1].split()[1]
        hands = {"Ann": f"{boost or ''} {ann}", "Ben": ben, "Cy": "owl"}
        game = at(players=3, hands=hands, deck=deck, market=["fox", "forest", "meat"])
        for move in moves:
            game.play(move.format(**secrets))
        return game

    one = played("lion zebra", "tiger sloth", "polar camel deer swan seal")
    other = played("wolf moose", "oryx lynx", "jungle panda coati eagle hyena")
    assert one.events() != other.events()
    for onlooker in (None, "Cy"):
        assert one.view(onlooker).events == other.view(onlooker).events
        assert facts(one.view(onlooker)) == facts(other.view(onlooker))


def test_the_card_that_solo_burns_is_shown_to_nobody():
    seen = []
    for top in ("lion", "tiger"):
        game = at("solo", 1, hands={"Ann": "zebra"}, market=["fox", "meat"], deck=f"{top} polar")
        for move in ("draw enclosure", "play enclosure"):
            game.play(move)
        seen.append(game.view("Ann").events)
    assert seen[0] == seen[1]
