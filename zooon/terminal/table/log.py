"""Events and notes, joined into a sentence for each turn."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from ...engine.core.game import View
from ...engine.core.text import listing
from ...files.saves import Note
from .contract import Clause, LogLine, Screens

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
    clauses: list[Clause] = []

    def end_sentence() -> None:
        if actor is not None and clauses:
            major = [clause for clause in clauses if not clause.is_minor] or clauses
            whole, brief = _joined(clauses), _joined(major)
            name, is_urgent = view.players[actor], any(view.seat in c.hits for c in clauses)
            log.append(LogLine(f"{name} {whole}.", f"{name} {brief}.", is_urgent))
        clauses.clear()

    notes_at: dict[int, list[Note]] = {}
    for note in notes:
        # That there was only one choice could tell others what is in a hand.
        if note.kind != "forced" or note.seat == view.seat or not view.rules.has_secrets:
            notes_at.setdefault(note.after, []).append(note)
    for at in range(since, len(view.events) + 1):
        for note in notes_at.get(at, ()):
            end_sentence()
            text = _NOTES[note.kind].format(view.players[note.seat])
            log.append(LogLine(text, text))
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
            log.append(LogLine(clause.text, clause.text))
        elif not clause.is_suffix:
            clauses.append(clause)
        elif clauses:
            last = clauses.pop()
            clauses.append(Clause(last.text + clause.text, last.hits + clause.hits))
    end_sentence()
    return log


def _joined(clauses: list[Clause]) -> str:
    """A verb that is said again is left out: `discarded Meat to m1 and Fox to m2`."""
    texts: list[str] = []
    for clause, run in groupby(clauses):
        times = len(list(run))
        is_counted = times > 1 and clause.repeated
        texts += [clause.repeated.format(times)] if is_counted else [clause.text] * times
    verbs = [text.partition(" ")[0] for text in texts]
    return listing(
        text.partition(" ")[2] if verb == before else text
        for text, verb, before in zip(texts, verbs, ["", *verbs], strict=False)
    )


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
