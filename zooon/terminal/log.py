"""Events and notes, joined into a sentence for each turn."""

from collections.abc import Sequence
from typing import Any

from ..engine.game import View
from ..engine.words import listing
from ..files.saves import Note
from .screens import LogLine, Screens

_NOTES = {
    "undo": "{} took a move back.",
    "hint": "{} asked for a hint.",
    "forced": "{} had only one choice, so it was made.",
}


def narrate(
    screens: Screens, view: View[Any], notes: Sequence[Note], since: int = 0
) -> list[LogLine]:
    """The log from one event on, as far as this view may know it."""
    log: list[LogLine] = []
    actor: int | None = None
    clauses: list[str] = []
    is_urgent = False

    def end_sentence() -> None:
        nonlocal is_urgent
        if actor is not None and clauses:
            log.append(LogLine(f"{view.players[actor]} {listing(clauses)}.", is_urgent))
        clauses.clear()
        is_urgent = False

    notes_at: dict[int, list[Note]] = {}
    for note in notes:
        notes_at.setdefault(note.after, []).append(note)
    for at in range(since, len(view.events) + 1):
        for note in notes_at.get(at, ()):
            end_sentence()
            log.append(LogLine(_NOTES[note.kind].format(view.players[note.seat])))
        if at == len(view.events):
            break
        event = view.events[at]
        clause = screens.clause(view, event)
        if event.kind == "turn-ended" or (clause and event.seat != actor):
            end_sentence()
        if clause is None:
            continue
        actor = event.seat
        if actor is None:
            log.append(LogLine(clause.text))
        elif not clause.is_suffix:
            clauses.append(clause.text)
        elif clauses:
            clauses[-1] += clause.text
        is_urgent |= view.seat in clause.hits
    end_sentence()
    return log


def last_turn(view: View[Any], seat: int | None) -> int:
    """Where the seat's last finished turn began: what happened since is news to them."""
    has_found = False
    for at in reversed(range(len(view.events))):
        event = view.events[at]
        if event.kind == "turn-ended" and not event.details["again"]:
            if has_found:
                return at + 1
            has_found = seat in (None, event.seat)
    return 0
