"""Reads and writes the keys that positions have in both games, such as `round` and `resigned`."""

from .message import Message
from .rules import GameState
from .schema import Section, Stored

KEYS = ("round", "resigned")
MAX_ROUNDS = 1_000_000
MID_MOVE_POSITION_ERROR = Message(
    "a game cannot start while a move is under way. Take the position from before it, and play "
    "on from there, as `zooon check --from` does."
)


def write_resigned(state: GameState, players: tuple[str, ...]) -> dict[str, Stored]:
    """Return `{"resigned": [names]}`, or an empty dict if nobody has resigned."""
    return {"resigned": [players[seat] for seat in state.resigned]} if state.resigned else {}


def load(state: GameState, position: Section, players: tuple[str, ...]) -> None:
    """Set `state.round` and `state.resigned` from the position."""
    state.round = position.get("round", 1).integer_between(1, MAX_ROUNDS)
    resigned_seats = (entry.seat(players) for entry in position.get("resigned", []).list_entries())
    state.resigned = tuple(dict.fromkeys(resigned_seats))


def is_finished(position: Section) -> bool:
    """Whether the position describes a finished game."""
    return "turn" in position and position["turn"].value is None
