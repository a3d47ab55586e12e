"""The order in which a hand is shown. The engine keeps the cards in the order they arrived."""

from ...engine.zoo_on.cards import Card, Cards

_KINDS_IN_ORDER = ("enclosure", "aviary", "habitat", "food", "animal", "bird")


def display_order(hand: Cards) -> list[int]:
    """The indexes of the hand's cards, in display order.

    The order is enclosures, aviaries, habitats, food, animals by habitat, birds, and then boosts.
    """
    return sorted(range(len(hand)), key=lambda index: _sort_key(hand[index]))


def displayed_number(hand: Cards, index: int) -> int:
    """The number of the card `hand[index]` in display order, counted from 1."""
    return display_order(hand).index(index) + 1


def _sort_key(card: Card) -> tuple[int, str, int, str]:
    is_in_last_group = card.boost or card.kind not in _KINDS_IN_ORDER
    group_index = len(_KINDS_IN_ORDER) if is_in_last_group else _KINDS_IN_ORDER.index(card.kind)
    return group_index, card.habitat or "", -card.points, card.name
