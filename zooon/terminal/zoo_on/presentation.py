"""Works out from the latest events what the table should show.

This module decides whose zoo is drawn next to the hand, which card is shown large, and what is
highlighted. The text for a deed is in `words/news.py`.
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
from ...files.saves import Occupant
from ..drawing.sprite import Target
from ..table.log import ANY_SEAT, start_of_last_turn
from .targets import DECK, ENCLOSURES, MarketPile, OwnerName, ProjectOf, WholeStack


class Deed(NamedTuple):
    """One draw or action, such as playing a card, with all the events that it caused."""

    # The first event says what kind of deed it is.
    events: tuple[Event, ...]
    card: Card | None = None
    changed_targets: tuple[Target, ...] = ()
    # The seats that the deed harmed.
    victims: tuple[int, ...] = ()
    # The change in each zoo's score. Empty if no score changed.
    score_changes: tuple[int, ...] = ()
    # The animal that the deed brought into the acting player's zoo.
    new_animal: Card | None = None
    gives_another_turn: bool = False
    begins_last_round: bool = False

    @property
    def seat(self) -> int | None:
        """The seat that acted, or None for an automatic deed, such as rebuilding the deck."""
        return self.events[0].seat

    @property
    def is_draw(self) -> bool:
        return isinstance(self.events[0], events.Took | events.Drew)

    @property
    def is_minor(self) -> bool:
        """Whether the deed is a draw or is automatic. The news may omit such a deed."""
        return self.is_draw or self.seat is None

    @property
    def is_build(self) -> bool:
        return any(isinstance(event, events.Built) for event in self.events)

    @property
    def is_refresh_or_solo_discard(self) -> bool:
        return isinstance(self.events[0], events.Discarded) and not self.is_build

    @property
    def large_card(self) -> Card | None:
        """The card to show large, or None to show the back of a card instead."""
        return None if self.is_refresh_or_solo_discard else self.card


class Presentation(NamedTuple):
    """What the table shows of the latest events."""

    # The seat whose zoo is drawn next to the hand.
    near_seat: int
    # The deeds of the latest turn so far.
    turn_deeds: Sequence[Deed] = ()
    # Whether a person (not a bot) has just housed an animal. The table then pauses to show the
    # animal, even if the same person moves next.
    should_pause_after_move: bool = False

    @property
    def deed(self) -> Deed | None:
        """The deed that is shown."""
        return self.turn_deeds[-1] if self.turn_deeds else None


def present(
    view: View[State], occupants: Sequence[Occupant], default_near_seat: int
) -> Presentation:
    """Decide what to show of the latest turn.

    The zoo of `default_near_seat` is the near zoo, unless the turn gives a reason to show another.
    """
    turn_start = start_of_last_turn(view, ANY_SEAT)
    recent_deeds = deeds_of(view.state.setup, tuple(view.events[turn_start:]))
    candidate_deeds = [
        deed for deed in recent_deeds if deed.seat is not None and not _is_lost_turn(deed)
    ]
    # The view has no seat when all hands are hidden, as they are during a hand-over.
    are_hands_hidden = view.seat is None
    # A hand-over can come between a person's draw and their action, for example after a saved game
    # is resumed. Omit that draw, so that the previous deed is shown.
    omits_draw = (
        are_hands_hidden
        and bool(candidate_deeds)
        and candidate_deeds[-1].is_draw
        and not occupants[candidate_deeds[-1].seat or 0].bot
    )
    if omits_draw:
        candidate_deeds.pop()
    mover = candidate_deeds[-1].seat if candidate_deeds else None
    if mover is None:
        return Presentation(default_near_seat)
    turn_deeds = list(takewhile(lambda deed: deed.seat == mover, reversed(candidate_deeds)))
    turn_deeds.reverse()
    is_mover_human = not occupants[mover].bot
    has_just_housed = not omits_draw and turn_deeds[-1].new_animal is not None
    near_seat = mover if is_mover_human or are_hands_hidden else default_near_seat
    return Presentation(
        near_seat, turn_deeds, should_pause_after_move=is_mover_human and has_just_housed
    )


def news_for(view: View[State], seat: int, since: int) -> list[Deed]:
    """The deeds to report to `seat`, from event index `since` on.

    Report the other players' deeds. In solo, report the player's own actions.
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
    """Omit draws from the deck. Omit a face-up draw too if the next deed plays that card."""
    kept_deeds = []
    for deed, next_deed in zip_longest(deeds, deeds[1:]):
        is_face_up_draw = deed.is_draw and deed.card is not None
        is_played_next = is_face_up_draw and next_deed and next_deed.card is deed.card
        if not is_played_next and not isinstance(deed.events[0], events.Drew):
            kept_deeds.append(deed)
    return kept_deeds


