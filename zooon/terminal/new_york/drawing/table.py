"""Draws the whole table: the boards, at the largest size that fits, above the action strip."""

from collections.abc import Callable, Sequence

from ....engine.new_york.options import MODE
from ....engine.new_york.shapes import ROWS
from ....engine.new_york.state import FOUR_PLUS_MARKER, State
from ...drawing.sprite import (
    Span,
    Sprite,
    beside,
    blank,
    left_and_right,
    padded,
    sprite_from_rows,
    stacked,
    wrap_sprites,
)
from ...drawing.wrapping import wrap
from ...language import _, _n, say
from ...table.captions import caption_sprite, usual_height
from ...table.names import short_names
from ...table.scene import Layout, Scene
from ..targets import BoardTarget, TileTarget
from . import strip
from .art import Marks
from .board import LARGE_CELL, ROW_NUMBERS_WIDTH, cell_size
from .cells import CHANGED_SIGN, NEARLY_FULL_SIGN, nearly_full_style
from .news import news_sprite
from .portraits import portraits_sprite
from .supply import ATTRACTIONS_HEIGHT, ATTRACTIONS_WIDTH, attractions_sprite, starting_tiles_sprite
from .zoos import crown_or_blank, main_board_sprite, titled_board_sprite, visible_seats

# A board's heading has the owner's name and the column letters.
BOARD_HEADING_ROWS = 2

LARGE_BOARD_HEIGHT = BOARD_HEADING_ROWS + ROWS * LARGE_CELL.height
NEWS_ROWS = 2
# The minimum width of the side panel (attractions and news) next to a large board.
MIN_SIDE_PANEL_WIDTH = 56
MIN_STATUS_WIDTH = 12
MIN_WIDTH_FOR_LEGEND = 56

# An arrangement is a function that lays out the whole table. Its arguments are the scene, the
# marks, the strip area's sprite, the total width, and the rows left for everything else.
Arrangement = Callable[[Scene[State], Marks, Sprite, int, int], Sprite]


def draw(scene: Scene[State], width: int, height: int) -> Layout:
    state = scene.view.state
    marks = Marks.of(scene)
    caption = caption_sprite(scene.caption, scene.cursor, scene.look, width)
    starting_tiles = starting_tiles_sprite(state.zoos[scene.home_seat].tiles, width, marks)
    # Buttons stand in for reachable spaces that the strip has no room to show.
    # In solo, `_solo_status` draws these buttons.
    overflow_buttons = (
        blank(0, 0)
        if state.setup.is_solo
        else strip.overflow_buttons_sprite(
            state, strip_width=width, buttons_width=width, marks=marks
        )
    )
    strip_area = stacked(starting_tiles, overflow_buttons, strip.strip_sprite(state, width, marks))
    # Use the caption's usual height, so that the boards keep their size when the caption changes.
    arrange = _choose_arrangement(
        scene, width, height - usual_height(scene.caption) - strip_area.height
    )
    return Layout(
        arrange(scene, marks, strip_area, width, height - caption.height - strip_area.height),
        caption,
    )


def _choose_arrangement(scene: Scene[State], width: int, height: int) -> Arrangement:
    """Choose the arrangement with the largest boards that fit above the strip."""
    state = scene.view.state
    rival_seats = _rival_seats(scene)
    side_width = width - ROW_NUMBERS_WIDTH - _boards_width(state, [scene.home_seat], is_large=True)
    has_rows_below_boards = height >= LARGE_BOARD_HEIGHT + ATTRACTIONS_HEIGHT + NEWS_ROWS
    if (
        rival_seats
        and has_rows_below_boards
        and side_width >= _boards_width(state, rival_seats, is_large=True)
    ):
        return _draw_all_large
    needed_side_width = max(MIN_SIDE_PANEL_WIDTH, _boards_width(state, rival_seats, is_large=False))
    return (
        _draw_main_large
        if height >= LARGE_BOARD_HEIGHT and side_width >= needed_side_width
        else _draw_all_small
    )


