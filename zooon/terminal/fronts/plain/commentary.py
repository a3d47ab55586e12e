"""Prints a game's log and a description of its table in plain mode, without repeating lines."""

from collections import Counter
from collections.abc import Callable

from ....engine.core.game import AnyView
from ....files.saves import Note
from ...flow.session import Session
from ...table.log import log_lines, start_of_last_turn


class Commentary:
    """Remembers how much of the log and of the table has been printed, and prints the rest."""

    def __init__(self, print_line: Callable[[str], None]) -> None:
        self._print_line = print_line
        self._logged_session: Session | None = None
        self._printed_event_count = 0
        # How many notes of each kind have been printed. A single total would miss new notes,
        # because an undo adds an "undo" note but may also delete "forced" notes.
        self._printed_note_counts = Counter[str]()
        # The session whose whole table has been printed at least once.
        self._described_session: Session | None = None
        self._last_table_lines: list[str] = []
        # A recap lists the facts that a player needs and that the log does not give.
        self._last_recap_lines: list[str] = []

    def catch_up(self, session: Session, view: AnyView | None = None) -> None:
        """Print the new lines of the log, as seen in `view`.

        By default, use the human's view if there is exactly one human, and otherwise the public
        view.
        """
        view = view or session.view(
            session.human_seats[0] if len(session.human_seats) == 1 else None
        )
        if self._logged_session is not session:
            self._logged_session = session
            self._printed_event_count = start_of_last_turn(view, session.game.state.decider)
            self._printed_note_counts.clear()
        # After an undo, the view may have fewer events than have been printed.
        first_event_index = min(self._printed_event_count, len(view.events))
        for line in log_lines(
            session.table.narrate, view, self._take_new_notes(session), first_event_index
        ):
            self._print_line(line)
        self._printed_event_count = len(view.events)

    def _take_new_notes(self, session: Session) -> list[Note]:
        """Return the notes that have not been printed yet, and count them as printed."""
        new_notes: list[Note] = []
        counts = Counter[str]()
        for note in session.record.notes:
            counts[note.kind] += 1
            if counts[note.kind] > self._printed_note_counts[note.kind]:
                new_notes.append(note)
        self._printed_note_counts = counts
        return new_notes

    def forget_log(self) -> None:
        """Make the next `catch_up` print the log from the start of the decider's previous turn."""
        self._logged_session = None

    def forget_table_lines(self) -> None:
        """Make the next description print every line, since another player has the keyboard."""
        self._last_table_lines = []

    def has_described_table(self, session: Session) -> bool:
        return self._described_session is session

    def describe_table(self, session: Session, view: AnyView) -> None:
        """Describe the table, but print only the lines that have changed since the last time."""
        self._last_recap_lines = session.table.recap(view)
        self._print_changes(session.table.describe(view))
        self._described_session = session

    def print_recap(self, session: Session, view: AnyView) -> None:
        """Print the recap lines that changed. If the player has changed, print their hand too."""
        recap_lines = session.table.recap(view)
        # `forget_table_lines` empties `_last_table_lines` whenever the player changes.
        has_player_changed = not self._last_table_lines
        if has_player_changed and session.game.rules.has_secrets:
            # The last line of the table's description holds the hand.
            self._print_changes(session.table.describe(view)[-1:])
        for line in recap_lines:
            if line not in self._last_recap_lines:
                self._print_line(line)
        self._last_recap_lines = recap_lines

    def _print_changes(self, lines: list[str]) -> None:
        """Print the changed lines. Before an indented line, print its heading even if unchanged."""
        unprinted_heading = None
        for line in lines:
            is_new = line not in self._last_table_lines
            is_heading = not line.startswith(" ")
            if is_heading:
                unprinted_heading = None if is_new else line
            elif is_new and unprinted_heading:
                self._print_line(unprinted_heading)
                unprinted_heading = None
            if is_new:
                self._print_line(line)
        self._last_table_lines = lines
