"""Drawing the news: a short item for each recent deed or undo."""

from collections.abc import Iterator

from ....engine.core.message import Counted, Message, Word, all_of
from ....engine.new_york.state import State
from ...drawing.sprite import Span, Sprite
from ...drawing.symbols import NEW_YORK_ANIMALS
from ...language import say
from ...table.log import note_in_words
from ...table.names import short_names
from ...table.news import NewsItem, news_panel
from ...table.scene import Scene
from ...table.seats import seat_style
from ..presentation import Deed, news_in
from .art import attraction_sign

NAME_WIDTH = 7


def news_sprite(scene: Scene[State], width: int, height: int) -> Sprite:
    return news_panel(tuple(_items(scene)), width, height)


def _items(scene: Scene[State]) -> Iterator[NewsItem]:
    names = short_names(scene.view.players, NAME_WIDTH)

    def name_tag(seat: int) -> Span:
        """The player's name, in the player's colour.

        Elsewhere an animal emoji identifies each player. That emoji is left out here, because it
        could be mistaken for one of the animals that the news is about.
        """
        if scene.view.state.setup.is_solo:
            return Span("")
        return Span(f" {names[seat]} ", f"bold {seat_style(scene.seats, seat, scene.look)}")

    for deed in news_in(scene):
        icon = "".join(NEW_YORK_ANIMALS[animal] for animal in deed.animals)
        if deed.kind == "filled":
            icon = attraction_sign(scene.look)
        full, short = (f"{icon} {say(words)}".strip() for words in _in_words(deed))
        yield NewsItem(name_tag(deed.seat), (full, short, icon or "×"))
    for note in scene.notes:
        if note.kind == "undo":
            text = note_in_words(scene.view, note)
            yield NewsItem(name_tag(note.seat), (text, text, "←"))


def _in_words(deed: Deed) -> tuple[Message, Message]:
    """The long text and the short text for a deed."""
    size = sum(tile.bit_count() for tile in deed.tiles)
    match deed.kind:
        case "built" if len(deed.tiles) > 1:
            return Message("Laid the starting tiles"), Message("Built")
        case "built":
            return Message("Built an enclosure of {size}", size=size), Message("Built")
        case "took":
            animals = all_of(map(Word, deed.animals))
            return Message("Took {animals}", animals=animals), Message("Took")
        case "bred":
            born = Counted("A baby is born", "{count} babies are born", len(deed.animals))
            return born, Message("Born")
        case "filled" if size:
            return Message("Full! An attraction of {size}", size=size), Message("Full!")
        case "filled":
            words = Message("Full!")
        case "no-room":
            words = Message("No room for an animal")
        case "set-aside":
            words = Message("Set aside what could not fit")
        case "resigned":
            words = Message("Gave up")
    return words, words
