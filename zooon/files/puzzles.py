"""Puzzles as files have them: the course that is shipped, and anybody's own."""

import hashlib
import json
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from ..engine.core.errors import ZooError
from ..engine.core.game import AnyGame
from ..engine.core.message import Message, in_lines
from ..engine.core.puzzle_task import PuzzleTask
from ..engine.core.schema import Section, Stored
from ..engine.core.text import quote
from ..engine.modes import OPTIONS, OWN_SET
from .checks import game_in
from .disk import FilePath, file_errors, shipped
from .toml_blocks import Block, BlockKind, Fault, read_blocks

_PUZZLES = BlockKind(
    "puzzle",
    Message("puzzle {name}"),
    Message("it has no puzzles. Each one starts with [[puzzle]]."),
)
_SET_UP = ("mode", "players", "position", *OPTIONS)
_KEYS = ("id", "name", "chapter", "text", "guided", "target", "turns", "solution", *_SET_UP)
# In the order of the course.
COURSE_FILES = ("lessons.toml", "mined.toml")
MOST_TURNS, HIGHEST_TARGET = 20, 9999


class Puzzle(NamedTuple):
    item: Block
    given: Section
    id: str
    # Each of these may be empty. The text is a lesson's one sentence.
    name: str
    chapter: str
    text: str
    # Whether a star leads through its solution, as in a tutorial.
    is_guided: bool
    target: int
    turns: int
    solution: tuple[str, ...]
    # Only our own puzzles' words are translated.
    is_ours: bool

    def start(self, seed: int = 0) -> tuple[AnyGame, PuzzleTask]:
        """The seed deals whatever the position leaves open."""
        game = game_in(self.given, self.item.part.file.parent, seed)
        return game, PuzzleTask(game.state.decider or 0, self.target, self.turns)

    @property
    def set_up(self) -> dict[str, Stored]:
        return {key: entry.value for key, entry in self.given if key in _SET_UP}

    @property
    def fingerprint(self) -> str:
        """It changes with the position or the task, and with nothing else."""
        text = json.dumps([self.set_up, self.target, self.turns], sort_keys=True, default=str)
        return hashlib.sha256(text.encode()).hexdigest()[:16]

    @property
    def key(self) -> str:
        """What its progress is kept under. Somebody's own ids may be ours, or another file's."""
        return self.id if self.is_ours else self.fingerprint

    def as_json(self, is_solved: bool) -> dict[str, Stored]:
        options = {key: value for key, value in self.set_up.items() if key in OPTIONS}
        if isinstance(own_set := options.get(OWN_SET.name), str):
            options[OWN_SET.name] = str(self.item.part.file.parent / own_set.strip())
        return {
            "id": self.id,
            "chapter": self.chapter,
            "text": self.text,
            "mode": self.given["mode"].value,
            "players": self.given.get("players", []).value,
            "options": options,
            "position": self.given["position"].value,
            "target": self.target,
            "turns": self.turns,
            "solution": list(self.solution),
            "solved": is_solved,
        }


@cache
def course() -> list[Puzzle]:
    """The tests prove these, so no game is started here, and the list opens at once."""
    files = (shipped("data", "puzzles", name) for name in COURSE_FILES)
    return [each for file in files for each in read_puzzles(file, lambda it: it, is_ours=True)]


def read_puzzles(
    path: FilePath, prove: Callable[[Puzzle], Puzzle], is_ours: bool = False
) -> list[Puzzle]:
    """`prove` gives a puzzle with a sound solution, or raises. One error tells of every mistake."""
    with file_errors(path) as file:
        items = read_blocks(file, _PUZZLES)
    found = list(_proved(items, prove, is_ours))
    if errors := [each.message for each in found if isinstance(each, ZooError)]:
        raise ZooError(in_lines(errors))
    return [each for each in found if isinstance(each, Puzzle)]


def _proved(
    items: list[Block | Fault], prove: Callable[[Puzzle], Puzzle], is_ours: bool
) -> Iterator[Puzzle | ZooError]:
    ids = set()
    for number, item in enumerate(items, 1):
        if isinstance(item, ZooError):
            yield item
            continue
        try:
            puzzle = _puzzle(item, number, is_ours)
            if puzzle.id in ids:
                twice = Message("another puzzle has the id {id}.", id=quote(puzzle.id))
                raise puzzle.given.get("id", "").error(twice)
            ids.add(puzzle.id)
            yield prove(puzzle)
        except ZooError as error:
            yield item.placed(error)


def _puzzle(item: Block, number: int, is_ours: bool) -> Puzzle:
    given = item.entry._replace(where="").section(_KEYS)
    # With no position it would be a whole game. This raises if it is missing.
    given["position"]
    return Puzzle(
        item,
        given,
        given.get("id", str(number)).text().strip(),
        given.get("name", "").text().strip(),
        given.get("chapter", "").text().strip(),
        given.get("text", "").text().strip(),
        given.get("guided", False).flag(),
        given["target"].number(1, HIGHEST_TARGET),
        given["turns"].number(1, MOST_TURNS),
        tuple(move.text() for move in given.get("solution", []).items()),
        is_ours,
    )
