"""How a turn is seen. Events go in, and what to show comes out.

A person's turn, a bot's turn, the hand-over and a replay all ask here: whose zoo is near (drawn
next to the hand), which card is large, and what lights up. A deed's words are in `words/news.py`.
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
from .targets import DECK, ENCLOSURES, OnPile, OnStack, Owner, ProjectOf


class Deed(NamedTuple):
    """One thing that was done, such as a draw or a card played, with all that came of it."""

    # The first event says what kind of deed it is.
    events: tuple[Event, ...]
    card: Card | None = None
    # What it changed on the table.
    places: tuple[Target, ...] = ()
    # The seats that it harmed.
    victims: tuple[int, ...] = ()
    # The points that it gave to each zoo or took from it. Empty if it changed no score.
    changes: tuple[int, ...] = ()
    # The animal that it brought into its doer's zoo.
    newcomer: Card | None = None
    gives_another_turn: bool = False
    begins_last_round: bool = False

    @property
    def seat(self) -> int | None:
        """Who did it, or None for what was nobody's doing, such as a shuffle."""
        return self.events[0].seat

    @property
    def is_minor(self) -> bool:
        """Whether it is told only where there is room."""
        return isinstance(self.events[0], events.Took | events.Drew) or self.seat is None

    @property
    def is_refresh(self) -> bool:
        """Whether it is only discards. A Build begins with one too."""
        has_built = any(isinstance(event, events.Built) for event in self.events)
        return isinstance(self.events[0], events.Discarded) and not has_built

    @property
    def large_card(self) -> Card | None:
        """The card to draw large, or None for a deed that shows only the back of a card."""
        return None if self.is_refresh else self.card


class Presentation(NamedTuple):
    """What the table shows of the latest events."""

    # The seat whose zoo is near.
    near: int
    # The deeds of the player who moved last, since their turn began. The last is the one shown.
    turn: Sequence[Deed] = ()
    # Whether a person has just housed an animal, which is worth a moment even when they play on.
    is_cheered: bool = False

    @property
    def deed(self) -> Deed | None:
        """The deed that is shown."""
        return self.turn[-1] if self.turn else None


def present(view: View[State], seats: Sequence[Seat], home: int) -> Presentation:
    """What has just happened. Somebody who watches a bot keeps their own side of the table."""
    turn_start = start_of_last_turn(view, None)
    recent = deeds_of(view.state.setup, tuple(view.events[turn_start:]))
    by_players = [deed for deed in recent if deed.seat is not None and not _is_skip(deed)]
    done = by_players.copy()
    # A hand-over in the middle of a turn, as after a resume, has a draw for its last deed.
    if view.seat is None and done and done[-1].is_minor and not seats[done[-1].seat or 0].bot:
        done.pop()
    mover = done[-1].seat if done else None
    if mover is None:
        return Presentation(home)
    turn = list(takewhile(lambda deed: deed.seat == mover, reversed(done)))
    turn.reverse()
    is_person = not seats[mover].bot
    has_housed = turn[-1].newcomer is not None and turn[-1] is by_players[-1]
    near = mover if is_person or view.seat is None else home
    return Presentation(near, turn, is_cheered=is_person and has_housed)


def news_for(view: View[State], seat: int, since: int) -> list[Deed]:
    """What others have done from one event on. Alone, a player's own deeds are the news."""
    deeds = deeds_of(view.state.setup, tuple(view.events[since:]))
    if view.state.setup.solo:
        return [deed for deed in deeds if not deed.is_minor]
    closed = {victim for deed in deeds if deed.card is MAINTENANCE for victim in deed.victims}

    def is_news(deed: Deed) -> bool:
        if _is_skip(deed):
            # The Maintenance that cost the turn has said so already.
            return deed.seat not in closed
        return deed.seat != seat

    return [deed for deed in without_filler(deeds) if is_news(deed)]


def without_filler(deeds: Sequence[Deed]) -> list[Deed]:
    """The deeds, less draws from the deck and the taking of a card that is played at once."""
    kept = []
    for deed, following in zip_longest(deeds, deeds[1:]):
        is_played_next = deed.is_minor and deed.card and following and following.card is deed.card
        if not is_played_next and not isinstance(deed.events[0], events.Drew):
            kept.append(deed)
    return kept


