"""Full-screen input other than moves: menus, text entry, buttons, and pages to read.

The window uses `Frame.screen_identity` to distinguish a new screen from a repaint. Each screen
sets that field to an object of its own, such as its list of choices.
"""

from collections.abc import Callable, Sequence
from functools import cache

from ....engine.core.text import fold_ignoring_accents
from ...drawing.sprite import Row, Span, Sprite, Target, blank, sprite_from_rows, stacked
from ...flow.front import QUIT, Back, Leave, LongWork, T
from ...flow.session import Session
from ...input.cursor import target_above_or_below, target_left_or_right
from ...language import _, to_english_keyword
from ...table.buttons import BACK, Button, ButtonTarget, button_spans
from ...table.captions import sentence_sprite
from ...table.choice_list import list_sprite
from ...table.contract import DrawGallery, Picture
from ...table.menu import Choice, matching_indexes
from ...table.scene import AnyScene, Caption, Layout
from .frame import Frame
from .input_events import CLICK, HOVER, LINE_EDITED
from .screen_state import ScreenState

_VERTICAL_OFFSET_BY_KEY = {"up": -1, "down": 1}
_HORIZONTAL_OFFSET_BY_KEY = {"left": -1, "right": 1}
_ACCEPT_BUTTON = ButtonTarget("take")
_SCROLL_ROWS_BY_KEY = _VERTICAL_OFFSET_BY_KEY | {" ": 10}
_MAX_BAR_WIDTH = 40
# Room for the margins and the percentage.
_COLUMNS_BESIDE_BAR = 8
_BAR_REPAINT_SECONDS = 0.1


async def page(screen_state: ScreenState, draw: Callable[[int], Sprite]) -> None:
    """Show a page to read and scroll, until it is closed."""
    lay_out = cache(lambda width: Layout(draw(width)))
    footer = screen_state.footer_drawing_function(
        [_("↑↓ scroll · Enter close")], [Button(BACK, _("Close"))], cursor=BACK
    )
    frame = Frame(
        lambda width, height: lay_out(width), footer, starts_at_top=True, screen_identity=draw
    )
    screen_state.window.show(frame)
    while True:
        event = await screen_state.input()
        if event.name in ("enter", "escape", "q", "left", CLICK):
            return
        screen_state.window.scroll(_SCROLL_ROWS_BY_KEY.get(event.name, 0))


async def gallery(screen_state: ScreenState, draw: DrawGallery) -> None:
    """Show a page of things to look at, such as cards. The cursor browses them, and picks nothing.

    If the page has no targets, the arrows scroll it.
    """
    width, _height = screen_state.window.size()
    rows = draw(screen_state.look, width, None).body.rows
    cursor = next((span.target for row in rows for span in row if span.target is not None), None)
    if cursor is None:
        await page(screen_state, lambda width: draw(screen_state.look, width, None).body)
        return
    footer = screen_state.footer_drawing_function(
        [_("←↑↓→ look · Enter close")], [Button(BACK, _("Close"))]
    )
    while True:
        _show_gallery(screen_state, draw, cursor, footer)
        event_name, target = await screen_state.input()
        if event_name in ("enter", "escape", "q") or (event_name, target) == (CLICK, BACK):
            return
        cursor = _moved_cursor(screen_state, cursor, event_name, target)


async def pick_on_page(screen_state: ScreenState, draw: DrawGallery, cursor: Target) -> int:
    """Show a page whose targets are integers, and return the target that the player picks."""
    footer = screen_state.footer_drawing_function(
        [_("←↑↓→ choose · Enter take it · Esc back")], [Button(BACK, _("Back"))]
    )
    while True:
        _show_gallery(screen_state, draw, cursor, footer)
        event_name, target = await screen_state.input()
        if event_name in ("escape", "q") or (event_name, target) == (CLICK, BACK):
            raise Back
        cursor = _moved_cursor(screen_state, cursor, event_name, target)
        if isinstance(cursor, int) and (
            event_name == "enter" or (event_name, target) == (CLICK, cursor)
        ):
            return cursor


def _show_gallery(
    screen_state: ScreenState, draw: DrawGallery, cursor: Target, footer: Callable[[int], Row]
) -> None:
    frame = Frame(lambda width, height: draw(screen_state.look, width, cursor), footer)
    screen_state.window.show(
        frame._replace(starts_at_top=True, screen_identity=draw, cursor=cursor)
    )


