"""The words that a player can type at New York Zoo's prompt."""

from ....engine.core.game import View
from ....engine.core.message import Word
from ....engine.core.move import Move
from ....engine.new_york.legal import allowed_verbs, legal_moves
from ....engine.new_york.moves import PASS, NewYorkMove, PenAt
from ....engine.new_york.notation.parsing import ARGUMENT_WORDS
from ....engine.new_york.state import State


def vocabulary(view: View[State]) -> list[str]:
    """The words that can follow a move's verb. "pen" is typed with a number, as in "pen1"."""
    return [*ARGUMENT_WORDS, "pen"]


def display_words(view: View[State]) -> dict[str, Word]:
    """Map each word of the notation, and each alias, to a `Word` that can be translated."""
    return {word: Word(word) for word in (*ARGUMENT_WORDS, *move_aliases(view))}


def implied_verb(view: View[State]) -> str:
    """The verb that the player may leave out, such as "breed" when asked where to breed."""
    # The verb that answers the current question is listed first, before any "pass".
    return allowed_verbs(view.state)[0]


def move_aliases(view: View[State]) -> dict[str, list[NewYorkMove]]:
    """Map "no" to the pass move, and "yes" to all the other legal moves.

    The result is empty if the player may not pass.
    """
    moves = legal_moves(view.state)
    if PASS not in moves:
        return {}
    return {"yes": [move for move in moves if move != PASS], "no": [PASS]}


def move_as_typed(view: View[State], move: Move) -> str:
    """A move as a person would type it, with each enclosure written as just its number."""
    words = [str(arg.index + 1) if isinstance(arg, PenAt) else str(arg) for arg in move.args]
    return " ".join([move.verb, *words])
