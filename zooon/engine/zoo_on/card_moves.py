"""Prebuilt move objects for each card, so that listing legal moves creates few new objects."""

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

    def develops(self, stack_count: int) -> list[Develop]:
        """The card's `Develop` moves, indexed by stack. There are at least `stack_count` moves."""
        if len(self._develops) < stack_count:
            existing = self._develops
            more = (
                Develop(self.card.name, StackAt(index))
                for index in range(len(existing), stack_count)
            )
            self._develops = [*existing, *more]
        return self._develops


@lru_cache(maxsize=8)
def moves_by_card(cards: CardSet, piles: int) -> dict[Card, CardMoves]:
    return {card: CardMoves(card, piles) for card in cards.copies}
