"""Moves, and the part of reading them that both games share.

A verb has slots. A typed move fills some of them with wishes, and the legal moves decide the rest.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from .errors import AmbiguousMove, UnknownMove
from .options import MAX_NAME
from .text import MAX_LINE, fold, listing, quote, suggestion


class Move(NamedTuple):
    """One decision. `str(move)` is its full notation."""

    verb: str
    args: tuple[Any, ...] = ()

    def __str__(self) -> str:
        return " ".join([self.verb, *map(str, self.args)])

    def __repr__(self) -> str:
        return f"<Move {self}>"


class Loose(ABC):
    """A wish that several values can satisfy."""

    @abstractmethod
    def allows(self, value: object) -> bool: ...


# One wish for each slot; None where the slot was left out.
Reading = tuple[Any, ...]
# What a phrase could mean in one slot, likeliest first.
Slot = Callable[[str], Sequence[Any]]


class Form(NamedTuple):
    usage: str
    slots: tuple[Slot, ...] = ()
    # Whether the last two slots may be given in either order.
    pair: bool = False


def split_move(text: str, verbs: Iterable[str]) -> tuple[str, list[str]]:
    if len(text) > MAX_LINE:
        raise UnknownMove(f"A move is at most {MAX_LINE:,} characters long.")
    verb, *words = fold(text).split() or [""]
    if verb not in verbs:
        raise UnknownMove(f"{quote(verb)} is not a move.{suggestion(verb, verbs)}")
    return verb, words


def read(form: Form, words: list[str], vocabulary: Callable[[], list[str]]) -> list[Reading]:
    """Every way to fill the form with these words, those that leave out its end first."""
    if readings := list(_readings(form.slots, words)):
        return readings
    for word in words:
        if not any(slot(word) for slot in form.slots):
            for part in word.partition(".")[0].split("@"):
                if part and not part.isdigit() and part not in map(fold, vocabulary()):
                    hint = suggestion(part, vocabulary()) or f" Write: {form.usage}"
                    raise UnknownMove(f"{quote(part)} is not a word of this game.{hint}")
    raise UnknownMove(f"That move is written: {form.usage}")


def _readings(slots: Sequence[Slot], words: list[str]) -> Iterator[Reading]:
    if not words:
        yield (None,) * len(slots)
    elif slots:
        # A player's name can be several words long.
        for length in range(min(len(words), MAX_NAME), 0, -1):
            for wish in slots[0](" ".join(words[:length])):
                for rest in _readings(slots[1:], words[length:]):
                    yield (wish, *rest)
        for rest in _readings(slots[1:], words):
            yield (None, *rest)


def satisfies(value: object, wish: object) -> bool:
    return wish is None or wish == value or (isinstance(wish, Loose) and wish.allows(value))


def complete(verb: str, form: Form, readings: list[Reading], legal: Sequence[Move]) -> Move | None:
    """The one legal move that the best reading allows, or None if no reading allows any."""
    moves = [move for move in legal if move.verb == verb]
    for reading in readings:
        orders = [reading, (*reading[:-2], reading[-1], reading[-2])] if form.pair else [reading]
        matches = [move for move in moves if any(_grants(move, order) for order in orders)]
        # `breed 1` is whole as it stands, though `breed 1 2` may be legal too.
        given = max((n for n, wish in enumerate(reading, 1) if wish is not None), default=0)
        whole = [move for move in matches if len(move.args) == given]
        if matches:
            return only(whole or matches)
    return None


def _grants(move: Move, reading: Reading) -> bool:
    unused = reading[len(move.args) :]
    return all(wish is None for wish in unused) and all(map(satisfies, move.args, reading))


def only(moves: Sequence[Move]) -> Move:
    if len(moves) == 1:
        return moves[0]
    shown = [quote(move) for move in moves[:8]]
    if len(moves) > len(shown):
        shown.append(f"{len(moves) - len(shown)} others")
    raise AmbiguousMove(f"That could be {listing(shown, 'or')}.", moves)
