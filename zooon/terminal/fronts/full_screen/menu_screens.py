"""Full-screen input other than moves: menus, text entry, buttons, and pages to read.

Each screen sets `Frame.screen_identity` to an object that is unique to the screen, such as its
drawing function or its list of choices. When that object changes, the window knows that a new
screen is being shown.
"""

from collections.abc import Callable, Sequence
from functools import cache

from ....engine.core.text import fold_ignoring_accents
from ...drawing.sprite import Row, Span, Sprite, Target, blank, lines, stacked
from ...flow.front import QUIT, Back, Leave, LongWork, T
from ...flow.session import Session
from ...input.cursor import sideways, up_or_down
from ...language import _, in_english
from ...table.buttons import BACK, Button, ButtonTarget, button_spans
from ...table.captions import sentence_sprite
from ...table.choice_list import list_sprite
from ...table.contract import Gallery, Picture
from ...table.menu import Choice, matching_indexes
from ...table.scene import AnyScene, Caption, Layout
from .frame import Frame
from .screen_state import ScreenState
from .window import CLICK, EDITED, HOVER

_VERTICAL_KEYS = {"up": -1, "down": 1}
_HORIZONTAL_KEYS = {"left": -1, "right": 1}
_ACCEPT = ButtonTarget("take")
# How many rows each key scrolls a page by.
_SCROLL_ROWS = _VERTICAL_KEYS | {" ": 10}
_MAX_BAR_WIDTH = 40
# The columns reserved beside a progress bar, for its margins and its percentage.
_BAR_MARGIN = 8
_BAR_REPAINT_SECONDS = 0.1


async def page(screen_state: ScreenState, draw: Callable[[int], Sprite]) -> None:
    """Show a page to read and scroll, until it is closed."""
    lay_out = cache(lambda width: Layout(draw(width)))
    footer = screen_state.footer([_("↑↓ scroll · Enter close")], [Button(BACK, _("Close"))], BACK)
    frame = Frame(
        lambda width, height: lay_out(width), footer, starts_at_top=True, screen_identity=draw
    )
    screen_state.window.show(frame)
    while True:
        event = await screen_state.input()
        if event.name in ("enter", "escape", "q", "left", CLICK):
            return
        screen_state.window.scroll(_SCROLL_ROWS.get(event.name, 0))


async def gallery(screen_state: ScreenState, draw: Gallery) -> None:
    """Show a page with a cursor that moves between its targets. With no targets, it scrolls."""
    width, _height = screen_state.window.size()
    rows = draw(screen_state.look, width, None).body.rows
    cursor = next((span.target for row in rows for span in row if span.target is not None), None)
    if cursor is None:
        await page(screen_state, lambda width: draw(screen_state.look, width, None).body)
        return
    footer = screen_state.footer([_("←↑↓→ look · Enter close")], [Button(BACK, _("Close"))])
    while True:
        _show_gallery(screen_state, draw, cursor, footer)
        event_name, target = await screen_state.input()
        if event_name in ("enter", "escape", "q") or (event_name, target) == (CLICK, BACK):
            return
        cursor = _moved_cursor(screen_state, cursor, event_name, target)


