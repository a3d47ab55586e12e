"""The screens that show the last move, wait for a bot, or hide the hands during a hand-over."""

import time
from collections.abc import Callable, Sequence

from ...drawing.sprite import Target
from ...flow.front import QUIET_SECONDS, QUIT, Leave
from ...flow.playing.commands import command_buttons, match_hand_over_command
from ...flow.session import Session
from ...language import _, say, to_english_keyword
from ...table.buttons import GO_ON, Button, ButtonTarget
from ...table.scene import AnyScene, Caption
from .frame import Frame
from .input_events import CLICK, DROP, HOVER, LINE_EDITED, TIMEOUT, WORK_DONE, Input
from .screen_state import ScreenState

_PAUSE_FACTOR_BY_PACE = {"slow": 2, "usual": 1, "quick": 0.4}
_QUIT_BUTTON = ButtonTarget("quit")
_CURSOR_OFFSET_BY_KEY = {"left": -1, "up": -1, "right": 1, "down": 1, "tab": 1}


async def show_until_input(
    screen_state: ScreenState,
    session: Session,
    scene: AnyScene,
    frame: Frame,
    seconds: float | None,
) -> Input:
    """Show the table until an input arrives, and return the input.

    TIMEOUT arrives after `seconds`, or never if `seconds` is None. HOVER and DROP (the end of a
    drag) only move the cursor.
    """
    deadline = None if seconds is None else time.monotonic() + seconds
    shown_scene = scene
    while True:
        screen_state.show_table(session, shown_scene, frame)
        seconds_left = None if deadline is None else max(0, deadline - time.monotonic())
        input_event = await screen_state.input(seconds_left)
        if input_event.name not in (HOVER, DROP):
            return input_event
        shown_scene = _scene_with_cursor_on(session, scene, input_event.target)


def _scene_with_cursor_on(session: Session, scene: AnyScene, target: Target) -> AnyScene:
    """Move the cursor to the target, if the target has a description to show or is a button."""
    if description := session.table.describe_target(scene, target):
        return scene._replace(cursor=target, caption=scene.caption._replace(sentence=description))
    is_button = target == GO_ON or _is_caption_button(scene, target)
    return scene._replace(cursor=target) if is_button else scene


def _is_caption_button(scene: AnyScene, target: Target) -> bool:
    return any(button.target == target for button in scene.caption.buttons)


async def show_turn(screen_state: ScreenState, session: Session, seconds: float) -> None:
    """Show the last move until an input arrives, or until a pause of about `seconds` has passed.

    Any text that the player types stays in the input line, for the next question.
    """
    next_player_name = str(session.game.turn)
    is_same_player_next = session.game.steps[-1].seat == session.game.state.decider
    if is_same_player_next:
        heading = _("{player} plays on", player=next_player_name)
    else:
        heading = _("Pass to {player}", player=next_player_name)
    has_one_human_player = len(session.human_seats) == 1
    if has_one_human_player:
        heading = _("Your turn")
    scene = session.scene_of_last_move(session.viewer_between_turns(), Caption(heading))
    # Pasted input is discarded when the prompt changes. If the same player is next, keep their name
    # as the prompt, so that the rest of their paste survives.
    prompt = say(next_player_name) if is_same_player_next else ""
    frame = Frame(prompt=prompt, screen_identity=scene)
    pause_seconds = seconds * _PAUSE_FACTOR_BY_PACE[screen_state.settings.pace]
    await show_until_input(screen_state, session, scene, frame, pause_seconds)


async def pause_on_table(
    screen_state: ScreenState,
    session: Session,
    scene: AnyScene,
    seconds: float,
    is_done: Callable[[], bool] = lambda: True,
) -> None:
    """Show the table for a pause of about `seconds`, and then until `is_done()` is true.

    `is_done` says whether background work, such as a bot's search, has finished. A key or a click
    cuts the pause short, unless the key only edits the input line.
    """
    footer = screen_state.footer_drawing_function(
        key_help_texts=[], buttons=[Button(_QUIT_BUTTON, _("Quit"))]
    )
    # A prompt of None removes the input line. An empty prompt gives an input line with no label.
    prompt = None if session.hides_hands else ""
    frame = Frame(draw_footer=footer, prompt=prompt, screen_identity=scene)
    deadline = time.monotonic() + seconds * _PAUSE_FACTOR_BY_PACE[screen_state.settings.pace]
    while True:
        seconds_left = deadline - time.monotonic()
        if seconds_left <= 0 and is_done():
            return
        # After the pause, wait with no time limit. WORK_DONE arrives when the work finishes.
        timeout = seconds_left if seconds_left > 0 else None
        input_event = await show_until_input(screen_state, session, scene, frame, timeout)
        handle_input_while_busy(screen_state, input_event)
        should_end_pause = input_event.name not in (TIMEOUT, WORK_DONE, LINE_EDITED)
        if should_end_pause:
            # Put the deadline in the past.
            deadline = 0