def _boards_width(state: State, seats: Sequence[int], is_large: bool) -> int:
    """The width of these seats' boards side by side, each with a gap at its left."""
    return sum(1 + cell_size(is_large).width * state.zoos[seat].board.columns for seat in seats)


def _rival_seats(scene: Scene[State]) -> list[int]:
    seat_count = len(scene.view.players)
    return [(scene.home_seat + offset) % seat_count for offset in range(1, seat_count)]


def _draw_all_large(
    scene: Scene[State], marks: Marks, strip_area: Sprite, width: int, available_rows: int
) -> Sprite:
    """Draw every board large. Any spare rows go to the animal portraits and the news."""
    state = scene.view.state
    rival_boards = (
        titled_board_sprite(scene, seat, marks, is_large=True) for seat in _rival_seats(scene)
    )
    boards = wrap_sprites([main_board_sprite(scene, marks, is_large=True), *rival_boards], width)
    attractions = attractions_sprite(state.attractions, marks.only_of_type(TileTarget), width)
    boards_area = stacked(boards, padded(attractions, width, ATTRACTIONS_HEIGHT))
    spare_rows = available_rows - boards_area.height
    portraits = portraits_sprite(
        state.zoos[scene.home_seat], marks, width, spare_rows - NEWS_ROWS - 1
    )
    spare_rows -= portraits.height
    header = _header(scene, width, _legend(scene)) if spare_rows > NEWS_ROWS else blank(0, 0)
    news = news_sprite(scene, width, max(spare_rows - header.height, 0))
    return stacked(header, boards_area, strip_area, portraits, news)


def _draw_main_large(
    scene: Scene[State], marks: Marks, strip_area: Sprite, width: int, available_rows: int
) -> Sprite:
    """Draw the home seat's board large, beside the rivals' small boards or the solo status."""
    state = scene.view.state
    main_board = wrap_sprites([main_board_sprite(scene, marks, is_large=True)], width)
    side_width = width - main_board.width
    if state.setup.is_solo:
        status = _solo_status(scene, marks, strip_width=width, panel_width=side_width - 1)
        side_panel_top = wrap_sprites([padded(status, 0, ROWS)], side_width)
    else:
        side_panel_top = wrap_sprites(
            (
                titled_board_sprite(scene, seat, marks, is_large=False)
                for seat in _rival_seats(scene)
            ),
            side_width,
        )
    attractions = attractions_sprite(state.attractions, marks.only_of_type(TileTarget), side_width)
    legend = sprite_from_rows([[" ", *_legend(scene)]], side_width)
    side_panel = stacked(
        side_panel_top, legend, padded(attractions, side_width, ATTRACTIONS_HEIGHT)
    )
    boards_area = beside(
        main_board,
        stacked(side_panel, news_sprite(scene, side_width, main_board.height - side_panel.height)),
    )
    header = _header(scene, width, []) if available_rows > boards_area.height else blank(0, 0)
    spare_rows = available_rows - boards_area.height - header.height
    portraits_height = spare_rows if state.setup.is_solo else 0
    portraits = portraits_sprite(state.zoos[0], marks, width, portraits_height)
    return stacked(header, boards_area, strip_area, portraits)