def _moved_cursor(
    screen_state: ScreenState, cursor: Target, event_name: str, target: Target
) -> Target:
    """The page's new cursor after an arrow key or a mouse event."""
    regions = dict(screen_state.window.regions())
    regions.pop(BACK, None)
    if event_name in (HOVER, CLICK) and target in regions:
        return target
    if event_name in _VERTICAL_OFFSET_BY_KEY:
        return target_above_or_below(
            regions, cursor, _VERTICAL_OFFSET_BY_KEY[event_name], preferred=()
        )
    return (
        target_left_or_right(regions, cursor, _HORIZONTAL_OFFSET_BY_KEY[event_name])
        if event_name in _HORIZONTAL_OFFSET_BY_KEY
        else cursor
    )


async def run_with_progress_bar(screen_state: ScreenState, title: str, work: LongWork[T]) -> T:
    """Do the work on a thread, under a progress bar. Raises Back if the player stops it."""
    # The worker thread appends its progress here, from 0 to 1. The bar shows the latest value.
    progress_reports = [0.0]
    stop_button = Button(BACK, _("Stop"))

    def draw(width: int, height: int) -> Layout:
        bar_width = min(width - _COLUMNS_BESIDE_BAR, _MAX_BAR_WIDTH)
        filled_width = round(progress_reports[-1] * bar_width)
        bar: list[Span | str] = [
            " ",
            "█" * filled_width,
            Span("░" * (bar_width - filled_width), "dim"),
            f" {progress_reports[-1]:.0%}",
        ]
        return Layout(sprite_from_rows([[], [" ", Span(title, "bold")], bar], width))

    frame = Frame(
        draw,
        screen_state.footer_drawing_function([_("Esc stop")], [stop_button]),
        screen_identity=work,
    )
    window = screen_state.window
    with window.run_in_background(
        lambda is_abandoned: work(is_abandoned, progress_reports.append)
    ) as future:
        while not future.done():
            window.show(frame)
            event = await screen_state.input(_BAR_REPAINT_SECONDS)
            if event.name in ("escape", "q") or event == (CLICK, BACK):
                raise Back
        return future.result()


async def choose(
    screen_state: ScreenState,
    question: str,
    choices: Sequence[Choice],
    banner: Picture | None,
    default_index: int,
    offers_back: bool,
) -> int:
    """The index of the choice that the player picks from a list."""

    def show(cursor: int) -> None:
        def draw_answers(width: int) -> Sprite:
            return list_sprite(choices, cursor, screen_state.look, width)

        key_help = _("↑↓ choose · Enter take it · Esc back")
        frame = _question_frame(
            screen_state, banner, Caption(question, choices[cursor].about), draw_answers, key_help
        )
        footer = (
            frame.draw_footer
            if offers_back
            else screen_state.footer_drawing_function([_("↑↓ choose · Enter take it")])
        )
        screen_state.window.show(
            frame._replace(
                draw_footer=footer, screen_identity=choices, cursor=cursor, starts_at_top=True
            )
        )

    return await _pick(screen_state, choices, default_index, show)


async def choose_at_table(
    screen_state: ScreenState,
    session: Session,
    scene: AnyScene,
    choices: Sequence[Choice],
    draw: Callable[[AnyScene, int, int], Layout] | None = None,
) -> int:
    """The index of the choice that the player picks from buttons under the table."""
    screen_state.mark_as_showing_no_secrets()
    buttons = [Button(index, choice.label) for index, choice in enumerate(choices)]
    footer = screen_state.footer_drawing_function([_("←→ choose · Enter take it")])

    def show(cursor: Target) -> None:
        if isinstance(cursor, int):
            sentence = scene.caption.sentence or choices[cursor].about
        else:
            sentence = session.table.describe_target(scene, cursor)
        caption = scene.caption._replace(buttons=buttons, sentence=sentence)
        frame = Frame(draw_footer=footer, prompt="", screen_identity=choices)
        screen_state.show_table(
            session, scene._replace(caption=caption, cursor=cursor), frame, draw
        )

    return await _pick(
        screen_state,
        choices,
        cursor=0,
        show=show,
        extra_cursor_keys=_HORIZONTAL_OFFSET_BY_KEY,
        on_hover_non_choice=show,
    )


