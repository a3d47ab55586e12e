"""The moves of Zoo On, and the types of their arguments. Cards and projects are given by name."""

from collections.abc import Iterable
from typing import Literal

from ..core.move import Move
from ..core.struct import Struct


class Player(Struct):
    seat: int

    def __str__(self) -> str:
        return f"p{self.seat + 1}"


class Pile(Struct):
    """A marketplace pile, counted from 0."""

    index: int

    @property
    def is_own(self) -> bool:
        """A pile is never in the mover's own zoo."""
        return False

    def __str__(self) -> str:
        return f"m{self.index + 1}"


class StackAt(Struct):
    """The address of a stack. `index` counts from 0, and `zoo` is None for the mover's zoo."""

    index: int
    zoo: int | None = None

    @property
    def is_own(self) -> bool:
        return self.zoo is None

    def __str__(self) -> str:
        # `p2.1` is the first stack of the second zoo. Zoos are written like players: p1, p2, ...
        return f"{self.index + 1}" if self.zoo is None else f"{Player(self.zoo)}.{self.index + 1}"


Place = StackAt | Pile


class CardAt(Struct):
    """The address of a card on the table. `nth=2` picks the stack's second card of that name."""

    card: str
    place: Place
    nth: int = 1

    def __str__(self) -> str:
        return f"{self.card}@{self.place}" + (f".{self.nth}" if self.nth > 1 else "")


Source = Literal["deck", "enclosure"] | Pile


class ZooOnMove(Move):
    """Any move of Zoo On."""


class Keep(ZooOnMove, verb="keep"):
    """Keep one of the projects on offer."""

    project: str


class Draw(ZooOnMove, verb="draw"):
    source: Source


class Play(ZooOnMove, verb="play"):
    """Play any card from the hand."""

    card: str


class StartStack(Play):
    """Start a new stack with an enclosure, a Trainer or an aviary from the hand."""


class Develop(Play):
    """Put a habitat, food, an animal or a bird on one of the mover's stacks."""

    stack: StackAt


class PlayBoost(Play):
    """Play a boost for its effect. A subclass adds a field for each argument of the boost."""

    @property
    def boost_arguments(self) -> tuple[object, ...]:
        _card, *arguments = self.args
        return tuple(arguments)


class PlayOnRival(PlayBoost):
    rival: Player


class FinishBoost(ZooOnMove):
    """A boost's second step, such as ordering the Scout's cards. Subclasses are in `boosts/`."""


class Build(ZooOnMove, verb="build"):
    """Discard a card onto a pile, and add a new enclosure to the zoo."""

    card: str
    pile: Pile


class Discard(ZooOnMove, verb="discard"):
    """Put a card onto a pile, as part of a Refresh. In solo, one discard is the whole action."""

    card: str
    pile: Pile


class Refill(ZooOnMove, verb="refill"):
    """End a Refresh by drawing until the hand is full."""


class Refresh(ZooOnMove, verb="refresh"):
    """Several discards and the refill as one move.

    It is legal, but `legal_moves` lists only the separate `Discard` and `Refill` moves.
    """

    discards: tuple[Discard, ...]


Line = tuple[ZooOnMove, ...]

DRAW_DECK = Draw("deck")
DRAW_ENCLOSURE = Draw("enclosure")
REFILL = Refill()


def turns_in(line: Iterable[Move]) -> int:
    """How many solo turns the moves take. A turn has exactly one move that is not a draw."""
    return sum(not isinstance(move, Draw) for move in line)
