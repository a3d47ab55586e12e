"""Choosing from a set of puzzles, built-in or custom, and moving from one puzzle to the next.

The "map" is a page with a numbered tile for each puzzle.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby

from ....engine.core.message import Message, series, with_note
from ....engine.core.text import printable
from ....files.puzzle_progress import Progress
from ....files.puzzles import Puzzle
from ...language import _, say
from ...table.menu import Choice
from ...table.puzzle_map import Chapter, PuzzleTile, draw_map, progress_message
from ...table.puzzle_words import task_in_words
from ..front import Back, Front
from .puzzle import Exit, PuzzleRunner, translatable


class Course:
    """Leads the player through a set of puzzles."""

    def __init__(self, front: Front, puzzles: Sequence[Puzzle]) -> None:
        self._front = front
        self._puzzles = puzzles
        self._progress = Progress()
        # Whether every puzzle in the last call of `play_as_script` was solved.
        self.has_solved_all = False

    async def browse(self, index: int | None = None) -> None:
        """Show the map of puzzles until the player leaves.

        If `index` is given, the puzzle with that index is played before the map is shown.
        """
        if index is not None:
            index = await self._play_from(index)
        with suppress(Back):
            while True:
                picked = await self._choose(self._next_unsolved(index or 0))
                index = await self._play_from(picked)

    async def play_first_chapter(self) -> bool:
        """Play the first chapter in order. Returns False if the player left before its end."""
        for index in range(len(self._chapters()[0].tiles)):
            if await self._open_puzzle(index).run(has_next=True) != "next":
                return False
        return True

    async def play_as_script(self, indexes: Sequence[int]) -> None:
        """Run the puzzles at these indexes with piped input. Each puzzle gets one attempt."""
        # With piped input, `run` offers no menu after the attempt, so `has_next` has no effect.
        # `run` returns "next" if the puzzle was solved, and another outcome otherwise.
        outcomes: list[Exit] = [
            await self._open_puzzle(index).run(has_next=True) for index in indexes
        ]
        self.has_solved_all = set(outcomes) == {"next"}

    def in_words(self) -> Iterator[str]:
        """The map as lines of text."""
        for chapter in self._chapters():
            yield say(with_note(chapter.title, progress_message(chapter.tiles)))
            for tile in chapter.tiles:
                puzzle = self._puzzles[tile.puzzle_index]
                state = f"[{tile.state}] " if tile.state else ""
                yield f"  {tile.puzzle_index + 1}. {printable(puzzle.id)}  {state}{tile.about}"

    async def _play_from(self, index: int) -> int:
        """Play one puzzle after another, and return the index at which the player stopped."""
        last_index = len(self._puzzles) - 1
        while await self._open_puzzle(index).run(has_next=index < last_index) == "next":
            index += 1
        return index

    def _open_puzzle(self, index: int) -> PuzzleRunner:
        puzzle = self._puzzles[index]
        heading = printable(puzzle.name) or translatable(puzzle, printable(puzzle.chapter))
        title = Message("Puzzle {number}", number=index + 1)
        if heading:
            title = Message("{title} · {heading}", title=title, heading=heading)
        if self._front.is_plain_mode:
            self._front.tell(say(title))
        return PuzzleRunner(self._front, puzzle, title, self._progress)

    def _next_unsolved(self, start: int) -> int:
        later = range(start, len(self._puzzles))
        return next(
            (index for index in later if self._puzzles[index].key not in self._progress.solved),
            start,
        )

    async def _choose(self, default: int) -> int:
        """Let the player pick a puzzle and return its index. Plain mode uses menus, not the map."""
        chapters = self._chapters()
        if not self._front.is_plain_mode:
            return await self._front.pick_on_page(partial(draw_map, chapters), default)
        chapter_index = next(
            index
            for index, chapter in enumerate(chapters)
            if default <= chapter.tiles[-1].puzzle_index
        )
        while True:
            choices = [
                Choice(chapter.title, say(progress_message(chapter.tiles))) for chapter in chapters
            ]
            chapter_index = await self._front.choose(
                _("Which chapter?"), choices, default=chapter_index
            )
            tiles = chapters[chapter_index].tiles
            default_in_chapter = min(max(default - tiles[0].puzzle_index, 0), len(tiles) - 1)
            with suppress(Back):
                choices = [Choice(tile.about, tile.state) for tile in tiles]
                picked = await self._front.choose(
                    _("Which puzzle?"), choices, default=default_in_chapter
                )
                return tiles[picked].puzzle_index

    def _chapters(self) -> list[Chapter]:
        def title(index: int) -> str:
            puzzle = self._puzzles[index]
            return printable(say(translatable(puzzle, puzzle.chapter))) or _("Puzzles")

        indexes_by_title = groupby(range(len(self._puzzles)), title)
        return [Chapter(name, [*map(self._tile, indexes)]) for name, indexes in indexes_by_title]

    def _tile(self, index: int) -> PuzzleTile:
        puzzle, progress = self._puzzles[index], self._progress
        about = translatable(puzzle, puzzle.text) or task_in_words(puzzle.target, puzzle.turns)
        words = printable(say(series(filter(None, [puzzle.name, about]))))
        return PuzzleTile(
            index, words, puzzle.key in progress.solved, puzzle.key in progress.unaided
        )
