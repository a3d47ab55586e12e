"""Works out from the latest events what the table should show.

This module decides whose zoo is near (shown next to the hand), which card is shown large, and what
is highlighted. It is used for a person's turn, a bot's turn, the hand-over between players and a
replay. The text for a deed is in `words/news.py`.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile, zip_longest
from typing import NamedTuple

from ...engine.core.event import Event, Resigned, Scored, TurnEnded
from ...engine.core.game import View
from ...engine.zoo_on import events
from ...engine.zoo_on.boosts.boost import BoostEvent
from ...engine.zoo_on.cards import ENCLOSURE, MAINTENANCE, Card
from ...engine.zoo_on.state import Setup, State
from ...files.saves import Seat
from ..drawing.sprite import Target
from ..table.log import start_of_last_turn
from .targets import DECK, ENCLOSURES, MarketPile, Owner, ProjectOf, WholeStack


class Deed(NamedTuple):
    """One draw or action, such as playing a card, with all the events that it caused."""

    # The first event says what kind of deed it is.
    events: tuple[Event, ...]
    card: Card | None = None
    # The targets on the table that the deed changed.
    places: tuple[Target, ...] = ()
    # The seats that the deed harmed.
    victims: tuple[int, ...] = ()
    # The change in each zoo's score. Empty if no score changed.
    changes: tuple[int, ...] = ()
    # The animal that the deed brought into the acting player's zoo.
    new_animal: Card | None = None
    gives_another_turn: bool = False
    begins_last_round: bool = False

    @property
    def seat(self) -> int | None:
        """The seat that acted, or None for an automatic event such as a shuffle."""
        return self.events[0].seat

    @property
    def is_minor(self) -> bool:
        """Whether this is a draw or an automatic event, which is reported only if room allows."""
        return isinstance(self.events[0], events.Took | events.Drew) or self.seat is None

    @property
    def is_refresh(self) -> bool:
        """Whether the deed is a Refresh or a solo Discard. A Build's discard does not count."""
        has_built = any(isinstance(event, events.Built) for event in self.events)
        return isinstance(self.events[0], events.Discarded) and not has_built

    @property
    def large_card(self) -> Card | None:
        """The card to show large, or None to show the back of a card instead."""
        return None if self.is_refresh else self.card


class Presentation(NamedTuple):
    """What the table shows of the latest events."""

    # The seat whose zoo is drawn next to the hand.
    near: int
    # The deeds of the latest player's turn so far. The table shows the last of these deeds.
    turn_deeds: Sequence[Deed] = ()
    # Whether a person (not a bot) has just housed an animal. The table then pauses to show the
    # animal, even if the same person moves next.
    is_celebrated: bool = False

    @property
    def deed(self) -> Deed | None:
        """The deed that is shown."""
        return self.turn_deeds[-1] if self.turn_deeds else None


def present(view: View[State], seats: Sequence[Seat], home: int) -> Presentation:
    """What to show of the latest turn.

    The near zoo is usually the zoo of the player who moved last. The zoo of the seat `home` is near
    instead if there is no move to show, or if a bot moved last and the view belongs to a seat.
    """
    turn_start = start_of_last_turn(view, seat=None)
    recent = deeds_of(view.state.setup, tuple(view.events[turn_start:]))
    player_deeds = [deed for deed in recent if deed.seat is not None and not _is_lost_turn(deed)]
    shown_deeds = player_deeds.copy()
    # A public view belongs to no seat and shows no hand. A hand-over uses a public view.
    is_public_view = view.seat is None
    # A hand-over can come between a person's draw and their action, for example after a saved game
    # is resumed. Omit that draw, so that the previous deed is shown.
    if (
        is_public_view
        and shown_deeds
        and shown_deeds[-1].is_minor
        and not seats[shown_deeds[-1].seat or 0].bot
    ):
        shown_deeds.pop()
    mover = shown_deeds[-1].seat if shown_deeds else None
    if mover is None:
        return Presentation(home)
    turn = list(takewhile(lambda deed: deed.seat == mover, reversed(shown_deeds)))
    turn.reverse()
    is_person = not seats[mover].bot
    has_housed = turn[-1].new_animal is not None and turn[-1] is player_deeds[-1]
    near = mover if is_person or is_public_view else home
    return Presentation(near, turn, is_celebrated=is_person and has_housed)


def news_for(view: View[State], seat: int, since: int) -> list[Deed]:
    """The deeds to report to `seat`, starting at the event with index `since`.

    These are the deeds of the other players. In solo, the player's own actions are reported.
    """
    deeds = deeds_of(view.state.setup, tuple(view.events[since:]))
    if view.state.setup.solo:
        return [deed for deed in deeds if not deed.is_minor]
    maintenance_victims = {
        victim for deed in deeds if deed.card is MAINTENANCE for victim in deed.victims
    }

    def is_news(deed: Deed) -> bool:
        if _is_lost_turn(deed):
            # Leave out a lost turn if the Maintenance that caused it is reported too.
            return deed.seat not in maintenance_victims
        return deed.seat != seat

    return [deed for deed in without_routine_draws(deeds) if is_news(deed)]


