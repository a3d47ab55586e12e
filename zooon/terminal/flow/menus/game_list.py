"""The list of saved games, newest first, and the menu of actions for a chosen game."""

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
from ....engine.core.text import fold_ignoring_accents, printable
from ....engine.modes import describe_house_rules, solo_difficulty
from ....files.deleting import delete_game
from ....files.saved_games import SavedGame, saved_games
from ....files.saves import Record, read_record
from ...drawing.grid import grid
from ...language import _, say
from ...table.menu import Choice
from ..front import Back, Flow
from ..playing.launcher import GameLauncher
from ..replay import Replay
from . import titles

GAMES_PER_PAGE = 12
_NO_GAMES_MESSAGE = Message("There is no saved game yet.")


class ListedGame(NamedTuple):
    file: SavedGame
    # The contents of the file, or an error message if the file cannot be loaded.
    record: Record | Message

    def column_texts(self) -> tuple[str, str, str]:
        """The game's mode and options, its status, and its scores."""
        record = self.record
        if isinstance(record, Message):
            return printable(self.file.path.name), _("damaged"), ""
        options = record.game.options
        game_label = series(
            [Word(options.mode), *titles.option_labels(options), *titles.daily_labels(record)]
        )
        return say(game_label), say(_status(record)), say(titles.scores_label(record))

    def as_choice(self) -> Choice:
        game_text, status_text, scores_text = self.column_texts()
        saved_at_text = titles.saved_at_text(self.file)
        if isinstance(self.record, Message):
            about = printable(say(self.record))
            return Choice(
                saved_at_text, say(labelled(status_text, game_text)), about, is_unavailable=True
            )
        about = say(
            titles.with_house_rules_note(titles.scores_label(self.record), self.record.game.options)
        )
        return Choice(saved_at_text, f"{game_text} · {status_text} · {scores_text}", about)

    def as_json(self) -> dict[str, Stored]:
        file, record = self
        facts = {"file": str(file.path), "saved_at": file.saved_at.isoformat(timespec="seconds")}
        if isinstance(record, Message):
            unknown: dict[str, Stored] = {"mode": None, "players": [], "over": None}
            return facts | unknown | {"damaged": True, "problem": str(record)}
        game = record.game
        return facts | {
            "mode": game.options.mode,
            "players": game.players,
            "over": game.is_over,
            "damaged": False,
            "challenge": solo_difficulty(game.options),
            "house_rules": bool(describe_house_rules(game.options)),
            "round": game.state.round,
            "scores": game.scores,
            "winners": game.winners,
        }


def _status(record: Record) -> Message:
    game, winners = record.game, record.game.winners
    if not game.is_over:
        return Message("unfinished, round {round}", round=game.state.round)
    if not winners:
        return Message("resigned") if game.state.resigned else Message("not won")
    return Counted("{players} won", "{players} won", len(winners), players=all_of(winners))


def listed_games() -> Iterator[ListedGame]:
    return (ListedGame(file, file.read_without_history()) for file in saved_games())


def all_games_report() -> RenderableType:
    rows = [(titles.saved_at_text(game.file), *game.column_texts()) for game in listed_games()]
    headers = _("Saved"), _("Game"), _("State"), _("Scores")
    return grid(headers, rows, left_aligned_count=4) if rows else Text(say(_NO_GAMES_MESSAGE))


