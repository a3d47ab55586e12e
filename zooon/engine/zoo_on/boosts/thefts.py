"""The Rogue, the Developer and the Magpie, which steal a card into the player's zoo."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from ...core.message import Message
from ...core.refusal import Refusal
from ..cards import Kind, action_card
from ..moves import CardAt, PlayBoost, StackAt
from ..places import check_placing, find_card, own_stacks, place_label, replace_card, stack_at
from ..refusals import Verdict
from ..state import Setup, State
from .boost import ActionBoost, ArgumentSpec, BoostEvent, Sighting
from .targetable_cards import check_removable, uncovered_cards

# The most that a stolen animal may be worth, counting its Babies and Fleas.
MAX_STOLEN_WORTH = 6


class Steal(PlayBoost):
    """The move that steals the card `loot`, and puts it on `stack` in the thief's zoo."""

    loot: CardAt
    stack: StackAt


class Stole(BoostEvent, kind="stole"):
    """The event that reports a theft."""

    # The stolen card, and where it was taken from.
    loot: Sighting
    # The number, counted from 1, of the thief's stack that received the card.
    stack: int

    json_key_by_field: ClassVar[Mapping[str, str]] = {"stack": "number"}

    def sentence(self, setup: Setup, reader: int | None) -> Message:
        return Message(
            "{player} stole {card} from {place}.",
            player=setup.players[self.seat],
            card=setup.cards.card_by_name[self.loot.card],
            place=self.loot.place_name(setup, self.seat, reader),
        )

    def arrivals(self, setup: Setup) -> list[Sighting]:
        return [Sighting(self.loot.card, setup.zoo_of(self.seat), self.stack)]

    def changed_places(self, setup: Setup) -> list[tuple[int | None, int]]:
        return [*super().changed_places(setup), (setup.zoo_of(self.seat), self.stack)]

    def victims(self, setup: Setup) -> tuple[int, ...]:
        return self.loot.victims(setup, self.seat)


class Theft(ActionBoost[Steal]):
    """A boost that steals a card from the marketplace, or from a zoo that is ahead on points."""

    is_attack = True
    move_class = Steal
    argument_specs = (
        ArgumentSpec("card-at", Message("Steal which card?")),
        ArgumentSpec("stack", Message("Put it where?")),
    )
    # The kind of card that the boost steals. "animal" includes birds.
    stolen_kind: ClassVar[Kind]

    def candidates(self, state: State) -> Iterable[Steal]:
        stealable = [
            loot
            for loot in uncovered_cards(state, self.stolen_kind)
            if self._refusal_to_steal(state, loot) is None
        ]
        return (
            Steal(self.card.name, loot, stack) for loot in stealable for stack in own_stacks(state)
        )

    def check(self, state: State, move: Steal) -> Verdict:
        loot_card = state.card(move.loot.card)
        return self._refusal_to_steal(state, move.loot) or check_placing(
            state, loot_card, move.stack
        )

    def _refusal_to_steal(self, state: State, loot: CardAt) -> Verdict:
        table_card = find_card(state, loot)
        if table_card.zoo == state.own_zoo_index:
            return Refusal("own-zoo", Message("You cannot steal from your own zoo."))
        if refusal := check_removable(state, self.card, self.stolen_kind, table_card):
            return refusal
        zoo = table_card.zoo
        if zoo is not None and state.points(zoo) <= state.points(state.own_zoo_index):
            reason = Message(
                "You may steal only from a zoo with more points than yours, so not {owner}'s.",
                owner=state.setup.zoo_name(zoo),
            )
            return Refusal("not-a-leader", reason)
        if table_card.worth > MAX_STOLEN_WORTH:
            reason = Message(
                "The {card} is worth {worth}, and the limit is {limit}.",
                card=table_card.card,
                worth=table_card.worth,
                limit=MAX_STOLEN_WORTH,
            )
            return Refusal("too-valuable", reason)
        return None

    def describe(self, state: State, move: Steal) -> Message:
        return Message(
            "Steal the {card} from {place}, and put it in {stack}.",
            card=state.card(move.loot.card),
            place=place_label(state, move.loot.place),
            stack=place_label(state, move.stack),
        )

    def play(self, state: State, move: Steal) -> None:
        table_card = find_card(state, move.loot)
        replace_card(state, old=table_card, new=None)
        stack_with_loot = stack_at(state, move.stack).add(table_card.card, table_card.attached)
        state.set_stack(state.own_zoo_index, move.stack.index, stack_with_loot)
        # Too many idle turns end the game, but a theft counts as progress.
        state.idle_turns = 0
        state.report(Stole, state.seat, Sighting.of(table_card), move.stack.index + 1)


class Rogue(Theft):
    stolen_kind = "animal"


class Developer(Theft):
    stolen_kind = "habitat"


class Magpie(Theft):
    stolen_kind = "food"


ROGUE = Rogue(
    action_card("rogue"),
    Message(
        "Steal an animal worth 6 or less, from the marketplace or a zoo with more points than "
        "yours, straight into your zoo."
    ),
    Message("steal a small animal"),
    always_goes_again=False,
    no_target_message=Message(
        "The Rogue needs an animal worth 6 or less that fits your zoo now, from the marketplace "
        "or a zoo with more points than yours."
    ),
)
DEVELOPER = Developer(
    action_card("developer"),
    Message(
        "Steal an uncovered habitat, from the marketplace or a zoo with more points than yours, "
        "straight into your zoo."
    ),
    Message("steal a habitat"),
    always_goes_again=False,
    no_target_message=Message(
        "The Developer needs an empty enclosure of yours, and an uncovered habitat from the "
        "marketplace or a zoo with more points than yours."
    ),
)
MAGPIE = Magpie(
    action_card("magpie"),
    Message(
        "Steal uncovered food, from the marketplace or a zoo with more points than yours, "
        "straight into your zoo."
    ),
    Message("steal food"),
    always_goes_again=False,
    no_target_message=Message(
        "The Magpie needs an exhibit of yours that takes food, and uncovered food from the "
        "marketplace or a zoo with more points than yours."
    ),
)
