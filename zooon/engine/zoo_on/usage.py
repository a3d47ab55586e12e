"""Which animals, boosts and projects were drawn and played, for statistics and the album.

The album is a player's collection of the animals that they have housed in their games.
"""

from collections.abc import Sequence

from ..core.event import Event, Resigned
from ..core.rules import CardForStatistics, CardUsage
from .boosts.boost import BoostEvent
from .events import Boosted, Drew, Kept, Placed, Refilled, Took
from .state import State

_DRAW_EVENTS = (Drew, Took, Refilled)
_PLAY_EVENTS = (Placed, Boosted)


def cards_for_statistics(state: State) -> dict[str, CardForStatistics]:
    """The animals, boosts and projects that can appear in this game, keyed by name."""
    setup = state.setup
    if setup.solo:
        # A solo deck has a random selection of the animals, so include every candidate.
        candidate_animals = (animal for slot in setup.solo.animal_slots for animal in slot)
        possible_cards = (*setup.solo.always_in_deck, *candidate_animals)
    else:
        possible_cards = setup.deck
    cards_by_name = {
        card.name: CardForStatistics("boost" if card.boost else "animal", str(card))
        for card in possible_cards
        if card.boost or card.is_animal_or_bird
    }
    if setup.advanced:
        for project in setup.projects:
            cards_by_name[project.name] = CardForStatistics("project", str(project))
    return cards_by_name


def card_usage(start_state: State, events: Sequence[Event]) -> CardUsage:
    """The cards and projects that were drawn in a game, and those that each seat played.

    A project counts as drawn when it is offered, and as played when it is kept.
    """
    drawn = [card.name for hand in start_state.hands for card in hand]
    drawn += [project.name for offers in start_state.offers for project in offers]
    played = []
    for event in events:
        if isinstance(event, _DRAW_EVENTS):
            drawn.append(str(event.card))
        elif isinstance(event, _PLAY_EVENTS):
            played.append((event.card, event.seat))
        elif isinstance(event, Kept):
            played.append((event.project, event.seat))
    return CardUsage(drawn, played)


def housed_animals(start_state: State, events: Sequence[Event], seat: int) -> list[str]:
    """The sorted names of the animals that were ever in the seat's zoo, excluding wild cards.

    Events after the seat resigned are ignored. An animal that has a `custom_name` is listed by
    that name.
    """
    zoo_index = start_state.setup.zoo_of(seat)
    cards = [card for stack in start_state.zoos[zoo_index] for card in stack.animals]
    for event in events:
        if isinstance(event, Resigned) and event.seat == seat:
            break
        if isinstance(event, Placed) and start_state.setup.zoo_of(event.seat) == zoo_index:
            cards.append(start_state.card(event.card))
        elif isinstance(event, BoostEvent):
            arrivals = event.arrivals(start_state.setup)
            cards += [
                start_state.card(arrival.card) for arrival in arrivals if arrival.zoo == zoo_index
            ]
    animals = [card for card in cards if card.is_animal_or_bird and not card.boost]
    return sorted({animal.custom_name or animal.name for animal in animals})
