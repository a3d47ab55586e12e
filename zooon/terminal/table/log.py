"""Events and notes, as a line of whole sentences for each turn."""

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
    """Return the log's lines from event index `since` on, without what this view may not know."""
    notes_at: dict[int, list[Note]] = {}
    for note in notes:
        # A "forced" note could reveal what is in a hand, so it is hidden from the other players.
        if note.kind != "forced" or note.seat == view.seat or not view.rules.has_secrets:
            notes_at.setdefault(note.after, []).append(note)
    log: list[str] = []
    first_unwritten = since
    end = len(view.events)
    for at in range(since, end + 1):
        event = view.events[at] if at < end else None
        # Events are narrated together, up to a note or the end of a turn or of the log.
        if event is None or at in notes_at or isinstance(event, TurnEnded | Resigned):
            log += _lines(narrate(view, view.events[first_unwritten:at]))
            first_unwritten = at
        log += (note_in_words(view, note) for note in dict.fromkeys(notes_at.get(at, ())))
        if isinstance(event, Resigned):
            log.append(say(Message("{player} resigned.", player=view.players[event.seat])))
    return log


def note_in_words(view: AnyView, note: Note) -> str:
    return say(_NOTES[note.kind].fill(player=view.players[note.seat]))


def _lines(sentences: Iterable[Sentence]) -> Iterator[str]:
    """Join consecutive sentences with the same actor into a line. Others get a line each."""
    for _key, run in groupby(sentences, key=lambda s: s.text if s.actor is None else s.actor):
        yield say(paragraph(*(sentence.text for sentence in run)))


def start_of_last_turn(view: AnyView, seat: int | None) -> int:
    """The index of the first event of the seat's last finished turn, or 0 if there is none.

    The news shown to the seat starts there. With `seat` None, anybody's turn counts.
    """
    found_turn_end = False
    for at in reversed(range(len(view.events))):
        event = view.events[at]
        if isinstance(event, TurnEnded) and not event.again:
            if found_turn_end:
                return at + 1
            found_turn_end = seat in (None, event.seat)
    return 0