async def _pick(
    screen_state: ScreenState,
    choices: Sequence[Choice],
    cursor: int,
    show: Callable[[int], None],
    extra_cursor_keys: dict[str, int] | None = None,
    on_hover_non_choice: Callable[[Target], None] | None = None,
) -> int:
    """Return the index of the chosen item. The player points at it, or types its number or name.

    `show` draws the choices, given the index of the choice under the cursor.
    """
    window = screen_state.window
    cursor_offset_by_key = _VERTICAL_OFFSET_BY_KEY | (extra_cursor_keys or {})
    back_keys = {"escape", "left"} - set(cursor_offset_by_key)
    show(cursor)
    while True:
        event_name, target = await screen_state.input()
        typed = fold_ignoring_accents(window.line)
        matched_indexes = _indexes_with_number(typed, choices) or matching_indexes(typed, choices)
        if event_name == "enter":
            has_typed_quit = to_english_keyword(window.take_line(), [QUIT]) == QUIT.name
            if has_typed_quit:
                raise Leave
            # The cursor is the answer: either nothing was typed (which matches every choice), or
            # typing has already moved the cursor to a match.
            if matched_indexes:
                return cursor
            screen_state.refuse(_("That is not one of the choices."))
        elif event_name == CLICK and isinstance(target, int):
            window.line = ""
            return target
        elif event_name in back_keys or (event_name, target) == (CLICK, BACK):
            window.line = ""
            raise Back
        elif event_name == HOVER and typed:
            continue  # Keep the cursor on the choice that matches the player's text.
        elif event_name == HOVER and isinstance(target, int):
            cursor = target
        elif event_name == HOVER and on_hover_non_choice:
            on_hover_non_choice(target)
            continue
        elif event_name == LINE_EDITED and typed and matched_indexes:
            cursor = matched_indexes[0]
        elif event_name in cursor_offset_by_key:
            window.line = ""
            cursor = (cursor + cursor_offset_by_key[event_name]) % len(choices)
        show(cursor)


def _indexes_with_number(typed: str, choices: Sequence[Choice]) -> list[int]:
    """The indexes of the choices that are shown with the typed number."""
    return [
        index for index, choice in enumerate(choices) if typed == str(choice.number or index + 1)
    ]


async def ask(
    screen_state: ScreenState, question: str, default: str, banner: Picture | None
) -> str:
    """Return the text that the player types, or `default` if the line is empty."""

    def draw_answers(width: int) -> Sprite:
        answer = Button(_ACCEPT_BUTTON, screen_state.window.line.strip() or default)
        return sprite_from_rows(
            [[" ", *button_spans([answer], _ACCEPT_BUTTON, screen_state.look)]], width
        )

    caption = Caption(question, _("Type it, or just press Enter for {usual}.", usual=default))
    while True:
        frame = _question_frame(
            screen_state, banner, caption, draw_answers, _("Enter take it · Esc back")
        )
        screen_state.window.show(frame._replace(screen_identity=caption))
        event = await screen_state.input()
        if event.name == "enter" or event == (CLICK, _ACCEPT_BUTTON):
            return screen_state.window.take_line().strip() or default
        if event.name == "escape" or event == (CLICK, BACK):
            screen_state.window.line = ""
            raise Back


def _question_frame(
    screen_state: ScreenState,
    banner: Picture | None,
    caption: Caption,
    draw_answers: Callable[[int], Sprite],
    key_help: str,
) -> Frame:
    """A frame with a question and its answers. The banner above them gets the remaining rows."""
    caption = screen_state.with_lesson_and_notice(caption)

    def draw(width: int, height: int) -> Layout:
        sentence = sentence_sprite(caption, width, min_rows=2)
        form = stacked(
            sprite_from_rows([[" ", Span(caption.question, "bold")]], width), draw_answers(width)
        )
        banner_height = height - sentence.height - form.height
        picture = banner(screen_state.look, width, banner_height) if banner else blank(0, 0)
        return Layout(stacked(picture, form), sentence)

    return Frame(
        draw, screen_state.footer_drawing_function([key_help], [Button(BACK, _("Back"))]), prompt=""
    )
