"""New York Zoo's informational commands, final standings, and list of tiles and animals."""

from collections import Counter

from rich.console import Group, RenderableType
from rich.text import Text

from ...engine.core.game import View
from ...engine.core.message import Message, Word, all_of, labelled, with_note
from ...engine.new_york.components import ANIMALS, TileSet
from ...engine.new_york.scoring import ranked, score_and_tiebreak
from ...engine.new_york.shapes import SINGLE, write_shape
from ...engine.new_york.state import State
from ..language import _, _n, say
from ..table.contract import Page, ReferenceEntry, Standing, text_page, whole_table
from .drawing.whole_strip import tile_rows, whole_strip
from .words import table as table_words
from .words.places import shape_in_words


def standings(view: View[State]) -> tuple[list[str], list[Standing]]:
    state = view.state
    rows = []
    for seat in ranked(state):
        name, free_cells = view.players[seat], state.zoos[seat].free.bit_count()
        score, animals = score_and_tiebreak(state, seat)
        sentence = _(
            "{player}: free cells {free}, animals {animals}, score {score}",
            player=name,
            free=free_cells,
            animals=animals,
            score=score,
        )
        rows.append(Standing((name, free_cells, animals, score), sentence))
    return [_("Player"), _("Free cells"), _("Animals"), _("Score")], rows


def _strip_page(view: View[State], argument: str) -> RenderableType:
    return Group(
        Text(_("The strip. A bay's top tile is on the left, and + marks a breeding line.")),
        *whole_strip(view.state),
    )


PAGES = {
    "zoo": Page(Message("zoo NAME"), Message("Look at a zoo."), table_words.zoo, has_argument=True),
    "board": Page(
        Message("board NAME"),
        Message("Have a board's free cells in words, row by row."),
        table_words.board,
        loses_prefix_ties=True,
        has_argument=True,
    ),
    "strip": Page(
        Message("strip [SPACE]"),
        Message("See what lies ahead, and the buried tiles."),
        _strip_page,
        in_words=table_words.strip,
        has_argument=True,
    ),
    "look": Page(
        "look", Message("The same."), _strip_page, in_words=table_words.strip, has_argument=True
    ),
    "attractions": text_page(
        "attractions", Message("Have the attractions that are left."), table_words.attractions
    ),
    "table": whole_table(table_words.describe),
    "score": text_page("score", Message("Have the cells left to cover."), table_words.score),
}


def reference(components: TileSet) -> list[ReferenceEntry]:
    def tile_entries(group: str, heading: str, shapes: tuple[int, ...]) -> list[ReferenceEntry]:
        entries = []
        for shape, count in sorted(Counter(shapes).items(), key=lambda item: item[0].bit_count()):
            cells = _n("{count} cell", "{count} cells", shape.bit_count())
            copies = (
                _("no limit") if shape == SINGLE else _n("{count} copy", "{count} copies", count)
            )
            title = Text(say(with_note(shape_in_words(shape), [cells, copies])))
            text = Text("\n").join([title, *(Text(row, "green") for row in tile_rows(shape))])
            entries.append(
                ReferenceEntry(write_shape(shape), write_shape(shape), group, heading, text)
            )
        return entries

    def animal_entry(kind: str) -> ReferenceEntry:
        strip = list(enumerate(components.strip, 1))
        about = _(
            "shown on spaces {spaces} of New York Zoo. It breeds on the way to space {line}.",
            spaces=all_of(number for number, space in strip if kind in space.animals),
            line=all_of(number for number, space in strip if space.line == kind),
        )
        text = Text.assemble((say(Word(kind)).title(), "bold"), say(labelled("", about)))
        return ReferenceEntry(kind, say(Word(kind)), "animals", _("Animals"), text)

    return [
        *map(animal_entry, ANIMALS),
        *tile_entries("enclosures", _("Enclosures"), components.enclosures),
        *tile_entries("attractions", _("Attractions"), (*components.attractions, SINGLE)),
    ]
