"""Detects moves that look foolish to a person, so that bots can avoid them."""

from ...engine.zoo_on.boosts import ACTION_BOOST_BY_NAME
from ...engine.zoo_on.boosts.maintenance import MAINTENANCE
from ...engine.zoo_on.cards import ENCLOSURE
from ...engine.zoo_on.moves import (
    DRAW_ENCLOSURE,
    Build,
    PlayBoost,
    PlayOnRival,
    StartStack,
    ZooOnMove,
)
from ...engine.zoo_on.projects import missing_count
from ...engine.zoo_on.state import State

# A bare enclosure is one with no habitat.
ENOUGH_BARE_ENCLOSURES = 3


def resigned_zoo_indexes(state: State) -> list[int]:
    """The indexes of the rival zoos whose owners have all resigned."""
    return [
        zoo_index
        for zoo_index in range(state.setup.zoo_count)
        if zoo_index != state.own_zoo_index
        and all(seat in state.resigned for seat in state.setup.owners(zoo_index))
    ]


def is_needless_attack(state: State, move: ZooOnMove) -> bool:
    """Whether a move harms a resigned zoo without changing the deciding player's zoo."""
    if not (state.resigned and isinstance(move, PlayBoost)):
        return False
    boost = ACTION_BOOST_BY_NAME[move.card]
    if boost is MAINTENANCE and isinstance(move, PlayOnRival):
        return state.setup.zoo_of(move.rival.seat) in resigned_zoo_indexes(state)
    attacks_card_or_stack = boost.is_attack and boost.targets_card_or_stack_on_table
    if not attacks_card_or_stack:
        return False
    state_after = state.copy()
    boost.play(state_after, move)
    harms_resigned_zoo = any(
        state_after.zoos[index] != state.zoos[index] for index in resigned_zoo_indexes(state)
    )
    is_own_zoo_unchanged = state_after.zoo == state.zoo
    return harms_resigned_zoo and is_own_zoo_unchanged


def is_one_enclosure_too_many(state: State, move: ZooOnMove) -> bool:
    """Whether a move draws or adds an enclosure when the zoo already has enough bare ones."""
    if state.setup.solo:
        # A solo player who does not Develop must discard anyway, so a Build costs nothing extra.
        return False
    bare_enclosure_count = sum(stack.wants == "habitat" for stack in state.zoo)
    if bare_enclosure_count < ENOUGH_BARE_ENCLOSURES:
        return False
    for project in state.projects_of(state.own_zoo_index):
        for need in project.needs:
            # Another enclosure is useful if the project scores per enclosure, or requires more.
            if need.what == "enclosures" and (need.each or missing_count(need, state.zoo)):
                return False
    return isinstance(move, Build) or move in (DRAW_ENCLOSURE, StartStack(ENCLOSURE.name))
