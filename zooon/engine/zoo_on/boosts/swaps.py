"""The boosts that swap two cards on the table: the Poacher, Geologist and Nutritionist."""

from collections.abc import Iterable
from itertools import combinations
from typing import ClassVar

from ...core.message import Message
from ...core.refusal import Refusal
from .. import exhibit, stacking_refusals
from ..cards import Kind, action_card
from ..moves import CardAt, PlayBoost
from ..places import TableCard, find_card, place_label, replace_card
from ..refusals import Verdict
from ..state import Setup, State
from .boost import ActionBoost, ArgumentSpec, BoostEvent, Sighting
from .targetable_cards import check_removable, uncovered_cards


class Swap(PlayBoost):
    """The move that plays a Poacher, Geologist or Nutritionist."""

    one: CardAt
    other: CardAt


class Swapped(BoostEvent, kind="swapped"):
    """The event of a swap. Each `Sighting` holds a card's name and its location before the swap."""

    one: Sighting
    other: Sighting

    def sentence(self, setup: Setup, reader: int | None) -> Message:
        return Message(
            "{player} swapped {one} in {here} with {other} in {there}.",
            player=setup.players[self.seat],
            one=setup.cards.card_by_name[self.one.card],
            here=self.one.place_name(setup, self.seat, reader),
            other=setup.cards.card_by_name[self.other.card],
            there=self.other.place_name(setup, self.seat, reader),
        )

    def arrivals(self, setup: Setup) -> list[Sighting]:
        """The two cards at their new locations."""
        one, other = self.one, self.other
        return [
            Sighting(one.card, other.zoo, other.number),
            Sighting(other.card, one.zoo, one.number),
        ]

    def victims(self, setup: Setup) -> tuple[int, ...]:
        """The seats of the opponents whose zoos held either card."""
        return self.one.victims(setup, self.seat) + self.other.victims(setup, self.seat)


class SwapBoost(ActionBoost[Swap]):
    is_attack = True
    move_class = Swap
    argument_specs = (
        ArgumentSpec("card-at", Message("Swap which card?")),
        ArgumentSpec("card-at", Message("Swap it with which?")),
    )
    last_two_arguments_are_unordered = True
    # What the boost swaps: "animal" (which includes birds), "habitat" or "food".
    swapped_kind: ClassVar[Kind]

    def candidates(self, state: State) -> Iterable[Swap]:
        pairs = combinations(uncovered_cards(state, self.swapped_kind), 2)
        return (Swap(self.card.name, one, other) for one, other in pairs)

    def check(self, state: State, move: Swap) -> Verdict:
        one, other = find_card(state, move.one), find_card(state, move.other)
        for found in (one, other):
            if refusal := check_removable(state, self.card, self.swapped_kind, found):
                return refusal
        are_both_in_market = one.zoo is None and other.zoo is None
        if are_both_in_market:
            return Refusal("both-in-market", Message("Two marketplace cards cannot be swapped."))
        if move.one.place == move.other.place:
            return Refusal("same-stack", Message("The two cards must be in different stacks."))
        if refusal := _check_arrival(state, arriving=one, leaving=other):
            return refusal
        return _check_arrival(state, arriving=other, leaving=one)

    def describe(self, state: State, move: Swap) -> Message:
        return Message(
            "Swap the {one} in {here} with the {other} in {there}.",
            one=state.card(move.one.card),
            here=place_label(state, move.one.place),
            other=state.card(move.other.card),
            there=place_label(state, move.other.place),
        )

    def play(self, state: State, move: Swap) -> None:
        one, other = find_card(state, move.one), find_card(state, move.other)
        replace_card(state, old=one, new=other)
        replace_card(state, old=other, new=one)
        state.report(Swapped, state.seat, Sighting.of(one), Sighting.of(other))


def _check_arrival(state: State, arriving: TableCard, leaving: TableCard) -> Verdict:
    """Refuse if `arriving` is an animal that could not live in the spot that `leaving` vacates."""
    # `zoo` is None for a card in the marketplace, where any animal may go.
    if leaving.zoo is None or not arriving.card.is_animal_or_bird:
        return None
    vacated_stack = state.zoos[leaving.zoo][leaving.stack_or_pile_index].vacated(leaving.spot)
    refusal_code = exhibit.stacking_refusal_code_at(vacated_stack, leaving.spot, arriving.card)
    if refusal_code is None:
        return None
    stack_name = place_label(state, leaving.address.place)
    return stacking_refusals.refusal(refusal_code, vacated_stack, arriving.card, stack_name)


class Poacher(SwapBoost):
    swapped_kind = "animal"

    def goes_again(self, state: State, move: Swap) -> bool:
        return not (move.one.place.is_own or move.other.place.is_own)


class Geologist(SwapBoost):
    swapped_kind = "habitat"


class Nutritionist(SwapBoost):
    swapped_kind = "food"


POACHER = Poacher(
    action_card("poacher"),
    text=Message(
        "Swap two animals between stacks, or with the marketplace. Each must fit where it lands. "
        "Go again if neither was yours."
    ),
    brief=Message("swap two animals"),
    always_goes_again=False,
    no_target_message=Message(
        "The Poacher needs two animals that could live in each other's place."
    ),
)
GEOLOGIST = Geologist(
    action_card("geologist"),
    text=Message(
        "Swap two uncovered habitats between two exhibits, or an exhibit and the marketplace. "
        "Go again."
    ),
    brief=Message("swap habitats, go again"),
    always_goes_again=True,
    no_target_message=Message(
        "The Geologist needs an uncovered habitat in a zoo, and another to swap it with."
    ),
)
NUTRITIONIST = Nutritionist(
    action_card("nutritionist"),
    text=Message(
        "Swap two uncovered food cards between two exhibits, or an exhibit and the marketplace. "
        "Go again."
    ),
    brief=Message("swap food, go again"),
    always_goes_again=True,
    no_target_message=Message(
        "The Nutritionist needs uncovered food in a zoo, and more elsewhere to swap it with."
    ),
)
