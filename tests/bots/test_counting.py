"""Where counting will do, the judge is exact: sure wins, lost games and the last few cards."""

import random

import pytest

import zooon
from tests.playing import FIRST_CARDS, FOUR_TENS, LEVELS, at, sensible_decisions
from zooon.bots.bot import advise
from zooon.bots.strategy import SearchContext
from zooon.bots.zoo_on.counting.effort import Effort
from zooon.bots.zoo_on.counting.last_cards import with_card_turned_up, without_group
from zooon.bots.zoo_on.counting.runs import move_sequences
from zooon.bots.zoo_on.judge import Judge
from zooon.engine.core.generator import Rng
from zooon.engine.zoo_on import legal, turn
from zooon.engine.zoo_on.cards import FACE_DOWN
from zooon.engine.zoo_on.market import fewest_turns_left, most_turns_left
from zooon.engine.zoo_on.redacting import memory_from_events
from zooon.engine.zoo_on.scoring import winners
from zooon.engine.zoo_on.unseen import unseen

SEARCH_CONTEXT = SearchContext(Rng(0), lambda: False)


def solo(level="intermediate", zoo=(), hand="", cards_left=9, **position):
    position |= {"zoos": {"Ann": [*zoo, *FOUR_TENS]}, "hands": {"Ann": hand}}
    position.setdefault("deck", " ".join(["vegetables"] * cards_left))
    return zooon.new_game("solo", ["Ann"], 1, level=level, position=position)


def judge_of(game):
    return Judge(game.view(game.turn), SEARCH_CONTEXT)


def chances(game):
    judge = judge_of(game)
    return {str(option.move): option.chance for option in judge.rate_moves(game.legal_moves())}


def test_a_win_that_must_be_dug_out_of_a_pile_is_sure_and_other_moves_may_keep_it():
    game = solo(
        zoo=["enclosure"], hand="meat forest polar", market=["desert savanna lion", "polar"]
    )
    advice = advise(game.view("Ann"), lambda: False)
    assert (str(advice.move), advice.chance) == ("draw m1", 1)
    for move in advice.sure_win_line:
        game.play(move)
    assert game.winners


def test_a_win_with_face_up_cards_is_seen_where_the_net_says_16_per_cent():
    exhibits = "desert vegetables coyote, savanna meat hyena, jungle meat chimpanzee, savanna, "
    exhibits += "forest vegetables grizzly vegetables deer, polar vegetables muskox"
    position = {
        "zoos": {"Ann": [f"enclosure {each}" for each in exhibits.split(", ")]},
        "hands": {"Ann": "weasel savanna polar jungle vegetables"},
        "market": ["desert lemming meat iguana", "jungle polar vegetables meat"],
        "deck": "python vegetables",
    }
    game = zooon.new_game(
        "solo", ["Ann"], 1, level="intermediate", cards=FIRST_CARDS, position=position
    )
    game.play("draw m1")
    advice = advise(game.view("Ann"), lambda: False)
    line = ["play vegetables 6", "draw m1", "play lemming 6"]
    assert (advice.chance, [*map(str, advice.sure_win_line)]) == (1, line)


def test_of_two_that_share_the_one_that_lies_deeper_moves_in_second():
    position = {
        "zoos": {"Ann": ["enclosure jungle", "enclosure"]},
        "hands": {"Ann": "vegetables tapir wolverine vegetables forest"},
        "market": ["meat", "ermine deer vegetables meat meat iguana meat"],
        "deck": "polar polar polar polar desert desert desert",
    }
    game = zooon.new_game("solo", ["Ann"], 1, level="intermediate", goal=16, position=position)
    assert len(judge_of(game).sure_win_line) == 14


def test_a_move_that_leaves_too_few_turns_gives_a_sure_win_up():
    game = solo(
        zoo=["enclosure"], hand="savanna meat lion polar", cards_left=3, market=["desert", "polar"]
    )
    found = chances(game)
    assert (found["draw enclosure"], found["draw deck"]) == (1, 0)


def late_decisions(level, seed, cards_left):
    dealt = zooon.new_game("solo", seed=seed, level=level, cards=FIRST_CARDS)
    for game in sensible_decisions(dealt):
        if len(game.state.deck) <= cards_left:
            yield game


@pytest.mark.parametrize("level", LEVELS)
def test_every_sure_win_wins_however_the_unseen_cards_lie_and_hard_never_lets_it_go(level):
    proved = 0
    for seed in range(6):
        for game in late_decisions(level, seed, 24):
            if line := judge_of(game).sure_win_line:
                proved += 1
                trials = [game.view(game.turn).sample(number) for number in range(4)]
                for trial in trials[1:]:
                    for move in line:
                        trial.play(move)
                for _ in sensible_decisions(trials[0], "hard"):
                    pass
                assert all(trial.winners for trial in trials)
    assert proved > 10


