"""The state and the helpers that all screens share."""

from collections.abc import Callable, Sequence
from functools import partial

from ....engine.core.text import printable
from ....files.settings import Settings
from ...drawing.look import Look, alarm_style
from ...drawing.sprite import Row, Span, Target, first_that_fits, left_and_right, width_of
from ...flow.session import Session
from ...language import _
from ...table.buttons import Button, ButtonTarget, button_spans
from ...table.scene import AnyScene, Caption, Layout
from .frame import Frame
from .input_events import CLICK, PASTE_DISCARDED, TIMEOUT, WORK_DONE, Input
from .window import Window


class ScreenState:
    """Holds what persists between screens: the window, the settings and the caption's texts.

    To keep this state up to date, screens must read input and show the table through this class.
    """

    def __init__(self, look: Look, settings: Settings) -> None:
        self.settings = settings
        self.window = Window(look, lambda: self.settings.mouse)
        # The teaching text that is added to every caption, or "" if there is none.
        self.lesson = ""
        # The text from `tell` or `refuse`. It replaces the caption's sentence until the next input.
        self._notice = self._notice_style = ""
        self._shown_session: Session | None = None
        self._shown_move_count = 0
        # Content that does not fit on the table is split into pages. This is the number of pages
        # flipped forward, minus the number flipped back.
        self._pages_flipped = 0

    @property
    def look(self) -> Look:
        return self.window.look

    def tell(self, text: str) -> None:
        self._notice = printable(f"{self._notice} {text}".strip())
        self._notice_style = "bold"

    def refuse(self, reason: str) -> None:
        self._notice = printable(reason)
        self._notice_style = alarm_style(self.look)

    def mark_as_showing_no_secrets(self) -> None:
        """Record that any player may see the screen."""
        self.window.shows_secrets = False
        # Each player has their own input history. Switch to an empty one, so that Up cannot bring
        # back a line that names a secret card.
        self.window.switch_player("")

    async def input(self, timeout: float | None = None) -> Input:
        """Wait for the next input. Whatever the player does clears the notice."""
        # Clear the notice before the wait, which can raise `Suspended` on Ctrl-Z. The notice
        # might name a secret card, and somebody else might resume the program.
        notice = self._notice
        self._notice = ""
        event = await self.window.input(timeout)
        if session := self._shown_session:
            key = event.name
            if key == CLICK and isinstance(event.target, ButtonTarget):
                key = event.target.name
            self._pages_flipped += session.table.paging_keys.get(key, 0)
        player_did_nothing = event.name in (TIMEOUT, WORK_DONE)
        if player_did_nothing:
            self._notice = notice
        elif event.name == PASTE_DISCARDED:
            self.tell(_("The rest of what was pasted was not played."))
        return event

    def with_lesson_and_notice(self, caption: Caption) -> Caption:
        """Add the lesson to the caption. A notice, if any, replaces the caption's sentence."""
        if self._notice:
            caption = caption._replace(sentence=self._notice, sentence_style=self._notice_style)
        return caption._replace(lesson=self.lesson)

    def footer_drawing_function(
        self, key_help_texts: Sequence[str], buttons: Sequence[Button] = (), cursor: Target = None
    ) -> Callable[[int], Row]:
        """Return a function that draws the footer. Give the longest help text first."""
        return partial(
            _draw_footer, key_help_texts, [*button_spans(buttons, cursor, self.look), Span(" ")]
        )

    def show_table(
        self,
        session: Session,
        scene: AnyScene,
        frame: Frame,
        draw: Callable[[AnyScene, int, int], Layout] | None = None,
    ) -> None:
        """Show the scene in the frame. `draw` defaults to the game's own drawing function."""
        move_count = len(session.game.steps)
        has_new_move = self._shown_session is session and move_count > self._shown_move_count
        if has_new_move and self.settings.motion:
            self.window.start_motion()
        self._shown_session = session
        self._shown_move_count = move_count
        caption = self.with_lesson_and_notice(scene.caption)
        caption = caption._replace(sentence=session.simplified_for_child(caption.sentence))
        scene = scene._replace(
            look=self.look,
            caption=caption,
            pages_flipped=self._pages_flipped,
            has_prompt=frame.prompt is not None,
        )
        hotkeys = frame.hotkeys + "".join(session.table.paging_keys)

        def draw_animated(width: int, height: int) -> Layout:
            animated_scene = scene._replace(animation_progress=self.window.motion_progress())
            return (draw or session.table.draw)(animated_scene, width, height)

        self.window.show(frame._replace(draw=draw_animated, cursor=scene.cursor, hotkeys=hotkeys))


def _draw_footer(key_help_texts: Sequence[str], buttons: list[Span], width: int) -> Row:
    text = first_that_fits([*key_help_texts, ""], width - width_of(buttons) - 1)
    return left_and_right([" ", Span(text, "dim")], buttons, width)
