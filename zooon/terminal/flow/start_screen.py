"""The first menu: games to continue, a new one, the tutorial, the rules."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from itertools import islice

from rich.text import Text

from ...bots.bot import LEVELS
from ...engine.core.errors import ZooError
from ...engine.core.message import Item, Message, Word, series
from ...engine.core.options import Options, Switch
from ...engine.core.text import printable
from ...engine.modes import MODES, challenge, rules_of
from ...files import stats
from ...files.autosave import Autosave, unfinished
from ...files.card_sets import fresh_seed, load_components
from ...files.saves import Seat
from ..games import TABLES
from ..language import _, say
from ..table.contract import AnyTable
from ..table.menu import Choice
from . import daily
from .front import Back, Flow, Leave
from .new_game import ask_for_game
from .reference import rules_page
from .reports import stats_page
from .session import Session, new_session
from .tutorial import teach
from .visit import Visit

LISTED_GAMES = 5
_BANNER = next(iter(TABLES.values())).banner


class StartScreen:
    def __init__(self, visit: Visit) -> None:
        self._visit, self._front = visit, visit.front

    async def run(self) -> None:
        while True:
            entries = list(self._entries())
            try:
                picked = await self._front.choose(
                    _("Welcome"), [e[0] for e in entries], _BANNER, has_back=False
                )
                await entries[picked][1]()
            except ZooError as error:
                self._front.refuse(say(error.message))
            except Back:
                pass

    def _entries(self) -> Iterator[tuple[Choice, Callable[[], Flow]]]:
        for path in islice(unfinished(), LISTED_GAMES):
            try:
                session = Session(*Autosave.resume(path))
            except ZooError as error:
                problem = say(error.message)
                choice = Choice(_("Cannot continue"), printable(path.name), problem, is_dim=True)
                yield choice, partial(self._front.page, Text(problem))
            else:
                game = session.game
                title = _title(game.options)
                if day := session.record.daily:
                    title = Message("{game}, daily {day}", game=title, day=day.isoformat())
                note = _("{game}, round {round}", game=title, round=game.state.round)
                scores = (f"{player} {points}" for player, points in game.scores.items())
                choice = Choice(_("Continue"), note, say(series(scores)))
                yield choice, partial(self._visit.play, session)
        last = stats.last_table()
        if last and all(seat.bot in (None, *LEVELS) for seat in last[1]):
            options, seats = last
            choice = Choice(_("Play again"), say(_title(options)), say(series(options.players)))
            yield choice, partial(self._play, options._replace(seed=fresh_seed()), seats)
        yield Choice(_("New game"), _("with people, bots or alone")), self._new_game
        yield Choice(_("Daily deal"), _("today's game alone, the same for everyone")), self._daily
        yield Choice(_("Tutorial"), _("new here? learn in five minutes")), self._tutorial
        yield Choice(_("Rules")), self._rules
        yield Choice(_("Statistics")), self._statistics
        yield Choice(_("Quit")), self._quit

    async def _play(self, options: Options, seats: list[Seat]) -> None:
        await self._visit.play(new_session(options, seats, load_components(rules_of(options.mode))))

    async def _new_game(self) -> None:
        await self._play(*await ask_for_game(self._front, stats.last_table(), _BANNER))

    async def _daily(self) -> None:
        rungs, last = daily.LADDER.rungs, stats.last_table()
        usual = challenge(last[0]) if last else None
        choices = [Choice(say(Word(rung))) for rung in rungs]
        picked = await self._front.choose(
            say(daily.LADDER.question),
            choices,
            _BANNER,
            rungs.index(usual) if usual in rungs else 0,
        )
        await self._visit.play(daily.daily_session(date.today(), rungs[picked]))

    async def _which_game(self, question: str) -> AnyTable:
        tables = list(TABLES.values())
        choices = [Choice(say(table.rules.title)) for table in tables]
        return tables[await self._front.choose(question, choices, _BANNER)]

    async def _tutorial(self) -> None:
        await teach(self._front, (await self._which_game(_("Learn which game?"))).tutorial)

    async def _rules(self) -> None:
        table = await self._which_game(_("The rules of which game?"))
        await self._front.page(rules_page(table.rules.name))

    async def _statistics(self) -> None:
        await self._front.page(stats_page())

    async def _quit(self) -> None:
        raise Leave


def _title(options: Options) -> Message:
    mode = MODES[options.mode]
    labels: list[Item] = [mode.title]
    if rung := challenge(options):
        labels.append(Word(rung))
    labels += [o.label for o in mode.options if isinstance(o, Switch) and o.is_on(options)]
    match options.players:
        case one, other:
            labels.append(Message("{one} v {other}", one=one, other=other))
    return series(labels)
