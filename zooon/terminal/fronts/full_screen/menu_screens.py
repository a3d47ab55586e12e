"""The full screen's questions that are not moves: menus, names, buttons, and pages to read."""

from collections.abc import Callable, Sequence
from functools import cache

from ....engine.core.text import loosen
from ...drawing.sprite import Span, Sprite, Target, blank, lines, stacked
from ...flow.front import QUIT, Back, Leave, LongWork, T
from ...flow.session import Session
from ...input.cursor import sideways, up_or_down
from ...language import _, in_english
from ...table.buttons import BACK, Button, Press, button_spans
from ...table.captions import sentence_sprite
from ...table.contract import Gallery, Picture
from ...table.forms import list_sprite
from ...table.menu import Choice, named_by
from ...table.scene import AnyScene, Caption, Layout
from .frame import Frame
from .screen_state import ScreenState
from .window import CLICK, EDITED, HOVER

_STEPS = {"up": -1, "down": 1}
_SIDEWAYS = {"left": -1, "right": 1}
_TAKE = Press("take")
_BAR, _BAR_SECONDS = 40, 0.1


async def page(screen: ScreenState, draw: Callable[[int], Sprite]) -> None:
    lay_out = cache(lambda width: Layout(draw(width)))
    footer = screen.footer([_("↑↓ scroll · Enter close")], [Button(BACK, _("Close"))], BACK)
    frame = Frame(lambda width, height: lay_out(width), footer, starts_at_top=True, question=draw)
    screen.window.show(frame)
    while (name := (await screen.input()).name) not in ("enter", "escape", "q", "left", CLICK):
        screen.window.scroll((_STEPS | {" ": 10}).get(name, 0))


async def gallery(screen: ScreenState, draw: Gallery) -> None:
    """The arrows and the mouse go over its targets. With none, it scrolls like any page."""
    window, width = screen.window, screen.window.size()[0]
    rows = draw(screen.look, width, None).body.rows
    pointed = next((span.target for row in rows for span in row if span.target is not None), None)
    if pointed is None:
        await page(screen, lambda width: draw(screen.look, width, None).body)
        return
    footer = screen.footer([_("←↑↓→ look · Enter close")], [Button(BACK, _("Close"))])
    while True:
        frame = Frame(lambda width, height: draw(screen.look, width, pointed), footer)  # noqa: B023
        window.show(frame._replace(starts_at_top=True, question=draw, cursor=pointed))
        name, target = await screen.input()
        if name in ("enter", "escape", "q") or (name, target) == (CLICK, BACK):
            return
        pointed = _moved(screen, pointed, name, target)


async def pick_on_page(screen: ScreenState, draw: Gallery, pointed: Target) -> int:
    footer = screen.footer([_("←↑↓→ choose · Enter take it · Esc back")], [Button(BACK, _("Back"))])
    while True:
        frame = Frame(lambda width, height: draw(screen.look, width, pointed), footer)  # noqa: B023
        screen.window.show(frame._replace(starts_at_top=True, question=draw, cursor=pointed))
        name, target = await screen.input()
        if name in ("escape", "q") or (name, target) == (CLICK, BACK):
            raise Back
        pointed = _moved(screen, pointed, name, target)
        if isinstance(pointed, int) and (name == "enter" or (name, target) == (CLICK, pointed)):
            return pointed


def _moved(screen: ScreenState, pointed: Target, name: str, target: Target) -> Target:
    """Where an arrow or the mouse takes the cursor of a drawn page."""
    regions = {it: region for it, region in screen.window.regions().items() if it != BACK}
    if name in (HOVER, CLICK) and target in regions:
        return target
    if name in _STEPS:
        return up_or_down(regions, pointed, _STEPS[name], ())
    return sideways(regions, pointed, _SIDEWAYS[name]) if name in _SIDEWAYS else pointed


async def work_through(screen: ScreenState, title: str, work: LongWork[T]) -> T:
    shares, stop = [0.0], Button(BACK, _("Stop"))

    def draw(width: int, height: int) -> Layout:
        length = min(width - 8, _BAR)
        done = round(shares[-1] * length)
        bar: list[Span | str] = [
            " ",
            "█" * done,
            Span("░" * (length - done), "dim"),
            f" {shares[-1]:.0%}",
        ]
        return Layout(lines([[], [" ", Span(title, "bold")], bar], width))

    frame = Frame(draw, screen.footer([_("Esc stop")], [stop]), question=work)
    with screen.window.beside(lambda is_abandoned: work(is_abandoned, shares.append)) as outcome:
        while not outcome.done():
            screen.window.show(frame)
            given = await screen.input(_BAR_SECONDS)
            if given.name in ("escape", "q") or given == (CLICK, BACK):
                raise Back
        return outcome.result()


