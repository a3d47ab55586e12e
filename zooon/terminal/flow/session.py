"""A game at one terminal: its people and bots, who holds the keyboard, undo, and saving."""

from typing import Any, NamedTuple

from ...bots.bot import make_bot
from ...engine.core.errors import ZooError
from ...engine.core.game import Game, View
from ...engine.core.generator import derive
from ...engine.core.notation import Move
from ...files import stats
from ...files.autosave import Autosave
from ...files.saves import Note, Record
from ..games import SCREENS
from ..table.contract import Box, LogLine, Scene
from ..table.log import last_turn, narrate


class Undo(NamedTuple):
    """A way back that has not been taken yet."""

    game: Game[Any]
    seat: int
    is_free: bool


class Session:
    def __init__(self, record: Record, autosave: Autosave | None = None) -> None:
        self.record, self.autosave = record, autosave
        self.screens = SCREENS[self.game.rules.name]
        self.bots = {
            number: make_bot(seat.bot, derive(self.game.options.seed, number))
            for number, seat in enumerate(record.seats)
            if seat.bot
        }
        self.people = [seat for seat in range(len(record.seats)) if seat not in self.bots]
        # Who is at the keyboard, and how many moves had been made when they came to it.
        self.holder: int | None = None
        self._held_since = 0
        # Warnings that the players have not been shown yet.
        self.news: list[str] = []

    @property
    def game(self) -> Game[Any]:
        return self.record.game

    @property
    def hides_hands(self) -> bool:
        return self.game.rules.has_secrets and len(self.people) > 1 and not self.record.open_hands

    def hand_to(self, seat: int) -> None:
        self.holder = seat
        self._held_since = len(self.game.steps) if self.hides_hands else 0

    def view(self, seat: int | None) -> View[Any]:
        return self.game.view(None if seat is None else self.game.players[seat])

    def bystander(self) -> int | None:
        """Whose view to show while a bot plays."""
        if self.hides_hands or not self.people:
            return None
        return self.people[0] if self.holder is None else self.holder

    def log(self, view: View[Any], since: int = 0) -> list[LogLine]:
        return narrate(self.screens, view, self.record.notes, since)

    def scene(self, seat: int | None, box: Box, reader: int | None = None) -> Scene:
        """The table as a seat sees it, with the news for that seat or for another reader."""
        view = self.view(seat)
        since = last_turn(view, seat if reader is None else reader)
        return Scene(view, self.record.seats, self.log(view, since), box)

    def play(self, move: Move) -> None:
        self.game.play(move)
        self.save()
        if self.game.is_over and self.autosave and self.people:
            try:
                stats.add_result(self.record)
            except ZooError as error:
                if not self.autosave.problem:
                    self.news.append(f"The result cannot be recorded. {error}")

    def save(self) -> None:
        if self.autosave and (news := self.autosave.write(self.record)):
            self.news.append(news)

    def note(self, kind: str, seat: int) -> None:
        self.record.notes.append(Note(len(self.game.events()), kind, seat))

    def note_help(self, kind: str, seat: int) -> None:
        self.record.assisted = True
        self.note(kind, seat)
        self.save()

    def way_back(self, seat: int, skip_forced: bool) -> Undo | None:
        """To a person's last decision, if they have made one."""
        game, is_free = self.game.copy(), True
        while game.steps:
            step = game.steps[-1]
            game.undo()
            is_free &= step.seat == seat or step.seat in self.bots
            is_free &= not any(self.screens.reveals(event, seat) for event in step.events)
            if step.seat == seat and not (skip_forced and len(game.legal_moves()) == 1):
                is_free &= seat == self.holder and len(game.steps) >= self._held_since
                return Undo(game, seat, is_free)
        return None

    def go_back(self, undo: Undo) -> None:
        self.record.game = undo.game
        now = len(undo.game.events())
        # Hints and undos stay on record. That a choice was forced goes with the move.
        notes = [n for n in self.record.notes if n.kind != "forced" or n.after < now]
        self.record.notes = [note._replace(after=min(note.after, now)) for note in notes]
        self._held_since = min(self._held_since, len(undo.game.steps))
        if undo.is_free:
            self.save()
        else:
            self.note_help("undo", undo.seat)
