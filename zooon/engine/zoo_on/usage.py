"""Which animals, boosts and projects were drawn and played, for statistics and the album."""

from collections.abc import Sequence

from ..core.event import Event, Resigned
from ..core.rules import CardUsage, ReportedCard
from .boosts.boost import BoostEvent
from .cards import Cards
from .events import Boosted, Drew, Kept, Placed, Refilled, Took
from .state import State

_DRAWS = (Drew, Took, Refilled)
_PLAYS = (Placed, Boosted)


def reported_cards(state: State) -> dict[str, ReportedCard]:
    """The cards that a simulation reports statistics for, keyed by name.

    These are the animals, boosts and projects that can appear in this game.
    """
    setup = state.setup
    solo_cards: Cards = ()
    if setup.solo:
        # A solo deck has a random selection of the animals, so include every candidate.
        candidate_animals = (animal for slot in setup.solo.animal_slots for animal in slot)
        solo_cards = (*setup.solo.always_in_deck, *candidate_animals)
    cards_by_name = {
        card.name: ReportedCard("boost" if card.boost else "animal", str(card))
        for card in solo_cards or setup.deck
        if card.boost or card.broad_kind == "animal"
    }
    if setup.advanced:
        for project in setup.projects:
            cards_by_name[project.name] = ReportedCard("project", str(project))
    return cards_by_name


def card_usage(start: State, events: Sequence[Event]) -> CardUsage:
    """The names of the cards and projects drawn in a game, and the names of those played.

    A project counts as drawn when it is offered, and as played when it is kept.
    """
    drawn = [card.name for hand in start.hands for card in hand]
    drawn += [project.name for offers in start.offers for project in offers]
    played = []
    for event in events:
        if isinstance(event, _DRAWS):
            drawn.append(str(event.card))
        elif isinstance(event, _PLAYS):
            played.append((event.card, event.seat))
        elif isinstance(event, Kept):
            played.append((event.project, event.seat))
    return CardUsage(drawn, played)


def housed(start: State, events: Sequence[Event], seat: int) -> list[str]:
    """The sorted names of the animals that were ever in the seat's zoo, excluding wild cards.

    Events after the seat resigned are ignored. A custom animal is listed by its display name, if
    it has one.
    """
    zoo = start.setup.zoo_of(seat)
    cards = [card for stack in start.zoos[zoo] for card in stack.animals]
    for event in events:
        if isinstance(event, Resigned) and event.seat == seat:
            break
        if isinstance(event, Placed) and start.setup.zoo_of(event.seat) == zoo:
            cards.append(start.card(event.card))
        elif isinstance(event, BoostEvent):
            arrivals = event.arrivals(start.setup)
            cards += [start.card(arrival.card) for arrival in arrivals if arrival.zoo == zoo]
    animals = [card for card in cards if card.broad_kind == "animal" and not card.boost]
    return sorted({animal.custom_name or animal.name for animal in animals})
