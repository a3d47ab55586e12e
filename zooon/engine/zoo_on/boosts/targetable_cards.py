"""Lists and checks the cards on the table that a boost can act on.

A boost acts on cards of one `broad_kind`: "animal" (which includes birds), "habitat" or "food".
"""

from ...core.message import Message
from ...core.refusal import Refusal
from ..cards import Card, Kind
from ..moves import CardAt
from ..places import TableCard, cards_on_table, place_label
from ..refusals import Verdict
from ..state import State

_REASON_BY_REQUIRED_KIND: dict[Kind, Message] = {
    "animal": Message("The {boost} is for an animal, not the {card}."),
    "habitat": Message("The {boost} is for a habitat, not the {card}."),
    "food": Message("The {boost} is for food, not the {card}."),
}


def uncovered_cards(state: State, broad_kind: Kind) -> list[CardAt]:
    """The address of each uncovered card of this broad kind, in a zoo or on top of a pile."""
    return [
        table_card.address
        for table_card in cards_on_table(state)
        if table_card.card.broad_kind == broad_kind and not table_card.covered
    ]


def check_target_kind(boost: Card, required_kind: Kind, table_card: TableCard) -> Verdict:
    if table_card.card.broad_kind == required_kind:
        return None
    reason = _REASON_BY_REQUIRED_KIND[required_kind]
    return Refusal("wrong-target", reason.fill(boost=boost, card=table_card.card))


def check_removable(
    state: State, boost: Card, required_kind: Kind, table_card: TableCard
) -> Verdict:
    """Check that the boost may steal or swap `table_card`."""
    if refusal := check_target_kind(boost, required_kind, table_card):
        return refusal
    if table_card.covered:
        reason = Message("The {card} in {place} is covered by another card.")
        place = place_label(state, table_card.address.place)
        return Refusal("covered", reason.fill(card=table_card.card, place=place))
    # `table_card.zoo` is None for a card in the marketplace, where there is no Security.
    if table_card.zoo is not None:
        stack = state.zoos[table_card.zoo][table_card.stack_or_pile_index]
        if stack.security:
            reason = Message("Security guards {place}: no card can leave it.")
            return Refusal(
                "secured", reason.fill(place=place_label(state, table_card.address.place))
            )
    return None
