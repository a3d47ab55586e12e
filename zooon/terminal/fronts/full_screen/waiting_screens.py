"""Screens that ask for no move: showing the last move, waiting for a bot, and the hand-over."""

import time
from collections.abc import Callable, Sequence

from ...drawing.sprite import Target
from ...flow.front import QUIET_SECONDS, QUIT, Leave
from ...flow.playing.commands import command_buttons, match_hand_over_command
from ...flow.session import Session
from ...language import _, in_english, say
from ...table.buttons import GO_ON, Button, ButtonTarget
from ...table.scene import AnyScene, Caption
from .frame import Frame
from .screen_state import ScreenState
from .window import CLICK, DROP, EDITED, FINISHED, HOVER, TIMEOUT, Input

# The multiplier for the length of pauses, for each value of the pace setting.
_PAUSE_FACTORS = {"slow": 2, "usual": 1, "quick": 0.4}
_QUIT_BUTTON = ButtonTarget("quit")
_KEY_DIRECTIONS = {"left": -1, "up": -1, "right": 1, "down": 1, "tab": 1}


async def show_until_input(
    screen_state: ScreenState,
    session: Session,
    scene: AnyScene,
    frame: Frame,
    seconds: float | None,
) -> Input:
    """Show the table until an input arrives, and return it. A timeout counts as an input.

    A mouse hover, or the end of a drag, only moves the cursor and does not end the wait.
    """
    deadline = None if seconds is None else time.monotonic() + seconds
    shown = scene
    while True:
        screen_state.show_table(session, shown, frame)
        seconds_left = None if deadline is None else max(0, deadline - time.monotonic())
        event = await screen_state.input(seconds_left)
        if event.name not in (HOVER, DROP):
            return event
        shown = _pointing_at(session, scene, event.target)


def _pointing_at(session: Session, scene: AnyScene, target: Target) -> AnyScene:
    """The scene with the cursor on the target, if the target is a button or has a description."""
    if about := session.table.describe_target(scene, target):
        return scene._replace(cursor=target, caption=scene.caption._replace(sentence=about))
    return scene._replace(cursor=target) if target == GO_ON or _is_button(scene, target) else scene


def _is_button(scene: AnyScene, target: Target) -> bool:
    return any(button.target == target for button in scene.caption.buttons)


async def show_turn(screen_state: ScreenState, session: Session, seconds: float) -> None:
    """Show the last move until a key or a timeout. Typed text is kept for the next question."""
    name = str(session.game.turn)
    is_same_player = session.game.steps[-1].seat == session.game.state.decider
    if is_same_player:
        heading = _("{player} plays on", player=name)
    else:
        heading = _("Pass to {player}", player=name)
    if len(session.people) == 1:
        heading = _("Your turn")
    scene = session.scene_of_last_move(session.viewer_between_turns(), Caption(heading))
    # If the same player moves next, keep that player's name as the prompt. The window discards the
    # rest of a multi-line paste when the prompt changes.
    frame = Frame(prompt=say(name) if is_same_player else "", screen_identity=scene)
    pause = seconds * _PAUSE_FACTORS[screen_state.settings.pace]
    await show_until_input(screen_state, session, scene, frame, pause)


async def pause_on_table(
    screen_state: ScreenState,
    session: Session,
    scene: AnyScene,
    seconds: float,
    is_done: Callable[[], bool] = lambda: True,
) -> None:
    """Show the table for `seconds`, and then until `is_done()`. A key skips the timed wait."""
    footer = screen_state.footer([], [Button(_QUIT_BUTTON, _("Quit"))])
    # A prompt of None removes the input line. An empty prompt gives an input line with no label.
    prompt = None if session.hides_hands else ""
    frame = Frame(footer=footer, prompt=prompt, screen_identity=scene)
    deadline = time.monotonic() + seconds * _PAUSE_FACTORS[screen_state.settings.pace]
    while True:
        seconds_left = deadline - time.monotonic()
        if seconds_left <= 0 and is_done():
            return
        timeout = seconds_left if seconds_left > 0 else None
        event = await show_until_input(screen_state, session, scene, frame, timeout)
        refuse_line_typed_while_busy(screen_state, event)
        if event.name not in (TIMEOUT, FINISHED, EDITED):
            deadline = 0


