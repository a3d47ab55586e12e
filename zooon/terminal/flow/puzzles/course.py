"""A set of puzzles, ours or somebody's own: its map, and going from one to the next."""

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
from ...table.puzzle_map import Chapter, PuzzleTile, draw_map, standing
from ...table.puzzle_words import task_in_words
from ..front import Back, Front
from .puzzle import Exit, Solving, own_words


class Course:
    def __init__(self, front: Front, puzzles: Sequence[Puzzle]) -> None:
        self._front, self._puzzles, self._progress = front, puzzles, Progress()
        # Whether each puzzle that was begun in this visit has been solved in it.
        self.has_solved_all = False

    async def browse(self, at: int | None = None) -> None:
        """The map, until it is left. With `at`, that puzzle is opened first."""
        if at is not None:
            at = await self._play_from(at)
        with suppress(Back):
            while True:
                at = await self._play_from(await self._choose(self._next_unsolved(at or 0)))

    async def play_first_chapter(self) -> bool:
        """False if the player left it."""
        for at in range(len(self._chapters()[0].tiles)):
            if await self._solving(at).run(has_next=True) != "next":
                return False
        return True

    async def play_as_script(self, numbers: Sequence[int]) -> None:
        exits: list[Exit] = [await self._solving(at).run(has_next=True) for at in numbers]
        self.has_solved_all = set(exits) == {"next"}

    def in_words(self) -> Iterator[str]:
        for chapter in self._chapters():
            yield say(with_note(chapter.title, standing(chapter.tiles)))
            for tile in chapter.tiles:
                puzzle, state = self._puzzles[tile.place], f"[{tile.state}] " if tile.state else ""
                yield f"  {tile.place + 1}. {printable(puzzle.id)}  {state}{tile.about}"

    async def _play_from(self, at: int) -> int:
        """Gives the puzzle at which the player stopped."""
        while await self._solving(at).run(has_next=at + 1 < len(self._puzzles)) == "next":
            at += 1
        return at

    def _solving(self, at: int) -> Solving:
        puzzle = self._puzzles[at]
        heading = printable(puzzle.name) or own_words(puzzle, printable(puzzle.chapter))
        number = Message("Puzzle {number}", number=at + 1)
        title = (
            Message("{number} · {heading}", number=number, heading=heading) if heading else number
        )
        if self._front.is_linear:
            self._front.tell(say(title))
        return Solving(self._front, puzzle, title, self._progress)

    def _next_unsolved(self, start: int) -> int:
        later = range(start, len(self._puzzles))
        return next(
            (at for at in later if self._puzzles[at].key not in self._progress.solved), start
        )

    async def _choose(self, usual: int) -> int:
        chapters = self._chapters()
        if not self._front.is_linear:
            return await self._front.pick_on_page(partial(draw_map, chapters), usual)
        at = next(n for n, it in enumerate(chapters) if usual <= it.tiles[-1].place)
        while True:
            choices = [Choice(chapter.title, say(standing(chapter.tiles))) for chapter in chapters]
            at = await self._front.choose(_("Which chapter?"), choices, usual=at)
            tiles = chapters[at].tiles
            first = min(max(usual - tiles[0].place, 0), len(tiles) - 1)
            with suppress(Back):
                choices = [Choice(tile.about, tile.state) for tile in tiles]
                return tiles[
                    await self._front.choose(_("Which puzzle?"), choices, usual=first)
                ].place

    def _chapters(self) -> list[Chapter]:
        def title(at: int) -> str:
            puzzle = self._puzzles[at]
            return printable(say(own_words(puzzle, puzzle.chapter))) or _("Puzzles")

        runs = groupby(range(len(self._puzzles)), title)
        return [Chapter(name, [*map(self._tile, numbers)]) for name, numbers in runs]

    def _tile(self, at: int) -> PuzzleTile:
        puzzle, progress = self._puzzles[at], self._progress
        about = own_words(puzzle, puzzle.text) or task_in_words(puzzle.target, puzzle.turns)
        words = printable(say(series(filter(None, [puzzle.name, about]))))
        return PuzzleTile(at, words, puzzle.key in progress.solved, puzzle.key in progress.unaided)