def without_routine_draws(deeds: Sequence[Deed]) -> list[Deed]:
    """Omit each draw from the deck, and each face-up draw whose card the next deed plays."""
    kept = []
    for deed, following in zip_longest(deeds, deeds[1:]):
        is_played_next = deed.is_minor and deed.card and following and following.card is deed.card
        if not is_played_next and not isinstance(deed.events[0], events.Drew):
            kept.append(deed)
    return kept


def _is_lost_turn(deed: Deed) -> bool:
    return isinstance(deed.events[0], events.Skipped)


@lru_cache(maxsize=8)
def deeds_of(setup: Setup, game_events: tuple[Event, ...]) -> list[Deed]:
    """Group events into deeds.

    The players' deeds come first, in order. After them comes one deed for each `Covered` event
    (the marketplace was covered) and each `Rebuilt` event (the deck was rebuilt).
    """
    deeds: list[Deed] = []
    for event in game_events:
        continues_discarding = isinstance(event, events.Discarded) and _ends_with_discard(deeds)
        if not continues_discarding and (begun := _deed_begun_by(setup, event)):
            deeds.append(begun)
        elif deeds:
            deeds[-1] = _with_event(setup, deeds[-1], event)
    automatic_events = (
        event for event in game_events if isinstance(event, events.Covered | events.Rebuilt)
    )
    return deeds + [Deed((event,)) for event in automatic_events]


def _ends_with_discard(deeds: list[Deed]) -> bool:
    return bool(deeds) and isinstance(deeds[-1].events[-1], events.Discarded)


def _deed_begun_by(setup: Setup, event: Event) -> Deed | None:
    """The deed that an event begins, or None if the event belongs to the previous deed."""
    deed = Deed((event,))
    cards = setup.cards.named
    match event:
        case events.Drew():
            return deed._replace(places=(DECK,))
        case events.Took(card=name, pile=pile):
            source = ENCLOSURES if pile is None else MarketPile(pile - 1)
            return deed._replace(card=cards[name], places=(source,))
        case events.Placed(seat=seat, card=name, stack=number):
            card = cards[name]
            place = WholeStack(setup.zoo_of(seat), number - 1)
            new_animal = card if card.broad_kind == "animal" else None
            return deed._replace(card=card, places=(place,), new_animal=new_animal)
        case events.Boosted(card=name):
            return deed._replace(card=cards[name])
        case events.Discarded(card=name, pile=pile):
            return deed._replace(card=cards[name], places=(MarketPile(pile - 1),))
        case events.Kept(seat=seat):
            return deed._replace(places=(ProjectOf(setup.zoo_of(seat)),))
        case events.Skipped(seat=seat):
            return deed._replace(card=MAINTENANCE, victims=(seat,))
        case events.Passed() | Resigned():
            return deed
    return None


def _with_event(setup: Setup, deed: Deed, event: Event) -> Deed:
    """The deed with one more event, and with whatever that event changed."""
    deed = deed._replace(events=(*deed.events, event))
    match event:
        case events.Discarded(pile=pile):
            return deed._replace(places=(*deed.places, MarketPile(pile - 1)))
        case events.Built(seat=seat, stack=number):
            return deed._replace(
                card=ENCLOSURE, places=(WholeStack(setup.zoo_of(seat), number - 1),)
            )
        case BoostEvent():
            return _with_effect(setup, deed, event)
        case Scored(scores=scores, before=before):
            changes = tuple(scores[zoo] - before[zoo] for zoo in range(setup.zoo_count))
            has_last_round = not (setup.advanced or setup.solo)
            is_first_to_goal = max(before) < setup.goal <= max(scores)
            return deed._replace(
                changes=changes, begins_last_round=has_last_round and is_first_to_goal
            )
        case TurnEnded(again=True):
            return deed._replace(gives_another_turn=True)
        case events.TurnedUp(pile=pile) if (
            deed.card and deed.card.boost and _is_before_turn_end(deed)
        ):
            return deed._replace(places=(*deed.places, MarketPile(pile - 1)))
    return deed


def _is_before_turn_end(deed: Deed) -> bool:
    return not any(isinstance(event, TurnEnded) for event in deed.events)


def _with_effect(setup: Setup, deed: Deed, event: BoostEvent) -> Deed:
    """The deed updated with a boost's effect.

    The deed's `places` become the first of these that is not empty: the piles and stacks that the
    boost changed, the boost's victims, or the deck.
    """
    places: list[Target] = [
        MarketPile(number - 1) if zoo is None else WholeStack(zoo, number - 1)
        for zoo, number in event.places(setup)
    ]
    victims = event.victims(setup)
    own_zoo = setup.zoo_of(event.seat)
    locations_before_boost, locations_after_boost = event.sightings_before, event.arrivals(setup)
    already_in_own_zoo = {old.card for old in locations_before_boost if old.zoo == own_zoo}
    arrived = (
        setup.cards.named[new.card]
        for new in locations_after_boost
        if new.zoo == own_zoo and new.card not in already_in_own_zoo
    )
    animals = (card for card in arrived if card.broad_kind == "animal")
    return deed._replace(
        places=tuple(places or [*map(Owner, victims)] or [DECK]),
        victims=victims,
        new_animal=next(animals, None),
    )