class GameList:
    """The menu of saved games, a page at a time, with a search."""

    def __init__(self, launcher: GameLauncher) -> None:
        self._launcher, self._front = launcher, launcher.front
        # An empty search text matches every game.
        self._search_text = ""
        self._page_start_index = 0
        self._cursor_index = 0
        self._reload()

    def _reload(self) -> None:
        """Find the saved games that match the search text."""
        search_words = fold_ignoring_accents(self._search_text).split()

        def matches_search(game: ListedGame) -> bool:
            text = fold_ignoring_accents(
                " ".join((titles.saved_at_text(game.file), *game.column_texts()))
            )
            return all(word in text for word in search_words)

        # `tee` returns an iterator that caches its items and can be copied. `_rows` reads from
        # a copy, so each save is loaded only once, when it is first needed.
        [self._matching_games] = tee(filter(matches_search, listed_games()), 1)

    async def run(self) -> None:
        while True:
            rows = self._rows()
            if not rows:
                self._front.tell(say(_NO_GAMES_MESSAGE))
                return
            choices = [choice for choice, _action in rows]
            search_heading = _("Saved games with {words}", words=self._search_text)
            self._cursor_index = await self._front.choose(
                search_heading if self._search_text else _("Saved games"),
                choices,
                default=min(self._cursor_index, len(choices) - 1),
            )
            _choice, action = rows[self._cursor_index]
            try:
                with suppress(Back):
                    await action()
            except ZooError as error:
                self._front.refuse(say(error.message))

    def _rows(self) -> list[tuple[Choice, Callable[[], Flow]]]:
        # Fetch one extra game, to find out whether there is a next page.
        games = [
            *islice(
                copy(self._matching_games),
                self._page_start_index,
                self._page_start_index + GAMES_PER_PAGE + 1,
            )
        ]
        has_older = len(games) > GAMES_PER_PAGE
        has_newer = self._page_start_index > 0
        rows: list[tuple[Choice, Callable[[], Flow]]] = [
            (game.as_choice(), partial(self._offer_actions, game))
            for game in games[:GAMES_PER_PAGE]
        ]
        if has_older:
            rows.append((Choice(_("Older")), partial(self._turn_page, GAMES_PER_PAGE)))
        if has_newer:
            rows.append((Choice(_("Newer")), partial(self._turn_page, -GAMES_PER_PAGE)))
        if has_older or has_newer or self._search_text:
            rows.append(
                (Choice(_("Find"), _("by a name, a mode, a date or a state")), self._search)
            )
        return rows

    async def _turn_page(self, game_offset: int) -> None:
        self._page_start_index += game_offset

    async def _search(self) -> None:
        answer_that_clears_search = _("everything")
        answer = await self._front.ask(_("Find which words?"), answer_that_clears_search)
        self._search_text = "" if answer == answer_that_clears_search else printable(answer)
        self._page_start_index = self._cursor_index = 0
        self._reload()

    async def _offer_actions(self, game: ListedGame) -> None:
        path, record = game.file.path, game.record
        rows: list[tuple[str, Callable[[], Flow]]] = []
        if isinstance(record, Record):
            if not record.game.is_over:
                rows.append((_("Resume"), partial(self._launcher.resume, path)))
            else:
                rows.append((_("Review"), lambda: self._launcher.review(read_record(path))))
            rows.append((_("Replay"), lambda: self._front.browse(Replay(read_record(path)))))
        rows.append((_("Delete"), partial(self._delete, game)))
        if isinstance(record, Record):
            about = _("It is kept in {path}", path=printable(str(path)))
        else:
            about = game.as_choice().about
        choices = [Choice(label, about=about) for label, _action in rows]
        picked_index = await self._front.choose(_heading(game), choices)
        _label, action = rows[picked_index]
        await action()
        self._reload()

    async def _delete(self, game: ListedGame) -> None:
        is_unfinished = isinstance(game.record, Record) and not game.record.game.is_over
        if game.file.is_file_safe_to_delete():
            effect = Message("The file is deleted for good. Your records and album stay.")
        else:
            # The path now holds some other file, so keep the file and only take it off the list.
            effect = Message("It leaves this list. The file is no save, so it is left alone.")
        warning = Message("A game that was begun and never finished ends a streak.")
        about = paragraph(effect, warning if is_unfinished else None)
        keep_choice = Choice(_("No, keep it"))
        delete_choice = Choice(_("Yes, delete it"), about=say(about))
        choices = [keep_choice, delete_choice]
        picked_index = await self._front.choose(_("Delete {game}?", game=_heading(game)), choices)
        if choices[picked_index] is delete_choice:
            delete_game(game.file)
            self._front.tell(_("The game was deleted."))


def _heading(game: ListedGame) -> str:
    return f"{titles.saved_at_text(game.file)} · {game.as_choice().detail}"
