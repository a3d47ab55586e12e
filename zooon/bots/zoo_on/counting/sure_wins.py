"""A way to win a solo game with the cards in sight, whatever the deck holds.

Each line is played out on the engine, so one that is found does win. One can be missed.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from ....engine.zoo_on import legal, turn
from ....engine.zoo_on.cards import ENCLOSURE, FACE_DOWN, Card
from ....engine.zoo_on.market import most_turns_left
from ....engine.zoo_on.moves import (
    DRAW_ENCLOSURE,
    Build,
    Develop,
    Discard,
    Draw,
    Line,
    Pile,
    StackAt,
    StartStack,
    ZooOnMove,
    turns_in,
)
from ....engine.zoo_on.scoring import winners
from ....engine.zoo_on.state import State
from .effort import Effort, TooHard
from .schemes import BARE, Job, Scheme, plays_in, points_needed, schemes, within_reach

# What a position costs, next to a step in listing the schemes.
POSITION_EFFORT = 10
# Of the cards that a scheme has no use for, those least likely to be playable are given up first.
_GIVEN_UP_FIRST = ("animal", "food", "habitat", "enclosure", "hidden")

# A move, and what is left of the scheme after it.
_MoveAndRest = tuple[ZooOnMove, Scheme]


def sure_wins(state: State, effort: Effort) -> Iterator[Line]:
    """Find winning lines, each shorter than the one before, for as long as the effort lasts."""
    if sum(card.points for card in within_reach(state)) < points_needed(state):
        return
    limit = most_turns_left(state)
    with suppress(TooHard):
        in_sight = schemes(state, {}, effort)
        for scheme in sorted(in_sight, key=lambda scheme: _fewest_turns(state, scheme)):
            if line := _follow(state, scheme, limit, set(), effort):
                yield line
                limit = turns_in(line) - 1


def _missing(state: State, scheme: Scheme) -> list[Card]:
    """The scheme's cards that are not in hand yet."""
    missing = [card for job in scheme for card in job.cards]
    for card in state.hand:
        if card in missing:
            missing.remove(card)
    return missing


def _fewest_turns(state: State, scheme: Scheme) -> int:
    """The turns that a scheme takes at least, to play its cards and to dig out the deepest."""
    depths = [
        min(pile.index(card) for pile in state.market if card in pile)
        for card in _missing(state, scheme)
    ]
    return max(plays_in(scheme, state), max(depths, default=0) + 1)


def _follow(
    state: State, scheme: Scheme, turns: int, tried: set[object], effort: Effort
) -> Line | None:
    """Find moves that carry out the scheme within so many turns, depth first."""
    if state.phase == "over":
        return () if winners(state) else None
    turns = min(turns, most_turns_left(state))
    if _fewest_turns(state, scheme) > turns:
        return None
    sizes = tuple(map(len, state.market))
    key = state.phase, scheme, sizes, BARE in state.zoo, *sorted(card.name for card in state.hand)
    if key in tried:
        return None
    tried.add(key)
    effort.spend(POSITION_EFFORT)
    if state.phase == "draw":
        steps: Iterator[_MoveAndRest] = ((draw, scheme) for draw in _draws(state, scheme))
    else:
        steps = _actions(state, scheme, has_spare_turn=plays_in(scheme, state) < turns)
        turns -= 1
    for move, rest in steps:
        after = state.copy()
        turn.apply(after, move)
        if (line := _follow(after, rest, turns, tried, effort)) is not None:
            return move, *line
    return None


def _draws(state: State, scheme: Scheme) -> list[ZooOnMove]:
    """The draws to try: each pile with a missing card, the nearest first, and then an enclosure."""
    missing = _missing(state, scheme)
    depths = {}
    for index, pile in enumerate(state.market):
        if found := [pile.index(card) for card in missing if card in pile]:
            depths[Draw(Pile(index))] = min(found)
    idle_draws = [DRAW_ENCLOSURE] if state.enclosures else legal.draws(state)
    return [*sorted(depths, key=depths.__getitem__), *idle_draws]


def _actions(state: State, scheme: Scheme, has_spare_turn: bool) -> Iterator[_MoveAndRest]:
    """The actions to try: the scheme's own plays, and then ways to use up a turn and a card."""
    for at, (stack, (card, *later), points) in enumerate(scheme):
        if card in state.hand and stack in state.zoo:
            left = [Job(stack.add(card), tuple(later), points - card.points)] if later else []
            move = Develop(card.name, StackAt(state.zoo.index(stack)))
            yield move, (*scheme[:at], *left, *scheme[at + 1 :])
    lacks_enclosure = sum(job.stack is BARE for job in scheme) > state.zoo.count(BARE)
    if not (has_spare_turn or lacks_enclosure):
        return
    spare = Counter(state.hand) - Counter(card for job in scheme for card in job.cards)
    new_stacks = [StartStack(ENCLOSURE.name)] if spare[ENCLOSURE] else []
    idle_plays = _idle_play(state, scheme, spare)
    held = [card for card in spare if card is not FACE_DOWN] or state.hand
    worst = min(held, key=lambda card: _GIVEN_UP_FIRST.index(card.kind))
    discards = [] if worst is FACE_DOWN else _discards(state, scheme, worst)
    moves: list[ZooOnMove]
    if not lacks_enclosure:
        moves = [*idle_plays, *new_stacks, *discards]
    elif new_stacks:
        moves = [*new_stacks, *idle_plays, *discards]
    else:
        # With no enclosure in hand, a Build is the way to one.
        moves = [*discards, *idle_plays]
    for other_move in moves:
        yield other_move, scheme


def _idle_play(state: State, scheme: Scheme, spare: Counter[Card]) -> list[Develop]:
    """A play of a spare card on a spare stack, which buries nothing as a discard would."""
    for stack in Counter(state.zoo) - Counter(job.stack for job in scheme):
        for card in spare:
            if stack.takes(card):
                return [Develop(card.name, StackAt(state.zoo.index(stack)))]
    return []


def _discards(state: State, scheme: Scheme, card: Card) -> list[ZooOnMove]:
    """The moves that give up a card, the least harmful first.

    A pile with no missing card is best, and of those an empty one, which spares the deck.
    """
    missing = _missing(state, scheme)

    def harm(index: int) -> tuple[bool, int]:
        pile = state.market[index]
        return any(buried in missing for buried in pile), len(pile)

    kind = Build if state.enclosures else Discard
    return [kind(card.name, Pile(at)) for at in sorted(range(len(state.market)), key=harm)]
