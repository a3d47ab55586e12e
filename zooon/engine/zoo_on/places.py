"""The stacks and cards on the table that a move can target."""

from collections.abc import Iterator
from typing import NamedTuple

from ..core.message import Counted, Message
from ..core.refusal import Refusal
from . import exhibit, objections
from .cards import Card, Cards
from .exhibit import Spot, Stack
from .moves import CardAt, Pile, Place, Player, StackAt
from .refusals import Verdict
from .state import State


class Found(NamedTuple):
    """A card on the table, with its location."""

    address: CardAt
    card: Card
    # The index of the zoo, or None in the marketplace.
    zoo: int | None
    stack_or_pile_index: int
    # The index in `Stack.spots`. It is meaningful only for food and animals in a zoo.
    spot: int = 0
    # Whether the card is a habitat that has food on it, or food that has an animal on it.
    covered: bool = False
    # The Babies and Fleas on an animal.
    attached: Cards = ()

    @property
    def worth(self) -> int:
        return Spot(None, self.card, self.attached).worth


def zoo_at(state: State, place: StackAt) -> int:
    return state.own_zoo_index if place.zoo is None else place.zoo


def stack_at(state: State, place: StackAt) -> Stack:
    return state.zoos[zoo_at(state, place)][place.index]


def label(state: State, place: Place) -> Message:
    """The name of the place from the deciding player's point of view, such as `Ben's exhibit 2`."""
    if isinstance(place, Pile):
        return Message("pile {pile}", pile=str(place))
    owner = None if place.zoo is None else state.setup.zoo_name(place.zoo)
    return stack_label(stack_at(state, place).is_aviary, place.index + 1, owner)


def stack_label(is_aviary: bool, number: int, owner: str | None = None) -> Message:
    """`exhibit 2` or `aviary 2`, or `Ben's exhibit 2` if an owner is given."""
    if owner is None:
        name = Message("aviary {number}") if is_aviary else Message("exhibit {number}")
        return name.fill(number=number)
    if is_aviary:
        return Message("{owner}'s aviary {number}", owner=owner, number=number)
    return Message("{owner}'s exhibit {number}", owner=owner, number=number)


def own_stacks(state: State) -> list[StackAt]:
    return [StackAt(index) for index in range(len(state.zoo))]


def every_stack(state: State) -> list[StackAt]:
    """The stacks of every zoo, those of the deciding player first."""
    rivals = [(zoo, stacks) for zoo, stacks in enumerate(state.zoos) if zoo != state.own_zoo_index]
    rival_stacks = [StackAt(index, zoo) for zoo, stacks in rivals for index in range(len(stacks))]
    return own_stacks(state) + rival_stacks


def piles(state: State) -> list[Pile]:
    return [Pile(index) for index in range(state.setup.piles)]


def on_table(state: State) -> Iterator[Found]:
    """Every card that a move can target, in the zoos and on top of the piles."""
    places: list[Place] = [*every_stack(state), *piles(state)]
    for place in places:
        yield from cards_at(state, place)


def cards_at(state: State, place: Place) -> list[Found]:
    """A pile's top card, or a stack's habitat, food and animals (uncovered cards first)."""
    if isinstance(place, Pile):
        top = state.market[place.index][:1]
        return [Found(CardAt(card.name, place), card, None, place.index) for card in top]
    stack, zoo = stack_at(state, place), zoo_at(state, place)
    # Each layer is a card, its spot, whether it is covered, and its attached cards.
    layers: list[tuple[Card | None, int, bool, Cards]] = [(stack.habitat, 0, bool(stack.spots), ())]
    for index, spot in enumerate(stack.spots):
        layers.append((spot.food, index, spot.animal is not None, ()))
        layers.append((spot.animal, index, False, spot.attached))
    uncovered_first = sorted(layers, key=lambda layer: layer[2])
    found: list[Found] = []
    for card, index, covered, attached in uncovered_first:
        if card:
            nth = 1 + sum(other.card is card for other in found)
            address = CardAt(card.name, place, nth)
            found.append(Found(address, card, zoo, place.index, index, covered, attached))
    return found


def find(state: State, address: CardAt) -> Found:
    return next(found for found in cards_at(state, address.place) if found.address == address)


def replace_card(state: State, old: Found, new: Found | None) -> None:
    """Remove the card `old` from the table, and put `new`, if any, in exactly the same place."""
    card = new.card if new else None
    attached = new.attached if new else ()
    if old.zoo is None:
        buried = state.market[old.stack_or_pile_index][1:]
        state.market[old.stack_or_pile_index] = (card, *buried) if card else buried
        # An animal that moves to the marketplace loses its Babies and Fleas to the discard pile.
        state.discard = attached + state.discard
        return
    stack = state.zoos[old.zoo][old.stack_or_pile_index]
    if old.card.kind == "habitat":
        stack = stack.with_habitat(card)
    elif old.card.kind == "food":
        stack = stack.with_spot(old.spot, Spot(card) if card else None)
    else:
        food = stack.spots[old.spot].food
        stack = stack.with_spot(old.spot, Spot(food, card, attached) if food or card else None)
    state.set_stack(old.zoo, old.stack_or_pile_index, stack)


def check_placing(state: State, card: Card, place: Place) -> Verdict:
    """Refuse unless `place` is a stack in the deciding player's zoo, and the card fits there."""
    if isinstance(place, Pile) or place.zoo is not None:
        return Refusal("not-your-zoo", Message("The {card} must go into your own zoo.", card=card))
    stack = stack_at(state, place)
    refusal_code = exhibit.objection(stack, card)
    return refusal_code and objections.refusal(refusal_code, stack, card, label(state, place))


def check_exists(state: State, thing: object) -> Verdict:
    """Refuse a pile, player, stack or card that does not exist. Any other value passes."""
    match thing:
        case Pile(index) if not 0 <= index < state.setup.piles:
            reason: Message = Counted(
                "There is no {pile}: the marketplace has {count} pile.",
                "There is no {pile}: the marketplace has {count} piles.",
                state.setup.piles,
                pile=str(thing),
            )
        case Player(seat) | StackAt(_, int(seat)) if not 0 <= seat < len(state.hands):
            reason = Message("There is no player {player}.", player=str(Player(seat)))
        case StackAt(index, None) if thing not in own_stacks(state):
            reason = Message("Your zoo has no stack {number}.", number=index + 1)
        case StackAt(index, int(zoo)) if thing not in every_stack(state):
            owner = state.setup.zoo_name(zoo)
            reason = Message("{owner}'s zoo has no stack {number}.", owner=owner, number=index + 1)
        case CardAt(card, place, nth) if all(thing != found.address for found in on_table(state)):
            return no_such_card(state, card if nth == 1 else None, place)
        case _:
            return None
    return Refusal("not-there", reason)


def no_such_card(state: State, name: str | None, place: Place | None) -> Verdict:
    """The refusal for a card that is neither in a zoo nor on top of a marketplace pile.

    The refusal mentions `name` and `place` if they are given.
    """
    if refusal := check_exists(state, place):
        return refusal
    if place and name:
        reason = Message("There is no {card} within reach in {place}.")
    elif place:
        reason = Message("There is no such card within reach in {place}.")
    elif name:
        reason = Message("There is no {card} within reach in a zoo or on top of a pile.")
    else:
        reason = Message("There is no such card within reach in a zoo or on top of a pile.")
    card = state.card(name) if name else ""
    where = label(state, place) if place else ""
    return Refusal("not-there", reason.fill(card=card, place=where))
