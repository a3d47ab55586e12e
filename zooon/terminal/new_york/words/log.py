"""Describes New York Zoo's events as sentences for the log."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ....engine.core.event import Event
from ....engine.core.game import View
from ....engine.core.message import Counted, Message, Word
from ....engine.new_york import events
from ....engine.new_york.state import State
from ...table.log import Sentence

_MESSAGE_BY_ENDING: dict[events.Ending, Message] = {
    "covered": Message("A zoo is complete."),
    "laps": Message("The elephant has finished its two laps."),
    "resigned": Message("The game is over."),
}


def narrate(view: View[State], turn_events: Sequence[Event]) -> Iterator[Sentence]:
    """Yield the log's sentences for the events of a turn, or of part of a turn.

    This skips the events that both games share, such as the end of a turn.
    """
    new_york_events = (event for event in turn_events if isinstance(event, events.NewYorkEvent))
    for (event_class, seat), group in groupby(
        new_york_events, key=lambda event: (type(event), event.seat)
    ):
        # Some events, such as the end of the game, have no seat and name no player.
        player_name = "" if seat is None else view.players[seat]
        consecutive_events = list(group)
        # A player builds several enclosures in a row only at the start of a short game.
        if event_class is events.BuiltEnclosure and len(consecutive_events) > 1:
            message = Counted(
                "{player} laid {count} starting tile.",
                "{player} laid {count} starting tiles.",
                len(consecutive_events),
                player=player_name,
            )
            yield Sentence(message, seat)
            continue
        for event in consecutive_events:
            if event_message := _message_for(event, player_name):
                yield Sentence(event_message, seat)


def _message_for(event: Event, player_name: str) -> Message | None:
    """The message that describes the event, or None if the log leaves the event out."""
    match event:
        case events.Moved(space=space):
            return Message("{player} moved to space {space}.", player=player_name, space=space)
        case events.BuiltEnclosure(pen=pen):
            return Message("{player} built enclosure {pen}.", player=player_name, pen=pen)
        case events.BuiltAttraction(cells=cells):
            template = Message("{player} placed an attraction of {size}.")
            cell_count = cells.mask.bit_count()
            return template.fill(player=player_name, size=cell_count)
        case events.Stocked(animal=animal, count=count):
            # An enclosure is stocked with one or two animals, so the plural form can say "pair".
            return Counted(
                "{player} stocked it with one {animal}.",
                "{player} stocked it with one {animal} pair.",
                count,
                player=player_name,
                animal=Word(animal),
            )
        case events.Took(animal=animal, pen=int(pen)):
            template = Message("{player} put one {animal} in enclosure {pen}.")
            return template.fill(player=player_name, animal=Word(animal), pen=pen)
        case events.Took(animal=animal):
            return Message(
                "{player} put one {animal} in a house.", player=player_name, animal=Word(animal)
            )
        case events.TookNothing():
            return Message("{player} had no room for an animal.", player=player_name)
        case events.Born(animal=animal, pen=pen):
            template = Message("{player} bred one {animal} in enclosure {pen}.")
            return template.fill(player=player_name, animal=Word(animal), pen=pen)
        case events.Added():
            return Message("{player} added one from a house.", player=player_name)
        case events.Filled(pen=pen):
            return Message("{player} filled enclosure {pen}.", player=player_name, pen=pen)
        case events.Kept(animal=animal):
            return Message("{player} kept one {animal}.", player=player_name, animal=Word(animal))
        case events.SetAside(count=count):
            return Counted(
                "{player} set aside {count} tile that could not fit.",
                "{player} set aside {count} tiles that could not fit.",
                count,
                player=player_name,
            )
        case events.CrossedLine(animal):
            return Message("The elephant crossed the {animal} breeding line.", animal=Word(animal))
        case events.Ended(ending):
            return _MESSAGE_BY_ENDING[ending]
    return None
