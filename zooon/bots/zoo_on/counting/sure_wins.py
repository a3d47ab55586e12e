"""Searches for a solo win that uses only visible cards, and so works whatever the deck holds.

A line is a sequence of moves. Each line is played out on the engine, so every line found does win.
The search may miss a win.

A scheme is a set of jobs that together reach the goal. A job is a list of cards to play on one
stack. Both are defined in `schemes.py`.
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
from .schemes import (
    EMPTY_ENCLOSURE,
    Job,
    Scheme,
    points_needed,
    schemes,
    turns_to_play,
    within_reach,
)

# The effort charged for each position searched. For scale, one search step in `schemes` costs 1.
POSITION_EFFORT = 10
# The order in which to discard cards that a scheme does not need: hardest to play first.
_DISCARD_ORDER = ("animal", "food", "habitat", "enclosure", "hidden")

# A move, and the part of the scheme that remains to be played after that move.
_MoveAndRest = tuple[ZooOnMove, Scheme]


def sure_wins(state: State, effort: Effort) -> Iterator[Line]:
    """Find winning lines, each shorter than the one before, for as long as the effort lasts."""
    if sum(card.points for card in within_reach(state)) < points_needed(state):
        return
    limit = most_turns_left(state)
    with suppress(TooHard):
        visible_schemes = schemes(state, unseen={}, effort=effort)
        for scheme in sorted(visible_schemes, key=lambda scheme: _fewest_turns(state, scheme)):
            if line := _search_line(state, scheme, limit, set(), effort):
                yield line
                limit = turns_in(line) - 1


def _missing_cards(state: State, scheme: Scheme) -> list[Card]:
    """The scheme's cards that are not in hand yet."""
    missing = [card for job in scheme for card in job.cards]
    for card in state.hand:
        if card in missing:
            missing.remove(card)
    return missing


def _fewest_turns(state: State, scheme: Scheme) -> int:
    """A lower bound on the turns needed to complete a scheme.

    The player must play all of the scheme's cards. The player must also draw each missing card from
    the marketplace, which takes one turn for that card and one for each card that lies above it.
    """
    depths = [
        min(pile.index(card) for pile in state.market if card in pile)
        for card in _missing_cards(state, scheme)
    ]
    return max(turns_to_play(scheme, state), max(depths, default=0) + 1)


def _search_line(
    state: State, scheme: Scheme, turns: int, tried: set[object], effort: Effort
) -> Line | None:
    """Search depth first for moves that complete the scheme within `turns` turns."""
    if state.phase == "over":
        return () if winners(state) else None
    turns = min(turns, most_turns_left(state))
    if _fewest_turns(state, scheme) > turns:
        return None
    pile_sizes = tuple(map(len, state.market))
    key = (
        state.phase,
        scheme,
        pile_sizes,
        EMPTY_ENCLOSURE in state.zoo,
        *sorted(card.name for card in state.hand),
    )
    if key in tried:
        return None
    tried.add(key)
    effort.spend(POSITION_EFFORT)
    if state.phase == "draw":
        options: Iterator[_MoveAndRest] = ((draw, scheme) for draw in _draws(state, scheme))
    else:
        options = _actions(state, scheme, has_spare_turn=turns_to_play(scheme, state) < turns)
        turns -= 1
    for move, rest in options:
        after = state.copy()
        turn.apply(after, move)
        if (line := _search_line(after, rest, turns, tried, effort)) is not None:
            return move, *line
    return None


def _draws(state: State, scheme: Scheme) -> list[ZooOnMove]:
    """The draws to try: piles that hold a missing card, shallowest first, then an enclosure."""
    missing = _missing_cards(state, scheme)
    depths = {}
    for index, pile in enumerate(state.market):
        if found := [pile.index(card) for card in missing if card in pile]:
            depths[Draw(Pile(index))] = min(found)
    fallback_draws = [DRAW_ENCLOSURE] if state.enclosures else legal.draws(state)
    return [*sorted(depths, key=depths.__getitem__), *fallback_draws]


def _actions(state: State, scheme: Scheme, has_spare_turn: bool) -> Iterator[_MoveAndRest]:
    """The actions to try: the scheme's plays, then moves that get an enclosure or use up a turn."""
    for at, (stack, (card, *later_cards), points) in enumerate(scheme):
        if card in state.hand and stack in state.zoo:
            rest_of_job = (
                [Job(stack.add(card), tuple(later_cards), points - card.points)]
                if later_cards
                else []
            )
            move = Develop(card.name, StackAt(state.zoo.index(stack)))
            yield move, (*scheme[:at], *rest_of_job, *scheme[at + 1 :])
    lacks_enclosure = sum(job.stack is EMPTY_ENCLOSURE for job in scheme) > state.zoo.count(
        EMPTY_ENCLOSURE
    )
    if not (has_spare_turn or lacks_enclosure):
        return
    spare = Counter(state.hand) - Counter(card for job in scheme for card in job.cards)
    new_stacks = [StartStack(ENCLOSURE.name)] if spare[ENCLOSURE] else []
    idle_plays = _idle_play(state, scheme, spare)
    discard_candidates = [card for card in spare if card is not FACE_DOWN] or state.hand
    worst = min(discard_candidates, key=lambda card: _DISCARD_ORDER.index(card.kind))
    discards = [] if worst is FACE_DOWN else _discards(state, scheme, worst)
    moves: list[ZooOnMove]
    if not lacks_enclosure:
        moves = [*idle_plays, *new_stacks, *discards]
    elif new_stacks:
        moves = [*new_stacks, *idle_plays, *discards]
    else:
        # The hand has no spare enclosure, so only a Build can add an enclosure to the zoo. The
        # moves in `discards` are Builds while the enclosure pile lasts, so try those moves first.
        moves = [*discards, *idle_plays]
    for other_move in moves:
        yield other_move, scheme


def _idle_play(state: State, scheme: Scheme, spare: Counter[Card]) -> list[Develop]:
    """At most one play of an unneeded card on an unneeded stack.

    Such a play uses up a turn. Unlike a discard, it does not cover a marketplace card.
    """
    for stack in Counter(state.zoo) - Counter(job.stack for job in scheme):
        for card in spare:
            if stack.takes(card):
                return [Develop(card.name, StackAt(state.zoo.index(stack)))]
    return []


def _discards(state: State, scheme: Scheme, card: Card) -> list[ZooOnMove]:
    """The moves that discard this card, the least harmful first.

    Each move is a Build, which also adds an enclosure, unless the enclosure pile is empty.

    Prefer a pile that holds none of the scheme's missing cards, and then a short pile. An empty
    pile is best. A pile that stays empty is refilled from the deck, and a smaller deck leaves the
    player fewer turns.
    """
    missing = _missing_cards(state, scheme)

    def harm(index: int) -> tuple[bool, int]:
        pile = state.market[index]
        return any(buried in missing for buried in pile), len(pile)

    move_class = Build if state.enclosures else Discard
    return [move_class(card.name, Pile(at)) for at in sorted(range(len(state.market)), key=harm)]
