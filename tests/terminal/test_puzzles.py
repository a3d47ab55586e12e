"""Solving puzzles: by keys, by mouse, in plain mode and piped, with their hints and their map."""

import json

import pytest
from rich.cells import cell_len

from zooon.engine.core.message import Message
from zooon.files.puzzle_progress import Progress
from zooon.files.puzzles import built_in_puzzles
from zooon.files.results import read_results
from zooon.files.settings import Settings
from zooon.terminal.flow.puzzles.course import Course
from zooon.terminal.flow.puzzles.solutions import next_solving_move
from zooon.terminal.fronts.full_screen.front import FullScreenFront
from zooon.terminal.language import say
from zooon.terminal.language.choosing import use_language

from .tables import FULL, as_text, unbroken
from .terminals import DOWN, ENTER, RIGHT, ZOOON

BY_ID = {puzzle.id: puzzle for puzzle in built_in_puzzles()}
WRONG = "draw deck\nbuild forest m1\n"


def script(puzzle):
    return "".join(f"{move}\n" for move in puzzle.solution)


@pytest.mark.parametrize("code", ["en", "fr", "ja"])
def test_piped_it_exits_with_0_if_it_is_solved_and_else_with_1(code, zooon_cli):
    for puzzle in (
        built_in_puzzles()[0],
        BY_ID["lesson-refresh"],
        BY_ID["lesson-scout"],
        built_in_puzzles()[-1],
    ):
        assert zooon_cli("puzzles", puzzle.id, "--lang", code, typed=script(puzzle))[0] == 0
    assert zooon_cli("puzzles", "1", "--lang", code, typed=WRONG)[0] == 1
    assert zooon_cli("puzzles", "1", "--lang", code, typed="draw m1\n")[0] == 1


def test_any_line_that_reaches_the_score_solves_it(zooon_cli):
    moves = "draw m1\nplay vegetables 1\ndraw enclosure\nplay panda 1\n"
    assert zooon_cli("puzzles", "lesson-food", typed=moves)[0] == 0


def test_a_wrong_try_says_how_far_it_got(zooon_cli):
    output = zooon_cli("puzzles", "lesson-project", typed="draw deck\nplay camel 4\n")[1]
    assert "Not yet. You reached 24 of 26 points." in output


def test_an_unknown_puzzle_is_a_clear_error(zooon_cli):
    status, output = zooon_cli("puzzles", "lesson-poachr")
    assert (status, 'Did you mean "lesson-poacher"?' in output) == (2, True)


def test_a_hint_points_first_and_then_gives_the_move_and_progress_is_no_record(zooon_cli, home):
    typed = "draw m1\nhint\nhint\nplay poacher meerkat lion\n"
    output = zooon_cli("puzzles", "lesson-poacher", typed=typed)[1]
    pointing, move = output.split("Look here.")[1].split("Hint:")
    assert ("Poacher" in pointing, "lion" in pointing, "lion" in move) == (True, False, True)
    zooon_cli("puzzles", "1", typed=WRONG)
    zooon_cli("puzzles", "1", typed=script(built_in_puzzles()[0]))
    progress = Progress()
    assert progress.solved_keys == {"lesson-poacher", "lesson-move-in"}
    assert progress.unaided_keys == {"lesson-move-in"}
    listed = json.loads(zooon_cli("puzzles", "--json")[1])
    assert {item["id"] for item in listed if item["solved"]} == progress.solved_keys
    assert "lesson-move-in  [solved with no help]" in zooon_cli("puzzles")[1]
    assert (read_results(), [path.name for path in home.iterdir()]) == (([], 0), ["puzzles.txt"])


def test_a_hint_says_when_the_try_is_lost_and_undo_is_free(zooon_cli):
    typed = "draw deck\nhint\nundo\ndraw m2\nplay chimpanzee 1\n"
    status, output = zooon_cli("puzzles", "lesson-carnivore", typed=typed)
    assert (status, "No sure way is left" in output) == (0, True)


def test_following_the_hints_solves_every_puzzle():
    for puzzle in built_in_puzzles():
        game, objective = puzzle.start()
        while not objective.is_over(game):
            game.play(next_solving_move(puzzle, game, objective))
        assert objective.is_solved(game), puzzle.id


def test_the_solution_is_stepped_through_and_counts_as_help(zooon_cli):
    typed = "solution\nnext\nend\nquit\n" + script(BY_ID["lesson-baby"])
    status, output = zooon_cli("puzzles", "lesson-baby", typed=typed)
    assert (status, "Next: play baby" in output, "That solves it." in output) == (0, True, True)
    assert (Progress().solved_keys, Progress().unaided_keys) == ({"lesson-baby"}, set())


def test_a_full_disk_is_told_and_the_puzzle_is_still_solved(zooon_cli, home):
    (home / "puzzles.txt").mkdir(parents=True)
    status, output = zooon_cli("puzzles", "1", typed=script(built_in_puzzles()[0]))
    assert (status, "Your progress cannot be kept." in output) == (0, True)


def test_by_keys_from_the_start_screen_with_a_wrong_try_first(launch):
    terminal = launch("--still")
    terminal.expect("Puzzles")
    terminal.type("puzzles", "0 of 10 solved")
    terminal.send(RIGHT * 5 + ENTER)
    terminal.expect("who can move in")
    terminal.type("deck", "What now?")
    terminal.type("build forest m1", "You reached 6 of 14 points.")
    terminal.type("", "Draw a card")
    terminal.type("", "What now?")
    terminal.type("", "Solved, with no help!")
    terminal.send(RIGHT + ENTER)
    terminal.expect("1 of 10 solved")
    assert "6★" in terminal.text
    terminal.send(DOWN + ENTER)
    terminal.expect("Wild cards and projects")


def test_by_mouse(launch):
    terminal = launch("puzzles", "--still")
    for place, then in (
        ("  8 ", "any number of birds"),
        ("Parrot", "What now?"),
        ("Parrot", "where does it go?"),
        ("Owl", "Solved, with no help!"),
        ("Next", "Puzzle 9"),
    ):
        terminal.expect(place)
        terminal.click(place)
        terminal.expect(then)


def test_in_plain_mode(spawn):
    terminal = spawn(*ZOOON, "puzzles", "--plain")
    for typed, then in (
        (None, "Which chapter?"),
        ("1", "Which puzzle?"),
        ("1", "Reach 6 points in 1 turn."),
        ("zebra", "What now?"),
        ("zebra", "Solved, with no help!"),
        ("1", "Puzzle 2"),
    ):
        if typed:
            terminal.send(typed + ENTER)
        terminal.expect(then)


@pytest.mark.parametrize("code", ["en", "fr", "ja"])
def test_each_puzzle_has_its_objective_and_its_words_in_sight_in_a_small_window(code):
    use_language(code)
    for at, puzzle in enumerate(built_in_puzzles()):
        front = FullScreenFront(FULL, Settings(motion=False))
        flow = Course(front, built_in_puzzles()).browse(at)
        flow.send(None)
        layout = front._window.frame.draw(80, 22)
        rows = [*layout.body.rows, *layout.pinned_bottom.rows]
        shown = unbroken(as_text(rows))
        flow.close()
        assert len(rows) <= 22, puzzle.id
        assert f"🏁{puzzle.target_score}" in shown
        assert unbroken(say(Message(puzzle.text)) if puzzle.text else "") in shown
        piles = puzzle.start()[0].state.market if not puzzle.text else ()
        assert all(unbroken(say(card)) in shown for pile in piles for card in pile[1:]), puzzle.id
        assert cell_len(as_text([front._window.frame.draw_footer(80)])) <= 80
