"""What a move can target on the table: places (stacks and marketplace piles) and their cards."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ..core.message import Counted, Message
from ..core.refusal import Refusal
from . import exhibit, stacking_refusals
from .cards import Card, Cards
from .exhibit import Spot, Stack
from .moves import CardAt, Pile, Place, Player, StackAt
from .refusals import Verdict
from .state import State


class TableCard(NamedTuple):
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
        return Spot(food=None, animal=self.card, attached=self.attached).worth


class _Layer(NamedTuple):
    """A stack's habitat, one of its food cards or one of its animals."""

    card: Card
    spot_index: int = 0
    covered: bool = False
    attached: Cards = ()
    # Tells equal cards in one stack apart: 1 for the first Meat, and 2 for the second.
    nth: int = 1


def zoo_index_at(state: State, place: StackAt) -> int:
    """The index of the stack's zoo. A `StackAt` with no zoo is in the deciding player's own."""
    return state.own_zoo_index if place.zoo is None else place.zoo


def stack_at(state: State, place: StackAt) -> Stack:
    return state.zoos[zoo_index_at(state, place)][place.index]


def place_label(state: State, place: Place) -> Message:
    """The name of the place from the deciding player's point of view, such as `Ben's exhibit 2`."""
    if isinstance(place, Pile):
        return Message("pile {pile}", pile=str(place))
    owner = None if place.zoo is None else state.setup.zoo_name(place.zoo)
    return stack_label(stack_at(state, place).is_aviary, place.index + 1, owner)


def stack_label(is_aviary: bool, number: int, owner: str | None = None) -> Message:
    """`exhibit 2` or `aviary 2`, or `Ben's exhibit 2` if an owner is given."""
    if owner is None:
        template = Message("aviary {number}") if is_aviary else Message("exhibit {number}")
        return template.fill(number=number)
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
    return [Pile(index) for index in range(state.setup.pile_count)]


def cards_on_table(state: State) -> Iterator[TableCard]:
    """Every card that a move can target, in the zoos and on top of the piles."""
    places: list[Place] = [*every_stack(state), *piles(state)]
    for place in places:
        yield from cards_at(state, place)


def cards_at(state: State, place: Place) -> list[TableCard]:
    """A pile's top card, or a stack's habitat, food and animals (uncovered cards first)."""
    if isinstance(place, Pile):
        return [
            TableCard(
                CardAt(top_card.name, place), top_card, zoo=None, stack_or_pile_index=place.index
            )
            for top_card in state.market[place.index][:1]
        ]
    zoo = zoo_index_at(state, place)
    return [
        TableCard(CardAt(card.name, place, nth), card, zoo, place.index, spot, covered, attached)
        for card, spot, covered, attached, nth in _layers(stack_at(state, place))
    ]


# This is cached because the bots check every pair of cards that a boost could swap.
@lru_cache(maxsize=1 << 10)
def _layers(stack: Stack) -> tuple[_Layer, ...]:
    """The stack's habitat, food and animals, with the uncovered cards first."""
    layers = [_Layer(stack.habitat, covered=bool(stack.spots))] if stack.habitat else []
    for spot_index, spot in enumerate(stack.spots):
        if spot.food:
            layers.append(_Layer(spot.food, spot_index, covered=spot.animal is not None))
        if spot.animal:
            layers.append(_Layer(spot.animal, spot_index, attached=spot.attached))
    layers.sort(key=lambda layer: layer.covered)
    cards = [layer.card for layer in layers]
    return tuple(
        layer._replace(nth=1 + cards[:index].count(layer.card))
        for index, layer in enumerate(layers)
    )


def find_card(state: State, address: CardAt) -> TableCard:
    return next(found for found in cards_at(state, address.place) if found.address == address)


def replace_card(state: State, old: TableCard, new: TableCard | None) -> None:
    """Remove the card `old` from the table, and put `new`, if any, exactly where `old` was."""
    new_card = new.card if new else None
    attached = new.attached if new else ()
    if old.zoo is None:
        buried = state.market[old.stack_or_pile_index][1:]
        state.market[old.stack_or_pile_index] = (new_card, *buried) if new_card else buried
        # An animal that moves to the marketplace loses its Babies and Fleas to the discard pile.
        state.discard = attached + state.discard
        return
    stack = state.zoos[old.zoo][old.stack_or_pile_index]
    if old.card.kind == "habitat":
        stack = stack.with_habitat(new_card)
    elif old.card.kind == "food":
        stack = stack.with_spot(old.spot, Spot(food=new_card) if new_card else None)
    else:
        food = stack.spots[old.spot].food
        stack = stack.with_spot(
            old.spot, Spot(food, new_card, attached) if food or new_card else None
        )
    state.set_stack(old.zoo, old.stack_or_pile_index, stack)


def check_placing(state: State, card: Card, place: Place) -> Verdict:
    """Check that `place` is one of the deciding player's stacks, and that the card fits it."""
    if isinstance(place, Pile) or not place.is_own:
        return Refusal("not-your-zoo", Message("The {card} must go into your own zoo.", card=card))
    stack = stack_at(state, place)
    refusal_code = exhibit.stacking_refusal_code(stack, card)
    return refusal_code and stacking_refusals.refusal(
        refusal_code, stack, card, place_label(state, place)
    )


def check_exists(state: State, move_argument: object) -> Verdict:
    """Refuse a pile, player, stack or card that does not exist. Any other value passes."""
    match move_argument:
        case Pile(index) if not 0 <= index < state.setup.pile_count:
            reason: Message = Counted(
                "There is no {pile}: the marketplace has {count} pile.",
                "There is no {pile}: the marketplace has {count} piles.",
                state.setup.pile_count,
                pile=str(move_argument),
            )
        # `StackAt.zoo` is normally a zoo's index, which the parser looks up from the player's
        # number. If there is no such player, it holds the invalid seat number instead, to be
        # refused here.
        case Player(seat) | StackAt(zoo=int(seat)) if not 0 <= seat < len(state.hands):
            reason = Message("There is no player {player}.", player=str(Player(seat)))
        case StackAt(index, zoo=None) if move_argument not in own_stacks(state):
            reason = Message("Your zoo has no stack {number}.", number=index + 1)
        case StackAt(index, int(zoo)) if move_argument not in every_stack(state):
            owner = state.setup.zoo_name(zoo)
            reason = Message("{owner}'s zoo has no stack {number}.", owner=owner, number=index + 1)
        case CardAt(card_name, place, nth) if all(
            move_argument != found.address for found in cards_on_table(state)
        ):
            # A move might ask for a second Zebra in a stack that has only one. "There is no Zebra"
            # would then be false, so the refusal names the card only if `nth` is 1.
            return missing_card_refusal(state, card_name if nth == 1 else None, place)
        case _:
            return None
    return Refusal("not-there", reason)


def missing_card_refusal(state: State, card_name: str | None, place: Place | None) -> Verdict:
    """The refusal for a move that names a card that was not found.

    `place` is where the move said that the card was, or None if the move named no place.
    """
    if refusal := check_exists(state, place):
        return refusal
    if place and card_name:
        reason = Message("There is no {card} within reach in {place}.")
    elif place:
        reason = Message("There is no such card within reach in {place}.")
    elif card_name:
        reason = Message("There is no {card} within reach in a zoo or on top of a pile.")
    else:
        reason = Message("There is no such card within reach in a zoo or on top of a pile.")
    card = state.card(card_name) if card_name else ""
    place_name = place_label(state, place) if place else ""
    return Refusal("not-there", reason.fill(card=card, place=place_name))
