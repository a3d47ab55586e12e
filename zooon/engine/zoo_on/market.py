"""The deck and the marketplace: taking cards, turning them up, and running out."""

from .cards import ENCLOSURE, Card, Cards, by_name, names
from .state import PILES, State


def can_deal(state: State) -> bool:
    """Whether the deck has a card, or a rebuild would give one."""
    if state.deck:
        return True
    return not state.setup.solo and any(card is not ENCLOSURE for card in _spent(state))


def _spent(state: State) -> Cards:
    return state.discard + tuple(card for pile in state.market for card in pile[1:])


def rebuild_if_empty(state: State) -> None:
    if state.deck or state.setup.solo or not (spent := _spent(state)):
        return
    cards = by_name(card for card in spent if card is not ENCLOSURE)
    state.enclosures += len(spent) - len(cards)
    state.market = [pile[:1] for pile in state.market]
    state.discard = ()
    state.deck = state.shuffled(cards)
    state.announce("rebuilt", cards=names(cards))


def deal(state: State) -> Card | None:
    """Take the top card of the deck, if one can be had."""
    if not state.deck:
        rebuild_if_empty(state)
        if not state.deck:
            return None
    card, state.deck = state.deck[0], state.deck[1:]
    return card


def turn_up(state: State, pile: int) -> bool:
    card = deal(state)
    if card:
        state.market[pile] = (card, *state.market[pile])
        state.announce("turned-up", card=card.name, pile=pile + 1)
    return card is not None


def restock(state: State) -> None:
    """The marketplace's part of the end of a turn."""
    for pile in range(state.setup.piles):
        if not state.market[pile]:
            turn_up(state, pile)
    if not state.setup.solo:
        _cover_alike(state)


def _cover_alike(state: State) -> None:
    has_rebuilt = False
    while sort := _alike(state):
        for pile in range(PILES):
            if not state.deck:
                if has_rebuilt:
                    return
                has_rebuilt = True
                rebuild_if_empty(state)
            if not state.deck:
                return
            if pile == 0:
                state.announce("alike", sort=sort)
            turn_up(state, pile)


def _alike(state: State) -> str | None:
    left, middle, right = state.market
    if left and middle and right:
        sort = _SORTS.get((left[0].boost, left[0].kind))
        for card in (middle[0], right[0]):
            if _SORTS.get((card.boost, card.kind)) != sort:
                return None
        return sort
    return None


# For three alike, a wild card is a boost and not what it stands in for.
_SORTS = {
    (False, "animal"): "animals",
    (False, "bird"): "animals",
    (False, "habitat"): "habitats",
    (False, "food"): "food",
    **{(True, kind): "boosts" for kind in ("action", "animal", "habitat", "food", "enclosure")},
}
