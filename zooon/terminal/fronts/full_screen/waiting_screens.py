"""The full screen while nobody is deciding: a turn that is shown, a bot's wait, a hand-over."""

import time
from collections.abc import Callable, Sequence

from ...drawing.sprite import Target
from ...flow.front import QUIET_SECONDS, QUIT, Leave
from ...flow.playing.commands import asked_at_hand_over, tools
from ...flow.session import Session
from ...language import _, in_english, say
from ...table.buttons import GO_ON, Button, Press
from ...table.scene import AnyScene, Caption
from .frame import Frame
from .screen_state import ScreenState
from .window import CLICK, DROP, EDITED, FINISHED, HOVER, TIMEOUT, Input

_PACES = {"slow": 2, "usual": 1, "quick": 0.4}
_QUIT = Press("quit")
_STEPS = {"left": -1, "up": -1, "right": 1, "down": 1, "tab": 1}


async def look_on(
    screen: ScreenState, session: Session, scene: AnyScene, frame: Frame, seconds: float | None
) -> Input:
    """Show the table until the time is up, or there is any input but pointing."""
    deadline, shown = None if seconds is None else time.monotonic() + seconds, scene
    while True:
        screen.show_table(session, shown, frame)
        left = None if deadline is None else max(0, deadline - time.monotonic())
        given = await screen.input(left)
        if given.name not in (HOVER, DROP):
            return given
        shown = _pointing_at(session, scene, given.target)


def _pointing_at(session: Session, scene: AnyScene, target: Target) -> AnyScene:
    if about := session.table.describe_target(scene, target):
        return scene._replace(cursor=target, caption=scene.caption._replace(sentence=about))
    return scene._replace(cursor=target) if target == GO_ON or _is_button(scene, target) else scene


def _is_button(scene: AnyScene, target: Target) -> bool:
    return any(button.target == target for button in scene.caption.buttons)


async def show_turn(screen: ScreenState, session: Session, seconds: float) -> None:
    """Any key ends it. What is typed stays on the line, for the question that follows."""
    name = str(session.game.turn)
    is_same_player = session.game.steps[-1].seat == session.game.state.decider
    caption = Caption(
        _("{player} plays on", player=name)
        if is_same_player
        else _("Pass to {player}", player=name)
    )
    if len(session.people) == 1:
        caption = Caption(_("Your turn"))
    scene = session.showing(session.bystander(), caption)
    # Under the same prompt, pasted lines go on being played.
    frame = Frame(prompt=say(name) if is_same_player else "", question=scene)
    await look_on(screen, session, scene, frame, seconds * _PACES[screen.settings.pace])


async def stand_by(
    screen: ScreenState,
    session: Session,
    scene: AnyScene,
    seconds: float,
    is_done: Callable[[], bool] = lambda: True,
) -> None:
    """For so long or until a key, and in any case until the work is done."""
    footer = screen.footer([], [Button(_QUIT, _("Quit"))])
    frame = Frame(footer=footer, prompt=None if session.hides_hands else "", question=scene)
    deadline = time.monotonic() + seconds * _PACES[screen.settings.pace]
    while (left := deadline - time.monotonic()) > 0 or not is_done():
        given = await look_on(screen, session, scene, frame, left if left > 0 else None)
        drop_line(screen, given)
        if given.name not in (TIMEOUT, FINISHED, EDITED):
            deadline = 0


def drop_line(screen: ScreenState, given: Input) -> None:
    """With no question to answer, an entered line is not played, unless it is `quit`."""
    line = in_english(screen.window.take_line(), [QUIT]) if given.name == "enter" else ""
    if line == QUIT.name or given == (CLICK, _QUIT):
        raise Leave
    if line:
        screen.refuse(_("That line came before your question, so it was not played."))


async def pass_on(screen: ScreenState, session: Session, name: str) -> str | None:
    """The hand-over. None once the next player has taken it, or else a command to run."""
    screen.make_public()
    invitation = _("{player}, press Enter to see your hand.", player=name)
    caption = Caption(
        _("Pass to {player}", player=name), invitation, buttons=[Button(GO_ON, _("Show my hand"))]
    )
    offered = [
        Button(Press(it), tool.label)
        for it, tool in tools(session).items()
        if it in ("undo", "menu")
    ]
    return await _wait_for_enter(screen, session, session.showing(None, caption), offered)


async def new_cards(screen: ScreenState, session: Session, seat: int) -> None:
    invitation = _("Press Enter to hide your hand and pass on.")
    caption = Caption(_("Your new cards"), invitation, buttons=[Button(GO_ON, _("Hide my hand"))])
    await _wait_for_enter(screen, session, session.scene(seat, caption), [])


async def _wait_for_enter(
    screen: ScreenState, session: Session, scene: AnyScene, offered: Sequence[Button]
) -> str | None:
    """Any key or click starts the wait again, so a doubled or held one cannot get through.

    Nothing that is typed is shown, but the word for a command is heard.
    """
    advice = _("Let go of the keys for a moment…")
    waiting = scene._replace(caption=Caption(scene.caption.question, advice))
    targets = [GO_ON, *(button.target for button in offered)]
    cursor: Target = GO_ON
    typed, is_ready = "", False
    while True:
        footer = screen.footer(
            [_("Enter go on · Ctrl-D quit")] if is_ready else [], offered, cursor
        )
        shown = scene._replace(cursor=cursor) if is_ready else waiting
        frame = Frame(footer=footer, question=object())
        name, target = await look_on(
            screen, session, shown, frame, None if is_ready else QUIET_SECONDS
        )
        if name == "enter" and offered and (command := asked_at_hand_over(session, typed)):
            return command
        if name in ("enter", CLICK):
            pressed = cursor if name == "enter" else target
            if pressed == GO_ON and is_ready:
                return None
            if pressed != GO_ON and pressed in targets and isinstance(pressed, Press):
                return pressed.name
        elif name in _STEPS and is_ready:
            cursor = targets[(targets.index(cursor) + _STEPS[name]) % len(targets)]
            continue
        if name != TIMEOUT:
            typed = typed + name if len(name) == 1 else ""
        is_ready = name == TIMEOUT
