"""Reading puzzles from TOML files, both the built-in files and a user's custom files.

A puzzle asks the player to reach a target score from a given position, within a number of turns.
The built-in puzzles are called the course. The course begins with lessons, which teach the cards.
"""

import hashlib
import json
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ..engine.core.errors import ZooError
from ..engine.core.game import AnyGame
from ..engine.core.message import Message, one_per_line
from ..engine.core.puzzle_objective import PuzzleObjective
from ..engine.core.schema import Section, Stored
from ..engine.core.text import quote
from ..engine.modes import CUSTOM_SET_OPTION, OPTIONS
from .checks import game_described_by
from .disk import FilePath, reporting_file_errors, shipped_path
from .toml_blocks import Block, BlockError, BlockKind, read_blocks

_PUZZLE_BLOCK_KIND = BlockKind(
    heading="puzzle",
    label_template=Message("puzzle {name}"),
    no_blocks_message=Message("it has no puzzles. Each one starts with [[puzzle]]."),
)
_SET_UP_KEYS = ("mode", "players", "position", *OPTIONS)
_ALLOWED_KEYS = (
    *("id", "name", "chapter", "text", "guided", "target", "turns", "solution"),
    *_SET_UP_KEYS,
)
# The course has the puzzles of these files, in this order.
COURSE_FILES = ("lessons.toml", "mined.toml")
MAX_TURNS = 20
MAX_TARGET_SCORE = 9999


class Puzzle(NamedTuple):
    # The puzzle's `[[puzzle]]` table as it was parsed, together with the file that it came from.
    block: Block
    # The same table, after its keys have been checked.
    file_section: Section
    id: str
    # `name`, `chapter` and `text` may be empty.
    name: str
    chapter: str
    # An explanation, such as what a lesson teaches.
    text: str
    # Whether each move of the solution is marked with a star on screen, as in the tutorial.
    suggests_each_move: bool
    # The player must reach a score of `target_score` within `turns` turns.
    target_score: int
    turns: int
    # A file may omit the solution.
    solution: tuple[str, ...]
    # Only the text of built-in puzzles is translated.
    is_built_in: bool

    def start(self, seed: int = 0) -> tuple[AnyGame, PuzzleObjective]:
        """Return the puzzle's game and the player's objective.

        `seed` shuffles the cards that the position does not list.
        """
        game = game_described_by(self.file_section, self._folder, seed)
        # The decider is None if the game is already over in the puzzle's position.
        player_seat = game.state.decider or 0
        return game, PuzzleObjective(player_seat, self.target_score, self.turns)

    @property
    def _folder(self) -> Path:
        """The folder of the puzzle's file. The path of a custom card set is relative to it."""
        return self.block.excerpt.file.parent

    @property
    def set_up(self) -> dict[str, Stored]:
        """The values that the game is set up from: its mode, players, position and options."""
        return {key: entry.value for key, entry in self.file_section if key in _SET_UP_KEYS}

    @property
    def fingerprint(self) -> str:
        """A hash of the puzzle's set-up, target and number of turns."""
        text = json.dumps([self.set_up, self.target_score, self.turns], sort_keys=True, default=str)
        return hashlib.sha256(text.encode()).hexdigest()[:16]

    @property
    def key(self) -> str:
        """The key under which the player's progress on this puzzle is saved.

        Puzzles in two custom files may have the same id, so a custom puzzle uses its fingerprint.
        """
        return self.id if self.is_built_in else self.fingerprint

    def as_json(self, is_solved: bool) -> dict[str, Stored]:
        options = {key: value for key, value in self.set_up.items() if key in OPTIONS}
        custom_set_path = options.get(CUSTOM_SET_OPTION.name)
        if isinstance(custom_set_path, str):
            options[CUSTOM_SET_OPTION.name] = str(self._folder / custom_set_path.strip())
        return {
            "id": self.id,
            "chapter": self.chapter,
            "text": self.text,
            "mode": self.file_section["mode"].value,
            "players": self.file_section.get("players", []).value,
            "options": options,
            "position": self.file_section["position"].value,
            "target": self.target_score,
            "turns": self.turns,
            "solution": list(self.solution),
            "solved": is_solved,
        }


@cache
def built_in_puzzles() -> list[Puzzle]:
    """The built-in puzzles. To save time, their solutions are verified by the tests, not here."""
    puzzles = []
    for file_name in COURSE_FILES:
        file = shipped_path("data", "puzzles", file_name)
        puzzles += read_puzzles(file, verify_solution=lambda puzzle: puzzle, is_built_in=True)
    return puzzles


def read_puzzles(
    path: FilePath, verify_solution: Callable[[Puzzle], Puzzle], is_built_in: bool = False
) -> list[Puzzle]:
    """Read the puzzles in a file. Raises one ZooError that lists every invalid puzzle, if any.

    `verify_solution` is called with each puzzle, and raises ZooError if the puzzle is invalid.
    Otherwise it returns the puzzle, and may fill in a solution that the file omits.
    """
    with reporting_file_errors(path) as file:
        blocks = read_blocks(file, _PUZZLE_BLOCK_KIND)
    results = list(_puzzles_or_errors(blocks, verify_solution, is_built_in))
    if errors := [each.message for each in results if isinstance(each, ZooError)]:
        raise ZooError(one_per_line(errors))
    return [each for each in results if isinstance(each, Puzzle)]


def _puzzles_or_errors(
    blocks: list[Block | BlockError],
    verify_solution: Callable[[Puzzle], Puzzle],
    is_built_in: bool,
) -> Iterator[Puzzle | ZooError]:
    seen_ids = set()
    for number, block in enumerate(blocks, 1):
        if isinstance(block, BlockError):
            yield block
            continue
        try:
            puzzle = _read_puzzle(block, number, is_built_in)
            if puzzle.id in seen_ids:
                problem = Message("another puzzle has the id {id}.", id=quote(puzzle.id))
                raise puzzle.file_section.get("id", "").error(problem)
            seen_ids.add(puzzle.id)
            yield verify_solution(puzzle)
        except ZooError as error:
            yield block.with_location(error)


def _read_puzzle(block: Block, number: int, is_built_in: bool) -> Puzzle:
    """Read one puzzle. Its default id is `number`, its place in the file, counted from 1."""
    # `Block.with_location` adds the location to each error, so drop the prefix such as `puzzle[3]`.
    section = block.entry._replace(where="").section(_ALLOWED_KEYS)
    # Raise if `position` is missing, since the puzzle would otherwise be an ordinary new game.
    section["position"]
    return Puzzle(
        block=block,
        file_section=section,
        id=section.get("id", str(number)).text().strip(),
        name=section.get("name", "").text().strip(),
        chapter=section.get("chapter", "").text().strip(),
        text=section.get("text", "").text().strip(),
        suggests_each_move=section.get("guided", default=False).flag(),
        target_score=section["target"].integer_between(1, MAX_TARGET_SCORE),
        turns=section["turns"].integer_between(1, MAX_TURNS),
        solution=tuple(move.text() for move in section.get("solution", []).list_entries()),
        is_built_in=is_built_in,
    )
