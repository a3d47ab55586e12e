"""The `puzzles` command: lists the puzzles, or plays built-in or custom ones."""

import json
from collections.abc import Sequence

from ..engine.core.errors import ZooError
from ..engine.core.message import Message
from ..engine.core.text import fold, quote, suggestion
from ..files.disk import reporting_file_errors
from ..files.puzzle_progress import Progress
from ..files.puzzles import Puzzle, built_in_puzzles, read_puzzles
from .arguments import Arguments, app_of
from .status import NOT_SOLVED, SUCCESS


def puzzles(arguments: Arguments) -> int:
    from ..terminal.flow.puzzles.course import Course

    puzzle_set, selected_indexes = _select_puzzles(arguments.puzzle)
    if arguments.json:
        solved_keys = Progress().solved_keys
        selected_puzzles = [puzzle_set[index] for index in selected_indexes]
        print(
            json.dumps([puzzle.as_json(puzzle.key in solved_keys) for puzzle in selected_puzzles])
        )
        return SUCCESS
    app = app_of(arguments)
    puzzle_course = Course(app.front, puzzle_set)
    if app.front.is_interactive:
        index_to_open = selected_indexes[0] if len(selected_indexes) == 1 else None
        return app.run(puzzle_course.browse(index_to_open))
    if arguments.puzzle is None:
        for line in puzzle_course.listing_lines():
            app.output.print(line)
        return SUCCESS
    app.run(puzzle_course.play_as_script(selected_indexes))
    return SUCCESS if puzzle_course.has_solved_all else NOT_SOLVED


def _select_puzzles(selector: str | None) -> tuple[Sequence[Puzzle], Sequence[int]]:
    """Return a set of puzzles, and the indexes of the puzzles that `selector` selects.

    `selector` is the id or number of a built-in puzzle, or the name of a puzzle file. A file name
    selects every puzzle in that file. If `selector` is None, every built-in puzzle is selected.
    """
    from ..terminal.flow.puzzles.solutions import with_verified_solution

    built_in = built_in_puzzles()
    if selector is None:
        return built_in, range(len(built_in))
    index_by_selector = {
        id_or_number: index
        for index, puzzle in enumerate(built_in)
        for id_or_number in (puzzle.id, str(index + 1))
    }
    if fold(selector) in index_by_selector:
        return built_in, [index_by_selector[fold(selector)]]
    with reporting_file_errors(selector) as path:
        looks_like_file = path.exists() or bool(path.suffix)
    if not looks_like_file:
        problem = Message("There is no puzzle or file called {name}.", name=quote(selector))
        raise ZooError(problem, suggestion(selector, [puzzle.id for puzzle in built_in]))
    custom_puzzles = read_puzzles(selector, verify_solution=with_verified_solution)
    return custom_puzzles, range(len(custom_puzzles))
