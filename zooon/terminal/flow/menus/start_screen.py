"""The first menu, from which a player continues a game, starts a game or opens another page."""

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
from ..opening_sessions import new_session
from ..playing import daily
from ..playing.launcher import GameLauncher
from ..puzzles.course import Course
from ..reports.daily_records import daily_status_note
from ..reports.reference import rules_page
from ..reports.statistics import album_owners, browse_albums, stats_page
from ..settings import choose_language, choose_settings, language_names
from . import titles
from .game_list import GameList
from .new_game import ask_for_game
from .tutorial import teach

# The "Continue" row looks for an unfinished game in only this many of the newest saves.
MAX_SAVES_SEARCHED = 20
# The picture above the menus. It is the banner of the first game in `TABLES`, which is Zoo On.
_BANNER = next(iter(TABLES.values())).banner

# A choice, and the handler that runs when it is picked. An unavailable choice has no handler.
MenuRow = tuple[Choice, Callable[[], Flow] | None]


class StartScreen:
    """The first menu. An unavailable row is dimmed, not removed, so the row numbers are fixed."""

    def __init__(self, launcher: GameLauncher) -> None:
        self._launcher, self._front = launcher, launcher.front

    async def run(self) -> None:
        while True:
            rows = [self._continue_row(), self._play_again_row(), *self._fixed_rows()]
            choices, handlers = zip(*rows, strict=True)
            first_available_index = next(index for index, handler in enumerate(handlers) if handler)
            try:
                picked_index = await self._front.choose(
                    _("Welcome"), choices, _BANNER, default=first_available_index, offers_back=False
                )
                if handler := handlers[picked_index]:
                    await handler()
                else:
                    self._front.refuse(choices[picked_index].about)
            except ZooError as error:
                self._front.refuse(say(error.message))
            except Back:
                # The player backed out of a page that this menu opened, so show the menu again.
                pass

    def _continue_row(self) -> MenuRow:
        """The row that resumes the newest unfinished game. Unreadable saves are skipped."""
        for saved_game in islice(saved_games(), MAX_SAVES_SEARCHED):
            if summary_of(saved_game.path).is_over:
                continue
            # An unreadable save gives an error message instead of a `Record`.
            record = saved_game.read_without_history()
            if isinstance(record, Record):
                options = record.game.options
                labels = (
                    titles.title(options),
                    *titles.daily_labels(record),
                    _("round {round}", round=record.game.state.round),
                )
                detail = f"{titles.saved_at_text(saved_game)} · {say(series(labels))}"
                about = say(titles.with_house_rules_note(titles.scores_label(record), options))
                choice = Choice(_("Continue"), detail, about)
                return choice, partial(self._launcher.resume, saved_game.path)
        unavailable_choice = Choice(
            _("Continue"), about=_("No recent game is unfinished."), is_unavailable=True
        )
        return unavailable_choice, None

    def _play_again_row(self) -> MenuRow:
        """The row that starts a new game with the options, seats and cards of the last game."""
        last_lineup = read_last_lineup()
        if last_lineup is None or _has_custom_bot(last_lineup):
            unavailable_choice = Choice(
                _("Play again"), about=_("There is no game to play again."), is_unavailable=True
            )
            return unavailable_choice, None
        extra_labels = [Message("open hands")] if last_lineup.open_hands else []
        # The cards are custom if the last game's were, or if the user has chosen a custom set.
        if last_lineup.custom_card_set or has_chosen_set(rules_of(last_lineup.options.mode)):
            extra_labels.append(Message("your own cards"))
        about = titles.with_house_rules_note(
            series(last_lineup.options.players), last_lineup.options, *extra_labels
        )
        choice = Choice(_("Play again"), say(titles.title(last_lineup.options)), say(about))
        return choice, partial(self._play, last_lineup)

    def _fixed_rows(self) -> Iterator[MenuRow]:
        yield (
            Choice(_("New game"), _("with people, bots, a young child or alone")),
            self._start_new_game,
        )
        daily_detail = _daily_status_text() or _("today's game alone, the same for everyone")
        yield Choice(_("Daily deal"), daily_detail), self._play_daily_deal
        yield Choice(_("Tutorial"), _("new here? learn in five minutes")), self._start_tutorial
        yield (
            Choice(_("Puzzles"), _("a lesson for every card, and much harder ones")),
            self._browse_puzzles,
        )
        yield Choice(_("Rules")), self._show_rules
        yield Choice(_("Statistics"), _("wins, streaks and rivals")), self._show_statistics
        yield Choice(_("Album"), _("the animals that you have housed")), self._browse_albums
        yield (
            Choice(_("Saved games"), _("resume, replay, review or delete")),
            self._browse_saved_games,
        )
        yield Choice(_("Settings"), _("emoji, mouse, motion, pace")), self._choose_settings
        # An ASCII terminal cannot show the name of every language, so list the language codes.
        language_labels = (
            language_codes() if self._front.look.is_ascii else language_names().values()
        )
        yield Choice(_("Language"), " · ".join(language_labels)), self._choose_language
        yield Choice(_("Quit")), self._quit

    async def _play(self, lineup: Lineup) -> None:
        options = lineup.options._replace(seed=fresh_seed())
        components = lineup.components()
        await self._launcher.play(
            new_session(options, lineup.occupants, components, lineup.open_hands)
        )

    async def _start_new_game(self) -> None:
        await self._play(await ask_for_game(self._front, read_last_lineup(), _BANNER))

    async def _play_daily_deal(self) -> None:
        levels = daily.DIFFICULTY_OPTION.choices
        last_lineup = read_last_lineup()
        last_level = solo_difficulty(last_lineup.options) if last_lineup else None
        finished_save_paths = [daily.finished_attempt_path(date.today(), level) for level in levels]
        choices = [
            Choice(say(Word(level)), _("✅ see the result, or share it") if path else "")
            for level, path in zip(levels, finished_save_paths, strict=True)
        ]
        level_index = await self._front.choose(
            say(daily.DIFFICULTY_OPTION.question),
            choices,
            _BANNER,
            default=levels.index(last_level) if last_level in levels else 0,
        )
        if path := finished_save_paths[level_index]:
            # Resuming a finished game shows its result.
            await self._launcher.resume(path)
        else:
            await self._launcher.play(daily.daily_session(date.today(), levels[level_index]))

    async def _ask_which_game(self, question: str) -> AnyTable:
        tables = list(TABLES.values())
        choices = [Choice(say(table.rules.title)) for table in tables]
        return tables[await self._front.choose(question, choices, _BANNER)]

    async def _start_tutorial(self) -> None:
        await teach(self._launcher, await self._ask_which_game(_("Learn which game?")))

    async def _browse_puzzles(self) -> None:
        await Course(self._front, built_in_puzzles()).browse()

    async def _show_rules(self) -> None:
        table = await self._ask_which_game(_("The rules of which game?"))
        await self._front.page(rules_page(table.rules.name))

    async def _show_statistics(self) -> None:
        await self._front.page(stats_page())

    async def _browse_albums(self) -> None:
        # An empty name selects every player.
        await browse_albums(self._front, album_owners(name=""), _BANNER)

    async def _browse_saved_games(self) -> None:
        await GameList(self._launcher).run()

    async def _choose_settings(self) -> None:
        await choose_settings(self._front, _BANNER)

    async def _choose_language(self) -> None:
        await choose_language(self._front, _BANNER)

    async def _quit(self) -> None:
        raise Leave


def _has_custom_bot(lineup: Lineup) -> bool:
    """Whether any seat has a bot that is not built in. `LEVELS` names the built-in bots."""
    return any(
        occupant.bot is not None and occupant.bot not in LEVELS for occupant in lineup.occupants
    )


def _daily_status_text() -> str:
    """The text after the label of the "Daily deal" row. It is empty if results cannot be read."""
    with suppress(ZooError):
        return daily_status_note(read_daily_results())
    return ""
