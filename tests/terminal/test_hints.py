"""A hint gives a plan, and says what sets its move apart. All that it says is true."""

import random
import re

import pytest

import zooon
from tests.playing import FIRST_CARDS, at, sensible_decisions, start
from zooon.bots.bot import advise
from zooon.bots.opinions import Advice
from zooon.bots.strategy import SearchContext
from zooon.bots.zoo_on.judge import Judge
from zooon.bots.zoo_on.knowledge import knowledge_of
from zooon.engine.core.generator import Rng
from zooon.engine.new_york import strip
from zooon.engine.new_york.moves import MoveElephant, PenAt, Take
from zooon.files.saved_games import unfinished_save_paths
from zooon.files.saves import read_record
from zooon.terminal.games import TABLES
from zooon.terminal.zoo_on.coach import COACH
from zooon.terminal.zoo_on.coach.contrasts import contrast
from zooon.terminal.zoo_on.coach.outcome import Outcome

from .claims import CHECKS, PLAN_CHECKS, Case, check

READY, BARE = ["enclosure savanna meat"], ["enclosure"]
KEPT_OPEN = "It keeps your exhibit 1 open for your Seal."
NOT_NEEDED = "No animal in your hand or on top of a pile is waiting for the Forest."
READIED = "Unlike the other move, it gets a home ready for the Lion."


def reason(game, move, other):
    knowledge = knowledge_of(game.view(game.turn))
    found = contrast(*(Outcome(knowledge, game.parse(each)) for each in (move, other)))
    return str(found.text) if found else ""


def hint(game):
    view = game.view(game.turn)
    return str(COACH.explain(view, advise(view, lambda: False)))


def cases(game, level):
    """At each decision of a game, its hint, and the best move beside a few worse ones."""
    rng = random.Random(1)
    for _ in sensible_decisions(game, level):
        view = game.view(game.turn)
        advice = advise(view, lambda: False)
        if said := COACH.explain(view, advice):
            yield Case(game, advice), said
        moves = game.legal_moves()
        judge = Judge(view, SearchContext(Rng(0), lambda: False))
        for worse in judge.rate_moves(rng.sample(moves, min(3, len(moves)))):
            if worse.chance < advice.chance:
                compared = advice._replace(other_move=worse.move, other_chance=worse.chance)
                diagnosis = COACH.diagnose(view, compared)
                assert diagnosis.kind in COACH.mistake_kinds
                yield Case(game, compared), diagnosis.text


def rare(zoo, hand, **position):
    return {"zoos": {"Ann": zoo}, "hands": {"Ann": hand}, "market": ["lion"], **position}


# Claims that these games do not bring about: a position, the better move and the worse.
RARE = [
    (rare(BARE, "meat"), "draw deck", "draw m1"),
    (rare(BARE, "meat", deck="meat"), "draw deck", "draw m1"),
    (rare(BARE, "meat", deck="meat"), "draw enclosure", "draw m1"),
    (
        rare(["enclosure polar"], "meat", deck="meat meat", market=[""], phase="action"),
        "discard meat m1",
        "play meat 1",
    ),
    (
        rare(["enclosure polar", *BARE], "seal meat meat jungle tiger", phase="action"),
        "play meat 1",
        "play jungle 2",
    ),
]


def test_every_claim_is_true_over_whole_games_and_each_kind_of_claim_is_made():
    tables = [("solo", 1, {"level": level}) for level in ("beginner", "intermediate", "expert")]
    games = [(table, seed, "normal") for table in tables for seed in (1, 2, 3)]
    games += [(("family", 2, {}), 1, "easy"), (("advanced", 2, {}), 1, "normal")]
    games += [(("advanced", 3, {"goal": 20}), 2, "normal")]
    met = set()
    for (mode, players, options), seed, level in games:
        game = start((mode, players, {**options, "cards": FIRST_CARDS}), seed)
        for case, said in cases(game, level):
            met |= check(case, said)
    for position, better, worse in RARE:
        game = zooon.new_game("solo", ["Ann"], 1, level="pro", position=position)
        advice = Advice(game.parse(better), 0.5, game.parse(worse), 0)
        met |= check(Case(game, advice), COACH.diagnose(game.view("Ann"), advice).text)
    assert met == {*CHECKS, *PLAN_CHECKS}


@pytest.mark.parametrize(
    ("position", "move", "other", "false"),
    [
        ({"hands": {"Ann": "zebra savanna vegetables"}}, "draw deck", "draw m1", "No animal"),
        (
            {"hands": {"Ann": "zebra magpie vegetables"}, "phase": "action"},
            "play vegetables 2",
            "play magpie m2 2",
            "Unlike the other",
        ),
    ],
)
def test_no_use_is_denied_to_a_wild_card_or_a_theft(position, move, other, false):
    zoos = {"Ann": ["enclosure", "enclosure savanna"]}
    game = at(zoos=zoos, market=["chef", "vegetables", "polar"], **position)
    assert false not in reason(game, move, other)


