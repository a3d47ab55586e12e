"""The command for puzzles: the list, one of the course, or somebody's own."""

import json
from collections.abc import Sequence

from ..engine.core.errors import ZooError
from ..engine.core.message import Message
from ..engine.core.text import fold, quote, suggestion
from ..files.disk import file_errors
from ..files.puzzle_progress import Progress
from ..files.puzzles import Puzzle, course, read_puzzles
from ..terminal.flow.puzzles.course import Course
from ..terminal.flow.puzzles.proof import proved
from .arguments import Arguments, app_of
from .status import FINE, NOT_SOLVED


def puzzles(arguments: Arguments) -> int:
    found, chosen = _meant(arguments.puzzle)
    if arguments.json:
        solved = Progress().solved
        print(json.dumps([found[at].as_json(found[at].key in solved) for at in chosen]))
        return FINE
    app = app_of(arguments)
    playing = Course(app.front, found)
    if app.front.is_interactive:
        return app.run(playing.browse(chosen[0] if len(chosen) == 1 else None))
    if arguments.puzzle is None:
        for line in playing.in_words():
            app.output.print(line)
        return FINE
    app.run(playing.play_as_script(chosen))
    return FINE if playing.has_solved_all else NOT_SOLVED


def _meant(word: str | None) -> tuple[Sequence[Puzzle], Sequence[int]]:
    """The set of puzzles, and the places in it of those that were asked for."""
    ours = course()
    if word is None:
        return ours, range(len(ours))
    places = {name: at for at, puzzle in enumerate(ours) for name in (puzzle.id, str(at + 1))}
    if fold(word) in places:
        return ours, [places[fold(word)]]
    with file_errors(word) as file:
        is_file = file.exists() or bool(file.suffix)
    if not is_file:
        problem = Message("There is no puzzle or file called {name}.", name=quote(word))
        raise ZooError(problem, suggestion(word, [puzzle.id for puzzle in ours]))
    own = read_puzzles(word, proved)
    return own, range(len(own))