def _is_skip(deed: Deed) -> bool:
    return isinstance(deed.events[0], events.Skipped)


@lru_cache(maxsize=8)
def deeds_of(setup: Setup, happened: tuple[Event, ...]) -> list[Deed]:
    """The players' deeds in order, and then what was nobody's doing."""
    deeds: list[Deed] = []
    for event in happened:
        is_next_discard = isinstance(event, events.Discarded) and _is_discarding(deeds)
        if not is_next_discard and (begun := _begun_by(setup, event)):
            deeds.append(begun)
        elif deeds:
            deeds[-1] = _continued(setup, deeds[-1], event)
    by_nobody = (event for event in happened if isinstance(event, events.Covered | events.Rebuilt))
    return deeds + [Deed((event,)) for event in by_nobody]


def _is_discarding(deeds: list[Deed]) -> bool:
    return bool(deeds) and isinstance(deeds[-1].events[-1], events.Discarded)


def _begun_by(setup: Setup, event: Event) -> Deed | None:
    """The deed that an event begins, or None if it belongs to the deed before."""
    deed = Deed((event,))
    cards = setup.cards.named
    match event:
        case events.Drew():
            return deed._replace(places=(DECK,))
        case events.Took(card=name, pile=pile):
            source = ENCLOSURES if pile is None else OnPile(pile - 1)
            return deed._replace(card=cards[name], places=(source,))
        case events.Placed(seat=seat, card=name, stack=number):
            card = cards[name]
            place = OnStack(setup.zoo_of(seat), number - 1)
            newcomer = card if card.sort == "animal" else None
            return deed._replace(card=card, places=(place,), newcomer=newcomer)
        case events.Boosted(card=name):
            return deed._replace(card=cards[name])
        case events.Discarded(card=name, pile=pile):
            return deed._replace(card=cards[name], places=(OnPile(pile - 1),))
        case events.Kept(seat=seat):
            return deed._replace(places=(ProjectOf(setup.zoo_of(seat)),))
        case events.Skipped(seat=seat):
            return deed._replace(card=MAINTENANCE, victims=(seat,))
        case events.Passed() | Resigned():
            return deed
    return None


def _continued(setup: Setup, deed: Deed, event: Event) -> Deed:
    """The deed with one more event, and with whatever that event changed."""
    deed = deed._replace(events=(*deed.events, event))
    match event:
        case events.Discarded(pile=pile):
            return deed._replace(places=(*deed.places, OnPile(pile - 1)))
        case events.Built(seat=seat, stack=number):
            return deed._replace(card=ENCLOSURE, places=(OnStack(setup.zoo_of(seat), number - 1),))
        case BoostEvent():
            return _with_effect(setup, deed, event)
        case Scored(scores=scores, before=before):
            changes = tuple(scores[zoo] - before[zoo] for zoo in range(setup.zoos))
            has_last_round = not (setup.advanced or setup.solo)
            is_first_there = max(before) < setup.goal <= max(scores)
            return deed._replace(
                changes=changes, begins_last_round=has_last_round and is_first_there
            )
        case TurnEnded(again=True):
            return deed._replace(gives_another_turn=True)
        case events.TurnedUp(pile=pile) if deed.card and deed.card.boost and _is_under_way(deed):
            return deed._replace(places=(*deed.places, OnPile(pile - 1)))
    return deed


def _is_under_way(deed: Deed) -> bool:
    return not any(isinstance(event, TurnEnded) for event in deed.events)


def _with_effect(setup: Setup, deed: Deed, event: BoostEvent) -> Deed:
    """The deed with what a boost did. It lights its places, or its victims, or else the deck."""
    places: list[Target] = [
        OnPile(number - 1) if zoo is None else OnStack(zoo, number - 1)
        for zoo, number in event.places(setup)
    ]
    victims = event.victims(setup)
    own = setup.zoo_of(event.seat)
    there_before = {seen.card for seen in event.sightings if seen.zoo == own}
    arrived = (
        setup.cards.named[seen.card]
        for seen in event.arrivals(setup)
        if seen.zoo == own and seen.card not in there_before
    )
    animals = (card for card in arrived if card.sort == "animal")
    return deed._replace(
        places=tuple(places or [*map(Owner, victims)] or [DECK]),
        victims=victims,
        newcomer=next(animals, None),
    )
