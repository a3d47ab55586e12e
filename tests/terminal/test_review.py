"""The review of a finished game, and the solver."""

import json
import re
from itertools import pairwise
from pathlib import Path

import pytest

import zooon
from tests.playing import FOUR_TENS, LEVELS, ONE_OF_EACH, after, start
from zooon.bots.opinions import Mistake, SeatReview
from zooon.bots.strategy import Abandoned, SearchContext
from zooon.bots.tournament import play_out
from zooon.bots.zoo_on.review import SETBACK_THRESHOLD, SURE_WIN_MISTAKE_THRESHOLD, review
from zooon.bots.zoo_on.solver import winning_line
from zooon.engine.core.generator import Rng
from zooon.files.results import read_results
from zooon.files.reviews import read_reviews
from zooon.terminal.table.plot import draw_chance_chart
from zooon.terminal.zoo_on.coach.contrasts import MISTAKE_KINDS

from .tables import ASCII, FULL, as_text, left_of_the_card
from .terminals import DOWN, ENTER, RIGHT, ZOOON

SEARCH_CONTEXT = SearchContext(Rng(0), lambda: False)


def blundered(deck="vegetables forest desert polar"):
    """Ann threw the Lion away, which did no harm until she left it lying there."""
    position = {
        "zoos": {"Ann": ["enclosure savanna meat", *FOUR_TENS]},
        "hands": {"Ann": "lion jungle jungle polar desert"},
        "market": ["forest"],
        "deck": deck,
    }
    game = zooon.new_game("solo", ["Ann"], 1, level="pro", position=position)
    for move in ("draw deck", "discard lion m1", "draw deck", "discard jungle m1"):
        game.play(move)
    assert game.is_over
    return game


@pytest.fixture
def lost(tmp_path):
    zooon.save(blundered(), tmp_path / "lost.json")
    return str(tmp_path / "lost.json")


def replayed(game, moves_kept, line):
    past = next(past for past in game.replay() if len(past.steps) == moves_kept).copy()
    for move in line:
        past.play(move)
    return past


def test_a_planted_blunder_is_found_and_the_winning_line_wins(lost, zooon_cli):
    found = json.loads(zooon_cli("review", lost, "--json")[1])
    said = [(m["player"], m["move_number"], m["played"], m["better"]) for m in found["mistakes"]]
    assert said == [("Ann", 2, "draw deck", "draw m1")]
    assert found["mistakes"][0]["cost"] > 0.9
    assert replayed(blundered(), 0, found["winning_line"]).winners == ["Ann"]
    last = found["last_chance"]
    assert last["move_number"] == 2
    assert replayed(blundered(), 2, last["line"]).winners == ["Ann"]


def test_a_mistake_is_judged_by_what_could_be_seen():
    [unlucky] = review(blundered(), SEARCH_CONTEXT).seat_reviews
    [lucky] = review(blundered("vegetables forest savanna polar"), SEARCH_CONTEXT).seat_reviews
    assert unlucky.mistakes[0] in lucky.mistakes
    assert unlucky.chances[:2] == lucky.chances[:2]


HALF_WAY = {"teams": True, "position": {"zoos": {"Ann": FOUR_TENS[:2], "Ben": FOUR_TENS[2:]}}}


@pytest.mark.parametrize(
    "table",
    [("family", 2, {"goal": 25}), ("advanced", 3, {"goal": 15}), ("family", 4, HALF_WAY)],
    ids=range(3),
)
def test_every_mistake_is_beyond_the_noise_and_both_its_moves_could_be_played(
    table, zooon_cli, tmp_path
):
    game = start(table)
    play_out(game, [zooon.make_bot(level) for level in ["hard", "easy", "easy", "easy"]])
    zooon.save(game, tmp_path / "game.json")
    found = json.loads(zooon_cli("review", tmp_path / "game.json", "--json")[1])
    costs = [mistake["cost"] for mistake in found["mistakes"]]
    assert costs == sorted(costs, reverse=True)
    assert min(costs) >= SURE_WIN_MISTAKE_THRESHOLD
    assert all(0 <= player["lost_to_mistakes"] <= 1 for player in found["players"].values())
    assert found["winning_line"] is None
    for mistake in found["mistakes"]:
        assert mistake["player"] != "Ann"
        past = replayed(game, mistake["move_number"], [])
        assert past.turn == mistake["player"]
        assert past.parse(mistake["played"]) != past.parse(mistake["better"])