def handle_input_while_busy(screen_state: ScreenState, input_event: Input) -> None:
    """Handle an input that arrives while no question is being asked.

    Raise Leave if the player enters the quit command or clicks the Quit button. If the player
    enters any other text, discard the text and say that it was not played.
    """
    entered_text = ""
    if input_event.name == "enter":
        entered_text = to_english_keyword(screen_state.window.take_line(), words=[QUIT])
    if entered_text == QUIT.name or input_event == Input(CLICK, _QUIT_BUTTON):
        raise Leave
    if entered_text:
        screen_state.refuse(_("That line came before your question, so it was not played."))


async def hand_over(screen_state: ScreenState, session: Session, player_name: str) -> str | None:
    """Hide all hands until the named player is ready, and then return None.

    If a command such as `undo` is chosen instead, return the command's name for the caller to run.
    """
    screen_state.mark_as_showing_no_secrets()
    invitation = _("{player}, press Enter to see your hand.", player=player_name)
    caption = Caption(
        _("Pass to {player}", player=player_name),
        invitation,
        buttons=[Button(GO_ON, _("Show my hand"))],
    )
    footer_buttons = [
        Button(ButtonTarget(command_name), command_button.label)
        for command_name, command_button in command_buttons(session).items()
        if command_name in ("undo", "menu")
    ]
    onlooker_scene = session.scene_of_last_move(seat=None, caption=caption)
    return await _wait_for_enter(screen_state, session, onlooker_scene, footer_buttons)


async def show_new_cards(screen_state: ScreenState, session: Session, seat: int) -> None:
    """Show a player the cards that they have drawn, before their hand is hidden."""
    invitation = _("Press Enter to hide your hand and pass on.")
    caption = Caption(_("Your new cards"), invitation, buttons=[Button(GO_ON, _("Hide my hand"))])
    await _wait_for_enter(screen_state, session, session.scene(seat, caption), footer_buttons=[])


async def _wait_for_enter(
    screen_state: ScreenState, session: Session, scene: AnyScene, footer_buttons: Sequence[Button]
) -> str | None:
    """Return None when the player presses GO_ON, or a command's name if they choose a command.

    A held or repeated Enter must not skip this screen. So GO_ON works only after a quiet period:
    QUIET_SECONDS without a key or a click.

    Each of `footer_buttons` stands for a command. If there are any, the player can also type a
    command and press Enter. The screen does not show what they type.
    """
    release_keys_text = _("Let go of the keys for a moment…")
    quiet_period_scene = scene._replace(caption=Caption(scene.caption.question, release_keys_text))
    button_targets = [GO_ON, *(button.target for button in footer_buttons)]
    cursor: Target = GO_ON
    typed_text = ""
    has_been_quiet_long_enough = False
    while True:
        key_help_texts = [_("Enter go on · Ctrl-D quit")] if has_been_quiet_long_enough else []
        shown_scene = (
            scene._replace(cursor=cursor) if has_been_quiet_long_enough else quiet_period_scene
        )
        frame = Frame(
            draw_footer=screen_state.footer_drawing_function(
                key_help_texts, footer_buttons, cursor
            ),
            # The window ignores Enter until a new `screen_identity` has been painted. Give each
            # frame its own, so that Enter counts only once this frame is visible.
            screen_identity=object(),
        )
        timeout = None if has_been_quiet_long_enough else QUIET_SECONDS
        input_name, mouse_target = await show_until_input(
            screen_state, session, shown_scene, frame, timeout
        )
        are_commands_allowed = bool(footer_buttons)
        if (
            input_name == "enter"
            and are_commands_allowed
            and (command_name := match_hand_over_command(session, typed_text))
        ):
            return command_name
        if input_name in ("enter", CLICK):
            pressed_target = cursor if input_name == "enter" else mouse_target
            if pressed_target == GO_ON and has_been_quiet_long_enough:
                return None
            is_footer_button = pressed_target != GO_ON and pressed_target in button_targets
            if is_footer_button and isinstance(pressed_target, ButtonTarget):
                return pressed_target.name
        elif input_name in _CURSOR_OFFSET_BY_KEY and has_been_quiet_long_enough:
            new_cursor_index = button_targets.index(cursor) + _CURSOR_OFFSET_BY_KEY[input_name]
            cursor = button_targets[new_cursor_index % len(button_targets)]
            # Moving the cursor does not restart the quiet period.
            continue
        if input_name != TIMEOUT:
            # For a typed character, `input_name` is the character. Other inputs have longer names.
            is_character = len(input_name) == 1
            typed_text = typed_text + input_name if is_character else ""
        has_been_quiet_long_enough = input_name == TIMEOUT
