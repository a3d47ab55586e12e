"""Every saved game, newest first, and what can be done with one."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import copy
from functools import partial
from itertools import islice, tee
from typing import NamedTuple

from rich.console import RenderableType
from rich.text import Text

from ....engine.core.errors import ZooError
from ....engine.core.message import Counted, Message, Word, all_of, labelled, paragraph, series
from ....engine.core.schema import Stored
from ....engine.core.text import loosen, printable
from ....engine.modes import challenge, house_rules
from ....files.deleting import delete_game
from ....files.saved_games import SavedGame, saved_games
from ....files.saves import Record, read_record
from ...drawing.grid import grid
from ...language import _, say
from ...table.menu import Choice
from ..front import Back, Flow
from ..playing.visit import Visit
from ..replay import Replay
from . import titles

GAMES_A_PAGE = 12
_NO_GAMES = Message("There is no saved game yet.")


class Listed(NamedTuple):
    saved: SavedGame
    # Or why it does not open.
    record: Record | Message

    def cells(self) -> tuple[str, str, str]:
        """The game, its state, and the scores."""
        if isinstance(record := self.record, Message):
            return printable(self.saved.path.name), _("damaged"), ""
        options = record.game.options
        game = series([Word(options.mode), *titles.variant(options), *titles.daily_of(record)])
        return say(game), say(_state(record)), say(titles.scores(record))

    def choice(self) -> Choice:
        (game, state, scores), when = self.cells(), titles.when(self.saved)
        if isinstance(self.record, Message):
            about = printable(say(self.record))
            return Choice(when, say(labelled(state, game)), about, is_dim=True)
        about = say(titles.in_full(titles.scores(self.record), self.record.game.options))
        return Choice(when, f"{game} · {state} · {scores}", about)

    def as_json(self) -> dict[str, Stored]:
        saved, record = self
        facts = {"file": str(saved.path), "saved_at": saved.saved_at.isoformat(timespec="seconds")}
        if isinstance(record, Message):
            unknown: dict[str, Stored] = {"mode": None, "players": [], "over": None}
            return facts | unknown | {"damaged": True, "problem": str(record)}
        game = record.game
        return facts | {
            "mode": game.options.mode,
            "players": game.players,
            "over": game.is_over,
            "damaged": False,
            "challenge": challenge(game.options),
            "house_rules": bool(house_rules(game.options)),
            "round": game.state.round,
            "scores": game.scores,
            "winners": game.winners,
        }


def _state(record: Record) -> Message:
    game, winners = record.game, record.game.winners
    if not game.is_over:
        return Message("unfinished, round {round}", round=game.state.round)
    if not winners:
        return Message("resigned") if game.state.resigned else Message("not won")
    return Counted("{players} won", "{players} won", len(winners), players=all_of(winners))


def listed_games() -> Iterator[Listed]:
    return (Listed(saved, saved.glance()) for saved in saved_games())


def games_page() -> RenderableType:
    rows = [(titles.when(each.saved), *each.cells()) for each in listed_games()]
    headers = _("Saved"), _("Game"), _("State"), _("Scores")
    return grid(headers, rows, left=4) if rows else Text(say(_NO_GAMES))


class GameList:
    def __init__(self, visit: Visit) -> None:
        self._visit, self._front = visit, visit.front
        self._wanted, self._first, self._cursor = "", 0, 0
        self._look_again()

    def _look_again(self) -> None:
        """A save is read only when its page is reached, and then once."""
        words = loosen(self._wanted).split()

        def is_wanted(game: Listed) -> bool:
            text = loosen(" ".join((titles.when(game.saved), *game.cells())))
            return all(word in text for word in words)

        [self._games] = tee(filter(is_wanted, listed_games()), 1)

    async def run(self) -> None:
        while True:
            if not (steps := self._steps()):
                self._front.tell(say(_NO_GAMES))
                return
            choices = [choice for choice, _step in steps]
            question = _("Saved games with {words}", words=self._wanted)
            self._cursor = await self._front.choose(
                question if self._wanted else _("Saved games"),
                choices,
                usual=min(self._cursor, len(choices) - 1),
            )
            try:
                with suppress(Back):
                    await steps[self._cursor][1]()
            except ZooError as error:
                self._front.refuse(say(error.message))

    def _steps(self) -> list[tuple[Choice, Callable[[], Flow]]]:
        games = [*islice(copy(self._games), self._first, self._first + GAMES_A_PAGE + 1)]
        steps: list[tuple[Choice, Callable[[], Flow]]] = [
            (game.choice(), partial(self._open, game)) for game in games[:GAMES_A_PAGE]
        ]
        if games[GAMES_A_PAGE:]:
            steps.append((Choice(_("Older")), partial(self._turn, GAMES_A_PAGE)))
        if self._first:
            steps.append((Choice(_("Newer")), partial(self._turn, -GAMES_A_PAGE)))
        if games[GAMES_A_PAGE:] or self._first or self._wanted:
            steps.append((Choice(_("Find"), _("by a name, a mode, a date or a state")), self._find))
        return steps

    async def _turn(self, games: int) -> None:
        self._first += games

    async def _find(self) -> None:
        everything = _("everything")
        wanted = await self._front.ask(_("Find which words?"), everything)
        self._wanted = "" if wanted == everything else printable(wanted)
        self._first = self._cursor = 0
        self._look_again()

    async def _open(self, game: Listed) -> None:
        path, record = game.saved.path, game.record
        steps: list[tuple[str, Callable[[], Flow]]] = []
        if isinstance(record, Record):
            if not record.game.is_over:
                steps.append((_("Resume"), partial(self._visit.resume, path)))
            else:
                steps.append((_("Review"), lambda: self._visit.review(read_record(path))))
            steps.append((_("Replay"), lambda: self._front.browse(Replay(read_record(path)))))
        steps.append((_("Delete"), partial(self._delete, game)))
        about = _("It is kept in {path}", path=printable(str(path)))
        about = about if isinstance(record, Record) else game.choice().about
        choices = [Choice(label, about=about) for label, _step in steps]
        await steps[await self._front.choose(_heading(game), choices)][1]()
        self._look_again()

    async def _delete(self, game: Listed) -> None:
        is_left = isinstance(game.record, Record) and not game.record.game.is_over
        about = paragraph(
            Message("The file is deleted for good. Your records and album stay.")
            if game.saved.is_deletable()
            else Message("It leaves this list. The file is no save, so it is left alone."),
            Message("A game that was begun and never finished ends a streak.") if is_left else None,
        )
        choices = [Choice(_("No, keep it")), Choice(_("Yes, delete it"), about=say(about))]
        if await self._front.choose(_("Delete {game}?", game=_heading(game)), choices):
            delete_game(game.saved)
            self._front.tell(_("The game was deleted."))


def _heading(game: Listed) -> str:
    return f"{titles.when(game.saved)} · {game.choice().note}"
