"""Writes the game's log: a line of sentences for each turn, and for each note such as an undo."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ...engine.core.event import Event, Resigned, TurnEnded
from ...engine.core.game import AnyView
from ...engine.core.message import Message, paragraph
from ...files.saves import Note, NoteKind
from ..language import say

_NOTES: dict[NoteKind, Message] = {
    "undo": Message("{player} took a move back."),
    "hint": Message("{player} asked for a hint."),
    "forced": Message("{player} had only one choice, so it was made."),
}


class Sentence(NamedTuple):
    text: Message
    # The seat that acted, or None if no player caused the event.
    actor: int | None = None


Narrator = Callable[[AnyView, Sequence[Event]], Iterable[Sentence]]


def write_log(
    narrate: Narrator,
    view: AnyView,
    notes: Sequence[Note],
    since: int = 0,
) -> list[str]:
    """Return the log's lines, starting at event index `since`. Other seats' secrets are omitted."""
    notes_by_event_index: dict[int, list[Note]] = {}
    for note in notes:
        # A "forced" note could reveal what is in a hand, so other players do not see the note.
        if note.kind != "forced" or note.seat == view.seat or not view.rules.has_secrets:
            notes_by_event_index.setdefault(note.event_index, []).append(note)
    log: list[str] = []
    first_unwritten = since
    end = len(view.events)
    for index in range(since, end + 1):
        event = view.events[index] if index < end else None
        notes_here = notes_by_event_index.get(index, [])
        # Narrate the events collected so far at the end of the log, at a note, or when a turn ends.
        if event is None or notes_here or isinstance(event, TurnEnded | Resigned):
            log += _lines(narrate(view, view.events[first_unwritten:index]))
            first_unwritten = index
        log += (note_in_words(view, note) for note in dict.fromkeys(notes_here))
        if isinstance(event, Resigned):
            log.append(say(Message("{player} resigned.", player=view.players[event.seat])))
    return log


def note_in_words(view: AnyView, note: Note) -> str:
    return say(_NOTES[note.kind].fill(player=view.players[note.seat]))


def _lines(sentences: Iterable[Sentence]) -> Iterator[str]:
    """Join one actor's consecutive sentences into a line. A sentence with no actor stands alone."""
    for _key, run in groupby(sentences, key=lambda s: s.text if s.actor is None else s.actor):
        yield say(paragraph(*(sentence.text for sentence in run)))


def start_of_last_turn(view: AnyView, seat: int | None) -> int:
    """The index of the first event of the seat's last finished turn, or 0 if it has had none.

    The seat's summary of recent events starts at that index. If `seat` is None, the last finished
    turn of any seat is used.
    """
    found_turn_end = False
    for index in reversed(range(len(view.events))):
        event = view.events[index]
        if isinstance(event, TurnEnded) and not event.again:
            if found_turn_end:
                return index + 1
            found_turn_end = seat in (None, event.seat)
    return 0