def refuse_line_typed_while_busy(screen_state: ScreenState, event: Input) -> None:
    """Reject a line typed before any question is asked. Raise Leave if the player quits."""
    line = in_english(screen_state.window.take_line(), [QUIT]) if event.name == "enter" else ""
    if line == QUIT.name or event == (CLICK, _QUIT_BUTTON):
        raise Leave
    if line:
        screen_state.refuse(_("That line came before your question, so it was not played."))


async def hand_over(screen_state: ScreenState, session: Session, name: str) -> str | None:
    """Hide all hands until the next player is ready. Return None, or a command's name."""
    screen_state.leave_private_mode()
    invitation = _("{player}, press Enter to see your hand.", player=name)
    caption = Caption(
        _("Pass to {player}", player=name), invitation, buttons=[Button(GO_ON, _("Show my hand"))]
    )
    buttons = [
        Button(ButtonTarget(command), tool.label)
        for command, tool in command_buttons(session).items()
        if command in ("undo", "menu")
    ]
    return await _wait_for_enter(
        screen_state,
        session,
        session.scene_of_last_move(seat=None, caption=caption),
        buttons,
    )


async def show_new_cards(screen_state: ScreenState, session: Session, seat: int) -> None:
    """Show a player what they have drawn, before their hand is hidden."""
    invitation = _("Press Enter to hide your hand and pass on.")
    caption = Caption(_("Your new cards"), invitation, buttons=[Button(GO_ON, _("Hide my hand"))])
    await _wait_for_enter(screen_state, session, session.scene(seat, caption), command_buttons=[])


async def _wait_for_enter(
    screen_state: ScreenState, session: Session, scene: AnyScene, command_buttons: Sequence[Button]
) -> str | None:
    """Wait for QUIET_SECONDS with no input, and then for Enter. Return None, or a command to run.

    A key or click restarts the quiet period, so that a repeated or held Enter is not accepted.
    Typed text is not shown. A typed command is recognised only if there are `command_buttons`.
    """
    advice = _("Let go of the keys for a moment…")
    waiting_scene = scene._replace(caption=Caption(scene.caption.question, advice))
    targets = [GO_ON, *(button.target for button in command_buttons)]
    cursor: Target = GO_ON
    typed = ""
    is_ready = False
    while True:
        key_hints = [_("Enter go on · Ctrl-D quit")] if is_ready else []
        shown = scene._replace(cursor=cursor) if is_ready else waiting_scene
        # The window accepts Enter only after it has painted the current screen. Give each frame a
        # new identity, so that it counts as a new screen and Enter waits until it is painted.
        new_identity = object()
        frame = Frame(
            footer=screen_state.footer(key_hints, command_buttons, cursor),
            screen_identity=new_identity,
        )
        timeout = None if is_ready else QUIET_SECONDS
        input_name, target = await show_until_input(screen_state, session, shown, frame, timeout)
        if (
            input_name == "enter"
            and command_buttons
            and (command := match_hand_over_command(session, typed))
        ):
            return command
        if input_name in ("enter", CLICK):
            pressed = cursor if input_name == "enter" else target
            if pressed == GO_ON and is_ready:
                return None
            if pressed != GO_ON and pressed in targets and isinstance(pressed, ButtonTarget):
                return pressed.name
        elif input_name in _KEY_DIRECTIONS and is_ready:
            cursor = targets[(targets.index(cursor) + _KEY_DIRECTIONS[input_name]) % len(targets)]
            continue
        if input_name != TIMEOUT:
            is_character = len(input_name) == 1
            typed = typed + input_name if is_character else ""
        is_ready = input_name == TIMEOUT