def _is_lost_turn(deed: Deed) -> bool:
    return isinstance(deed.events[0], events.Skipped)


@lru_cache(maxsize=8)
def deeds_of(setup: Setup, game_events: tuple[Event, ...]) -> list[Deed]:
    """Group events into deeds.

    The players' deeds come first, in order. The automatic deeds come last: covering the marketplace
    and rebuilding the deck.
    """
    deeds: list[Deed] = []
    for event in game_events:
        continues_discarding = isinstance(event, events.Discarded) and _ends_with_discard(deeds)
        if not continues_discarding and (new_deed := _deed_begun_by(setup, event)):
            deeds.append(new_deed)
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
    card_by_name = setup.cards.card_by_name
    match event:
        case events.Drew():
            return deed._replace(changed_targets=(DECK,))
        case events.Took(card=name, pile=pile_number):
            source = ENCLOSURES if pile_number is None else MarketPile(pile_number - 1)
            return deed._replace(card=card_by_name[name], changed_targets=(source,))
        case events.Placed(seat=seat, card=name, stack=stack_number):
            card = card_by_name[name]
            stack_target = WholeStack(setup.zoo_of(seat), stack_number - 1)
            new_animal = card if card.is_animal_or_bird else None
            return deed._replace(card=card, changed_targets=(stack_target,), new_animal=new_animal)
        case events.Boosted(card=name):
            return deed._replace(card=card_by_name[name])
        case events.Discarded(card=name, pile=pile_number):
            return deed._replace(
                card=card_by_name[name], changed_targets=(MarketPile(pile_number - 1),)
            )
        case events.Kept(seat=seat):
            return deed._replace(changed_targets=(ProjectOf(setup.zoo_of(seat)),))
        case events.Skipped(seat=seat):
            return deed._replace(card=MAINTENANCE, victims=(seat,))
        case events.Passed() | Resigned():
            return deed
    return None


def _with_event(setup: Setup, deed: Deed, event: Event) -> Deed:
    """The deed with one more event, and with whatever that event changed."""
    deed = deed._replace(events=(*deed.events, event))
    match event:
        case events.Discarded(pile=pile_number):
            return deed._replace(
                changed_targets=(*deed.changed_targets, MarketPile(pile_number - 1))
            )
        case events.Built(seat=seat, stack=stack_number):
            return deed._replace(
                card=ENCLOSURE, changed_targets=(WholeStack(setup.zoo_of(seat), stack_number - 1),)
            )
        case BoostEvent():
            return _with_boost_effect(setup, deed, event)
        case Scored(scores=new_scores, before=old_scores):
            changes = tuple(new_scores[zoo] - old_scores[zoo] for zoo in range(setup.zoo_count))
            mode_has_last_round = not (setup.advanced or setup.solo)
            is_first_to_goal = max(old_scores) < setup.goal <= max(new_scores)
            return deed._replace(
                score_changes=changes, begins_last_round=mode_has_last_round and is_first_to_goal
            )
        case TurnEnded(again=True):
            return deed._replace(gives_another_turn=True)
        case events.TurnedUp(pile=pile_number) if (
            deed.card and deed.card.boost and not _has_turn_ended(deed)
        ):
            # The turn has not ended, so this card was turned up by the boost, not by restocking.
            return deed._replace(
                changed_targets=(*deed.changed_targets, MarketPile(pile_number - 1))
            )
    return deed


def _has_turn_ended(deed: Deed) -> bool:
    return any(isinstance(event, TurnEnded) for event in deed.events)


def _with_boost_effect(setup: Setup, deed: Deed, event: BoostEvent) -> Deed:
    """The deed updated with a boost's effect."""
    piles_and_stacks: list[Target] = [
        MarketPile(number - 1) if zoo is None else WholeStack(zoo, number - 1)
        for zoo, number in event.changed_places(setup)
    ]
    victims = event.victims(setup)
    own_zoo = setup.zoo_of(event.seat)
    # An animal that moves within the player's own zoo is not new.
    names_already_in_own_zoo = {
        origin.card for origin in event.affected_cards if origin.zoo == own_zoo
    }
    new_cards = (
        setup.cards.card_by_name[arrival.card]
        for arrival in event.arrivals(setup)
        if arrival.zoo == own_zoo and arrival.card not in names_already_in_own_zoo
    )
    new_animals = (card for card in new_cards if card.is_animal_or_bird)
    return deed._replace(
        changed_targets=tuple(piles_and_stacks or [*map(OwnerName, victims)] or [DECK]),
        victims=victims,
        new_animal=next(new_animals, None),
    )
