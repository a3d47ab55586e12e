"""The course is sound, and somebody's own file of puzzles is read as check files are."""

import json
import random
import re
from collections import Counter
from pathlib import Path

import pytest

import zooon
from tools.miner import combinations, endings
from tools.miner.mined_puzzles import normal_bot_fails
from zooon.engine.zoo_on.boosts import BOOST_BY_NAME
from zooon.files.puzzle_progress import Progress
from zooon.files.puzzles import built_in_puzzles
from zooon.terminal.flow.puzzles.solutions import play_solution

FIXTURES = Path(__file__).parent.parent / "fixtures" / "v1"
LESSONS = [puzzle for puzzle in built_in_puzzles() if puzzle.text]
MINED = [puzzle for puzzle in built_in_puzzles() if not puzzle.text]


def dealt_afresh(puzzle, seed):
    """Every hidden card is shuffled, but for those that a boost of the solution shows."""
    game, objective = puzzle.start(seed)
    state, played = game.state, " ".join(puzzle.solution)
    shown = 5 if "scout" in played else 3 if "ticket-booth" in played else 0
    is_hand_shown = any(boost in played for boost in ("visitor", "shady-deal", "parade"))
    if state.setup.solo:
        return game.view(game.turn).sample(seed), objective
    rival = () if is_hand_shown else state.hands[1]
    hidden = [*rival, *state.deck[shown:]]
    random.Random(seed).shuffle(hidden)
    state.hands[1] = tuple(hidden[: len(rival)]) or state.hands[1]
    state.deck = (*state.deck[:shown], *hidden[len(rival) :])
    return game, objective


@pytest.mark.parametrize("puzzle", built_in_puzzles(), ids=lambda puzzle: puzzle.id)
def test_the_solution_works_however_the_hidden_cards_are_dealt(puzzle):
    for seed in range(12):
        game, objective = dealt_afresh(puzzle, seed)
        for move in puzzle.solution:
            assert not objective.is_over(game)
            game.play(move)
        assert objective.is_solved(game)


def test_the_json_starts_each_puzzle_and_its_solution_takes_its_turns(zooon_cli):
    listed = json.loads(zooon_cli("puzzles", "--json")[1])
    assert len({item["id"] for item in listed}) == len(listed) >= 120
    for item in listed:
        position, options = item["position"], item["options"]
        game = zooon.new_game(item["mode"], item["players"], 0, position=position, **options)
        player = game.turn
        events = [event for move in item["solution"] for event in game.play(move)]
        turns = sum(event.kind == "turn-ended" and not event.again for event in events)
        assert game.scores[player] >= item["target"]
        # A turn that ends the game is not reported as ended.
        assert item["turns"] - game.is_over <= turns <= item["turns"]
        assert item["solved"] is False


def test_an_id_never_changes_its_puzzle():
    released = dict(line.split() for line in (FIXTURES / "puzzle-ids.txt").read_text().splitlines())
    now = {puzzle.id: puzzle.fingerprint for puzzle in built_in_puzzles()}
    assert len(released.keys() & now.keys()) > 100
    assert [id for id in released if now.get(id, released[id]) != released[id]] == []


def test_every_boost_has_a_lesson_of_one_sentence_and_the_lessons_come_first():
    assert built_in_puzzles()[: len(LESSONS)] == LESSONS
    for boost in BOOST_BY_NAME:
        [lesson] = [puzzle for puzzle in LESSONS if puzzle.id == f"lesson-{boost}"]
        assert boost in json.dumps([lesson.solution, lesson.set_up["position"]["zoos"]])
    assert [puzzle.id for puzzle in LESSONS if ". " in puzzle.text] == []


def test_no_two_mined_puzzles_have_one_idea_and_all_are_beyond_normal():
    ideas = Counter()
    for puzzle in MINED:
        game, objective = puzzle.start()
        line = tuple(step.move for step in play_solution(puzzle).steps)
        is_solo = game.options.mode == "solo"
        ideas[endings.idea_of(game, line) if is_solo else combinations.idea_of(line)] += 1
        assert normal_bot_fails(game, objective), puzzle.id
    assert max(ideas.values()) == 1
    assert len(MINED) > len(LESSONS)


