"""The game's log as text: a line for each turn, and a line for each note such as an undo."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ...engine.core.event import Event, Resigned, TurnEnded
from ...engine.core.game import AnyView
from ...engine.core.message import Message, paragraph
from ...files.saves import Note, NoteKind
from ..language import say

_MESSAGE_BY_NOTE_KIND: dict[NoteKind, Message] = {
    "undo": Message("{player} took a move back."),
    "hint": Message("{player} asked for a hint."),
    "forced": Message("{player} had only one choice, so it was made."),
}


class Sentence(NamedTuple):
    text: Message
    # The seat that acted, or None if no player caused the event.
    actor: int | None = None


Narrator = Callable[[AnyView, Sequence[Event]], Iterable[Sentence]]


def log_lines(
    narrate: Narrator,
    view: AnyView,
    notes: Sequence[Note],
    first_event_index: int = 0,
) -> list[str]:
    """The log's lines, from `first_event_index` on. Other seats' secrets are omitted."""
    notes_by_event_index: dict[int, list[Note]] = {}
    for note in notes:
        # Hide other seats' "forced" notes: having only one legal move is a clue to a secret hand.
        if note.kind != "forced" or note.seat == view.seat or not view.rules.has_secrets:
            notes_by_event_index.setdefault(note.event_index, []).append(note)
    log: list[str] = []
    first_unnarrated_index = first_event_index
    event_count = len(view.events)
    for index in range(first_event_index, event_count + 1):
        is_past_last_event = index == event_count
        event = None if is_past_last_event else view.events[index]
        notes_here = notes_by_event_index.get(index, [])
        if is_past_last_event or notes_here or isinstance(event, TurnEnded | Resigned):
            log += _join_into_lines(narrate(view, view.events[first_unnarrated_index:index]))
            first_unnarrated_index = index
        log += (note_in_words(view, note) for note in dict.fromkeys(notes_here))
        if isinstance(event, Resigned):
            log.append(say(Message("{player} resigned.", player=view.players[event.seat])))
    return log


def note_in_words(view: AnyView, note: Note) -> str:
    return say(_MESSAGE_BY_NOTE_KIND[note.kind].fill(player=view.players[note.seat]))


def _join_into_lines(sentences: Iterable[Sentence]) -> Iterator[str]:
    """Join one actor's consecutive sentences into a line. A sentence with no actor stands alone."""
    for _key, group in groupby(sentences, key=lambda s: s.text if s.actor is None else s.actor):
        yield say(paragraph(*(sentence.text for sentence in group)))


ANY_SEAT = None


def start_of_last_turn(view: AnyView, seat: int | None) -> int:
    """The event index at which the seat's last finished turn began, or 0 if there is none.

    A turn includes its "go again" turns. With ANY_SEAT, the last turn of any seat counts.
    """
    has_found_turn_of_seat = False
    for index in reversed(range(len(view.events))):
        event = view.events[index]
        if isinstance(event, TurnEnded) and not event.again:
            if has_found_turn_of_seat:
                return index + 1
            has_found_turn_of_seat = seat is ANY_SEAT or seat == event.seat
    return 0
