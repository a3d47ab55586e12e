"""The full-screen front, which shows the game's table with a prompt under it.

This front prints nothing to the terminal's scrollback.
"""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.padding import Padding

from ....engine.core.game import AnyView
from ....engine.core.move import Move
from ....files.settings import Settings
from ...drawing.look import Look
from ...drawing.output import sprite_of
from ...flow.front import Back, Flow, LongWork, T, Work
from ...flow.replay import Replay
from ...flow.reports.achievements import achievements
from ...flow.session import Session
from ...input.decision import Decision
from ...language import _, say
from ...table.buttons import Button, ButtonTarget
from ...table.contract import AnyTable, DrawGallery, Picture
from ...table.menu import Choice
from ...table.scene import AnyScene, Caption
from . import menu_screens, waiting_screens
from .frame import Frame
from .input_events import CLICK, WORK_DONE
from .move_screen import Answer, MoveScreen
from .screen_state import ScreenState

_STOP_BUTTON = ButtonTarget("stop")
_QUIT_BUTTON = ButtonTarget("quit")
# How many moves each key advances a replay. A negative number goes back.
_REPLAY_OFFSET_BY_KEY = {"left": -1, "right": 1, " ": 1, "enter": 1, "up": -10, "down": 10}


class FullScreenFront:
    """Implements the `Front` protocol, whose docstrings say what each method is for.

    Most methods delegate to a screen. A screen is a function or a class that shows one question,
    page or pause, and reads the player's input. All the screens share one `ScreenState`.
    """

    is_interactive = True
    is_plain_mode = False

    def __init__(self, look: Look, settings: Settings) -> None:
        self._screen_state = ScreenState(look, settings)
        self._window = self._screen_state.window

    @property
    def look(self) -> Look:
        return self._window.look

    def apply_settings(self, settings: Settings) -> None:
        # The look depends on the settings.
        self._window.look = Look.detect()
        self._screen_state.settings = settings

    def how_to_choose(self) -> str:
        return _(
            "← and → go through your choices, and Enter takes one. Esc goes back a step.\n"
            "↑ and ↓ look round the table, and reach the buttons. A digit goes to that card.\n"
            "Or point and click, or drag a card to its place. A right click goes back.\n"
            "Or type: Tab completes a word, and the first letters of one are enough."
        )

    def move_in_words(self, table: AnyTable, view: AnyView, move: Move) -> str:
        return table.describe_move(view, move)

    def run(self, flow: Flow) -> None:
        self._window.run(flow)

    def tell(self, text: str) -> None:
        self._screen_state.tell(text)

    def refuse(self, reason: str) -> None:
        self._screen_state.refuse(reason)

    def set_lesson(self, text: str) -> None:
        self._screen_state.lesson = text

    async def page(self, content: RenderableType) -> None:
        with_side_margins = Padding(content, (0, 1))
        await menu_screens.page(
            self._screen_state, lambda width: sprite_of(with_side_margins, width)
        )

    async def gallery(self, draw: DrawGallery, in_words: Sequence[RenderableType]) -> None:
        await menu_screens.gallery(self._screen_state, draw)

    async def pick_on_page(self, draw: DrawGallery, default: int) -> int:
        return await menu_screens.pick_on_page(self._screen_state, draw, default)

    async def choose(
        self,
        question: str,
        choices: Sequence[Choice],
        banner: Picture | None = None,
        default: int = 0,
        offers_back: bool = True,
    ) -> int:
        return await menu_screens.choose(
            self._screen_state, question, choices, banner, default, offers_back
        )

    async def ask(self, question: str, default: str, banner: Picture | None = None) -> str:
        return await menu_screens.ask(self._screen_state, question, default, banner)

    async def confirm(self, session: Session, question: str, yes_label: str) -> bool:
        # None stands for an onlooker, who sees no secret hand.
        viewer_seat = None if session.hides_hands else session.holder
        scene = session.scene(viewer_seat, Caption(_("Are you sure?"), question))
        yes_choice = Choice(yes_label)
        choices = [Choice(_("No, play on")), yes_choice]
        try:
            chosen_index = await menu_screens.choose_at_table(
                self._screen_state, session, scene, choices
            )
        except Back:
            return False
        return choices[chosen_index] is yes_choice

    async def choose_at_end(
        self, session: Session, result_text: str, choices: Sequence[Choice]
    ) -> int:
        achievement_messages = achievements(session.record, session.table.album)
        messages = [
            *session.solo_score_messages(),
            *session.daily_result_messages(),
            *achievement_messages,
        ]
        scene = session.scene(seat=None, caption=Caption(result_text))._replace(
            achievements=[say(message) for message in messages]
        )
        return await menu_screens.choose_at_table(
            self._screen_state, session, scene, choices, session.table.draw_end
        )

    async def choose_at_table(
        self, session: Session, scene: AnyScene, choices: Sequence[Choice]
    ) -> int:
        return await menu_screens.choose_at_table(self._screen_state, session, scene, choices)

    async def ask_for_move(self, session: Session, decision: Decision) -> Answer:
        return await MoveScreen(self._screen_state, session, decision).answer()

    def remind_of_choices(self) -> None:
        self.tell(_("Your choices are on the table, and the arrows go through them."))

    async def hand_over(self, session: Session, seat: int) -> str | None:
        player_name = session.game.players[seat]
        # `switch_player` clears the prompt, so save any typed-ahead text, to put it back
        # afterwards.
        typed_line = self._window.line
        if session.hides_hands:
            # The player may give a command instead of taking the keyboard.
            if command_name := await waiting_screens.hand_over(
                self._screen_state, session, player_name
            ):
                return command_name
            self._window.shows_secrets = True
            # Drop the saved text, because it might reveal the previous player's cards.
            typed_line = ""
        self._window.switch_player(player_name)
        self._window.line = typed_line
        return None

    async def show_new_cards(self, session: Session, seat: int) -> None:
        await waiting_screens.show_new_cards(self._screen_state, session, seat)

    async def show_turn(self, session: Session, seconds: float) -> None:
        await waiting_screens.show_turn(self._screen_state, session, seconds)

    async def show_forced_move(self, session: Session, move_text: str, seconds: float) -> None:
        scene = session.scene(session.holder, Caption(_("You have only one choice"), move_text))
        await waiting_screens.pause_on_table(self._screen_state, session, scene, seconds)

    async def wait_for_bot(self, session: Session, seconds: float, work: Work[T]) -> T:
        heading = _("{player} is playing", player=str(session.game.turn))
        # A bot plays a person's seat if that person has resigned.
        if session.game.state.decider in session.human_seats:
            heading = _("A bot is playing for {player}", player=str(session.game.turn))
        scene = session.scene_of_last_move(session.viewer_between_turns(), Caption(heading))
        with self._window.run_in_background(work) as future:
            await waiting_screens.pause_on_table(
                self._screen_state, session, scene, seconds, is_done=future.done
            )
            return future.result()

    async def show_end(self, session: Session, seconds: float) -> None:
        scene = session.scene_of_last_move(session.viewer_between_turns(), Caption(_("Game over")))
        await waiting_screens.pause_on_table(self._screen_state, session, scene, seconds)

    async def wait(self, work: Work[T]) -> T:
        draw_footer = self._screen_state.footer_drawing_function(
            [_("Thinking… · Esc stop")], [Button(_STOP_BUTTON, _("Stop"))]
        )
        self._window.show(self._window.frame._replace(draw_footer=draw_footer))
        with self._window.run_in_background(work) as future:
            while (user_input := await self._screen_state.input()).name != WORK_DONE:
                if user_input.name == "escape" or user_input == (CLICK, _STOP_BUTTON):
                    raise Back
                waiting_screens.handle_input_while_busy(self._screen_state, user_input)
            return future.result()

    async def wait_with_progress(self, title: str, work: LongWork[T]) -> T:
        return await menu_screens.run_with_progress_bar(self._screen_state, title, work)

    async def browse(self, replay: Replay) -> None:
        offset_by_key = _REPLAY_OFFSET_BY_KEY | {
            "home": -replay.total_moves,
            "end": replay.total_moves,
        }
        # Each of these buttons is named after a key, so that a click can be handled as that key.
        label_by_key = {"home": _("Start"), "left": _("Back"), "right": _("Next"), "end": _("End")}
        buttons = [Button(ButtonTarget(key), label) for key, label in label_by_key.items()]
        key_help = [_("← → one move · ↑↓ ten moves · Home · End · q quit")]
        frame = Frame(
            draw_footer=self._screen_state.footer_drawing_function(
                key_help, [Button(_QUIT_BUTTON, _("Quit"))]
            ),
            # All the replay's frames count as one screen.
            screen_identity=replay,
        )
        while True:
            scene = replay.scene(self.move_in_words)
            scene = scene._replace(caption=scene.caption._replace(buttons=buttons))
            input_name, target = await waiting_screens.show_until_input(
                self._screen_state, replay.session, scene, frame, seconds=None
            )
            key = target.name if isinstance(target, ButtonTarget) else input_name
            if key in ("q", "escape", _QUIT_BUTTON.name):
                return
            replay.advance_by(offset_by_key.get(key, 0))