def test_the_miner_finds_an_ending_that_its_solution_wins():
    find = next(filter(None, map(endings.mine, range(50))))
    game = find.game()
    for move in find.solution:
        game.play(move)
    assert (game.winners, game.state.round) == (["You"], find.turns)


OWN = """
[[puzzle]]
name = "A [bold]swap"
mode = "advanced"
players = ["Ann", "Ben"]
position.zoos.Ann = ["enclosure savanna vegetables"]
position.hands.Ann = "nutritionist lion"
position.market = ["meat", "owl", "forest"]
target = 10
turns = 1
"""
SOLUTION = ["draw enclosure", "play nutritionist 1 m1", "draw enclosure", "play lion 1"]
WITH_SOLUTION = f"{OWN}solution = {json.dumps(SOLUTION)}\n"


@pytest.fixture
def own(tmp_path):
    def write(text, encoding="utf-8"):
        (tmp_path / "own.toml").write_bytes(text.encode(encoding))
        return tmp_path / "own.toml"

    return write


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (OWN, "utf-8"),
        (WITH_SOLUTION, "utf-8-sig"),
        (WITH_SOLUTION.replace("\n", "\r\n"), "utf-16"),
        (
            WITH_SOLUTION.replace("target =", "Target\xa0=").replace("[[puzzle", "[[ PUZZLE"),
            "utf-8",
        ),
    ],
)
def test_an_own_file_plays_however_it_was_saved(text, encoding, own, zooon_cli):
    status, output = zooon_cli("puzzles", own(text, encoding), typed="\n".join(SOLUTION))
    assert (status, "A [bold]swap" in output, "Solved" in output) == (0, True, True)
    [item] = json.loads(zooon_cli("puzzles", own(text, encoding), "--json")[1])
    assert (item["solved"], len(item["solution"])) == (True, 4)


@pytest.mark.parametrize(
    ("text", "old", "new", "told"),
    [
        (OWN, "target = 10", "target = 12", "line 9: puzzle .*cannot be solved as written. No way"),
        (OWN, "turns =", "trns =", 'line 10: .*Did you mean "turns"'),
        (OWN, "turns = 1", "turns = 0", "line 10: .*must be from 1 to 20"),
        (OWN, "ist lion", "ist loin", 'line 7: .*Did you mean "lion"'),
        (OWN, "target = 10", "target = ", "line 9"),
        (OWN, "savanna vegetables", "savanna meat cheetah", "line 9: .*No way was found"),
        (OWN, "savanna vegetables", "jungle meat tiger", "line 9: .*over before its first move"),
        (OWN + OWN, "name =", 'id = "one"\nname =', "line 14: .*another puzzle has the id"),
        (OWN, OWN, "# nothing", "it has no puzzles"),
        (
            WITH_SOLUTION,
            "target = 10",
            "target = 12",
            "line 11: .*reaches 10 points, and the target",
        ),
        (WITH_SOLUTION, "lion 1", "lion 2", "line 11: .*solution.4.: "),
        (WITH_SOLUTION, '"play nutritionist 1 m1"', '"play enclosure"', "Its turns are used up"),
    ],
)
def test_a_mistake_in_an_own_file_gets_its_line(text, old, new, told, own, zooon_cli):
    status, output = zooon_cli("puzzles", own(text.replace(old, new)))
    assert status == 2
    assert re.search(told, output), output


def test_the_first_format_of_progress_is_read_past_a_damaged_line(home):
    home.mkdir()
    (home / "puzzles.txt").write_bytes(b"\xff\0sol" + (FIXTURES / "puzzles.txt").read_bytes())
    progress = Progress()
    assert (progress.solved_keys - progress.unaided_keys, progress.unaided_keys) == (
        {"lesson-baby"},
        {"lesson-move-in"},
    )
