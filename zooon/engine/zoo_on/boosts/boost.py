"""What every boost has: its targets, its effect, and whether you go again."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from ...core.errors import IllegalMove
from ..cards import Card
from ..state import State

Args = tuple[Any, ...]
# A card on the table, a stack, a player, or a card in the mover's hand.
Argument = Literal["target", "place", "seat", "card"]


@dataclass(frozen=True)
class Boost(ABC):
    # What the card does, in a sentence and in a few words.
    text: str
    brief: str
    # What must be true for it to be played at all.
    needs: str = ""
    again: bool = True

    arguments: ClassVar[tuple[Argument, ...]] = ()
    # Whether the last two arguments may come in either order.
    pair: ClassVar[bool] = False
    # Whether the card stays on the table, and not in the discard pile.
    stays: ClassVar[bool] = False

    def candidates(self, state: State, card: Card) -> Iterable[Args]:
        """Arguments to try. Those with no `objection` are the legal ones."""
        return [()]

    @abstractmethod
    def objection(self, state: State, card: Card, *args: Any) -> IllegalMove | None: ...

    @abstractmethod
    def play(self, state: State, card: Card, *args: Any) -> None:
        """The effect. The card has already left the hand."""

    def goes_again(self, state: State, *args: Any) -> bool:
        return self.again
