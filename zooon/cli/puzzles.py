"""The `puzzles` command: lists the puzzles, or plays built-in or custom ones."""

import json
from collections.abc import Sequence

from ..engine.core.errors import ZooError
from ..engine.core.message import Message
from ..engine.core.text import fold, quote, suggestion
from ..files.disk import file_errors
from ..files.puzzle_progress import Progress
from ..files.puzzles import Puzzle, course, read_puzzles
from .arguments import Arguments, app_of
from .status import NOT_SOLVED, SUCCESS


def puzzles(arguments: Arguments) -> int:
    from ..terminal.flow.puzzles.course import Course

    puzzle_set, chosen = _select_puzzles(arguments.puzzle)
    if arguments.json:
        solved = Progress().solved
        print(json.dumps([puzzle_set[at].as_json(puzzle_set[at].key in solved) for at in chosen]))
        return SUCCESS
    app = app_of(arguments)
    puzzle_course = Course(app.front, puzzle_set)
    if app.front.is_interactive:
        return app.run(puzzle_course.browse(chosen[0] if len(chosen) == 1 else None))
    if arguments.puzzle is None:
        for line in puzzle_course.in_words():
            app.output.print(line)
        return SUCCESS
    app.run(puzzle_course.play_as_script(chosen))
    return SUCCESS if puzzle_course.has_solved_all else NOT_SOLVED


def _select_puzzles(word: str | None) -> tuple[Sequence[Puzzle], Sequence[int]]:
    """Return a set of puzzles, and the indexes of the puzzles that `word` selects.

    `word` is the id or number of a built-in puzzle, or a file name.
    If it is None, every built-in puzzle is selected.
    """
    from ..terminal.flow.puzzles.proof import with_verified_solution

    built_in = course()
    if word is None:
        return built_in, range(len(built_in))
    index_by_name = {
        name: at for at, puzzle in enumerate(built_in) for name in (puzzle.id, str(at + 1))
    }
    if fold(word) in index_by_name:
        return built_in, [index_by_name[fold(word)]]
    with file_errors(word) as file:
        is_file = file.exists() or bool(file.suffix)
    if not is_file:
        problem = Message("There is no puzzle or file called {name}.", name=quote(word))
        raise ZooError(problem, suggestion(word, [puzzle.id for puzzle in built_in]))
    custom = read_puzzles(word, with_verified_solution)
    return custom, range(len(custom))
