"""Which moves may be played. Each kind has one check, which both lists and explains."""

from functools import lru_cache

from ..core.message import Message, one_of
from ..core.refusal import Refusal
from . import market
from .boosts import BOOSTS, SECOND_STEPS, pending_step
from .cards import Card, Kind
from .exhibit import starts_stack
from .moves import (
    DRAW_DECK,
    DRAW_ENCLOSURE,
    REFILL,
    Build,
    Develop,
    Discard,
    Draw,
    FinishBoost,
    Keep,
    Pile,
    Play,
    PlayBoost,
    Source,
    StackAt,
    StartStack,
    ZooOnMove,
)
from .places import check_exists, check_placing
from .refusals import Verdict
from .state import PILES, Phase, State

_VERBS: dict[Phase, tuple[str, ...]] = {
    "keep": ("keep",),
    "draw": ("draw",),
    "action": ("play", "build", "discard"),
    "refresh": ("discard", "refill"),
    "over": (),
}
_REMINDERS: dict[Phase, Message] = {
    "keep": Message("First choose a project to keep."),
    "action": Message("The draw is over. Now play a card, build or discard."),
    "refresh": Message("You are in the middle of a Refresh: discard more, or refill."),
}
_DRAWS = (DRAW_DECK, DRAW_ENCLOSURE, *(Draw(Pile(index)) for index in range(PILES)))
_NO_ENCLOSURES: Verdict = Refusal("no-enclosures", Message("The enclosure pile is empty."))


def verbs(state: State) -> tuple[str, ...]:
    """The verbs that answer the question being asked."""
    return (pending_step(state).move.VERB,) if state.pending else _VERBS[state.phase]


def legal_moves(state: State) -> list[ZooOnMove]:
    """The checks are asked only about cards in hand and places on the table."""
    moves: list[ZooOnMove] = []
    match state.phase:
        case "refresh":
            moves.append(REFILL)
            for card in dict.fromkeys(state.hands[state.seat]):
                moves += _discards(card, state.setup.piles)
        case "draw":
            moves += draws(state)
        case "action":
            held, piles = dict.fromkeys(state.hands[state.seat]), state.setup.piles
            moves += plays(state)
            if _check_enclosures(state) is None:
                for card in held:
                    moves += _builds(card, piles)
            for card in held:
                moves += _discards(card, piles)
        case "keep":
            moves += [Keep(project.name) for project in state.offers[state.own]]
        case "boost":
            moves += pending_step(state).legal_moves(state)
    return moves


def draws(state: State) -> list[Draw]:
    at_this_table = _DRAWS[: 2 + state.setup.piles]
    return [draw for draw in at_this_table if _check_draw(state, draw.source) is None]


def plays(state: State) -> list[Play]:
    """Every Develop and every Boost."""
    by_kind: dict[Kind | None, list[Card]] = {}
    others: list[Play] = []
    for card in dict.fromkeys(state.hands[state.seat]):
        if card.kind == "action":
            others += BOOSTS[card.name].legal_moves(state)
        elif starts_stack(card):
            others.append(_start_stack(card))
        else:
            by_kind.setdefault(card.kind, []).append(card)
    moves: list[Play] = []
    for index, stack in enumerate(state.zoo):
        if stack.wants in by_kind:
            for card in by_kind[stack.wants]:
                if stack.takes(card):
                    moves.append(_develop(card, index))
    return moves + others


def check(state: State, move: ZooOnMove) -> Verdict:
    """Why the move may not be played now, if it may not."""
    refusals = (check_exists(state, thing) for thing in move.args)
    if refusal := check_moment(state, move.verb) or next(filter(None, refusals), None):
        return refusal
    match move:
        case Keep(project):
            return _check_keep(state, project)
        case Draw(source):
            return _check_draw(state, source)
        case Play(card):
            return check_held(state, card) or _check_play(state, move)
        case Build(card):
            return check_held(state, card) or _check_enclosures(state)
        case Discard(card):
            return check_held(state, card)
        case FinishBoost():
            return pending_step(state).check(state, move)
    return None


def check_moment(state: State, verb: str) -> Verdict:
    if verb in verbs(state):
        return None
    if state.phase == "over":
        return Refusal("game-over", Message("The game is over."))
    if (verb == Keep.VERB or verb in SECOND_STEPS) and not state.setup.advanced:
        return Refusal("wrong-mode", Message('"{verb}" belongs to advanced mode.', verb=verb))
    if verb == REFILL.verb and state.setup.solo:
        return Refusal("wrong-mode", Message("There is no Refresh in solo."))
    if state.phase == "draw":
        reason = Message("Draw a card first: from the deck, the marketplace or the enclosures.")
        return Refusal("draw-first", reason)
    if state.phase == "action" and verb == REFILL.verb:
        return Refusal("discard-first", Message("A Refresh discards at least one card first."))
    reminder = pending_step(state).reminder if state.pending else _REMINDERS[state.phase]
    return Refusal("wrong-moment", reminder)


def check_held(state: State, name: str) -> Verdict:
    if (card := state.card(name)) in state.hand:
        return None
    return Refusal("not-in-hand", Message("You have no {card} in your hand.", card=card))


def _check_keep(state: State, name: str) -> Verdict:
    offers = state.offers[state.own]
    if state.setup.cards.projects[name] in offers:
        return None
    return Refusal("not-offered", Message("You may keep {projects}.", projects=one_of(offers)))


def _check_draw(state: State, source: Source) -> Verdict:
    if isinstance(source, Pile):
        if state.market[source.index]:
            return None
        return Refusal("pile-empty", Message("Pile {pile} is empty.", pile=str(source)))
    if source == "enclosure":
        return _check_enclosures(state)
    if market.can_deal(state):
        return None
    return Refusal("deck-empty", Message("The deck has no cards left."))


def _check_enclosures(state: State) -> Verdict:
    return None if state.enclosures else _NO_ENCLOSURES


def _check_play(state: State, move: Play) -> Verdict:
    card = state.card(move.card)
    match move:
        case PlayBoost():
            return BOOSTS[card.name].check(state, move)
        case Develop() if starts_stack(card):
            reason = Message("The {card} starts a stack of its own: play {name}.")
            return Refusal("not-stackable", reason.fill(card=card, name=card.name))
        case Develop(_, stack):
            return check_placing(state, card, stack)
    if starts_stack(card):
        return None
    return Refusal("nowhere-to-go", Message("The {card} has nowhere to go.", card=card))


# The common moves are made once.


@lru_cache(maxsize=1 << 12)
def _develop(card: Card, stack: int) -> Develop:
    return Develop(card.name, StackAt(stack))


@lru_cache
def _start_stack(card: Card) -> StartStack:
    return StartStack(card.name)


@lru_cache(maxsize=1 << 10)
def _builds(card: Card, piles: int) -> list[Build]:
    return [Build(card.name, Pile(index)) for index in range(piles)]


@lru_cache(maxsize=1 << 10)
def _discards(card: Card, piles: int) -> list[Discard]:
    return [Discard(card.name, Pile(index)) for index in range(piles)]
