"""Reads and writes the keys `round` and `resigned` of a position, for both games.

A position is a game's state, written as keys and values. Most of its keys say where the cards or
tiles lie. The other keys, such as these two, are called "progress keys". Each game lists all of its
progress keys in `Rules.progress_keys`.
"""

from .message import Message
from .rules import GameState
from .schema import Section, Stored

KEYS = ("round", "resigned")
MOST_ROUNDS = 1_000_000
# The error for a position that was written in the middle of a multi-step move.
MOVE_UNDER_WAY_ERROR = Message(
    "a game cannot start while a move is under way. Take the position from before it, and play "
    "on from there, as `zooon check --from` does."
)


def write(state: GameState, players: tuple[str, ...]) -> dict[str, Stored]:
    """The `resigned` key, if anyone has resigned. Each game's `write_exactly` adds `round`."""
    return {"resigned": [players[seat] for seat in state.resigned]} if state.resigned else {}


def load(state: GameState, given: Section, players: tuple[str, ...]) -> None:
    state.round = given.get("round", 1).integer_between(1, MOST_ROUNDS)
    seats = (item.seat(players) for item in given.get("resigned", []).items())
    state.resigned = tuple(dict.fromkeys(seats))


def is_finished(given: Section) -> bool:
    """Whether the position describes a finished game. Its `turn` is then None."""
    return "turn" in given and given["turn"].value is None