@pytest.mark.parametrize("level", LEVELS)
def test_the_solvers_line_wins_in_the_engine(level):
    game = zooon.new_game("solo", seed=2, level=level)
    assert replayed(game, 0, map(str, winning_line(game.state.copy(), SEARCH_CONTEXT))).winners


def test_a_deal_that_cannot_be_won_is_said_so(zooon_cli, tmp_path):
    game = zooon.new_game("solo", seed=1, position={"deck": "meat meat meat"})
    play_out(game, [zooon.make_bot("easy")])
    zooon.save(game, tmp_path / "game.json")
    assert "No way to win this deal was found" in zooon_cli("review", tmp_path / "game.json")[1]


def test_a_game_that_was_given_up_shows_the_chance_that_it_had():
    game = zooon.new_game("solo", seed=2, level="pro")
    game.play("resign")
    found = review(game, SEARCH_CONTEXT)
    assert (0.1 < found.seat_reviews[0].chances[0] < 0.9, found.seat_reviews[0].chances[1:]) == (
        True,
        [0],
    )
    assert replayed(game, 0, found.win_from_start.moves).winners


def test_a_review_stops_when_it_is_abandoned():
    with pytest.raises(Abandoned):
        review(blundered(), SearchContext(Rng(0), lambda: True))


def test_what_cannot_be_reviewed_is_refused(zooon_cli, tmp_path, lost):
    def refusal(*file):
        status, output = zooon_cli("review", *file)
        assert status == 2
        return output

    assert "no finished game" in refusal()
    zooon.save(after(ONE_OF_EACH[0], 5), tmp_path / "begun.json")
    assert "would show its hands" in refusal(tmp_path / "begun.json")
    zooon.save(start(ONE_OF_EACH[4]), tmp_path / "new-york.json")
    assert "has no review yet" in refusal(tmp_path / "new-york.json")
    (tmp_path / "lost.json").write_text(
        (tmp_path / "lost.json").read_text().replace("lion", "wolf")
    )
    assert "damaged" in refusal(lost)


def test_with_no_file_the_latest_finished_game_is_reviewed(zooon_cli):
    zooon_cli("play", "solo", "bot:normal", "--goal", 10)
    zooon_cli("play", "family", "bot:easy", "bot:normal", "--seed", 1, "--goal", 10)
    zooon_cli("play", "solo")
    assert "Nora:" in zooon_cli("review")[1]


def test_a_game_is_played_on_from_a_mistake_is_in_no_records_and_leads_back(launch, lost):
    terminal = launch("resume", lost)
    terminal.expect("Review")
    terminal.type("review", "Round 2: a blunder")
    terminal.send(ENTER)
    terminal.expect("Play on from here")
    assert "Better: Take the Lion from pile m1." in left_of_the_card(terminal.text)
    assert "★" in terminal.text
    terminal.send(RIGHT + ENTER)
    terminal.expect("is not recorded")
    terminal.type("lion", "What now?")
    terminal.type("lion", "Ann wins!")
    terminal.type("", "Round 2: a blunder")
    assert read_results() == ([], 0)
    assert not zooon.load(lost).winners


def test_a_game_that_is_played_on_can_be_left_for_the_review(launch, lost):
    terminal = launch("review", lost)
    terminal.expect("Round 2: a blunder")
    terminal.type("", "Play on from here")
    terminal.type("play", "is not recorded")
    terminal.type("review", "Round 2: a blunder")


def test_a_mistake_is_told_as_a_deed_with_its_kind_and_the_reason(lost, zooon_cli):
    told = " ".join(zooon_cli("review", lost)[1].split())
    assert (
        "Round 2: a blunder, a missed win, from 100% to 0%. Ann drew from the deck. "
        "Better: Take the Lion from pile m1. It wins for sure. The plan: Lion, for +10 in 1 turn."
    ) in told


