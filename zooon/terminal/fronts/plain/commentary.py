"""Plain mode's text about a game: the log and the table, with nothing printed twice."""

from collections import Counter
from collections.abc import Callable

from ....engine.core.game import AnyView
from ....files.saves import Note
from ...flow.session import Session
from ...table.log import start_of_last_turn, write_log


class Commentary:
    """Remembers how much of the log and of the table has been printed, and prints the rest."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell = tell
        # The session whose log is being printed.
        self._logged_session: Session | None = None
        # How many of that session's events have been printed.
        self._events_logged = 0
        # How many notes of each kind have been printed. A single total would not work, because
        # an undo removes only some kinds of note from the saved game.
        self._notes_logged = Counter[str]()
        # The session whose whole table has been printed at least once.
        self._described_session: Session | None = None
        # The lines of the latest description of the table.
        self._table_lines: list[str] = []
        # The lines of the latest recap: facts that a player needs and that are not in the log.
        self._recap_lines: list[str] = []

    def catch_up(self, session: Session, view: AnyView | None = None) -> None:
        """Print the new lines of the log, as seen in `view`.

        If `view` is None, use the view of the only human player, or else the public view.
        """
        view = view or session.view(session.people[0] if len(session.people) == 1 else None)
        if self._logged_session is not session:
            self._logged_session = session
            self._events_logged = start_of_last_turn(view, session.game.state.decider)
            self._notes_logged.clear()
        # After an undo, the view may have fewer events than have been printed.
        since = min(self._events_logged, len(view.events))
        for line in write_log(session.table.narrate, view, self._new_notes(session), since):
            self._tell(line)
        self._events_logged = len(view.events)

    def _new_notes(self, session: Session) -> list[Note]:
        """Return the notes that have not been printed yet, and count them as printed."""
        new, counts = [], Counter[str]()
        for note in session.record.notes:
            counts[note.kind] += 1
            if counts[note.kind] > self._notes_logged[note.kind]:
                new.append(note)
        self._notes_logged = counts
        return new

    def forget_log(self) -> None:
        """Make the next `catch_up` print the log from the start of the decider's previous turn."""
        self._logged_session = None

    def forget_table(self) -> None:
        """Treat the table as not yet printed, because a different player now has the terminal."""
        self._table_lines = []

    def has_described_table(self, session: Session) -> bool:
        return self._described_session is session

    def describe_table(self, session: Session, view: AnyView) -> None:
        """Print the lines of the table's description that changed since it was last printed."""
        self._recap_lines = session.table.recap(view)
        self._print_changes(session.table.describe(view))
        self._described_session = session

    def recap(self, session: Session, view: AnyView) -> None:
        """Print the recap lines that changed. If the player has changed, print their hand too."""
        recap = session.table.recap(view)
        is_new_player = not self._table_lines
        if is_new_player and session.game.rules.has_secrets:
            # The last line of the table's description holds the hand.
            self._print_changes(session.table.describe(view)[-1:])
        for line in recap:
            if line not in self._recap_lines:
                self._tell(line)
        self._recap_lines = recap

    def _print_changes(self, table: list[str]) -> None:
        """Print the changed lines. Before an indented line, print its heading even if unchanged."""
        unprinted_heading = None
        for line in table:
            is_new = line not in self._table_lines
            if not line.startswith(" "):
                unprinted_heading = None if is_new else line
            elif is_new and unprinted_heading:
                self._tell(unprinted_heading)
                unprinted_heading = None
            if is_new:
                self._tell(line)
        self._table_lines = table
