"""A visit to zooon: the start screen, games and rematches, and a last word on leaving."""

import os
import shlex
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice

from rich.text import Text

from ..bots.bot import LEVELS
from ..engine.core.errors import ZooError
from ..engine.core.options import Options
from ..engine.core.rules import Components
from ..engine.core.text import printable
from ..engine.modes import MODES, start_game
from ..files import stats
from ..files.autosave import Autosave, unfinished
from ..files.card_sets import fresh_seed, load_components
from ..files.disk import FilePath, home
from ..files.saves import Record, Seat
from .drawing.blocks import Block, lines
from .drawing.output import Output
from .drawing.symbols import ANIMEEPLES
from .flow.ending import ask_for_another, summary
from .flow.front import Back, Flow, Front, Leave
from .flow.new_game import ask_for_table
from .flow.play import play_game
from .flow.reference import rules_page
from .flow.reports import stats_page
from .flow.session import Session
from .flow.tutorial import teach
from .fronts.plain import Plain
from .games import SCREENS
from .table.menu import Choice

LISTED_GAMES = 5


class App:
    def __init__(self, plain: bool = False, ascii_only: bool = False) -> None:
        is_able = sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
        self.output = Output.detect(ascii_only, plain=True)
        screen = _full_screen(ascii_only) if is_able and not plain else None
        self.front: Front = screen or Plain(self.output)
        self._session: Session | None = None

    def run(self, flow: Flow) -> int:
        """Returns the exit status."""
        with suppress(Leave, Back, KeyboardInterrupt):
            self.front.run(flow)
        for line in self._last_words():
            self.output.print(printable(line))
        front = self.front
        return (
            2 if isinstance(front, Plain) and front.has_refused and not front.is_interactive else 0
        )

    def _last_words(self) -> list[str]:
        session = self._session
        if session is None or session.autosave is None:
            return []
        if session.game.is_over:
            return [] if isinstance(self.front, Plain) else summary(session)
        if session.autosave.problem:
            session.save()
        path = session.autosave.path
        if session.autosave.problem:
            return [*session.news, "This game is not saved."]
        where = "" if path.parent == home() / "saves" else f" {shlex.quote(str(path))}"
        return [*session.news, f"Saved. To carry on: zooon resume{where}"]

    async def play(self, session: Session) -> None:
        """A game, and as many rematches as are wanted."""
        while True:
            self._session = session
            await play_game(self.front, session)
            if isinstance(self.front, Plain):
                for line in summary(session):
                    self.front.tell(line)
            options = (
                await ask_for_another(self.front, session) if self.front.is_interactive else None
            )
            if options is None:
                return
            record = session.record
            session = new_session(options, record.seats, record.game.components, record.open_hands)

    async def start_screen(self) -> None:
        while True:
            entries = list(self._start_entries())
            try:
                picked = await self.front.choose("Welcome", [c for c, _ in entries], _banner)
                await entries[picked][1]()
            except ZooError as error:
                self.front.refuse(str(error))
            except Back:
                pass

    def _start_entries(self) -> Iterator[tuple[Choice, Callable[[], Flow]]]:
        for path in islice(unfinished(), LISTED_GAMES):
            try:
                session = Session(*Autosave.resume(path))
            except ZooError as error:
                choice = Choice("Cannot continue", printable(path.name), str(error), is_dim=True)
                yield choice, partial(self.front.page, Text(str(error)))
            else:
                game = session.game
                note = f"{_title(game.options)}, round {game.state.round}"
                yield Choice("Continue", note, ", ".join(game.players)), partial(self.play, session)
        last = stats.last_table()
        if last and all(seat.bot in (None, *LEVELS) for seat in last[1]):
            choice = Choice("Play again", _title(last[0]), ", ".join(last[0].players))
            yield choice, partial(self._play_at, replace(last[0], seed=fresh_seed()), last[1])
        yield Choice("New game", "with people, bots or alone"), self._new_game
        yield Choice("Tutorial", "new here? learn in five minutes"), self.tutorial
        yield Choice("Rules"), self._rules
        yield Choice("Statistics"), self._statistics
        yield Choice("Quit"), self._quit

    async def _play_at(self, options: Options, seats: list[Seat]) -> None:
        await self.play(new_session(options, seats, load_components(MODES[options.mode].rules)))

    async def _new_game(self) -> None:
        last = stats.last_table()
        people = last and tuple(
            n for n, s in zip(last[0].players, last[1], strict=True) if not s.bot
        )
        earlier = replace(last[0], players=people or ()) if last else None
        await self._play_at(*await ask_for_table(self.front, earlier))

    async def _which_game(self, question: str) -> str:
        titles = {mode.rules.name: mode.rules.title for mode in MODES.values()}
        return list(titles)[await self.front.choose(question, [*map(Choice, titles.values())])]

    async def tutorial(self, game: str | None = None) -> None:
        await teach(
            self.front, SCREENS[game or await self._which_game("Learn which game?")].tutorial
        )

    async def _rules(self) -> None:
        await self.front.page(rules_page(await self._which_game("The rules of which game?")))

    async def _statistics(self) -> None:
        await self.front.page(stats_page())

    async def _quit(self) -> None:
        raise Leave


def new_session(
    options: Options,
    seats: list[Seat],
    components: Components,
    open_hands: bool = False,
    path: FilePath | None = None,
) -> Session:
    record = Record(start_game(options, components), seats, open_hands)
    session = Session(record, Autosave.for_new(record, path))
    session.save()
    stats.remember_table(options, seats)
    return session


def _full_screen(ascii_only: bool) -> Front | None:
    from .fronts.full_screen import FullScreen  # Plain mode starts sooner without prompt_toolkit.

    try:
        return FullScreen(Output.detect(ascii_only))
    except Exception:
        # Such as Git Bash, which passes for a terminal but has no console to draw on.
        return None


def _title(options: Options) -> str:
    extras = (options.challenge, "teams" * options.teams, "short" * options.short)
    who = " v ".join(options.players) if len(options.players) == 2 else None
    return ", ".join(filter(None, (MODES[options.mode].title, *extras, who)))


def _banner(width: int, height: int) -> Block:
    letters = (
        "████  ███   ███     ███  █   █",
        "   █ █   █ █   █   █   █ ██  █",
        " ██  █   █ █   █   █   █ █ █ █",
        "█    █   █ █   █   █   █ █  ██",
        "████  ███   ███     ███  █   █",
    )
    rows = [Text(), *(Text(f"  {row}", "green") for row in letters), Text()] if height > 8 else []
    parade = Text(f"  {' '.join(ANIMEEPLES.values())}  Build the best zoo.")
    return lines([*rows, parade][:height], width)
