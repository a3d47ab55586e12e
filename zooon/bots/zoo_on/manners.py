"""Detects moves that look foolish to a person, so that bots can avoid those moves."""

from ...engine.zoo_on.boosts import BOOSTS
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
from ...engine.zoo_on.projects import missing
from ...engine.zoo_on.state import State

# A zoo with this many bare enclosures (those with no habitat) does not need another.
MAX_BARE_ENCLOSURES = 3


def resigned_zoos(state: State) -> list[int]:
    """The zoos whose owners have all resigned, excluding the deciding player's zoo."""
    return [
        zoo
        for zoo in range(state.setup.zoo_count)
        if zoo != state.own_zoo_index
        and all(seat in state.resigned for seat in state.setup.owners(zoo))
    ]


def is_needless_attack(state: State, move: ZooOnMove) -> bool:
    """Whether a move harms a resigned zoo without changing the deciding player's zoo."""
    if not (state.resigned and isinstance(move, PlayBoost)):
        return False
    boost = BOOSTS[move.card]
    if boost is MAINTENANCE and isinstance(move, PlayOnRival):
        return state.setup.zoo_of(move.rival.seat) in resigned_zoos(state)
    attacks_card_or_stack = boost.is_attack and boost.targets_card_or_stack_on_table
    if not attacks_card_or_stack:
        return False
    after = state.copy()
    boost.play(after, move)
    harms_resigned_zoo = any(after.zoos[zoo] != state.zoos[zoo] for zoo in resigned_zoos(state))
    return harms_resigned_zoo and after.zoo == state.zoo


def is_one_enclosure_too_many(state: State, move: ZooOnMove) -> bool:
    """Whether a move draws or adds an enclosure when the zoo already has enough bare ones."""
    if state.setup.solo:
        # Solo has no Refresh, so a Build is never worse than discarding without building.
        return False
    if sum(stack.wants == "habitat" for stack in state.zoo) < MAX_BARE_ENCLOSURES:
        return False
    # Another enclosure is still useful if a project gives points for each enclosure (`need.each`),
    # or if a project needs more enclosures than the zoo has.
    for project in state.projects_of(state.own_zoo_index):
        for need in project.needs:
            if need.what == "enclosures" and (need.each or missing(need, state.zoo)):
                return False
    return isinstance(move, Build) or move in (DRAW_ENCLOSURE, StartStack(ENCLOSURE.name))