async def pick_on_page(screen_state: ScreenState, draw: Gallery, cursor: Target) -> int:
    """Show a page whose targets are integers, and return the target that the player picks."""
    footer = screen_state.footer(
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
    screen_state: ScreenState, draw: Gallery, cursor: Target, footer: Callable[[int], Row]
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
    if event_name in _VERTICAL_KEYS:
        return up_or_down(regions, cursor, _VERTICAL_KEYS[event_name], ())
    return (
        sideways(regions, cursor, _HORIZONTAL_KEYS[event_name])
        if event_name in _HORIZONTAL_KEYS
        else cursor
    )


async def run_with_progress_bar(screen_state: ScreenState, title: str, work: LongWork[T]) -> T:
    """Do the work on a thread, under a progress bar. Raises Back if the player stops it."""
    # The worker thread appends its progress here, from 0 to 1. The bar shows the latest value.
    progress_reports = [0.0]
    stop = Button(BACK, _("Stop"))

    def draw(width: int, height: int) -> Layout:
        length = min(width - _BAR_MARGIN, _MAX_BAR_WIDTH)
        done = round(progress_reports[-1] * length)
        bar: list[Span | str] = [
            " ",
            "█" * done,
            Span("░" * (length - done), "dim"),
            f" {progress_reports[-1]:.0%}",
        ]
        return Layout(lines([[], [" ", Span(title, "bold")], bar], width))

    frame = Frame(draw, screen_state.footer([_("Esc stop")], [stop]), screen_identity=work)
    window = screen_state.window
    with window.run_in_background(
        lambda is_abandoned: work(is_abandoned, progress_reports.append)
    ) as outcome:
        while not outcome.done():
            window.show(frame)
            event = await screen_state.input(_BAR_REPAINT_SECONDS)
            if event.name in ("escape", "q") or event == (CLICK, BACK):
                raise Back
        return outcome.result()


async def choose(
    screen_state: ScreenState,
    question: str,
    choices: Sequence[Choice],
    banner: Picture | None,
    default: int,
    has_back: bool,
) -> int:
    """The index of the choice that the player picks from a list."""

    def show(cursor: int) -> None:
        def answers(width: int) -> Sprite:
            return list_sprite(choices, cursor, screen_state.look, width)

        key_help = _("↑↓ choose · Enter take it · Esc back")
        frame = _form(
            screen_state, banner, Caption(question, choices[cursor].about), answers, key_help
        )
        footer = frame.footer if has_back else screen_state.footer([_("↑↓ choose · Enter take it")])
        screen_state.window.show(
            frame._replace(
                footer=footer, screen_identity=choices, cursor=cursor, starts_at_top=True
            )
        )

    return await _pick(screen_state, choices, default, show)


async def choose_at_table(
    screen_state: ScreenState,
    session: Session,
    scene: AnyScene,
    choices: Sequence[Choice],
    draw: Callable[[AnyScene, int, int], Layout] | None = None,
) -> int:
    """The index of the choice that the player picks from buttons under the table."""
    screen_state.leave_private_mode()
    buttons = [Button(index, choice.label) for index, choice in enumerate(choices)]
    footer = screen_state.footer([_("←→ choose · Enter take it")])

    def show(cursor: Target) -> None:
        if isinstance(cursor, int):
            sentence = scene.caption.sentence or choices[cursor].about
        else:
            sentence = session.table.describe_target(scene, cursor)
        caption = scene.caption._replace(buttons=buttons, sentence=sentence)
        frame = Frame(footer=footer, prompt="", screen_identity=choices)
        screen_state.show_table(
            session, scene._replace(caption=caption, cursor=cursor), frame, draw
        )

    return await _pick(
        screen_state, choices, 0, show, extra_keys=_HORIZONTAL_KEYS, on_hover_other=show
    )


async def _pick(
    screen_state: ScreenState,
    choices: Sequence[Choice],
    cursor: int,
    show: Callable[[int], None],
    extra_keys: dict[str, int] | None = None,
    on_hover_other: Callable[[Target], None] | None = None,
) -> int:
    """The index of the choice that is picked, by the arrows, the mouse, its number or its name.

    `show` draws the choices, given the cursor's index. `extra_keys` maps key names to how far each
    key moves the cursor. `on_hover_other` is called when the mouse is over a target that is not a
    choice.
    """
    window = screen_state.window
    cursor_keys = _VERTICAL_KEYS | (extra_keys or {})
    back_keys = {"escape", "left"} - set(cursor_keys)
    show(cursor)
    while True:
        event_name, target = await screen_state.input()
        typed = fold_ignoring_accents(window.line)
        matches = _indexes_with_number(typed, choices) or matching_indexes(typed, choices)
        if event_name == "enter":
            if in_english(window.take_line(), [QUIT]) == QUIT.name:
                raise Leave
            if matches:
                return cursor
            screen_state.refuse(_("That is not one of the choices."))
        elif event_name == CLICK and isinstance(target, int):
            window.line = ""
            return target
        elif event_name in back_keys or (event_name, target) == (CLICK, BACK):
            window.line = ""
            raise Back
        elif event_name == HOVER and typed:
            continue  # A hover must not move the cursor off the choice that was typed.
        elif event_name == HOVER and isinstance(target, int):
            cursor = target
        elif event_name == HOVER and on_hover_other:
            on_hover_other(target)
            continue
        elif event_name == EDITED and typed and matches:
            cursor = matches[0]
        elif event_name in cursor_keys:
            window.line = ""
            cursor = (cursor + cursor_keys[event_name]) % len(choices)
        show(cursor)


def _indexes_with_number(typed: str, choices: Sequence[Choice]) -> list[int]:
    """The indexes of the choices that are shown with this number."""
    return [at for at, choice in enumerate(choices) if typed == str(choice.number or at + 1)]


async def ask(
    screen_state: ScreenState, question: str, default: str, banner: Picture | None
) -> str:
    """Return the text that the player types, or `default` if the line is empty."""

    def answers(width: int) -> Sprite:
        answer = Button(_ACCEPT, screen_state.window.line.strip() or default)
        return lines([[" ", *button_spans([answer], _ACCEPT, screen_state.look)]], width)

    caption = Caption(question, _("Type it, or just press Enter for {usual}.", usual=default))
    while True:
        frame = _form(screen_state, banner, caption, answers, _("Enter take it · Esc back"))
        screen_state.window.show(frame._replace(screen_identity=caption))
        event = await screen_state.input()
        if event.name == "enter" or event == (CLICK, _ACCEPT):
            return screen_state.window.take_line().strip() or default
        if event.name == "escape" or event == (CLICK, BACK):
            screen_state.window.line = ""
            raise Back


def _form(
    screen_state: ScreenState,
    banner: Picture | None,
    caption: Caption,
    answers: Callable[[int], Sprite],
    key_help: str,
) -> Frame:
    """A frame with a question and its answers. The banner above them gets the remaining rows."""
    caption = screen_state.captioned(caption)

    def draw(width: int, height: int) -> Layout:
        foot = sentence_sprite(caption, width, least_rows=2)
        form = stacked(lines([[" ", Span(caption.question, "bold")]], width), answers(width))
        room = height - foot.height - form.height
        picture = banner(screen_state.look, width, room) if banner else blank(0, 0)
        return Layout(stacked(picture, form), foot)

    return Frame(draw, screen_state.footer([key_help], [Button(BACK, _("Back"))]), prompt="")
