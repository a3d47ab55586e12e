"""Reading puzzle files: the built-in course of puzzles, and custom files."""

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
from ..engine.modes import CUSTOM_SET_OPTION, OPTIONS
from .checks import game_described_by
from .disk import FilePath, file_errors, shipped
from .toml_blocks import Block, BlockKind, Fault, read_blocks

_PUZZLES = BlockKind(
    "puzzle",
    Message("puzzle {name}"),
    Message("it has no puzzles. Each one starts with [[puzzle]]."),
)
_SET_UP_KEYS = ("mode", "players", "position", *OPTIONS)
_KEYS = ("id", "name", "chapter", "text", "guided", "target", "turns", "solution", *_SET_UP_KEYS)
# The course has the puzzles of these files, in this order.
COURSE_FILES = ("lessons.toml", "mined.toml")
MAX_TURNS = 20
HIGHEST_TARGET = 9999


class Puzzle(NamedTuple):
    block: Block
    # The puzzle's section of the file. Each value in it knows its location, for error messages.
    file_section: Section
    id: str
    # `name`, `chapter` and `text` may be empty.
    name: str
    chapter: str
    # The sentence that explains a lesson.
    text: str
    # Whether each move of the solution is marked with a star on screen, as in the tutorial.
    is_guided: bool
    target: int
    turns: int
    solution: tuple[str, ...]
    # Whether the puzzle is built in. Only the text of built-in puzzles is translated.
    is_built_in: bool

    def start(self, seed: int = 0) -> tuple[AnyGame, PuzzleTask]:
        """Set up the game and task. Cards not given in the position are dealt by `seed`."""
        game = game_described_by(self.file_section, self.block.excerpt.file.parent, seed)
        return game, PuzzleTask(game.state.decider or 0, self.target, self.turns)

    @property
    def set_up(self) -> dict[str, Stored]:
        """The values that the game is set up from: its mode, players, position and options."""
        return {key: entry.value for key, entry in self.file_section if key in _SET_UP_KEYS}

    @property
    def fingerprint(self) -> str:
        """A hash of the puzzle's set-up, target and number of turns."""
        text = json.dumps([self.set_up, self.target, self.turns], sort_keys=True, default=str)
        return hashlib.sha256(text.encode()).hexdigest()[:16]

    @property
    def key(self) -> str:
        """The key under which progress is saved.

        Puzzles in two custom files may have the same id, so a custom puzzle uses its fingerprint.
        """
        return self.id if self.is_built_in else self.fingerprint

    def as_json(self, is_solved: bool) -> dict[str, Stored]:
        options = {key: value for key, value in self.set_up.items() if key in OPTIONS}
        custom_set_path = options.get(CUSTOM_SET_OPTION.name)
        if isinstance(custom_set_path, str):
            options[CUSTOM_SET_OPTION.name] = str(
                self.block.excerpt.file.parent / custom_set_path.strip()
            )
        return {
            "id": self.id,
            "chapter": self.chapter,
            "text": self.text,
            "mode": self.file_section["mode"].value,
            "players": self.file_section.get("players", []).value,
            "options": options,
            "position": self.file_section["position"].value,
            "target": self.target,
            "turns": self.turns,
            "solution": list(self.solution),
            "solved": is_solved,
        }


@cache
def built_in_puzzles() -> list[Puzzle]:
    """The built-in puzzles. For speed, only the tests verify their solutions."""
    puzzles = []
    for name in COURSE_FILES:
        file = shipped("data", "puzzles", name)
        puzzles += read_puzzles(file, prove=lambda puzzle: puzzle, is_built_in=True)
    return puzzles


def read_puzzles(
    path: FilePath, prove: Callable[[Puzzle], Puzzle], is_built_in: bool = False
) -> list[Puzzle]:
    """Read the puzzles in a file. If any are invalid, raises one ZooError that lists them all.

    `prove` is called on each puzzle. It must return the puzzle with a verified solution, or raise
    ZooError. `is_built_in` is true for a file that is shipped with zooon.
    """
    with file_errors(path) as file:
        blocks = read_blocks(file, _PUZZLES)
    found = list(_puzzles_or_errors(blocks, prove, is_built_in))
    if errors := [each.message for each in found if isinstance(each, ZooError)]:
        raise ZooError(in_lines(errors))
    return [each for each in found if isinstance(each, Puzzle)]


def _puzzles_or_errors(
    blocks: list[Block | Fault], prove: Callable[[Puzzle], Puzzle], is_built_in: bool
) -> Iterator[Puzzle | ZooError]:
    ids = set()
    for number, block in enumerate(blocks, 1):
        if isinstance(block, Fault):
            yield block
            continue
        try:
            puzzle = _puzzle(block, number, is_built_in)
            if puzzle.id in ids:
                duplicate_id = Message("another puzzle has the id {id}.", id=quote(puzzle.id))
                raise puzzle.file_section.get("id", "").error(duplicate_id)
            ids.add(puzzle.id)
            yield prove(puzzle)
        except ZooError as error:
            yield block.with_location(error)


def _puzzle(block: Block, number: int, is_built_in: bool) -> Puzzle:
    given = block.entry._replace(where="").section(_KEYS)
    # This lookup raises if `position` is missing. Without a position, the puzzle would be an
    # ordinary new game.
    given["position"]
    return Puzzle(
        block,
        given,
        given.get("id", str(number)).text().strip(),
        given.get("name", "").text().strip(),
        given.get("chapter", "").text().strip(),
        given.get("text", "").text().strip(),
        given.get("guided", False).flag(),
        given["target"].integer_between(1, HIGHEST_TARGET),
        given["turns"].integer_between(1, MAX_TURNS),
        tuple(move.text() for move in given.get("solution", []).items()),
        is_built_in,
    )
