"""Prebuilt move objects for each card, so that listing legal moves rarely creates new ones."""

from functools import lru_cache

from .cards import Card, CardSet
from .exhibit import starts_stack
from .moves import Build, Develop, Discard, Pile, StackAt, StartStack


class CardMoves:
    """The common moves that use one card, whether or not they are legal now."""

    def __init__(self, card: Card, piles: int) -> None:
        self.card = card
        self.start_stack = StartStack(card.name) if starts_stack(card) else None
        self.builds = [Build(card.name, Pile(index)) for index in range(piles)]
        self.discards = [Discard(card.name, Pile(index)) for index in range(piles)]
        self._develops: list[Develop] = []

    def develops(self, stacks: int) -> list[Develop]:
        """The card's `Develop` moves, indexed by stack. The list has at least `stacks` items."""
        if len(self._develops) < stacks:
            made = self._develops
            more = (Develop(self.card.name, StackAt(index)) for index in range(len(made), stacks))
            self._develops = [*made, *more]
        return self._develops


@lru_cache(maxsize=8)
def moves_by_card(cards: CardSet, piles: int) -> dict[Card, CardMoves]:
    return {card: CardMoves(card, piles) for card in cards.copies}
