"""A game at one terminal: its people and bots, who holds the keyboard, undo, and saving."""

from collections.abc import Collection, Mapping
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple

from ...bots import custom
from ...bots.bot import Thinker, make_bot
from ...bots.par import Finish
from ...engine.core.errors import ZooError
from ...engine.core.game import AnyGame, AnyView
from ...engine.core.generator import derive_seed
from ...engine.core.message import Message, paragraph
from ...engine.core.move import Move
from ...engine.core.text import fold, printable
from ...engine.modes import solo_difficulty
from ...files.autosave import Autosave
from ...files.player_statistics import PlayerStatistics, statistics_without_game
from ...files.results import is_practice
from ...files.saved_games import is_in_saves_folder
from ...files.saves import Note, NoteKind, Record
from ...shell import zooon_command
from ..games import TABLES
from ..table.contract import AnyPresentation
from ..table.daily_words import DailyDeal
from ..table.log import log_lines, start_of_last_turn
from ..table.puzzle_words import PuzzleHeading
from ..table.scene import AnyScene, Caption, Scene
from .command import Command

# The level of the bot that takes over from a person who has resigned.
REPLACEMENT_BOT_LEVEL = "normal"


class Undo(NamedTuple):
    """An undo that has been computed but not yet applied."""

    # The game as it was just before the last decision of `seat`.
    rewound_game: AnyGame
    seat: int
    # True if the undo gives no advantage. It then needs no confirmation and is not logged.
    gives_no_advantage: bool
    # The seats whose resignations are taken back.
    reinstated_seats: list[int]


