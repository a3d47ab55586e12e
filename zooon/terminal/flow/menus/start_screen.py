"""The first menu: games to continue, a new one, the tutorial, the rules."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date
from functools import partial
from itertools import islice

from ....bots.bot import LEVELS
from ....engine.core.errors import ZooError
from ....engine.core.message import Message, Word, series
from ....engine.modes import rules_of, solo_difficulty
from ....files.card_sets import fresh_seed
from ....files.chosen_set import has_chosen_set
from ....files.last_lineup import Lineup, read_last_lineup
from ....files.puzzles import built_in_puzzles
from ....files.results import read_daily_results
from ....files.saved_games import saved_games
from ....files.saves import Record, summary_of
from ...games import TABLES
from ...language import _, say
from ...language.translator import language_codes
from ...table.contract import AnyTable
from ...table.menu import Choice
from ..front import Back, Flow, Leave
from ..playing import daily
from ..playing.launcher import GameLauncher
from ..puzzles.course import Course
from ..reports.daily_records import daily_status_note
from ..reports.reference import rules_page
from ..reports.statistics import album_owners, browse_albums, stats_page
from ..session import new_session
from ..settings import choose_language, choose_settings, languages
from . import titles
from .game_list import GameList
from .new_game import ask_for_game
from .tutorial import teach

# "Continue" searches only this many of the newest saves for an unfinished game.
RECENT_SAVES = 20
_BANNER = next(iter(TABLES.values())).banner

# A choice, and the action that it runs. The action is None if the choice is unavailable.
MenuRow = tuple[Choice, Callable[[], Flow] | None]


class StartScreen:
    """The first menu. An unavailable row is dimmed, not removed, so the row numbers are fixed."""

    def __init__(self, launcher: GameLauncher) -> None:
        self._launcher, self._front = launcher, launcher.front

    async def run(self) -> None:
        while True:
            rows = [self._continue_row(), self._play_again_row(), *self._fixed_rows()]
            choices, actions = zip(*rows, strict=True)
            default = next(at for at, action in enumerate(actions) if action)
            try:
                picked = await self._front.choose(
                    _("Welcome"), choices, _BANNER, default, has_back=False
                )
                if action := actions[picked]:
                    await action()
                else:
                    self._front.refuse(choices[picked].about)
            except ZooError as error:
                self._front.refuse(say(error.message))
            except Back:
                pass

    def _continue_row(self) -> MenuRow:
        """Offer the newest unfinished game that loads. "Saved games" lists the other games."""
        for saved in islice(saved_games(), RECENT_SAVES):
            if summary_of(saved.path).is_over:
                continue
            record = saved.preview()
            if isinstance(record, Record):
                options = record.game.options
                facts = (
                    titles.title(options),
                    *titles.daily_labels(record),
                    _("round {round}", round=record.game.state.round),
                )
                note = f"{titles.saved_at_text(saved)} · {say(series(facts))}"
                about = say(titles.with_house_rules_note(titles.scores(record), options))
                return Choice(_("Continue"), note, about), partial(
                    self._launcher.resume, saved.path
                )
        return Choice(
            _("Continue"), about=_("No recent game is unfinished."), is_unavailable=True
        ), None

    def _play_again_row(self) -> MenuRow:
        """Offer a new game with the last game's line-up, unless that game had a custom bot."""
        last_lineup = read_last_lineup()
        if not (last_lineup and all(seat.bot in (None, *LEVELS) for seat in last_lineup.seats)):
            dimmed = Choice(
                _("Play again"), about=_("There is no game to play again."), is_unavailable=True
            )
            return dimmed, None
        extras = [Message("open hands")] if last_lineup.open_hands else []
        if last_lineup.own_set or has_chosen_set(rules_of(last_lineup.options.mode)):
            extras.append(Message("your own cards"))
        about = titles.with_house_rules_note(
            series(last_lineup.options.players), last_lineup.options, *extras
        )
        choice = Choice(_("Play again"), say(titles.title(last_lineup.options)), say(about))
        return choice, partial(self._play, last_lineup)

    def _fixed_rows(self) -> Iterator[MenuRow]:
        yield Choice(_("New game"), _("with people, bots, a young child or alone")), self._new_game
        daily_note = _daily_status() or _("today's game alone, the same for everyone")
        yield Choice(_("Daily deal"), daily_note), self._daily
        yield Choice(_("Tutorial"), _("new here? learn in five minutes")), self._tutorial
        yield (
            Choice(_("Puzzles"), _("a lesson for every card, and much harder ones")),
            self._puzzles,
        )
        yield Choice(_("Rules")), self._rules
        yield Choice(_("Statistics"), _("wins, streaks and rivals")), self._statistics
        yield Choice(_("Album"), _("the animals that you have housed")), self._album
        yield Choice(_("Saved games"), _("resume, replay, review or delete")), self._games
        yield Choice(_("Settings"), _("emoji, mouse, motion, pace")), self._settings
        names = language_codes() if self._front.look.is_ascii else languages().values()
        yield Choice(_("Language"), " · ".join(names)), self._language
        yield Choice(_("Quit")), self._quit

    async def _play(self, lineup: Lineup) -> None:
        options = lineup.options._replace(seed=fresh_seed())
        components = lineup.components()
        await self._launcher.play(new_session(options, lineup.seats, components, lineup.open_hands))

    async def _new_game(self) -> None:
        await self._play(await ask_for_game(self._front, read_last_lineup(), _BANNER))

    async def _daily(self) -> None:
        levels = daily.DIFFICULTY_OPTION.choices
        last_lineup = read_last_lineup()
        last_level = solo_difficulty(last_lineup.options) if last_lineup else None
        finished_saves = [daily.first_try(date.today(), level) for level in levels]
        choices = [
            Choice(say(Word(level)), _("✅ see the result, or share it") if path else "")
            for level, path in zip(levels, finished_saves, strict=True)
        ]
        picked = await self._front.choose(
            say(daily.DIFFICULTY_OPTION.question),
            choices,
            _BANNER,
            levels.index(last_level) if last_level in levels else 0,
        )
        if path := finished_saves[picked]:
            await self._launcher.resume(path)
        else:
            await self._launcher.play(daily.daily_session(date.today(), levels[picked]))

    async def _which_game(self, question: str) -> AnyTable:
        tables = list(TABLES.values())
        choices = [Choice(say(table.rules.title)) for table in tables]
        return tables[await self._front.choose(question, choices, _BANNER)]

    async def _tutorial(self) -> None:
        await teach(self._launcher, await self._which_game(_("Learn which game?")))

    async def _puzzles(self) -> None:
        await Course(self._front, built_in_puzzles()).browse()

    async def _rules(self) -> None:
        table = await self._which_game(_("The rules of which game?"))
        await self._front.page(rules_page(table.rules.name))

    async def _statistics(self) -> None:
        await self._front.page(stats_page())

    async def _album(self) -> None:
        await browse_albums(self._front, album_owners(name=""), _BANNER)

    async def _games(self) -> None:
        await GameList(self._launcher).run()

    async def _settings(self) -> None:
        await choose_settings(self._front, _BANNER)

    async def _language(self) -> None:
        await choose_language(self._front, _BANNER)

    async def _quit(self) -> None:
        raise Leave


def _daily_status() -> str:
    """The note on the "Daily deal" row. Unreadable results give an empty note, not an error."""
    with suppress(ZooError):
        return daily_status_note(read_daily_results())
    return ""