@pytest.mark.parametrize("seed", range(4))
def test_every_figure_agrees_with_the_plot_and_a_steep_fall_has_a_cause(seed):
    game = zooon.new_game("solo", seed=seed, level="expert")
    play_out(game, [zooon.make_bot("normal")])
    [seat_review] = review(game, SEARCH_CONTEXT).seat_reviews
    for mistake in seat_review.mistakes:
        assert seat_review.chances[mistake.round - 1] == mistake.chances[0]
    for setback in seat_review.setbacks:
        assert tuple(seat_review.chances[setback.round - 1 : setback.round + 1]) == setback.chances
    falls = {
        at: before - after for at, (before, after) in enumerate(pairwise(seat_review.chances), 1)
    }
    steepest = max(falls, key=falls.get)
    explained = [each.round for each in (*seat_review.mistakes, *seat_review.setbacks)]
    assert falls[steepest] < SETBACK_THRESHOLD or steepest in explained
    assert seat_review.mistakes or seat_review.setbacks or game.winners


def test_a_fall_that_was_luck_says_so(zooon_cli, tmp_path):
    position = {"zoos": {"Ann": ["enclosure savanna", *FOUR_TENS]}, "market": ["forest"]}
    position |= {"hands": {"Ann": "elephant lion"}, "deck": "jungle desert polar forest"}
    game = zooon.new_game("solo", ["Ann"], 1, level="pro", position=position)
    play_out(game, [zooon.make_bot("hard")])
    zooon.save(game, tmp_path / "game.json")
    told = zooon_cli("review", tmp_path / "game.json")[1]
    assert ("bad luck" in told, "No move was clearly a mistake" in told) == (True, True)


def test_the_records_show_the_commonest_mistake_and_whether_it_gets_better(zooon_cli):
    def play_and_review(seed, level):
        game = zooon.new_game("solo", seed=seed, goal=20)
        play_out(game, [zooon.make_bot(level)])
        moves = "".join(f"{step.move}\n" for step in game.steps)
        zooon_cli("play", "solo", "Ann", "--seed", seed, "--goal", 20, typed=moves)
        assert zooon_cli("review")[0] == zooon_cli("review")[0] == 0
        return " ".join(zooon_cli("stats")[1].split())

    first = play_and_review(1, "random")
    assert re.search(r"Commonest mistake in 1 reviewed game: a [a-z ]+ \(\d+ of \d+\)", first)
    assert "Review 3 more games" in first
    told = [
        play_and_review(seed, level) for seed, level in ((2, "random"), (3, "hard"), (4, "hard"))
    ]
    assert "Getting better: 0.0 mistakes in ten turns" in told[-1]


def test_the_first_format_of_reviews_is_read_past_a_damaged_line(home):
    home.mkdir()
    released = (Path(__file__).parent.parent / "fixtures/v1/reviews.jsonl").read_bytes()
    (home / "reviews.jsonl").write_bytes(b'{"version": 1, "id"\xff' + released)
    [players] = read_reviews().values()
    assert (players["Ann"].turns > 0, players["Ann"].mistakes[0] in MISTAKE_KINDS) == (True, True)


def test_the_winning_line_is_stepped_through(launch, lost):
    terminal = launch("review", lost)
    terminal.expect("A winning line")
    terminal.type("winning", "Move 0 of")
    terminal.send(DOWN)
    terminal.expect("The game ended here.")
    assert "50" in terminal.text


def test_plain_mode_says_the_plot_in_words_and_numbers_the_moments(spawn, lost):
    terminal = spawn(*ZOOON, "review", lost, "--plain")
    terminal.expect("1. Round 2: a blunder")
    assert "in round 1" in terminal.text
    terminal.send("1" + ENTER)
    terminal.expect("2. Play on from here")
    assert "Better: Take the Lion" in terminal.text


@pytest.mark.parametrize("rounds", [1, 24, 300])
@pytest.mark.parametrize("look", [FULL, ASCII])
def test_the_plot_fits_and_marks_the_round_of_a_mistake(rounds, look):
    chances = [0.5] * (rounds - 1) + [1.0, 0.0]
    seat_review = SeatReview(chances, 0, [Mistake(0, 0, rounds, None, None, (1, 0))])
    rows = as_text(draw_chance_chart(seat_review, look, 80, 8).rows, look).split("\n")
    assert (len(rows), {len(row) for row in rows}) == (8, {80})
    assert rows[-1].strip() == "1"
    assert "end" in rows[-2]
    assert rounds > 80 or rows[0][rows[-1].index("1")] in "█#"
