"""The Baby and the Flea, which stay attached to an animal and change its points."""

from collections.abc import Iterable
from typing import ClassVar

from ...core.message import Message
from ...core.refusal import Refusal
from .. import cards
from ..moves import CardAt, PlayBoost
from ..places import find_card, place_label, replace_card
from ..refusals import Verdict
from ..state import Setup, State
from .boost import ActionBoost, ArgumentSpec, BoostEvent, Sighting
from .targetable_cards import check_target_kind, uncovered_cards


class Attach(PlayBoost):
    """The move that plays a Baby or a Flea on an animal."""

    animal: CardAt


class Attached(BoostEvent, kind="attached"):
    """A Baby or a Flea was played. `animal` holds the receiving animal's name and place."""

    card: str
    animal: Sighting

    is_boost_named_in_sentence = True

    def sentence(self, setup: Setup, reader: int | None) -> Message:
        return Message(
            "{player} played {card} on {animal} in {place}.",
            player=setup.players[self.seat],
            card=setup.cards.card_by_name[self.card],
            animal=setup.cards.card_by_name[self.animal.card],
            place=self.animal.place_name(setup, self.seat, reader),
        )

    def victims(self, setup: Setup) -> tuple[int, ...]:
        return self.animal.victims(setup, self.seat)


class Attachment(ActionBoost[Attach]):
    """A boost that is played on an animal in a zoo, and stays on that animal."""

    move_class = Attach
    argument_specs = (ArgumentSpec("card-at", Message("On which animal?")),)
    stays_on_table = True
    is_for_rival_zoos_only: ClassVar[bool] = False

    def candidates(self, state: State) -> Iterable[Attach]:
        return (Attach(self.card.name, animal) for animal in uncovered_cards(state, "animal"))

    def check(self, state: State, move: Attach) -> Verdict:
        animal = find_card(state, move.animal)
        is_in_marketplace = animal.zoo is None
        if is_in_marketplace:
            reason = Message("The {card} goes on an animal in a zoo, not in the marketplace.")
            return Refusal("wrong-target", reason.fill(card=self.card))
        if self.is_for_rival_zoos_only and animal.zoo == state.own_zoo_index:
            reason = Message("The {card} goes into another player's zoo.")
            return Refusal("own-zoo", reason.fill(card=self.card))
        return check_target_kind(self.card, "animal", animal)

    def describe(self, state: State, move: Attach) -> Message:
        return Message(
            "Put the {card} on the {animal} in {place}.",
            card=self.card,
            animal=state.card(move.animal.card),
            place=place_label(state, move.animal.place),
        )

    def play(self, state: State, move: Attach) -> None:
        animal = find_card(state, move.animal)
        animal_with_boost = animal._replace(attached=(*animal.attached, self.card))
        replace_card(state, animal, animal_with_boost)
        state.idle_turns = 0
        state.report(Attached, state.seat, self.card.name, Sighting.of(animal))


class Flea(Attachment):
    is_attack = True
    is_for_rival_zoos_only = True


BABY = Attachment(
    cards.BABY,
    Message("An animal in any zoo is worth 2 more."),
    Message("+2 on an animal"),
    always_goes_again=False,
    no_target_message=Message("The Baby needs an animal in a zoo."),
)
FLEA = Flea(
    cards.FLEA,
    Message("An animal in another player's zoo is worth 2 less. Go again."),
    Message("-2 on a rival, go again"),
    always_goes_again=True,
    no_target_message=Message("The Flea needs an animal in another player's zoo."),
)
