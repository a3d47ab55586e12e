"""The part of reading a move that all games share.

A verb has slots. A typed move fills some of them, and the legal moves decide the rest.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple, TypeVar

from .errors import AmbiguousMove, UnknownMove
from .message import Counted, Item, Message, one_of
from .move import Move
from .players import MAX_NAME
from .struct import Struct
from .text import MAX_LINE, fold, meant, quote, suggestion

M = TypeVar("M", bound=Move)

# An ambiguous move's error lists this many of its completions, and counts the rest.
MOST_LISTED = 8


class Pattern(Struct):
    """Something typed that several values would satisfy."""

    def allows(self, value: object) -> bool:
        raise NotImplementedError


# What was typed for each slot: a value, a Pattern, or None where it was left out.
Reading = tuple[object, ...]
# What a phrase could mean in one slot, likeliest first.
Slot = Callable[[str], Sequence[object]]


class Form(NamedTuple):
    """What may follow one verb, and how that is explained."""

    usage: Message | str
    slots: tuple[Slot, ...] = ()
    # Whether the last two slots may be given in either order.
    pair: bool = False


def split_move(text: str, verbs: Collection[str]) -> tuple[str, list[str]]:
    """The verb of a typed move, and the words after it. An unknown verb raises UnknownMove."""
    if len(text) > MAX_LINE:
        raise UnknownMove(Message("A move is at most {limit:,} characters long.", limit=MAX_LINE))
    verb, *words = fold(text).split() or [""]
    if verb not in verbs:
        unknown = Message("{word} is not a move.", word=quote(verb))
        raise UnknownMove(unknown, suggestion(verb, verbs))
    return verb, words


def read(form: Form, words: list[str], vocabulary: Callable[[], list[str]]) -> list[Reading]:
    """Every way to fill the form with these words. Those that leave out its end come first."""
    if readings := list(_readings(form.slots, words)):
        return readings
    for word in words:
        if not any(slot(word) for slot in form.slots):
            for part in word.partition(".")[0].split("@"):
                if part and not part.isdigit() and not meant(part, vocabulary()):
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
        for length in range(min(len(words), MAX_NAME), 0, -1):
            for typed in slots[0](" ".join(words[:length])):
                for rest in _readings(slots[1:], words[length:]):
                    yield (typed, *rest)
        for rest in _readings(slots[1:], words):
            yield (None, *rest)


def satisfies(value: object, typed: object) -> bool:
    return typed is None or typed == value or (isinstance(typed, Pattern) and typed.allows(value))


def complete(verb: str, form: Form, readings: list[Reading], legal: Sequence[M]) -> M | None:
    """The one legal move that the best reading allows, or None if no reading allows any."""
    moves = [move for move in legal if move.verb == verb]
    for reading in readings:
        orders = [reading]
        if form.pair:
            orders.append((*reading[:-2], reading[-1], reading[-2]))
        matches = [move for move in moves if any(_fits(move, order) for order in orders)]
        if matches:
            # A move that ends at the last slot typed is meant, even if a longer one is legal too.
            filled = (number for number, typed in enumerate(reading, 1) if typed is not None)
            last_filled = max(filled, default=0)
            whole = [move for move in matches if len(move.args) == last_filled]
            return only(whole or matches)
    return None


def _fits(move: Move, reading: Reading) -> bool:
    unused = reading[len(move.args) :]
    return all(typed is None for typed in unused) and all(map(satisfies, move.args, reading))


def only(moves: Sequence[M]) -> M:
    """The one move in the list. If there are several, AmbiguousMove is raised."""
    if len(moves) == 1:
        return moves[0]
    listed: list[Item] = [quote(move) for move in moves[:MOST_LISTED]]
    if others := len(moves) - len(listed):
        listed.append(Counted("{count} other", "{count} others", others))
    raise AmbiguousMove(Message("That could be {moves}.", moves=one_of(listed)), moves)
