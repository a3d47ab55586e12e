"""Plain mode's account of a game: the log and the table in words, with nothing said twice."""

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
        # The game whose log is being printed, and how many of its events and notes have been.
        self._logged_session: Session | None = None
        self._events_logged = 0
        # By kind, since an undo takes some kinds out of the list and leaves the others.
        self._notes_logged = Counter[str]()
        # The game whose whole table has been said.
        self._introduced: Session | None = None
        # The lines of the latest description of the table, and of the latest recap.
        self._described: list[str] = []
        self._recapped: list[str] = []

    def catch_up(self, session: Session, reader: AnyView | None = None) -> None:
        """Print the log as far as it has come. With one person, their own secrets are in it."""
        view = reader or session.view(session.people[0] if len(session.people) == 1 else None)
        if self._logged_session is not session:
            self._logged_session = session
            self._events_logged = start_of_last_turn(view, session.game.state.decider)
            self._notes_logged.clear()
        # An undo leaves fewer events than have been printed.
        since = min(self._events_logged, len(view.events))
        for line in write_log(session.table.narrate, view, self._new_notes(session), since):
            self._tell(line)
        self._events_logged = len(view.events)

    def _new_notes(self, session: Session) -> list[Note]:
        """The notes that have not been printed. From now on they count as printed."""
        new, met = [], Counter[str]()
        for note in session.record.notes:
            met[note.kind] += 1
            if met[note.kind] > self._notes_logged[note.kind]:
                new.append(note)
        self._notes_logged = met
        return new

    def forget_log(self) -> None:
        """Have the log start again from the last turn of the player who must decide."""
        self._logged_session = None

    def forget_table(self) -> None:
        """Count no line of the table as heard, since the terminal has changed hands."""
        self._described = []

    def has_introduced(self, session: Session) -> bool:
        return self._introduced is session

    def describe_table(self, session: Session, view: AnyView) -> None:
        """Print each line of the whole table that has not been heard."""
        self._recapped = session.table.recap(view)
        self._tell_changes(session.table.describe(view))
        self._introduced = session

    def recap(self, session: Session, view: AnyView) -> None:
        """Print only the new facts that a decision needs, and the hand for a new player."""
        recap = session.table.recap(view)
        has_changed_hands = not self._described
        if has_changed_hands and session.game.rules.has_secrets:
            # The hand is in the last line.
            self._tell_changes(session.table.describe(view)[-1:])
        for line in recap:
            if line not in self._recapped:
                self._tell(line)
        self._recapped = recap

    def _tell_changes(self, table: list[str]) -> None:
        """Print the lines that have changed, each indented one under its heading."""
        untold_heading = None
        for line in table:
            is_new = line not in self._described
            if not line.startswith(" "):
                untold_heading = None if is_new else line
            elif is_new and untold_heading:
                self._tell(untold_heading)
                untold_heading = None
            if is_new:
                self._tell(line)
        self._described = table
