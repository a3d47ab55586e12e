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

# What each setting of the pace multiplies a pause by.
_PACES = {"slow": 2, "usual": 1, "quick": 0.4}
_QUIT = Press("quit")
_STEPS = {"left": -1, "up": -1, "right": 1, "down": 1, "tab": 1}


async def show_until_input(
    screen_state: ScreenState,
    session: Session,
    scene: AnyScene,
    frame: Frame,
    seconds: float | None,
) -> Input:
    """Show the table until the time is up, or there is any input but pointing."""
    deadline = None if seconds is None else time.monotonic() + seconds
    shown = scene
    while True:
        screen_state.show_table(session, shown, frame)
        seconds_left = None if deadline is None else max(0, deadline - time.monotonic())
        given = await screen_state.input(seconds_left)
        if given.name not in (HOVER, DROP):
            return given
        shown = _pointing_at(session, scene, given.target)


def _pointing_at(session: Session, scene: AnyScene, target: Target) -> AnyScene:
    """The scene with the cursor on the target, if that is a button or can be described."""
    if about := session.table.describe_target(scene, target):
        return scene._replace(cursor=target, caption=scene.caption._replace(sentence=about))
    return scene._replace(cursor=target) if target == GO_ON or _is_button(scene, target) else scene


def _is_button(scene: AnyScene, target: Target) -> bool:
    return any(button.target == target for button in scene.caption.buttons)


async def show_turn(screen_state: ScreenState, session: Session, seconds: float) -> None:
    """Show what was just done, until any key. What is typed stays for the next question."""
    name = str(session.game.turn)
    is_same_player = session.game.steps[-1].seat == session.game.state.decider
    if is_same_player:
        heading = _("{player} plays on", player=name)
    else:
        heading = _("Pass to {player}", player=name)
    if len(session.people) == 1:
        heading = _("Your turn")
    scene = session.showing(session.viewer_between_turns(), Caption(heading))
    # Under the same prompt, pasted lines go on being played.
    frame = Frame(prompt=say(name) if is_same_player else "", question=scene)
    pause = seconds * _PACES[screen_state.settings.pace]
    await show_until_input(screen_state, session, scene, frame, pause)


async def stand_by(
    screen_state: ScreenState,
    session: Session,
    scene: AnyScene,
    seconds: float,
    is_done: Callable[[], bool] = lambda: True,
) -> None:
    """Show the table for so long or until a key, and in any case until `is_done()`."""
    footer = screen_state.footer([], [Button(_QUIT, _("Quit"))])
    frame = Frame(footer=footer, prompt=None if session.hides_hands else "", question=scene)
    deadline = time.monotonic() + seconds * _PACES[screen_state.settings.pace]
    while True:
        seconds_left = deadline - time.monotonic()
        if seconds_left <= 0 and is_done():
            return
        timeout = seconds_left if seconds_left > 0 else None
        given = await show_until_input(screen_state, session, scene, frame, timeout)
        refuse_early_line(screen_state, given)
        if given.name not in (TIMEOUT, FINISHED, EDITED):
            deadline = 0


def refuse_early_line(screen_state: ScreenState, given: Input) -> None:
    """Refuse a line that is entered with no question to answer, unless the player quits."""
    line = in_english(screen_state.window.take_line(), [QUIT]) if given.name == "enter" else ""
    if line == QUIT.name or given == (CLICK, _QUIT):
        raise Leave
    if line:
        screen_state.refuse(_("That line came before your question, so it was not played."))


async def hand_over(screen_state: ScreenState, session: Session, name: str) -> str | None:
    """Hide all hands until the next player takes over. None then, or else a command to run."""
    screen_state.make_public()
    invitation = _("{player}, press Enter to see your hand.", player=name)
    caption = Caption(
        _("Pass to {player}", player=name), invitation, buttons=[Button(GO_ON, _("Show my hand"))]
    )
    offered = [
        Button(Press(command), tool.label)
        for command, tool in tools(session).items()
        if command in ("undo", "menu")
    ]
    return await _wait_for_enter(screen_state, session, session.showing(None, caption), offered)


async def new_cards(screen_state: ScreenState, session: Session, seat: int) -> None:
    """Show a player what they have drawn, before their hand is hidden."""
    invitation = _("Press Enter to hide your hand and pass on.")
    caption = Caption(_("Your new cards"), invitation, buttons=[Button(GO_ON, _("Hide my hand"))])
    await _wait_for_enter(screen_state, session, session.scene(seat, caption), [])


async def _wait_for_enter(
    screen_state: ScreenState, session: Session, scene: AnyScene, offered: Sequence[Button]
) -> str | None:
    """Wait until the keys are quiet, and then for Enter. None then, or else a command to run.

    Any key or click starts the wait again, so a doubled or held one cannot get through.
    Nothing that is typed is shown, but the word for a command is heard.
    """
    advice = _("Let go of the keys for a moment…")
    waiting = scene._replace(caption=Caption(scene.caption.question, advice))
    targets = [GO_ON, *(button.target for button in offered)]
    cursor: Target = GO_ON
    typed = ""
    is_ready = False
    while True:
        keys = [_("Enter go on · Ctrl-D quit")] if is_ready else []
        shown = scene._replace(cursor=cursor) if is_ready else waiting
        # Each frame is a new question, so that Enter counts only once it has been painted.
        frame = Frame(footer=screen_state.footer(keys, offered, cursor), question=object())
        timeout = None if is_ready else QUIET_SECONDS
        name, target = await show_until_input(screen_state, session, shown, frame, timeout)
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
            is_character = len(name) == 1
            typed = typed + name if is_character else ""
        is_ready = name == TIMEOUT