def test_a_hint_gives_the_plan_and_names_the_next_best():
    market = ["savanna", "owl", "desert"]
    game = at("family", zoos={"Ann": BARE}, hands={"Ann": "lion meat"}, market=market)
    assert re.fullmatch(
        r"Your chance to win is \d+%, against \d+% for drawing from the deck. "
        r"Your Lion needs the Savanna. "
        r"The plan: Savanna, then Meat, then Lion, for \+10 in 3 turns.",
        hint(game),
    )


def test_no_plan_is_given_that_the_deck_would_not_last_for():
    position = {"hands": {"Ann": "cheetah savanna meat forest"}, "deck": "meat", "phase": "action"}
    game = zooon.new_game("solo", ["Ann"], 1, position=position)
    assert hint(game) == "This game can no longer be won, so play for points."


def test_a_childs_hint_is_a_few_words_with_no_figure():
    for game in sensible_decisions(start(("family", 2, {"goal": 20}))):
        view = game.view(game.turn)
        said = str(COACH.explain_to_child(view, advise(view, lambda: False)))
        assert len(said.split()) <= 6
        assert not re.search(r"\d", said)


def test_the_first_hint_of_a_recorded_solo_game_asks_and_no_later_one_does(launch):
    terminal = launch("play", "solo")
    terminal.expect("Draw a card")
    terminal.type("hint", "Take a hint?")
    terminal.type("", "No hint was given.")
    assert not read_record(next(unfinished_save_paths())).assisted
    terminal.type("hint", "Take a hint?")
    terminal.type("yes", "Hint: ")
    terminal.type("deck", "What now?")
    terminal.type("hint", "Hint: ")
    assert read_record(next(unfinished_save_paths())).assisted


def test_a_script_is_not_asked_before_a_hint(zooon_cli):
    output = zooon_cli("play", "solo", "--seed", 1, typed="hint\n")[1]
    assert ("Hint: " in output, "Take a hint?" in output) == (True, False)


@pytest.mark.parametrize(
    ("zoo", "hand", "move", "other", "said"),
    [
        (READY, "owl", "draw m1", "draw deck", "The Lion can move in at once."),
        (READY, "owl", "draw m1", "draw m2", "The Lion is worth more than the Hyena."),
        (BARE, "savanna meat", "draw m1", "draw deck", "You have all that the Lion needs."),
        (BARE, "wolf meat", "draw m3", "draw deck", "Your Wolf needs the Forest."),
        (BARE, "wolf meat forest", "draw m3", "draw deck", ""),
        (BARE, "meat", "draw deck", "draw m3", NOT_NEEDED),
    ],
)
def test_the_reason_for_a_draw(zoo, hand, move, other, said):
    game = at("family", zoos={"Ann": zoo}, hands={"Ann": hand}, market=["lion", "hyena", "forest"])
    assert reason(game, move, other) == said


@pytest.mark.parametrize(
    ("zoo", "move", "other", "said"),
    [
        (READY, "play lion 1", "play hyena 1", "It scores 4 points more, at once."),
        (READY, "play hyena 1", "play lion 1", ""),
        ([*BARE, "enclosure jungle"], "play savanna 1", "play vegetables 2", READIED),
        (BARE, "build owl m1", "discard owl m1", ""),
        (["enclosure polar"], "discard owl m1", "play vegetables 1", KEPT_OPEN),
        (READY, "build owl m1", "build lion m1", "It keeps your Lion, which lacks nothing."),
        (
            BARE,
            "build owl m3",
            "build owl m1",
            "It keeps the Wolf from Ben, who has a home ready for it.",
        ),
        (BARE, "build owl m2", "build owl m1", ""),
    ],
)
def test_the_reason_for_an_action(zoo, move, other, said):
    game = at(
        phase="action",
        zoos={"Ann": zoo, "Ben": ["enclosure forest meat"]},
        hands={"Ann": "lion hyena savanna owl seal vegetables"},
        market=["desert", "vegetables", "wolf"],
    )
    assert reason(game, move, other) == said


def test_in_new_york_only_the_one_largest_tile_and_fullest_enclosure_are_called_so():
    claims, explain = set(), TABLES["new-york"].coach.explain
    for game in sensible_decisions(zooon.new_game("new-york", ["Ann", "Ben"], 3), "easy"):
        state, view, sizes, gaps = game.state, game.view(game.turn), {}, {}
        for move in game.legal_moves():
            if isinstance(move, MoveElephant):
                tiles = state.tiles_by_space[
                    strip.space_at(state, strip.distance_of(state, move.steps))
                ]
                sizes[move] = -tiles[0].bit_count() if tiles else 0
            elif isinstance(move, Take) and isinstance(move.home, PenAt):
                pen = state.zoo.pens[move.home.index]
                gaps[move] = pen.size - pen.animal_count
        for claim, measures in (("No larger tile", sizes), ("near to full", gaps)):
            for move in (move for move in measures if claim in str(explain(view, Advice(move)))):
                claims.add(claim)
                assert all(measures[move] < it for other, it in measures.items() if other != move)
    assert len(claims) == 2
