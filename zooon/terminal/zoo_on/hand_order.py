"""The order in which a hand is shown. The engine stores a hand in the order of drawing."""

from ...engine.zoo_on.cards import Card, Cards

_KINDS = ("enclosure", "aviary", "habitat", "food", "animal", "bird")


def display_order(hand: Cards) -> list[int]:
    """The hand's indexes in display order.

    The order is enclosures, aviaries, habitats, food, animals by habitat, birds, and then boosts.
    """
    return sorted(range(len(hand)), key=lambda index: _rank(hand[index]))


def displayed_number(hand: Cards, index: int) -> int:
    """The displayed position, counted from 1, of the card at this index of the hand."""
    return display_order(hand).index(index) + 1


def _rank(card: Card) -> tuple[int, str, int, str]:
    kind = len(_KINDS) if card.boost or card.kind not in _KINDS else _KINDS.index(card.kind)
    return kind, card.habitat or "", -card.points, card.name
