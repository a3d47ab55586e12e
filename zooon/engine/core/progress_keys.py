"""The two progress keys that both games have: `round` and `resigned`.

A position is a game's state, written as keys and values. The keys are in two groups. The keys in
`Rules.position_keys` describe the table, such as whose turn it is and where the cards lie. The keys
in `Rules.progress_keys` say how far the game has got. A game can have more progress keys than the
two in this module.
"""

from .message import Message
from .rules import GameState
from .schema import Section, Stored

KEYS = ("round", "resigned")
MAX_ROUNDS = 1_000_000
# The error for a position that was written in the middle of a multi-step move.
MOVE_UNDER_WAY_ERROR = Message(
    "a game cannot start while a move is under way. Take the position from before it, and play "
    "on from there, as `zooon check --from` does."
)


def write(state: GameState, players: tuple[str, ...]) -> dict[str, Stored]:
    """Return the `resigned` key with its value, or an empty dict if nobody has resigned.

    The `round` key is not written here, because an ordinary position leaves out the round.
    """
    return {"resigned": [players[seat] for seat in state.resigned]} if state.resigned else {}


def load(state: GameState, given: Section, players: tuple[str, ...]) -> None:
    state.round = given.get("round", 1).integer_between(1, MAX_ROUNDS)
    seats = (item.seat(players) for item in given.get("resigned", []).items())
    state.resigned = tuple(dict.fromkeys(seats))


def is_finished(given: Section) -> bool:
    """Whether the position describes a finished game. Such a position has `turn` set to None."""
    return "turn" in given and given["turn"].value is None
