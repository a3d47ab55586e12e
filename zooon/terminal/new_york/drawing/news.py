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

MAX_NAME_WIDTH = 7


def news_sprite(scene: Scene[State], width: int, height: int) -> Sprite:
    return news_panel(tuple(_news_items(scene)), width, height)


def _news_items(scene: Scene[State]) -> Iterator[NewsItem]:
    names = short_names(scene.view.players, MAX_NAME_WIDTH)

    def name_tag(seat: int) -> Span:
        # The tag omits the player's animal emoji, which could be mistaken for an animal in play.
        if scene.view.state.setup.is_solo:
            return Span("")
        return Span(f" {names[seat]} ", f"bold {seat_style(scene.occupants, seat, scene.look)}")

    for deed in news_in(scene):
        icon = "".join(NEW_YORK_ANIMALS[animal] for animal in deed.animals)
        if deed.kind == "filled":
            icon = attraction_sign(scene.look)
        full_text, short_text = (
            f"{icon} {say(message)}".strip() for message in _full_and_short_messages(deed)
        )
        icon_or_cross = icon or "×"
        yield NewsItem(name_tag(deed.seat), texts=(full_text, short_text, icon_or_cross))
    for note in scene.notes:
        if note.kind == "undo":
            full_text = short_text = note_in_words(scene.view, note)
            yield NewsItem(name_tag(note.seat), texts=(full_text, short_text, "←"))


def _full_and_short_messages(deed: Deed) -> tuple[Message, Message]:
    cell_count = sum(tile.bit_count() for tile in deed.tile_masks)
    match deed.kind:
        case "built" if len(deed.tile_masks) > 1:
            return Message("Laid the starting tiles"), Message("Built")
        case "built":
            return Message("Built an enclosure of {size}", size=cell_count), Message("Built")
        case "took":
            animals = all_of(map(Word, deed.animals))
            return Message("Took {animals}", animals=animals), Message("Took")
        case "bred":
            born = Counted("A baby is born", "{count} babies are born", len(deed.animals))
            return born, Message("Born")
        case "filled" if cell_count > 0:
            return Message("Full! An attraction of {size}", size=cell_count), Message("Full!")
        case "filled":
            message = Message("Full!")
        case "no-room":
            message = Message("No room for an animal")
        case "set-aside":
            message = Message("Set aside what could not fit")
        case "resigned":
            message = Message("Gave up")
    return message, message
