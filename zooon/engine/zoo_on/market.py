"""The deck and the marketplace: dealing, restocking the piles, and rebuilding an empty deck."""

from .cards import ENCLOSURE, Card, Cards, MarketCategory, names, sorted_by_name
from .events import Covered, Rebuilt, TurnedUp
from .state import MAX_PILES, State


def take(state: State, pile_index: int) -> Card:
    cards = state.market[pile_index]
    state.market[pile_index] = cards[1:]
    return cards[0]


def put(state: State, card: Card, pile_index: int) -> None:
    state.market[pile_index] = (card, *state.market[pile_index])


def can_deal(state: State) -> bool:
    """Whether the deck has a card, or would have one after being rebuilt."""
    if state.deck:
        return True
    return bool(cards_for_next_deck(state))


def cards_for_next_deck(state: State) -> Cards:
    """The cards that a rebuilt deck would hold now, sorted by name. Solo has none."""
    if state.setup.solo:
        return ()
    return sorted_by_name(card for card in _discarded_and_buried(state) if card is not ENCLOSURE)


def fewest_turns_left(state: State) -> int:
    """How many solo turns remain, including this one, if the player always draws from the deck."""
    # Each turn takes two cards: one is drawn, and one is burned.
    if state.phase == "draw":
        return (len(state.deck) + 1) // 2
    # The player has drawn. This turn still burns one card, and deals another if a pile is empty.
    deck_size_after_turn = len(state.deck) - (1 if all(state.market) else 2)
    return 1 + max(0, deck_size_after_turn + 1) // 2


def most_turns_left(state: State) -> int:
    """How many solo turns remain, including this one, if the deck loses only its burned cards."""
    return max(1, len(state.deck))


def _discarded_and_buried(state: State) -> Cards:
    return sum((pile[1:] for pile in state.market), state.discard)


def rebuild_if_empty(state: State) -> None:
    """If the deck is empty, shuffle the discarded and buried cards into a new deck.

    Enclosures among those cards return to the enclosure pile. A solo deck is never rebuilt.
    """
    if state.deck or state.setup.solo:
        return
    discarded_and_buried = _discarded_and_buried(state)
    if not discarded_and_buried:
        return
    new_deck = cards_for_next_deck(state)
    state.enclosures += len(discarded_and_buried) - len(new_deck)
    state.market = [pile[:1] for pile in state.market]
    state.discard = ()
    state.deck = state.shuffled(new_deck)
    state.report(Rebuilt, names(new_deck))


def deal_from_deck(state: State) -> Card | None:
    """Take the deck's top card, rebuilding the deck if needed. None if no card is left."""
    if not state.deck:
        rebuild_if_empty(state)
        if not state.deck:
            return None
    card = state.deck[0]
    state.deck = state.deck[1:]
    return card


def turn_up(state: State, pile_index: int) -> None:
    """Deal a card face up onto a marketplace pile, if a card is available."""
    if card := deal_from_deck(state):
        put(state, card, pile_index)
        state.report(TurnedUp, card.name, pile_index + 1)


def restock(state: State) -> None:
    """At the end of a turn, refill empty piles. Then, except in solo, cover matching piles."""
    if not all(state.market):
        for pile_index in range(state.setup.pile_count):
            if not state.market[pile_index]:
                turn_up(state, pile_index)
    if not state.setup.solo:
        _cover_matching_piles(state)


def _cover_matching_piles(state: State) -> None:
    """Deal a card onto each pile while all three top cards match. Rebuild the deck at most once."""
    has_rebuilt = False
    while market_category := _shared_category(state):
        for pile_index in range(MAX_PILES):
            if not state.deck:
                if has_rebuilt:
                    return
                has_rebuilt = True
                rebuild_if_empty(state)
            if not state.deck:
                return
            if pile_index == 0:
                state.report(Covered, market_category)
            turn_up(state, pile_index)


def _shared_category(state: State) -> MarketCategory | None:
    """The category (such as food) that the top cards of all three piles share, or None."""
    left, middle, right = state.market
    if (
        left
        and middle
        and right
        and left[0].market_category == middle[0].market_category == right[0].market_category
    ):
        return left[0].market_category
    return None
