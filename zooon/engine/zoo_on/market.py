"""The deck and the marketplace: taking cards, turning them up, and running out."""

from .cards import ENCLOSURE, Alike, Card, Cards, by_name, names
from .events import Covered, Rebuilt, TurnedUp
from .state import PILES, State


def take(state: State, pile: int) -> Card:
    cards = state.market[pile]
    state.market[pile] = cards[1:]
    return cards[0]


def put(state: State, card: Card, pile: int) -> None:
    state.market[pile] = (card, *state.market[pile])


def can_deal(state: State) -> bool:
    """Whether the deck has a card, or a rebuild would give one."""
    if state.deck:
        return True
    return bool(next_deck(state))


def next_deck(state: State) -> Cards:
    """The cards that a rebuild would shuffle."""
    if state.setup.solo:
        return ()
    return by_name(card for card in _spent(state) if card is not ENCLOSURE)


def fewest_turns_left(state: State) -> int:
    """How many solo turns are left, this one included, if each draws from the deck."""
    # Each turn takes two cards: one is drawn, and one is burned.
    if state.phase == "draw":
        return (len(state.deck) + 1) // 2
    # This turn has made its draw, but a pile that it emptied may take a card.
    after_this_turn = len(state.deck) - (1 if all(state.market) else 2)
    return 1 + max(0, after_this_turn + 1) // 2


def most_turns_left(state: State) -> int:
    """How many solo turns are left, this one included, if the deck loses only burned cards."""
    return max(1, len(state.deck))


def _spent(state: State) -> Cards:
    """The discard pile, and the cards buried in the marketplace."""
    return sum((pile[1:] for pile in state.market), state.discard)


def rebuild_if_empty(state: State) -> None:
    """Shuffle the spent cards into a new deck. Enclosures among them go back to their pile."""
    if state.deck or state.setup.solo:
        return
    spent = _spent(state)
    if not spent:
        return
    cards = next_deck(state)
    state.enclosures += len(spent) - len(cards)
    state.market = [pile[:1] for pile in state.market]
    state.discard = ()
    state.deck = state.shuffled(cards)
    state.report(Rebuilt, names(cards))


def deal(state: State) -> Card | None:
    """Take the top card of the deck, if one can be had."""
    if not state.deck:
        rebuild_if_empty(state)
        if not state.deck:
            return None
    card = state.deck[0]
    state.deck = state.deck[1:]
    return card


def turn_up(state: State, pile: int) -> None:
    if card := deal(state):
        put(state, card, pile)
        state.report(TurnedUp, card.name, pile + 1)


def restock(state: State) -> None:
    """The marketplace's part of the end of a turn."""
    if not all(state.market):
        for pile in range(state.setup.piles):
            if not state.market[pile]:
                turn_up(state, pile)
    if not state.setup.solo:
        _cover_alike(state)


def _cover_alike(state: State) -> None:
    """Cover the three piles for as long as they are alike, rebuilding the deck at most once."""
    has_rebuilt = False
    while likeness := _alike(state):
        for pile in range(PILES):
            if not state.deck:
                if has_rebuilt:
                    return
                has_rebuilt = True
                rebuild_if_empty(state)
            if not state.deck:
                return
            if pile == 0:
                state.report(Covered, likeness)
            turn_up(state, pile)


def _alike(state: State) -> Alike | None:
    """What the top cards of the three piles all are, if they are alike."""
    left, middle, right = state.market
    if left and middle and right and left[0].likeness == middle[0].likeness == right[0].likeness:
        return left[0].likeness
    return None
