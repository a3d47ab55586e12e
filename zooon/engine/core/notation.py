"""The move parsing that both games share.

Each verb has slots, one for each argument of the move. A typed move may leave slots out, and is
completed by finding the one legal move that matches the slots that were typed.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple, TypeVar

from .errors import AmbiguousMove, UnknownMove
from .message import Counted, Item, Message, one_of
from .move import Move
from .players import MAX_NAME_LENGTH
from .struct import Struct
from .text import MAX_LINE_LENGTH, fold, matching_name, quote, suggestion

M = TypeVar("M", bound=Move)

# The error for an ambiguous move lists at most this many matches, and counts the rest.
MAX_MATCHES_LISTED = 8


class Pattern(Struct):
    """An argument, as the player typed it, that can match several values."""

    def allows(self, value: object) -> bool:
        raise NotImplementedError


# One interpretation of the typed words. For each slot it has a value, a Pattern, or None if the
# slot was left out.
Reading = tuple[object, ...]
# A parser for one argument. It returns the possible meanings of a phrase, likeliest first.
Slot = Callable[[str], Sequence[object]]


class Form(NamedTuple):
    """The syntax of one verb: its usage text, and the slots for its arguments."""

    usage: Message | str
    slots: tuple[Slot, ...] = ()
    # Whether the last two slots may be given in either order.
    has_unordered_pair: bool = False


def split_move(text: str, verbs: Collection[str]) -> tuple[str, list[str]]:
    """The verb of a typed move, and the words after it. An unknown verb raises UnknownMove."""
    if len(text) > MAX_LINE_LENGTH:
        raise UnknownMove(
            Message("A move is at most {limit:,} characters long.", limit=MAX_LINE_LENGTH)
        )
    verb, *words = fold(text).split() or [""]
    if verb not in verbs:
        unknown = Message("{word} is not a move.", word=quote(verb))
        raise UnknownMove(unknown, suggestion(verb, verbs))
    return verb, words


def read(form: Form, words: list[str], vocabulary: Callable[[], list[str]]) -> list[Reading]:
    """Return every way to assign the words to the form's slots, or raise UnknownMove.

    Readings that fill the earlier slots come first. `vocabulary` returns all the words of the game,
    and is used only to explain an error.
    """
    if readings := list(_readings(form.slots, words)):
        return readings
    for word in words:
        if not any(slot(word) for slot in form.slots):
            # A word such as `lion@ben.2` holds two names: a card's name and a player's name.
            for part in word.partition(".")[0].split("@"):
                if part and not part.isdigit() and not matching_name(part, vocabulary()):
                    raise UnknownMove(
                        Message("{word} is not a word of this game.", word=quote(part)),
                        suggestion(part, vocabulary()) or how_to_write(form),
                    )
    raise UnknownMove(Message("That move is written: {usage}", usage=form.usage))


def how_to_write(form: Form) -> Message:
    return Message("Write: {usage}", usage=form.usage)


def _readings(slots: Sequence[Slot], words: list[str]) -> Iterator[Reading]:
    if not words:
        yield (None,) * len(slots)
    elif slots:
        # A player's name can be several words long.
        for length in range(min(len(words), MAX_NAME_LENGTH), 0, -1):
            for typed in slots[0](" ".join(words[:length])):
                for rest in _readings(slots[1:], words[length:]):
                    yield (typed, *rest)
        for rest in _readings(slots[1:], words):
            yield (None, *rest)


def satisfies(value: object, typed: object) -> bool:
    """Whether a move's argument matches what was typed for its slot. None matches anything."""
    return typed is None or typed == value or (isinstance(typed, Pattern) and typed.allows(value))


def matching_legal_move(
    verb: str, form: Form, readings: list[Reading], legal: Sequence[M]
) -> M | None:
    """Try the readings in order, and return the first legal move that matches, or None.

    Raises AmbiguousMove if the first reading that has a match has several matches.
    """
    moves = [move for move in legal if move.verb == verb]
    for reading in readings:
        orders = [reading]
        if form.has_unordered_pair:
            orders.append((*reading[:-2], reading[-1], reading[-2]))
        matches = [move for move in moves if any(_matches_reading(move, order) for order in orders)]
        if matches:
            # Moves with the same verb can have different numbers of arguments. Prefer the matches
            # that have no further argument after the last slot that was typed.
            filled = (number for number, typed in enumerate(reading, 1) if typed is not None)
            last_filled = max(filled, default=0)
            exact = [move for move in matches if len(move.args) == last_filled]
            return only_move(exact or matches)
    return None


def _matches_reading(move: Move, reading: Reading) -> bool:
    has_extra_argument = any(typed is not None for typed in reading[len(move.args) :])
    return not has_extra_argument and all(map(satisfies, move.args, reading))


def only_move(moves: Sequence[M]) -> M:
    """The one move in the list. If there are several, AmbiguousMove is raised."""
    if len(moves) == 1:
        return moves[0]
    listed: list[Item] = [quote(move) for move in moves[:MAX_MATCHES_LISTED]]
    if unlisted_count := len(moves) - len(listed):
        listed.append(Counted("{count} other", "{count} others", unlisted_count))
    raise AmbiguousMove(Message("That could be {moves}.", moves=one_of(listed)), moves)
