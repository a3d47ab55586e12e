"""Lets the player choose from a set of puzzles, and go on from one puzzle to the next.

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
from ...table.puzzle_words import objective_in_words
from ..front import Back, Front
from .puzzle import PuzzleOutcome, PuzzleRunner, translatable_if_built_in


class Course:
    """Leads the player through a set of puzzles."""

    def __init__(self, front: Front, puzzles: Sequence[Puzzle]) -> None:
        self._front = front
        self._puzzles = puzzles
        self._progress = Progress()
        # Whether every puzzle in the last call of `play_as_script` was solved.
        self.has_solved_all = False

    async def browse(self, index: int | None = None) -> None:
        """Show the map until the player leaves. If `index` is given, play that puzzle first."""
        if index is not None:
            index = await self._play_from(index)
        with suppress(Back):
            while True:
                picked_index = await self._choose_puzzle(self._next_unsolved_index(index or 0))
                index = await self._play_from(picked_index)

    async def play_first_chapter(self) -> bool:
        """Play the first chapter in order. Returns False if the player left before its end."""
        for index in range(len(self._chapters()[0].tiles)):
            if await self._prepare_runner(index).run(has_next=True) != "next":
                return False
        return True

    async def play_as_script(self, indexes: Sequence[int]) -> None:
        """Run the puzzles at these indexes with piped input. Each puzzle gets one attempt."""
        # With piped input, `run` ignores `has_next`, and returns "next" only for a solved puzzle.
        outcomes: list[PuzzleOutcome] = [
            await self._prepare_runner(index).run(has_next=True) for index in indexes
        ]
        self.has_solved_all = set(outcomes) == {"next"}

    def listing_lines(self) -> Iterator[str]:
        """The map as lines of text."""
        for chapter in self._chapters():
            yield say(with_note(chapter.title, progress_message(chapter.tiles)))
            for tile in chapter.tiles:
                puzzle = self._puzzles[tile.puzzle_index]
                status_tag = f"[{tile.status_text}] " if tile.status_text else ""
                yield f"  {tile.puzzle_index + 1}. {printable(puzzle.id)}  {status_tag}{tile.about}"

    async def _play_from(self, index: int) -> int:
        """Play one puzzle after another, and return the index at which the player stopped."""
        last_index = len(self._puzzles) - 1
        while await self._prepare_runner(index).run(has_next=index < last_index) == "next":
            index += 1
        return index

    def _prepare_runner(self, index: int) -> PuzzleRunner:
        puzzle = self._puzzles[index]
        # A built-in puzzle's chapter is translated. A custom puzzle's is shown as written.
        heading = printable(puzzle.name) or translatable_if_built_in(
            puzzle, printable(puzzle.chapter)
        )
        title = Message("Puzzle {number}", number=index + 1)
        if heading:
            title = Message("{title} · {heading}", title=title, heading=heading)
        if self._front.is_plain_mode:
            self._front.tell(say(title))
        return PuzzleRunner(self._front, puzzle, title, self._progress)

    def _next_unsolved_index(self, start_index: int) -> int:
        """The index of the first unsolved puzzle from `start_index` on, or else `start_index`."""
        indexes = range(start_index, len(self._puzzles))
        return next(
            (
                index
                for index in indexes
                if self._puzzles[index].key not in self._progress.solved_keys
            ),
            start_index,
        )

    async def _choose_puzzle(self, default_index: int) -> int:
        """Let the player pick a puzzle and return its index. Plain mode uses menus, not the map."""
        chapters = self._chapters()
        if not self._front.is_plain_mode:
            return await self._front.pick_on_page(partial(draw_map, chapters), default_index)
        chapter_index = next(
            index
            for index, chapter in enumerate(chapters)
            if default_index <= chapter.tiles[-1].puzzle_index
        )
        while True:
            choices = [
                Choice(chapter.title, say(progress_message(chapter.tiles))) for chapter in chapters
            ]
            chapter_index = await self._front.choose(
                _("Which chapter?"), choices, default=chapter_index
            )
            tiles = chapters[chapter_index].tiles
            default_in_chapter = min(max(default_index - tiles[0].puzzle_index, 0), len(tiles) - 1)
            with suppress(Back):
                choices = [Choice(tile.about, tile.status_text) for tile in tiles]
                tile_index = await self._front.choose(
                    _("Which puzzle?"), choices, default=default_in_chapter
                )
                return tiles[tile_index].puzzle_index

    def _chapters(self) -> list[Chapter]:
        def chapter_title(index: int) -> str:
            puzzle = self._puzzles[index]
            return printable(say(translatable_if_built_in(puzzle, puzzle.chapter))) or _("Puzzles")

        indexes_by_title = groupby(range(len(self._puzzles)), chapter_title)
        return [Chapter(title, [*map(self._tile, indexes)]) for title, indexes in indexes_by_title]

    def _tile(self, index: int) -> PuzzleTile:
        puzzle, progress = self._puzzles[index], self._progress
        description = translatable_if_built_in(puzzle, puzzle.text) or objective_in_words(
            puzzle.target_score, puzzle.turns
        )
        name_and_description = printable(say(series(filter(None, [puzzle.name, description]))))
        return PuzzleTile(
            index,
            name_and_description,
            puzzle.key in progress.solved_keys,
            puzzle.key in progress.unaided_keys,
        )