def _draw_all_small(
    scene: Scene[State], marks: Marks, strip_area: Sprite, width: int, available_rows: int
) -> Sprite:
    """Draw every board small. If the rivals' boards do not all fit, show one page of them."""
    state = scene.view.state
    rival_seats = _rival_seats(scene)
    main_board = main_board_sprite(scene, marks, is_large=False)
    attractions = attractions_sprite(
        state.attractions, marks.only_of_type(TileTarget), ATTRACTIONS_WIDTH
    )
    remaining_width = width - main_board.width - attractions.width - 2
    boards = {seat: titled_board_sprite(scene, seat, marks, is_large=False) for seat in rival_seats}
    boards_area = wrap_sprites([main_board, *boards.values(), attractions], width)
    tabs: list[Span] = []
    if state.setup.is_solo:
        status_width = max(remaining_width - 2, MIN_STATUS_WIDTH)
        status = _solo_status(scene, marks, strip_width=width, panel_width=status_width)
        boards_area = wrap_sprites([main_board, attractions, status], width)
    elif boards_area.height > max(main_board.height, available_rows - NEWS_ROWS - 1):
        has_room_for_a_rival = remaining_width > min(board.width for board in boards.values())
        shown_seats = visible_seats(scene, boards, remaining_width) if has_room_for_a_rival else ()
        boards_area = wrap_sprites(
            [main_board, *(boards[seat] for seat in shown_seats), attractions], width
        )
        tabs = (
            _tabs(scene, shown_seats, width, marks) if len(shown_seats) < len(rival_seats) else []
        )
    shows_starting_tiles = bool(state.zoos[scene.home_seat].tiles)
    boards_use_every_row = available_rows == boards_area.height
    # The header is omitted when the short game's starting tiles leave no row for it.
    has_header = not (shows_starting_tiles and boards_use_every_row)
    legend = _legend(scene) if width >= MIN_WIDTH_FOR_LEGEND else []
    header = _header(scene, width, tabs or legend) if has_header else blank(0, 0)
    if has_header and tabs and legend:
        header = Sprite(
            (left_and_right([" ", *_nearly_full_legend_entry(scene)], tabs, width),), width
        )
    news = news_sprite(scene, width, max(available_rows - boards_area.height - header.height, 0))
    return stacked(header, boards_area, strip_area, news)


def _solo_status(scene: Scene[State], marks: Marks, strip_width: int, panel_width: int) -> Sprite:
    state = scene.view.state
    spaces_left = _n("{count} space left", "{count} spaces left", state.spaces_left)
    range_markers_text = " ".join(
        f"{marker}+" if marker == FOUR_PLUS_MARKER else str(marker) for marker in state.markers
    )
    texts = [
        *wrap(spaces_left, panel_width),
        *wrap(_("Markers: {markers}", markers=range_markers_text), panel_width),
        "",
    ]
    overflow_buttons = strip.overflow_buttons_sprite(state, strip_width, panel_width, marks)
    return stacked(
        sprite_from_rows(([Span(text, "bold")] for text in texts), panel_width), overflow_buttons
    )


def _header(scene: Scene[State], width: int, right_spans: Sequence[Span]) -> Sprite:
    title = Span(f" {say(MODE.title)}", "bold")
    round_label = " · " + _("round {round}", round=scene.view.state.round)
    return Sprite((left_and_right([title, round_label], right_spans, width),), width)


def _legend(scene: Scene[State]) -> list[Span]:
    changed_entry = [Span(f" {CHANGED_SIGN}", "bold"), Span(f" {_('new')} ", "dim")]
    return [*_nearly_full_legend_entry(scene), *changed_entry]


def _nearly_full_legend_entry(scene: Scene[State]) -> list[Span]:
    return [
        Span(NEARLY_FULL_SIGN, nearly_full_style(scene.look)),
        Span(f" {_('one more fills it')} ", "dim"),
    ]


def _tabs(scene: Scene[State], shown_seats: Sequence[int], width: int, marks: Marks) -> list[Span]:
    """A tab for each rival, between `<` and `>`. Pointing at a tab shows that rival's board."""
    zoos = scene.view.state.zoos
    # Reserve 30 columns for the title, and about 4 per tab in addition to the name.
    name_width = max(3, (width - 30) // len(zoos) - 4)
    names = short_names(scene.view.players, name_width)
    tabs = [
        Span(
            f"{marks.sign(BoardTarget(seat))}{names[seat]} {zoos[seat].free.bit_count()}"
            + crown_or_blank(scene.view.state, seat),
            marks.style(BoardTarget(seat)) or ("bold" if seat in shown_seats else "dim"),
            BoardTarget(seat),
        )
        for seat in _rival_seats(scene)
    ]
    return [Span("<", "bold"), *tabs, Span("> ", "bold")]
