"""Deals random cards in place of those that a seat cannot see, so that a bot can search."""

from collections import Counter
from collections.abc import Sequence

from ..core.event import Event
from ..core.generator import Rng
from .cards import ENCLOSURE, FACE_DOWN, Card, Cards
from .memory import KnownHandCard, Memory
from .notation.position import cards_in, projects_in
from .redacting import FACE_DOWN_PROJECT, memory_from_events
from .setup import undealt_cards
from .state import State


def sample(redacted_state: State, seat: int | None, events: Sequence[Event], rng: Rng) -> State:
    """A random state with no hidden cards, consistent with all that the seat has seen."""
    return deal_hidden_cards(redacted_state, memory_from_events(seat, events), rng)


def deal_hidden_cards(redacted_state: State, memory: Memory, rng: Rng) -> State:
    """Copy the state, replacing each face-down card with a random card that fits `memory`."""
    state = redacted_state.copy()
    card_by_name = redacted_state.setup.cards.card_by_name
    known_top_cards = tuple(card_by_name[name] for name in memory.known_deck_top)
    state.deck = known_top_cards + state.deck[len(known_top_cards) :]
    for seat, names in _assign_known_cards_to_hands(state, memory.known_hand_cards, rng).items():
        remembered_cards = [card_by_name[name] for name in names]
        state.hands[seat] = _fill_face_down(state.hands[seat], remembered_cards)

    unseen_cards = rng.shuffled(undealt_cards(state.setup, cards_in(state), rng))
    if memory.rebuilt_deck_cards is not None:
        possible_deck_counts = memory.rebuilt_deck_cards - Counter(memory.known_deck_top)
        unseen_cards = _put_possible_deck_cards_first(unseen_cards, possible_deck_counts)
    # A hand-written position can hold more cards than a full deck, so there may be too few unseen
    # cards to replace every face-down card. Enclosures are used as filler.
    filler_count = cards_in(state).count(FACE_DOWN) - len(unseen_cards)
    unseen_cards += [ENCLOSURE] * filler_count
    hidden_deck_card_count = state.deck.count(FACE_DOWN)
    state.deck = _fill_face_down(state.deck, unseen_cards[:hidden_deck_card_count])
    cards_outside_deck = rng.shuffled(unseen_cards[hidden_deck_card_count:])
    state.hands = [_fill_face_down(hand, cards_outside_deck) for hand in state.hands]
    state.discard = _fill_face_down(state.discard, cards_outside_deck)

    if any(state.offers):
        _deal_projects(state, rng)
    state.seed = rng.next()
    return state


def _fill_face_down(cards: Cards, supply: list[Card]) -> Cards:
    """Replace face-down cards with cards popped from `supply`, until `supply` is empty."""
    return tuple(supply.pop() if card is FACE_DOWN and supply else card for card in cards)


def _put_possible_deck_cards_first(
    unseen_cards: list[Card], deck_counts: Counter[str]
) -> list[Card]:
    """Reorder `unseen_cards`, putting first the cards that could still be in the deck.

    A rebuilt deck can hold only the cards that were shuffled into it. `deck_counts` holds the
    number of each, by name. This function modifies `deck_counts`.
    """
    possible: list[Card] = []
    others: list[Card] = []
    for card in unseen_cards:
        if deck_counts[card.name] > 0:
            possible.append(card)
        else:
            others.append(card)
        deck_counts[card.name] -= 1
    return possible + others


def _assign_known_cards_to_hands(
    state: State, known_cards: list[KnownHandCard], rng: Rng
) -> dict[int, list[str]]:
    """Choose a hand for each known card, and return the names of the cards chosen for each seat.

    Each known card lists the seats that could hold it. A hand can take only as many known cards as
    it has face-down cards, so the hands are chosen by bipartite matching.
    """
    face_down_counts = [hand.count(FACE_DOWN) for hand in state.hands]
    known_cards_by_seat: dict[int, list[KnownHandCard]] = {
        seat: [] for seat in range(len(face_down_counts))
    }

    def assign(known: KnownHandCard, tried_seats: set[int]) -> bool:
        """Assign the known card to a hand, moving another if needed. Return True on success."""
        for seat in rng.shuffled(sorted(known.seats - tried_seats)):
            # A recursive call may have tried this seat since the loop began.
            if seat in tried_seats:
                continue
            tried_seats.add(seat)
            if len(known_cards_by_seat[seat]) == face_down_counts[seat]:
                reassigned = next(
                    (other for other in known_cards_by_seat[seat] if assign(other, tried_seats)),
                    None,
                )
                if reassigned is None:
                    continue
                known_cards_by_seat[seat].remove(reassigned)
            known_cards_by_seat[seat].append(known)
            return True
        return False

    for known in known_cards:
        assign(known, tried_seats=set())
    return {
        seat: [known.card for known in assigned] for seat, assigned in known_cards_by_seat.items()
    }


def _deal_projects(state: State, rng: Rng) -> None:
    """Replace each face-down project with a random project that is not yet in use."""
    projects_in_use = projects_in(state)
    unused_projects = rng.shuffled(
        project for project in state.setup.projects if project not in projects_in_use
    )
    state.offers = tuple(
        tuple(
            unused_projects.pop() if project == FACE_DOWN_PROJECT else project for project in offers
        )
        for offers in state.offers
    )
    if state.face_down_shared_project is not None:
        state.face_down_shared_project = unused_projects.pop()
