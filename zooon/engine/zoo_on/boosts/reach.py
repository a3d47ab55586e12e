"""Which cards on the table a boost can target."""

from ...core.message import Message
from ...core.refusal import Refusal
from ..cards import Card, Kind
from ..moves import CardAt
from ..places import Found, label, on_table
from ..refusals import Verdict
from ..state import State

_WRONG_KIND: dict[Kind, Message] = {
    "animal": Message("The {boost} is for an animal, not the {card}."),
    "habitat": Message("The {boost} is for a habitat, not the {card}."),
    "food": Message("The {boost} is for food, not the {card}."),
}


def uncovered(state: State, broad_kind: Kind) -> list[CardAt]:
    """The address of each uncovered card in the category `broad_kind`, such as each habitat."""
    return [
        found.address
        for found in on_table(state)
        if found.card.broad_kind == broad_kind and not found.covered
    ]


def check_broad_kind(boost: Card, broad_kind: Kind, found: Found) -> Verdict:
    if found.card.broad_kind == broad_kind:
        return None
    return Refusal("wrong-target", _WRONG_KIND[broad_kind].fill(boost=boost, card=found.card))


def check_taking(state: State, boost: Card, broad_kind: Kind, found: Found) -> Verdict:
    """Refuse to move a card if it is in the wrong category, covered, or guarded by Security."""
    if refusal := check_broad_kind(boost, broad_kind, found):
        return refusal
    if found.covered:
        reason = Message("The {card} in {place} is covered by another card.")
        place = label(state, found.address.place)
        return Refusal("covered", reason.fill(card=found.card, place=place))
    if found.zoo is not None and state.zoos[found.zoo][found.stack_or_pile_index].security:
        reason = Message("Security guards {place}: no card can leave it.")
        return Refusal("secured", reason.fill(place=label(state, found.address.place)))
    return None
