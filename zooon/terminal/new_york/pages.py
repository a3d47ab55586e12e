"""New York Zoo's informational commands, final standings, and list of tiles and animals."""

from collections import Counter

from rich.console import Group, RenderableType
from rich.text import Text

from ...engine.core.game import View
from ...engine.core.message import Message, Word, all_of, labelled, with_note
from ...engine.new_york.components import ANIMALS, TileSet
from ...engine.new_york.scoring import score_and_tiebreak, seats_best_first
from ...engine.new_york.shapes import SINGLE_CELL, write_shape
from ...engine.new_york.state import State
from ..language import _, _n, say
from ..table.contract import Page, ReferenceEntry, Standing, text_page, whole_table_page
from .drawing.whole_strip import tile_rows, whole_strip
from .words import table as table_words
from .words.places import shape_in_words


def standings(view: View[State]) -> tuple[list[str], list[Standing]]:
    """The column headings of the final results, and a row for each player, best first."""
    state = view.state
    rows = []
    for seat in seats_best_first(state):
        name, free_cell_count = view.players[seat], state.zoos[seat].free.bit_count()
        score, animal_count = score_and_tiebreak(state, seat)
        sentence = _(
            "{player}: free cells {free}, animals {animal_count}, score {score}",
            player=name,
            free=free_cell_count,
            animal_count=animal_count,
            score=score,
        )
        rows.append(Standing((name, free_cell_count, animal_count, score), sentence))
    return [_("Player"), _("Free cells"), _("Animals"), _("Score")], rows


def _strip_page(view: View[State], _text_after_command: str) -> RenderableType:
    return Group(
        Text(_("The strip. A bay's top tile is on the left, and + marks a breeding line.")),
        *whole_strip(view.state),
    )


PAGES = {
    "zoo": Page(
        Message("zoo NAME"), Message("Look at a zoo."), table_words.zoo_page, has_argument=True
    ),
    "board": Page(
        Message("board NAME"),
        Message("Have a board's free cells in words, row by row."),
        table_words.free_cells_page,
        # If a typed abbreviation also fits another command, the other command is chosen.
        has_low_prefix_priority=True,
        has_argument=True,
    ),
    "strip": Page(
        Message("strip [SPACE]"),
        Message("See what lies ahead, and the buried tiles."),
        _strip_page,
        in_words=table_words.strip_in_words,
        has_argument=True,
    ),
    "look": Page(
        "look",
        Message("The same."),
        _strip_page,
        in_words=table_words.strip_in_words,
        has_argument=True,
    ),
    "attractions": text_page(
        "attractions", Message("Have the attractions that are left."), table_words.attractions_text
    ),
    "table": whole_table_page(table_words.describe),
    "score": text_page("score", Message("Have the cells left to cover."), table_words.score_text),
}


def reference_entries(components: TileSet) -> list[ReferenceEntry]:
    def tile_entries(group: str, heading: str, shapes: tuple[int, ...]) -> list[ReferenceEntry]:
        entries = []
        for shape, copy_count in Counter(sorted(shapes, key=int.bit_count)).items():
            cells_text = _n("{count} cell", "{count} cells", shape.bit_count())
            copies_text = (
                _("no limit")
                if shape == SINGLE_CELL
                else _n("{count} copy", "{count} copies", copy_count)
            )
            title = Text(say(with_note(shape_in_words(shape), [cells_text, copies_text])))
            text = Text("\n").join([title, *(Text(row, "green") for row in tile_rows(shape))])
            name = display_name = write_shape(shape)
            entries.append(ReferenceEntry(name, display_name, group, heading, text))
        return entries

    def animal_entry(kind: str) -> ReferenceEntry:
        numbered_spaces = list(enumerate(components.strip, 1))
        spaces_after_breeding_line = [
            number for number, space in numbered_spaces if space.breeding_kind == kind
        ]
        description = _(
            "shown on spaces {spaces} of New York Zoo. It breeds on the way to space {space}.",
            spaces=all_of(number for number, space in numbered_spaces if kind in space.animals),
            space=all_of(spaces_after_breeding_line),
        )
        display_name = say(Word(kind))
        colon_and_description = say(labelled("", description))
        text = Text.assemble((display_name.title(), "bold"), colon_and_description)
        return ReferenceEntry(kind, display_name, "animals", _("Animals"), text)

    return [
        *map(animal_entry, ANIMALS),
        *tile_entries("enclosures", _("Enclosures"), components.enclosures),
        *tile_entries("attractions", _("Attractions"), (*components.attractions, SINGLE_CELL)),
    ]
