"""Which moves are legal. `legal_moves` lists them, and `check` says why a move is illegal."""

from ..core.message import Message, one_of
from ..core.refusal import Refusal
from . import market
from .boosts import ACTION_BOOST_BY_NAME, SECOND_STEPS, pending_second_step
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
from .state import MAX_PILES, Phase, State

_VERBS: dict[Phase, tuple[str, ...]] = {
    "keep": ("keep",),
    "draw": ("draw",),
    "action": ("play", "build", "discard"),
    "refresh": ("discard", "refill"),
    "over": (),
}
_REMINDER_BY_PHASE: dict[Phase, Message] = {
    "keep": Message("First choose a project to keep."),
    "action": Message("The draw is over. Now play a card, build or discard."),
    "refresh": Message("You are in the middle of a Refresh: discard more, or refill."),
}
_DRAW_FROM_PILE = [Draw(Pile(index)) for index in range(MAX_PILES)]
_NO_ENCLOSURES: Verdict = Refusal("no-enclosures", Message("The enclosure pile is empty."))


def allowed_verbs(state: State) -> tuple[str, ...]:
    """The move verbs, such as "draw" or "play", that are allowed in the current phase."""
    return (pending_second_step(state).move_class.verb,) if state.pending else _VERBS[state.phase]


def legal_moves(state: State) -> list[ZooOnMove]:
    """Every move that is legal now.

    Unlike `check`, this skips `check_exists`: it builds moves only from cards and places in play.
    """
    moves: list[ZooOnMove] = []
    match state.phase:
        case "refresh":
            moves.append(REFILL)
            for card_moves in _moves_by_hand_card(state).values():
                moves += card_moves.discard_moves
        case "draw":
            moves += legal_draws(state)
        case "action":
            moves_by_card = _moves_by_hand_card(state)
            moves += _plays(state, moves_by_card)
            if _check_enclosure_supply(state) is None:
                for card_moves in moves_by_card.values():
                    moves += card_moves.build_moves
            for card_moves in moves_by_card.values():
                moves += card_moves.discard_moves
        case "keep":
            moves += [Keep(project.name) for project in state.offers[state.own_zoo_index]]
        case "boost":
            moves += pending_second_step(state).legal_moves(state)
    return moves


def legal_draws(state: State) -> list[Draw]:
    moves = [DRAW_DECK] if _check_deck(state) is None else []
    if _check_enclosure_supply(state) is None:
        moves.append(DRAW_ENCLOSURE)
    for pile_index in range(state.setup.pile_count):
        if _check_pile(state, pile_index) is None:
            moves.append(_DRAW_FROM_PILE[pile_index])
    return moves


def legal_plays(state: State) -> list[Play]:
    """Every legal play of a card from the hand: into the zoo, or as a boost."""
    return _plays(state, _moves_by_hand_card(state))


def _moves_by_hand_card(state: State) -> dict[Card, CardMoves]:
    """Map each distinct card in the decider's hand to all its moves, even illegal ones."""
    prebuilt_moves = state.setup.moves_by_card
    moves_by_card = {}
    for card in state.hands[state.seat]:
        moves_by_card[card] = prebuilt_moves[card]
    return moves_by_card


def _plays(state: State, moves_by_card: dict[Card, CardMoves]) -> list[Play]:
    zoo = state.zoo
    plays_onto_stacks: list[Play] = []
    other_plays: list[Play] = []
    # A stack accepts only one kind of card next (`Stack.wants`), so group the cards by kind.
    cards_by_kind: dict[Kind | None, list[tuple[Card, list[Develop]]]] = {}
    for card, card_moves in moves_by_card.items():
        if card_moves.start_stack_move:
            other_plays.append(card_moves.start_stack_move)
        elif card.kind == "action":
            other_plays += ACTION_BOOST_BY_NAME[card.name].legal_moves(state)
        else:
            cards_by_kind.setdefault(card.kind, []).append(
                (card, card_moves.develop_moves(len(zoo)))
            )
    for index, stack in enumerate(zoo):
        if stack.wants in cards_by_kind:
            for card, move_by_stack_index in cards_by_kind[stack.wants]:
                # Only an animal needs a further check: any other card of the wanted kind fits.
                if stack.wants != "animal" or stack.takes(card):
                    plays_onto_stacks.append(move_by_stack_index[index])
    return plays_onto_stacks + other_plays


def check(state: State, move: ZooOnMove) -> Verdict:
    """Return the reason why the move is illegal now, or None if it is legal."""
    if refusal := check_verb_allowed(state, move.verb):
        return refusal
    for argument in move.args:
        if refusal := check_exists(state, argument):
            return refusal
    match move:
        case Keep(project_name):
            return _check_keep(state, project_name)
        case Draw(Pile(index)):
            return _check_pile(state, index)
        case Draw(source):
            return _check_deck(state) if source == "deck" else _check_enclosure_supply(state)
        case Play(card_name):
            return check_in_hand(state, card_name) or _check_play(state, move)
        case Build(card_name):
            return check_in_hand(state, card_name) or _check_enclosure_supply(state)
        case Discard(card_name):
            return check_in_hand(state, card_name)
        case FinishBoost():
            return pending_second_step(state).check(state, move)
    return None


def check_verb_allowed(state: State, verb: str) -> Verdict:
    """Refuse a verb that is not allowed in the current phase or mode."""
    if verb in allowed_verbs(state):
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
    reminder = (
        pending_second_step(state).reminder if state.pending else _REMINDER_BY_PHASE[state.phase]
    )
    return Refusal("wrong-moment", reminder)


def check_in_hand(state: State, card_name: str) -> Verdict:
    card = state.card(card_name)
    if card in state.hand:
        return None
    return Refusal("not-in-hand", Message("You have no {card} in your hand.", card=card))


def _check_keep(state: State, project_name: str) -> Verdict:
    offers = state.offers[state.own_zoo_index]
    if state.setup.cards.projects[project_name] in offers:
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


def _check_enclosure_supply(state: State) -> Verdict:
    return None if state.enclosures else _NO_ENCLOSURES


def _check_play(state: State, move: Play) -> Verdict:
    card = state.card(move.card)
    match move:
        case PlayBoost():
            return ACTION_BOOST_BY_NAME[card.name].check(state, move)
        case Develop() if starts_stack(card):
            reason = Message("The {card} starts a stack of its own: play {name}.")
            return Refusal("not-stackable", reason.fill(card=card, name=card.name))
        case Develop(_, stack):
            return check_placing(state, card, stack)
    # The move names no stack, so the card must be able to start a new stack.
    if starts_stack(card):
        return None
    return Refusal("nowhere-to-go", Message("The {card} has nowhere to go.", card=card))