class Session:
    """A game, plus what the engine does not track: who plays each seat, and where it is saved."""

    def __init__(self, record: Record, autosave: Autosave | None = None) -> None:
        self.record = record
        # A lesson, a puzzle or a replay has no autosave.
        self.autosave = autosave
        self.table = TABLES[self.game.rules.name]
        # A person's seat gets a bot too, which takes over if the person resigns. Custom bots,
        # which come from a user's Python file, are added later by `add_custom_bots`.
        self._bot_by_seat: dict[int, Thinker] = {
            number: make_bot(
                occupant.bot or REPLACEMENT_BOT_LEVEL, derive_seed(self.game.options.seed, number)
            )
            for number, occupant in enumerate(record.occupants)
            if not custom.is_custom_bot(occupant.bot or "")
        }
        self.human_seats = [
            number for number, occupant in enumerate(record.occupants) if not occupant.bot
        ]
        # The seat of the person at the keyboard, or None if that is unknown.
        self.holder: int | None = None
        # How many moves had been played at the last hand-over. Undoing one of those moves needs
        # confirmation. This is always 0 if hands are not hidden.
        self._move_count_at_hand_over = 0
        # Warnings that the players have not been shown yet.
        self.pending_notices: list[Message] = []
        # These override standard commands of the same name.
        self.extra_commands: Mapping[str, Command[Any]] = {}
        self.puzzle: PuzzleHeading | None = None
        # Set after a solo game ends: the best score that the computer found for its deal.
        self.best_score: int | None = None
        level = str(solo_difficulty(self.game.options))
        self.daily_deal = DailyDeal(record.daily, level) if record.daily else None

    @property
    def game(self) -> AnyGame:
        return self.record.game

    @property
    def active_human_seats(self) -> list[int]:
        """The seats of the people who have not resigned."""
        return [seat for seat in self.human_seats if seat not in self.game.state.resigned]

    @property
    def bots(self) -> dict[int, Thinker]:
        """The active bots by seat, including those that replaced people who resigned."""
        return {
            seat: bot
            for seat, bot in self._bot_by_seat.items()
            if seat not in self.active_human_seats
        }

    @property
    def hides_hands(self) -> bool:
        return (
            self.game.rules.has_secrets and len(self.human_seats) > 1 and not self.record.open_hands
        )

    @property
    def is_for_child(self) -> bool:
        """Whether this game has open hands, and is in the mode that young children play."""
        preset = self.table.child_preset
        return self.record.open_hands and bool(
            preset and preset.mode.name == self.game.options.mode
        )

    def simplified_for_child(self, text: str) -> str:
        """The text in simpler words if this game is for a child, and otherwise unchanged."""
        preset = self.table.child_preset
        return preset.simplify(text) if preset and self.is_for_child else text

    @property
    def counts_in_statistics(self) -> bool:
        return self.autosave is not None and not is_practice(self.record)

    @cached_property
    def _earlier_statistics(self) -> dict[str, PlayerStatistics] | None:
        return statistics_without_game(self.record) if self.counts_in_statistics else None

    def _earlier_album(self, seat: int) -> Collection[str] | None:
        """A person's album before this game, or None if this game does not count towards it."""
        if seat not in self.active_human_seats or self._earlier_statistics is None:
            return None
        statistics = self._earlier_statistics.get(fold(self.game.players[seat]))
        return statistics.collected_animals if statistics else ()

    @property
    def custom_bot_names(self) -> list[str]:
        """The custom bots in this game, each as `FILE.py:CLASS` from the save."""
        names = (
            occupant.bot
            for occupant in self.record.occupants
            if occupant.bot and custom.is_custom_bot(occupant.bot)
        )
        return [*dict.fromkeys(names)]

    def add_custom_bots(self, bot_classes: Mapping[str, custom.CustomBotClass]) -> None:
        """Seat this game's custom bots.

        `bot_classes` comes from the command line. Raises if it lacks one of this game's bots.
        """
        if not bot_classes.keys() >= set(self.custom_bot_names):
            command = self.resume_command(with_path=True)
            raise ZooError(
                Message("This game was played with a bot from a file, and a save never runs code."),
                Message("If you trust it, name it again: {command}", command=command),
            )
        for number, occupant in enumerate(self.record.occupants):
            if occupant.bot and occupant.bot in bot_classes:
                self._bot_by_seat[number] = custom.CustomBot(bot_classes[occupant.bot])

    def resume_command(self, with_path: bool = False) -> str:
        """What to type in a shell to resume this game."""
        path = self.autosave.path if self.autosave else None
        path_args = [str(path)] if path and (with_path or not is_in_saves_folder(path)) else []
        bot_args = [f"bot:{bot}" for bot in self.custom_bot_names]
        return printable(zooon_command("resume", *path_args, *bot_args))

    def hand_to(self, seat: int) -> None:
        """Remember that the person in this seat is now at the keyboard."""
        self.holder = seat
        self._move_count_at_hand_over = len(self.game.steps) if self.hides_hands else 0

    def view(self, seat: int | None) -> AnyView:
        """The seat's view, or an onlooker's view if `seat` is None."""
        return self.game.view(None if seat is None else self.game.players[seat])

    def viewer_between_turns(self) -> int | None:
        """The seat whose view is shown between turns, or None to show an onlooker's view."""
        is_screen_shared = len(self.human_seats) > 1
        if not self.human_seats or (is_screen_shared and self.game.rules.has_secrets):
            return None
        return self.human_seats[0] if self.holder is None else self.holder

    def home_seat(self) -> int:
        """The seat whose side of the table is nearest while no person is choosing a move."""
        if self.holder is not None:
            return self.holder
        return self.human_seats[0] if self.human_seats else 0

    def log(self, view: AnyView) -> list[str]:
        return log_lines(self.table.narrate, view, self.record.notes)

    def scene(self, seat: int | None, caption: Caption, home_seat: int | None = None) -> AnyScene:
        """The table as `seat` sees it."""
        view = self.view(seat)
        steps = self.game.steps
        if home_seat is None:
            home_seat = self.home_seat() if seat is None else seat
        recent_events_start = start_of_last_turn(view, home_seat)
        last_move_events = [event.seen_by(seat) for event in steps[-1].events] if steps else []
        return Scene(
            view,
            self.record.occupants,
            home_seat,
            last_move_events,
            recent_events_start,
            [note for note in self.record.notes if note.event_index >= recent_events_start],
            is_for_child=self.is_for_child,
            album_before_game=self._earlier_album,
            daily_deal=self.daily_deal,
            puzzle=self.puzzle,
            caption=caption,
        )

    def presentation(self, seat: int | None) -> AnyPresentation:
        """The table's presentation of the latest events, as `seat` sees them."""
        decider = self.game.state.decider
        home_seat = (
            decider if self.holder is None and decider in self.human_seats else self.home_seat()
        )
        return self.table.present(self.view(seat), self.record.occupants, home_seat or 0)

    def scene_of_last_move(self, seat: int | None, caption: Caption) -> AnyScene:
        """A scene that highlights the latest move."""
        return self.scene(seat, caption, self.presentation(seat).near_seat)._replace(
            is_showing_last_move=True
        )

    def play(self, move: Move) -> None:
        self.game.play(move)
        self.save()
        if self.game.is_over and (warning := self.unsaved_warning()):
            self.pending_notices.append(warning)

    def daily_result_messages(self) -> list[Message]:
        """The messages shown after a daily deal: its date, and a comparison with the hard bot."""
        return [self.daily_deal.result_message(Finish.of(self.game))] if self.daily_deal else []

    def solo_score_messages(self) -> list[Message]:
        """The messages shown after a solo game: what the score means, and the computer's score."""
        score_words = self.table.solo_score_words
        if not score_words or len(self.game.players) > 1:
            return []
        [score] = self.game.scores.values()
        if self.best_score is None:
            return [score_words.explain_score(score)]
        if score > self.best_score:
            comparison = Message("That beats the computer's best for this deal, {best}!")
        elif score == self.best_score:
            comparison = Message("That matches the computer's best for this deal!")
        else:
            comparison = Message("The computer's best for this deal is {best}.")
        return [score_words.explain_score(score), comparison.fill(best=self.best_score)]

    def unsaved_warning(self) -> Message | None:
        """A warning if a finished game's save or result could not be written."""
        if self.autosave is None:
            return None
        if problem := self.autosave.save_problem:
            warning = Message("The end of this game is not saved, so it is not in the records.")
            return paragraph(warning, problem)
        if problem := self.autosave.result_problem:
            retry_notice = Message("It will be taken from the save later.")
            return paragraph(
                Message("The result cannot be recorded. {problem}", problem=problem),
                retry_notice if self.autosave.is_listed_in_saved_games else None,
            )
        return None

    def announce_practice(self) -> None:
        """Queue a notice that says why this game is left out of the statistics."""
        is_future_deal = self.record.daily and self.record.daily > date.today()
        notice = Message("This game is for practice, and is not recorded.")
        if is_future_deal:
            reason = Message("This day has not come yet.")
        else:
            reason = Message("You have seen this deal before.")
        self.pending_notices.append(paragraph(notice, reason))

    def close(self) -> None:
        """Update the save and the results, and release the lock on the save.

        A result is written even for an unfinished game, so that its animals reach the album, and so
        that abandoning a game cannot protect a winning streak.
        """
        if self.autosave:
            self.autosave.close(self.record)

    def save(self) -> None:
        if self.autosave and (notice := self.autosave.write(self.record)):
            self.pending_notices.append(notice)

    def add_note(self, kind: NoteKind, seat: int) -> None:
        note = Note(len(self.game.events()), kind, seat)
        if note not in self.record.notes:
            self.record.notes.append(note)

    def record_assistance(self, kind: NoteKind, seat: int) -> None:
        """Mark the game as assisted, add a note of the hint or undo to the log, and save."""
        self.record.assisted = True
        self.add_note(kind, seat)
        self.save()

    def plan_undo(self, seat: int, rewind_past_forced_moves: bool) -> Undo | None:
        """Prepare to take back this seat's last decision, and every move since.

        Returns None if the seat has made no decision. With `rewind_past_forced_moves`, a forced
        move does not count as a decision.
        """
        game = self.game.copy()
        affects_another_person = has_seen_secret = False
        while game.steps:
            step = game.steps[-1]
            game.undo()
            if step.seat != seat and step.seat not in self.bots:
                affects_another_person = True
            if any(event.may_reveal_to(seat) for event in step.events):
                has_seen_secret = True
            if step.seat != seat or (rewind_past_forced_moves and len(game.legal_moves()) == 1):
                continue
            has_kept_keyboard = (
                seat == self.holder and len(game.steps) >= self._move_count_at_hand_over
            )
            is_harmless_undo = has_kept_keyboard and not (affects_another_person or has_seen_secret)
            # A puzzle may be retried freely, so no undo in a puzzle counts as an advantage.
            gives_no_advantage = is_harmless_undo or self.puzzle is not None
            still_resigned = game.state.resigned
            reinstated_seats = [
                other for other in self.game.state.resigned if other not in still_resigned
            ]
            return Undo(game, seat, gives_no_advantage, reinstated_seats)
        return None

    def apply_undo(self, undo: Undo) -> None:
        self.record.game = undo.rewound_game
        event_count = len(undo.rewound_game.events())
        # Drop the notes of forced moves that were undone. Notes of hints and undos stay, moved back
        # to the new end of the log.
        kept_notes = [
            note
            for note in self.record.notes
            if note.kind != "forced" or note.event_index < event_count
        ]
        self.record.notes = [
            note._replace(event_index=min(note.event_index, event_count)) for note in kept_notes
        ]
        self._move_count_at_hand_over = min(
            self._move_count_at_hand_over, len(undo.rewound_game.steps)
        )
        if undo.gives_no_advantage:
            self.save()
        else:
            self.record_assistance("undo", undo.seat)
        for seat in undo.reinstated_seats:
            self.pending_notices.append(
                Message("{player} is back in the game.", player=self.game.players[seat])
            )
