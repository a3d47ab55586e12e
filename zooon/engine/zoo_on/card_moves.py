"""Prebuilt move objects for each card, so that listing legal moves creates few new objects."""

from functools import lru_cache

from .cards import Card, CardSet
from .exhibit import starts_stack
from .moves import Build, Develop, Discard, Pile, StackAt, StartStack


class CardMoves:
    """The common moves that use one card, whether or not they are legal now."""

    def __init__(self, card: Card, pile_count: int) -> None:
        self.card = card
        self.start_stack_move = StartStack(card.name) if starts_stack(card) else None
        self.build_moves = [Build(card.name, Pile(index)) for index in range(pile_count)]
        self.discard_moves = [Discard(card.name, Pile(index)) for index in range(pile_count)]
        self._develop_moves: list[Develop] = []

    def develop_moves(self, stack_count: int) -> list[Develop]:
        """The card's `Develop` moves, indexed by stack. There are at least `stack_count`."""
        if len(self._develop_moves) < stack_count:
            existing_moves = self._develop_moves
            new_moves = (
                Develop(self.card.name, StackAt(index))
                for index in range(len(existing_moves), stack_count)
            )
            self._develop_moves = [*existing_moves, *new_moves]
        return self._develop_moves


@lru_cache(maxsize=8)
def moves_by_card(cards: CardSet, pile_count: int) -> dict[Card, CardMoves]:
    return {card: CardMoves(card, pile_count) for card in cards.count_by_card}
