"""Turns events into sentences for the log. The view has already removed their secrets."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ....engine.core.event import Event, Scored
from ....engine.core.game import View
from ....engine.core.message import Counted, Message, all_of
from ....engine.core.players import DEFAULT_PLAYER_NAME
from ....engine.zoo_on import events
from ....engine.zoo_on.boosts.boost import BoostEvent
from ....engine.zoo_on.cards import Card, MarketCategory
from ....engine.zoo_on.state import Setup, State
from ...table.log import Sentence
from .projects import conditions_and_points_text

_MESSAGE_BY_ENDING: dict[events.Ending, Message] = {
    "goal": Message("The goal is reached: the game is over."),
    "deck": Message("The deck has run out."),
    "idle": Message("No zoo has grown for a long time, so the game ends."),
    "resigned": Message("The game is over."),
}
_COVERED_MESSAGE_BY_CATEGORY: dict[MarketCategory, Message] = {
    "animals": Message("The marketplace showed only animals, so it was covered."),
    "habitats": Message("The marketplace showed only habitats, so it was covered."),
    "food": Message("The marketplace showed only food, so it was covered."),
    "boosts": Message("The marketplace showed only boosts, so it was covered."),
}


def narrate(view: View[State], turn_events: Sequence[Event]) -> Iterator[Sentence]:
    """The log's sentences for one turn.

    Consecutive discards share one sentence. So do consecutive draws that refill a hand.
    """
    setup = view.state.setup
    # The sentence for a placed card already includes its points, so the log skips `Scored`.
    was_card_placed = any(isinstance(event, events.Placed) for event in turn_events)
    # To avoid naming a boost twice, the log skips `Boosted` if another sentence names the boost.
    is_boost_already_named = any(
        isinstance(event, BoostEvent) and event.is_boost_named_in_sentence for event in turn_events
    )
    for _event_class, group in groupby(turn_events, type):
        consecutive_events = list(group)
        event = consecutive_events[0]
        match event:
            case events.Discarded():
                yield _discards_sentence(
                    setup,
                    [each for each in consecutive_events if isinstance(each, events.Discarded)],
                )
            case events.Refilled():
                yield _refills_sentence(
                    setup,
                    [each for each in consecutive_events if isinstance(each, events.Refilled)],
                )
            case Scored() if not was_card_placed:
                yield from _score_change_sentences(setup, event)
            case events.Boosted() if is_boost_already_named:
                pass
            case BoostEvent() if message := event.sentence(setup, view.seat):
                yield Sentence(message, event.seat)
            case _:
                yield from filter(None, (_sentence(setup, each) for each in consecutive_events))


def _sentence(setup: Setup, event: Event) -> Sentence | None:
    if event.seat is None:
        message = _automatic_event_message(setup, event)
        return None if message is None else Sentence(message)
    message = _player_event_message(setup, event)
    if message is None:
        return None
    return Sentence(message.fill(player=setup.players[event.seat]), event.seat)


def _player_event_message(setup: Setup, event: Event) -> Message | None:
    """What a player did, with `{player}` still to be filled in."""
    card_by_name = setup.cards.card_by_name
    match event:
        case events.Drew(card=str(card_name)):
            return Message("{player} drew {card}.", card=card_by_name[card_name])
        case events.Drew():
            return Message("{player} drew from the deck.")
        case events.Took(card=card_name, pile=int(pile)):
            return Message(
                "{player} took {card} from m{pile}.", card=card_by_name[card_name], pile=pile
            )
        case events.Took():
            return Message("{player} took an enclosure.")
        case events.Placed(card=card_name, stack=stack):
            return _placement_message(card_by_name[card_name]).fill(
                card=card_by_name[card_name], stack=stack
            )
        case events.Built(stack=stack):
            return Message("{player} built enclosure {stack}.", stack=stack)
        case events.Kept(project=name):
            project = setup.cards.projects[name]
            return Message("{player} chose the project {project}.", project=project)
        case events.Boosted(card=card_name):
            return Message("{player} played {card}.", card=card_by_name[card_name])
        case events.Passed():
            return Message("{player} had nothing to play, and passed.")
        case events.Skipped():
            return Message("{player} lost a turn to Maintenance.")
    return None


def _placement_message(card: Card) -> Message:
    match card.kind:
        case "enclosure":
            return Message("{player} started exhibit {stack} with {card}.")
        case "aviary":
            return Message("{player} put up {card} {stack} (+{points}).", points=card.points)
        case "bird":
            return Message("{player} put {card} in aviary {stack} (+{points}).", points=card.points)
        case "animal":
            return Message(
                "{player} put {card} in exhibit {stack} (+{points}).", points=card.points
            )
    return Message("{player} put {card} in exhibit {stack}.")


def _automatic_event_message(setup: Setup, event: Event) -> Message | None:
    """The sentence for an event that no player caused, or None if the log omits it."""
    match event:
        case events.SharedProject(name):
            project = setup.cards.projects[name]
            message = Message("The shared project is {project}: {terms}.")
            return message.fill(project=project, terms=conditions_and_points_text(project))
        case events.Covered(category):
            return _COVERED_MESSAGE_BY_CATEGORY[category]
        case events.Rebuilt():
            return Message("The deck ran out, and the used cards were shuffled into a new one.")
        case events.Ended(why):
            return _MESSAGE_BY_ENDING[why]
    return None


def _discards_sentence(setup: Setup, consecutive_events: list[events.Discarded]) -> Sentence:
    first_discard = consecutive_events[0]
    cards = all_of(setup.cards.card_by_name[event.card] for event in consecutive_events)
    if all(event.pile == first_discard.pile for event in consecutive_events):
        message = Message("{player} discarded {cards} to m{pile}.", pile=first_discard.pile)
    else:
        message = Message("{player} discarded {cards}.")
    return Sentence(
        message.fill(player=setup.players[first_discard.seat], cards=cards), first_discard.seat
    )


def _refills_sentence(setup: Setup, consecutive_events: list[events.Refilled]) -> Sentence:
    seat = consecutive_events[0].seat
    visible_cards = [
        setup.cards.card_by_name[event.card] for event in consecutive_events if event.card
    ]
    player = setup.players[seat]
    if visible_cards:
        message = Message("{player} drew {card}.", player=player, card=all_of(visible_cards))
    else:
        message = Counted(
            "{player} drew a card.",
            "{player} drew {count} cards.",
            len(consecutive_events),
            player=player,
        )
    return Sentence(message, seat)


def _score_change_sentences(setup: Setup, event: Scored) -> Iterator[Sentence]:
    for zoo_index in range(setup.zoo_count):
        if change := event.scores[zoo_index] - event.before[zoo_index]:
            if setup.zoo_name(zoo_index) == DEFAULT_PLAYER_NAME:
                message = Message("That is {change:+} for you.")
            else:
                message = Message(
                    "That is {change:+} for {player}.", player=setup.zoo_name(zoo_index)
                )
            yield Sentence(message.fill(change=change), event.seat)
