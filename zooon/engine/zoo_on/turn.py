"""Carrying out a move, and moving play on to the next decision."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from ..core.event import Event
from ..core.notation import Move
from . import market, moves
from .boosts import BOOSTS, card_boosts
from .cards import ENCLOSURE, HAND_SIZE, MAINTENANCE, Card
from .exhibit import Stack
from .places import Pile, Place
from .scoring import anyone_at_goal, seat_points
from .state import State

IDLE_TURNS_EACH = 20


def apply(state: State, move: Move) -> None:
    _VERBS[move.verb](state, *move.args)


def _keep(state: State, name: str) -> None:
    own, project = state.own, state.setup.cards.projects[name]
    state.projects = (*state.projects[:own], project, *state.projects[own + 1 :])
    state.offers = (*state.offers[:own], (), *state.offers[own + 1 :])
    state.tell("kept", project=name)
    if not _ask_for_project(state):
        if state.next_project:
            state.shared_project, state.next_project = state.next_project, None
            state.announce("shared-project", project=state.shared_project.name)
        state.seat = state.first
        if not _open_turn(state):
            _end_turn(state)


def _ask_for_project(state: State) -> bool:
    seats = len(state.hands)
    for step in range(seats):
        seat = (state.seat + step) % seats
        if state.offers[state.setup.zoo_of(seat)]:
            state.seat, state.phase = seat, "keep"
            return True
    return False


def _draw(state: State, source: str | Pile) -> None:
    state.phase = "action"
    if source == "deck":
        _deal_to_hand(state, "drew")
        return
    if isinstance(source, Pile):
        pile = state.market[source.index]
        card, state.market[source.index] = pile[0], pile[1:]
        state.tell("took", card=card.name, pile=source.index + 1)
    else:
        card = ENCLOSURE
        state.enclosures -= 1
        state.tell("took", card=card.name, pile=None)
    state.hands[state.seat] += (card,)


def _deal_to_hand(state: State, kind: str) -> bool:
    card, seat = market.deal(state), state.seat
    if card:
        state.hands[seat] += (card,)
        state.events.append(_dealt(kind, seat, card.name))
    return card is not None


def _play(state: State, name: str, *args: Any) -> None:
    card = state.spend(name)
    if card.kind == "action":
        _boost(state, card, *args)
    else:
        _develop(state, card, *args)


def _develop(state: State, card: Card, place: Place | None = None) -> None:
    before = seat_points(state) if card.points else None
    index = place.index if place else len(state.zoo)
    state.set_stack(state.own, index, state.zoo[index].add(card) if place else Stack(card))
    state.idle_turns = 0
    state.tell("placed", card=card.name, number=index + 1)
    if before is None or not _score(state, before):
        _end_turn(state)


def _boost(state: State, card: Card, *args: Any) -> None:
    boost, before = BOOSTS[card.name], seat_points(state)
    state.tell("boosted", card=card.name)
    boost.play(state, card, *args)
    if state.phase != "action":
        return  # A Scout or a Visitor has a second half.
    if not boost.stays:
        state.discard = (card, *state.discard)
    if not _score(state, before):
        _end_turn(state, again=boost.goes_again(state, *args))


def _order(state: State, *order: str) -> None:
    card_boosts.put_back(state, order)
    _finish_boost(state, "scout")


def _trade(state: State, take: str, give: str) -> None:
    card_boosts.trade(state, take, give)
    _finish_boost(state, "visitor")


def _finish_boost(state: State, name: str) -> None:
    state.discard = (state.setup.cards.named[name], *state.discard)
    _end_turn(state, again=BOOSTS[name].again)


def _put_on_pile(state: State, name: str, pile: Pile) -> None:
    state.market[pile.index] = (state.spend(name), *state.market[pile.index])
    state.events.append(_discarded(state.seat, name, pile.index))


def _build(state: State, name: str, pile: Pile) -> None:
    _put_on_pile(state, name, pile)
    state.enclosures -= 1
    state.zoos[state.own] += (Stack(ENCLOSURE),)
    state.idle_turns = 0
    state.tell("built", number=len(state.zoo))
    _end_turn(state)


def _discard(state: State, name: str, pile: Pile) -> None:
    _put_on_pile(state, name, pile)
    if state.setup.solo:
        _end_turn(state)
    else:
        state.phase = "refresh"


def _refill(state: State) -> None:
    while len(state.hands[state.seat]) < HAND_SIZE and _deal_to_hand(state, "refilled"):
        pass
    _end_turn(state)


def _refresh(state: State, *args: Any) -> None:
    for name, pile in zip(args[::2], args[1::2], strict=True):
        _discard(state, name, pile)
    _refill(state)


_VERBS: dict[str, Callable[..., None]] = {
    "keep": _keep,
    "draw": _draw,
    "play": _play,
    "build": _build,
    "discard": _discard,
    "refill": _refill,
    "refresh": _refresh,
    "order": _order,
    "trade": _trade,
}


def begin(state: State) -> None:
    """Bring a state that has just been set up to its first decision."""
    if _ends_at_once(state) or _ask_for_project(state):
        return
    if not _open_turn(state, has_drawn=state.phase == "action"):
        _end_turn(state)


def _score(state: State, before: list[int]) -> bool:
    """Report any change on the point trail. True if it has ended the game."""
    scores = seat_points(state)
    if scores == before:
        return False
    state.tell("scored", round=state.round, scores=scores, before=before)
    return _ends_at_once(state)


def _ends_at_once(state: State) -> bool:
    if (state.setup.advanced or state.setup.solo) and anyone_at_goal(state):
        _finish(state, "goal")
    return state.phase == "over"


def _open_turn(state: State, has_drawn: bool = False) -> bool:
    """Start the turn at its first real decision. False if it has none."""
    state.idle_turns += 1
    if not has_drawn and (state.deck or moves.draws(state)):
        state.phase = "draw"
    elif state.hand:
        state.phase = "action"
    else:
        state.tell("passed")
        return False
    return True


def _end_turn(state: State, again: bool = False) -> None:
    """End this turn, and any after it in which there is nothing to decide."""
    while True:
        state.events.append(_turn_ended(state.seat, again))
        if state.setup.solo and (card := market.deal(state)):
            state.discard = (card, *state.discard)
            state.confide("burned", (), {"card": card.name})
        market.restock(state)
        if state.setup.solo and not state.deck:
            return _finish(state, "deck")
        if not state.setup.solo and state.idle_turns >= IDLE_TURNS_EACH * len(state.hands):
            return _finish(state, "idle")
        if not again:
            _next_seat(state)
        if state.phase == "over" or _open_turn(state):
            return None
        again = False


def _next_seat(state: State) -> None:
    while True:
        seat = state.seat = (state.seat + 1) % len(state.hands)
        if seat == state.first:
            if anyone_at_goal(state):
                return _finish(state, "goal")
            state.round += 1
        if not state.skips[seat]:
            return None
        state.skips = tuple(n - (other == seat) for other, n in enumerate(state.skips))
        state.discard = (MAINTENANCE, *state.discard)
        state.tell("skipped")


def _finish(state: State, why: str) -> None:
    state.phase = "over"
    state.announce("ended", why=why, round=state.round)


# The commonest events are made once, like the commonest moves.


@lru_cache(maxsize=1 << 12)
def _dealt(kind: str, seat: int, card: str) -> Event:
    return Event(kind, seat, {"card": card}, ("card",), (seat,))


@lru_cache(maxsize=1 << 12)
def _discarded(seat: int, card: str, pile: int) -> Event:
    return Event("discarded", seat, {"card": card, "pile": pile + 1})


@lru_cache
def _turn_ended(seat: int, again: bool) -> Event:
    return Event("turn-ended", seat, {"again": again})
