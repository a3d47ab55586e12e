"""Describes New York Zoo's events as sentences for the log."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ....engine.core.event import Event
from ....engine.core.game import View
from ....engine.core.message import Counted, Message, Word
from ....engine.new_york import events
from ....engine.new_york.state import State
from ...table.log import Sentence

_ENDINGS: dict[events.Ending, Message] = {
    "covered": Message("A zoo is complete."),
    "laps": Message("The elephant has finished its two laps."),
    "resigned": Message("The game is over."),
}


def narrate(view: View[State], turn_events: Sequence[Event]) -> Iterator[Sentence]:
    game_events = (event for event in turn_events if isinstance(event, events.NewYorkEvent))
    for (event_class, seat), group in groupby(
        game_events, key=lambda event: (type(event), event.seat)
    ):
        player = "" if seat is None else view.players[seat]
        consecutive_events = list(group)
        # Consecutive BuiltEnclosure events occur only for a short game's starting tiles.
        if event_class is events.BuiltEnclosure and len(consecutive_events) > 1:
            laid = Counted(
                "{player} laid {count} starting tile.",
                "{player} laid {count} starting tiles.",
                len(consecutive_events),
                player=player,
            )
            yield Sentence(laid, seat)
            continue
        for text in filter(None, (_sentence(event, player) for event in consecutive_events)):
            yield Sentence(text, seat)


def _sentence(event: Event, player: str) -> Message | None:
    match event:
        case events.Moved(space=space):
            return Message("{player} moved to space {space}.", player=player, space=space)
        case events.BuiltEnclosure(pen=pen):
            return Message("{player} built enclosure {pen}.", player=player, pen=pen)
        case events.BuiltAttraction(cells=cells):
            text = Message("{player} placed an attraction of {size}.")
            return text.fill(player=player, size=cells.mask.bit_count())
        case events.Stocked(animal=animal, count=count):
            # An enclosure is stocked with one or two animals, so the plural form always means two.
            return Counted(
                "{player} stocked it with one {animal}.",
                "{player} stocked it with one {animal} pair.",
                count,
                player=player,
                animal=Word(animal),
            )
        case events.Took(animal=animal, pen=int(pen)):
            text = Message("{player} put one {animal} in enclosure {pen}.")
            return text.fill(player=player, animal=Word(animal), pen=pen)
        case events.Took(animal=animal):
            return Message(
                "{player} put one {animal} in a house.", player=player, animal=Word(animal)
            )
        case events.TookNothing():
            return Message("{player} had no room for an animal.", player=player)
        case events.Born(animal=animal, pen=pen):
            text = Message("{player} bred one {animal} in enclosure {pen}.")
            return text.fill(player=player, animal=Word(animal), pen=pen)
        case events.Added():
            return Message("{player} added one from a house.", player=player)
        case events.Filled(pen=pen):
            return Message("{player} filled enclosure {pen}.", player=player, pen=pen)
        case events.Kept(animal=animal):
            return Message("{player} kept one {animal}.", player=player, animal=Word(animal))
        case events.SetAside(count=count):
            return Counted(
                "{player} set aside {count} tile that could not fit.",
                "{player} set aside {count} tiles that could not fit.",
                count,
                player=player,
            )
        case events.CrossedLine(animal):
            return Message("The elephant crossed the {animal} breeding line.", animal=Word(animal))
        case events.Ended(why):
            return _ENDINGS[why]
    return None