async def choose(
    screen: ScreenState,
    question: str,
    choices: Sequence[Choice],
    above: Picture | None,
    usual: int,
    has_back: bool,
) -> int:
    def show(cursor: int) -> None:
        def answers(width: int) -> Sprite:
            return list_sprite(choices, cursor, screen.look, width)

        keys = _("↑↓ choose · Enter take it · Esc back")
        frame = _form(screen, above, Caption(question, choices[cursor].about), answers, keys)
        footer = frame.footer if has_back else screen.footer([_("↑↓ choose · Enter take it")])
        screen.window.show(
            frame._replace(footer=footer, question=choices, cursor=cursor, starts_at_top=True)
        )

    return await _pick(screen, choices, usual, show)


async def choose_at_table(
    screen: ScreenState,
    session: Session,
    scene: AnyScene,
    choices: Sequence[Choice],
    draw: Callable[[AnyScene, int, int], Layout] | None = None,
) -> int:
    """The choices are buttons under the table."""
    screen.make_public()
    buttons = [Button(index, choice.label) for index, choice in enumerate(choices)]
    footer = screen.footer([_("←→ choose · Enter take it")])

    def show(cursor: Target) -> None:
        if isinstance(cursor, int):
            sentence = scene.caption.sentence or choices[cursor].about
        else:
            sentence = session.table.describe_target(scene, cursor)
        caption = scene.caption._replace(buttons=buttons, sentence=sentence)
        frame = Frame(footer=footer, prompt="", question=choices)
        screen.show_table(session, scene._replace(caption=caption, cursor=cursor), frame, draw)

    return await _pick(screen, choices, 0, show, _SIDEWAYS, show)


async def _pick(
    screen: ScreenState,
    choices: Sequence[Choice],
    cursor: int,
    show: Callable[[int], None],
    other_steps: dict[str, int] | None = None,
    look_at: Callable[[Target], None] | None = None,
) -> int:
    window, steps = screen.window, _STEPS | (other_steps or {})
    show(cursor)
    while True:
        name, target = await screen.input()
        typed = loosen(window.line)
        found = named_by(typed, choices)
        found = [n for n, c in enumerate(choices) if typed == str(c.number or n + 1)] or found
        if name == "enter":
            if in_english(window.take_line(), [QUIT]) == QUIT.name:
                raise Leave
            if found:
                return cursor
            screen.refuse(_("That is not one of the choices."))
        elif name == CLICK and isinstance(target, int):
            window.line = ""
            return target
        elif name in {"escape", "left"} - set(steps) or (name, target) == (CLICK, BACK):
            window.line = ""
            raise Back
        elif name == HOVER and typed:
            continue  # Enter takes what has been typed, wherever the mouse has strayed.
        elif name == HOVER and isinstance(target, int):
            cursor = target
        elif name == HOVER and look_at:
            look_at(target)
            continue
        elif name == EDITED and typed and found:
            cursor = found[0]
        elif name in steps:
            window.line, cursor = "", (cursor + steps[name]) % len(choices)
        show(cursor)


async def ask(screen: ScreenState, question: str, usual: str, above: Picture | None) -> str:
    def answers(width: int) -> Sprite:
        answer = Button(_TAKE, screen.window.line.strip() or usual)
        return lines([[" ", *button_spans([answer], _TAKE, screen.look)]], width)

    caption = Caption(question, _("Type it, or just press Enter for {usual}.", usual=usual))
    while True:
        frame = _form(screen, above, caption, answers, _("Enter take it · Esc back"))
        screen.window.show(frame._replace(question=caption))
        given = await screen.input()
        if given.name == "enter" or given == (CLICK, _TAKE):
            return screen.window.take_line().strip() or usual
        if given.name == "escape" or given == (CLICK, BACK):
            screen.window.line = ""
            raise Back


def _form(
    screen: ScreenState,
    above: Picture | None,
    caption: Caption,
    answers: Callable[[int], Sprite],
    keys: str,
) -> Frame:
    caption = screen.captioned(caption)

    def draw(width: int, height: int) -> Layout:
        foot = sentence_sprite(caption, width, least_rows=2)
        form = stacked(lines([[" ", Span(caption.question, "bold")]], width), answers(width))
        room = height - foot.height - form.height
        return Layout(
            stacked(above(screen.look, width, room) if above else blank(0, 0), form), foot
        )

    return Frame(draw, screen.footer([keys], [Button(BACK, _("Back"))]), prompt="")
