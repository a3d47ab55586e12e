"""Which moves may be played. Each kind has one check, which both lists and explains."""

from ..core.message import Message, one_of
from ..core.refusal import Refusal
from . import market
from .boosts import BOOSTS, SECOND_STEPS, pending_step
from .card_moves import CardMoves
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
_DRAW_FROM = [Draw(Pile(index)) for index in range(PILES)]
_NO_ENCLOSURES: Verdict = Refusal("no-enclosures", Message("The enclosure pile is empty."))


def verbs(state: State) -> tuple[str, ...]:
    """The verbs that answer the question being asked."""
    return (pending_step(state).move.verb,) if state.pending else _VERBS[state.phase]


def legal_moves(state: State) -> list[ZooOnMove]:
    """Every move that may be played now.

    It starts from the cards in hand and the places on the table, so need not check that they exist.
    """
    moves: list[ZooOnMove] = []
    match state.phase:
        case "refresh":
            moves.append(REFILL)
            for card_moves in _held(state).values():
                moves += card_moves.discards
        case "draw":
            moves += draws(state)
        case "action":
            held = _held(state)
            moves += _plays(state, held)
            if _check_enclosures(state) is None:
                for card_moves in held.values():
                    moves += card_moves.builds
            for card_moves in held.values():
                moves += card_moves.discards
        case "keep":
            moves += [Keep(project.name) for project in state.offers[state.own]]
        case "boost":
            moves += pending_step(state).legal_moves(state)
    return moves


def draws(state: State) -> list[Draw]:
    moves = [] if _check_deck(state) else [DRAW_DECK]
    if _check_enclosures(state) is None:
        moves.append(DRAW_ENCLOSURE)
    for pile in range(state.setup.piles):
        if _check_pile(state, pile) is None:
            moves.append(_DRAW_FROM[pile])
    return moves


def plays(state: State) -> list[Play]:
    """Every legal play of a card from the hand: into the zoo, or as a boost."""
    return _plays(state, _held(state))


def _held(state: State) -> dict[Card, CardMoves]:
    """The different cards in hand, each with its ready-made moves."""
    moves = state.setup.moves
    held = {}
    for card in state.hands[state.seat]:
        held[card] = moves[card]
    return held


def _plays(state: State, held: dict[Card, CardMoves]) -> list[Play]:
    zoo = state.zoo
    onto_stacks: list[Play] = []
    others: list[Play] = []
    # A stack wants one kind of card, so only the cards of that kind are tried on it.
    by_kind: dict[Kind | None, list[tuple[Card, list[Develop]]]] = {}
    for card, card_moves in held.items():
        if card_moves.start_stack:
            others.append(card_moves.start_stack)
        elif card.kind == "action":
            others += BOOSTS[card.name].legal_moves(state)
        else:
            by_kind.setdefault(card.kind, []).append((card, card_moves.develops(len(zoo))))
    for index, stack in enumerate(zoo):
        if stack.wants in by_kind:
            for card, develops in by_kind[stack.wants]:
                # Only animals differ in where they fit.
                if stack.wants != "animal" or stack.takes(card):
                    onto_stacks.append(develops[index])
    return onto_stacks + others


def check(state: State, move: ZooOnMove) -> Verdict:
    """Why the move may not be played now, if it may not."""
    if refusal := check_moment(state, move.verb):
        return refusal
    for thing in move.args:
        if refusal := check_exists(state, thing):
            return refusal
    match move:
        case Keep(project):
            return _check_keep(state, project)
        case Draw(Pile(index)):
            return _check_pile(state, index)
        case Draw(source):
            return _check_deck(state) if source == "deck" else _check_enclosures(state)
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
    """Refuse a verb that does not answer the question being asked."""
    if verb in verbs(state):
        return None
    if state.phase == "over":
        return Refusal("game-over", Message("The game is over."))
    if (verb == Keep.verb or verb in SECOND_STEPS) and not state.setup.advanced:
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
    card = state.card(name)
    if card in state.hand:
        return None
    return Refusal("not-in-hand", Message("You have no {card} in your hand.", card=card))


def _check_keep(state: State, name: str) -> Verdict:
    offers = state.offers[state.own]
    if state.setup.cards.projects[name] in offers:
        return None
    return Refusal("not-offered", Message("You may keep {projects}.", projects=one_of(offers)))


def _check_pile(state: State, index: int) -> Verdict:
    if state.market[index]:
        return None
    return Refusal("pile-empty", Message("Pile {pile} is empty.", pile=str(Pile(index))))


def _check_deck(state: State) -> Verdict:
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