def by_brute_force(state, left, known):
    """Every move and every card, with nothing pruned."""
    if state.phase == "over":
        return 1 if winners(state) else 0
    hand = tuple(sorted(card.name for card in state.hand))
    key = state.phase, len(state.deck), hand, *state.market, state.zoo, left
    if key in known:
        return known[key]
    if FACE_DOWN in state.hand or any(pile[:1] == (FACE_DOWN,) for pile in state.market):
        known[key] = sum(
            by_brute_force(with_card_turned_up(state, card), without_group(left, could_be), known)
            * left.count(could_be)
            / len(could_be)
            / len(left)
            for could_be in set(left)
            for card in could_be
        )
    else:
        afters = [state.copy() for _ in legal.legal_moves(state)]
        for after, move in zip(afters, legal.legal_moves(state), strict=True):
            turn.apply(after, move)
        known[key] = max(by_brute_force(after, left, known) for after in afters)
    return known[key]


@pytest.mark.parametrize("level", LEVELS)
def test_the_chance_with_the_last_cards_is_that_of_trying_everything(level):
    in_doubt = 0
    for seed in range(14):
        for game in late_decisions(level, seed, 2):
            view = game.view(game.turn)
            copies, slots = unseen(view.state, memory_from_events(0, view.events))
            left = (*((card,) for card in copies.elements()), *slots)
            truth = by_brute_force(view.state, left, {})
            assert judge_of(game).ranked_candidates()[0].chance == pytest.approx(truth, abs=1e-3)
            in_doubt += 0 < truth < 1
    assert in_doubt


def test_a_game_that_no_luck_could_win_is_known_long_before_its_end():
    position = {"deck": "vegetables " * 11, "hands": {"Ann": "savanna meat lion"}}
    game = zooon.new_game("solo", ["Ann"], 1, position=position)
    assert set(chances(game).values()) == {0}
    for _ in sensible_decisions(game, "hard"):
        pass
    assert game.scores["Ann"] >= 10, "it is still played for its points"


def test_a_chance_that_is_not_proved_is_never_called_certain():
    for game in sensible_decisions(zooon.new_game("solo", seed=3)):
        if len(game.state.deck) > 40:
            assert all(0 < chance < 1 for chance in chances(game).values())


def near_the_goal(hand, market, **position):
    zoos = {"Ann": ["enclosure savanna vegetables", *FOUR_TENS], "Ben": ["enclosure savanna meat"]}
    return at(hands={"Ann": hand}, zoos=zoos, market=market, **position)


def test_at_a_table_a_run_of_boosts_that_wins_is_found():
    game = near_the_goal("nutritionist maintenance owl", ["desert lion", "meat", "swan"])
    advice = advise(game.view("Ann"), lambda: False)
    assert (advice.chance, "play nutritionist" in str([*map(str, advice.sure_win_line)])) == (
        1,
        True,
    )
    for _ in sensible_decisions(game, "hard"):
        assert game.turn == "Ann"
    assert game.winners == ["Ann"]


def test_a_run_is_not_sure_if_the_deck_could_cover_the_marketplace():
    def is_sure(third):
        game = near_the_goal("owl", ["nutritionist", "lion", third])
        return judge_of(game).sure_win_line is not None

    assert (is_sure("forest"), is_sure("wolf")) == (True, False)


def test_nor_once_a_later_draw_leaves_two_alike_beside_an_unknown_card():
    game = near_the_goal("maintenance security", ["forest", "meat wolf", "zebra"])
    begun = ["draw m1", "play maintenance p2", "draw m2", "play security 1"]
    lines = (
        [*map(str, line)] for line, _ in move_sequences(game.view("Ann").state, 1, Effort(50_000))
    )
    later = {tuple(line[4:]) for line in lines if line[:4] == begun}
    assert later
    assert ("draw m3", "play zebra 1") not in later


def test_every_run_wins_however_the_hidden_cards_lie():
    rng, proved = random.Random(1), 0
    names = [
        "nutritionist",
        "scout",
        "visitor",
        "shady-deal",
        "parade",
        "ticket-booth",
        "flea",
        "geologist",
        "poacher",
    ]
    names += ["lion", "elephant", "meat", "owl", "savanna", "wolf"]
    for _ in range(30):
        cards = rng.sample(names, 9)
        piles = [" ".join(cards[at : at + 2]) for at in (3, 5, 7)]
        game = near_the_goal(" ".join(cards[:3]), piles)
        if judge_of(game).sure_win_line:
            proved += 1
            for seed in range(3):
                trial = game.view("Ann").sample(seed)
                for _ in sensible_decisions(trial, "hard"):
                    assert trial.turn == "Ann"
                assert trial.winners == ["Ann"]
    assert proved > 10


@pytest.mark.parametrize("cards_left", range(1, 9))
def test_the_turns_that_are_said_to_be_left_can_each_be_had(cards_left):
    def turns(source):
        game = solo("pro", hand="polar", cards_left=cards_left, market=["desert"])
        said = []
        while not game.is_over:
            game.play(f"draw {source}")
            said.append((fewest_turns_left(game.state), most_turns_left(game.state)))
            game.play(f"discard {game.state.hand[-1].name} m1")
        return len(said), said

    state = solo("pro", hand="polar", cards_left=cards_left, market=["desert"]).state
    (fewest, hasty), (most, thrifty) = turns("deck"), turns("enclosure")
    assert (fewest, most) == (fewest_turns_left(state), most_turns_left(state))
    assert [pair[0] for pair in hasty] == [*range(fewest, 0, -1)]
    assert [pair[1] for pair in thrifty] == [*range(most, 0, -1)]
