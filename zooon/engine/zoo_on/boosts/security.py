"""The Security boost, which guards one exhibit so that its cards cannot be stolen or swapped."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from ...core.message import Message
from ...core.refusal import Refusal
from .. import cards
from ..moves import PlayBoost, StackAt
from ..places import every_stack, place_label, stack_at, zoo_index_at
from ..refusals import Verdict
from ..state import Setup, State
from .boost import ActionBoost, ArgumentSpec, BoostEvent, stack_name_for_reader


class Guard(PlayBoost):
    """Play Security on `stack`."""

    stack: StackAt


class Secured(BoostEvent, kind="secured"):
    """Security was played on an exhibit. `zoo` counts from 0, and `stack` counts from 1."""

    zoo: int
    stack: int

    json_key_by_field: ClassVar[Mapping[str, str]] = {"stack": "number"}
    is_boost_named_in_sentence = True

    def changed_places(self, setup: Setup) -> list[tuple[int | None, int]]:
        return [(self.zoo, self.stack)]

    def sentence(self, setup: Setup, reader: int | None) -> Message:
        return Message(
            "{player} played Security on {place}.",
            player=setup.players[self.seat],
            place=stack_name_for_reader(
                setup, self.zoo, self.stack, is_aviary=False, actor=self.seat, reader=reader
            ),
        )


class Security(ActionBoost[Guard]):
    move_class = Guard
    argument_specs = (ArgumentSpec(kind="stack", question=Message("On which exhibit?")),)
    stays_on_table = True

    def candidates(self, state: State) -> Iterable[Guard]:
        return (Guard(self.card.name, stack) for stack in every_stack(state))

    def check(self, state: State, move: Guard) -> Verdict:
        stack_label = place_label(state, move.stack)
        if move.stack not in every_stack(state) or stack_at(state, move.stack).is_aviary:
            reason = Message(
                "Security goes on an exhibit, and {place} is not one.", place=stack_label
            )
            return Refusal("wrong-target", reason)
        if stack_at(state, move.stack).security:
            return Refusal(
                "secured", Message("Security already guards {place}.", place=stack_label)
            )
        return None

    def describe(self, state: State, move: Guard) -> Message:
        return Message(
            "Guard {place}, so that no card can leave it.", place=place_label(state, move.stack)
        )

    def play(self, state: State, move: Guard) -> None:
        zoo_index = zoo_index_at(state, move.stack)
        stack_index = move.stack.index
        state.set_stack(zoo_index, stack_index, stack_at(state, move.stack).guarded())
        state.idle_turns = 0
        state.report(Secured, state.seat, zoo_index, stack_index + 1)


SECURITY = Security(
    cards.SECURITY,
    Message("No card can be stolen or swapped out of one exhibit. Go again."),
    Message("guard exhibit, go again"),
    always_goes_again=True,
    no_target_message=Message("The Security needs an exhibit to guard."),
)
