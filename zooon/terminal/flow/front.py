"""The `Front` protocol: the methods through which a flow shows output and reads input.

There are two fronts, the full screen and plain mode. Any flow can run on either of them.
"""

from collections.abc import Callable, Coroutine, Sequence
from typing import Protocol, TypeVar

from rich.console import RenderableType

from ...engine.core.game import AnyView
from ...engine.core.message import Word
from ...engine.core.move import Move
from ...files.settings import Settings
from ..drawing.look import Look
from ..input.decision import Decision
from ..table.contract import AnyTable, DrawGallery, Picture
from ..table.menu import Choice
from ..table.scene import AnyScene
from .replay import Replay
from .session import Session

T = TypeVar("T")
# A player can type this word at any question.
QUIT = Word("quit")
# A stray Enter must not reveal a hand while the terminal passes to the next person (a hand-over).
# Enter is therefore accepted only after this many seconds without a key press or click.
QUIET_SECONDS = 0.7
# The commands that are available during a hand-over. None of them reveals a hand.
HAND_OVER_COMMANDS = ("undo", "menu", "log", "help", "rules", "settings", "quit")

Flow = Coroutine[object, object, None]
# A slow function, called as `work(is_abandoned)`. It should stop early if `is_abandoned()` is true.
Work = Callable[[Callable[[], bool]], T]
# The same, but called as `work(is_abandoned, report_progress)`. Progress runs from 0 to 1.
LongWork = Callable[[Callable[[], bool], Callable[[float], None]], T]


class Leave(Exception):
    """The player quit, or the input has ended."""


class Back(Exception):
    """The player backed out of a question."""


class Suspended(Exception):
    """The process was suspended with Ctrl-Z.

    A different person may resume the process, so code that catches this should hide the hands.
    """


class MessagesAndPages(Protocol):
    """Shows output that needs no answer."""

    def tell(self, text: str) -> None:
        """Show a short message."""

    def refuse(self, reason: str) -> None:
        """Say why the player's last input was not accepted."""

    def set_lesson(self, text: str) -> None:
        """Keep a lesson's text on display until the next call. Empty text removes it."""

    async def page(self, content: RenderableType) -> None:
        """Show a page of text, such as the rules."""

    async def gallery(self, draw: DrawGallery, in_words: Sequence[RenderableType]) -> None:
        """Show a scrolling page of pictures. Plain mode prints `in_words` instead."""

    async def browse(self, replay: Replay) -> None:
        """Let the player go back and forth through a game's moves, until they close the replay."""


class Questions(Protocol):
    """Asks the player questions. Asking for a move is separate: see `MoveInput`.

    `default` is the answer if the player just presses Enter. `banner` is drawn above the question.
    The methods raise Back if the player backs out, and Leave if they quit.
    """

    async def choose(
        self,
        question: str,
        choices: Sequence[Choice],
        banner: Picture | None = None,
        default: int = 0,
        offers_back: bool = True,
    ) -> int:
        """Show a menu, and return the index of the player's choice."""

    async def ask(self, question: str, default: str, banner: Picture | None = None) -> str:
        """Ask for a line of text."""

    async def pick_on_page(self, draw: DrawGallery, default: int) -> int:
        """Show the page that `draw` draws, and return the target that the player picks on it.

        The page's targets are integers. This method is never called in plain mode.
        """

    async def confirm(self, session: Session, question: str, yes_label: str) -> bool:
        """Ask a yes-or-no question. If hands are secret, hide them while asking.

        If the player backs out, return False instead of raising Back.
        """

    async def choose_at_table(
        self, session: Session, scene: AnyScene, choices: Sequence[Choice]
    ) -> int:
        """Show a scene with a menu under it, and return the index of the player's choice."""

    async def choose_at_end(
        self, session: Session, result_text: str, choices: Sequence[Choice]
    ) -> int:
        """Show a finished game's result, ask what to do next, and return the choice's index."""


class MoveInput(Protocol):
    """Reads a person's moves."""

    async def ask_for_move(self, session: Session, decision: Decision) -> str | tuple[Move, ...]:
        """Return the line that the player types, or the moves that they pick from a menu."""

    def remind_of_choices(self) -> None:
        """Remind the player of the current question and its choices."""

    def how_to_choose(self) -> str:
        """The help page's explanation of how to make a move on this front."""

    def move_in_words(self, table: AnyTable, view: AnyView, move: Move) -> str:
        """Describe a move so that the player knows how to enter it on this front."""


class TableInPlay(Protocol):
    """Shows the table between decisions.

    A method with a `seconds` parameter pauses for that long. A key press ends the pause early.
    """

    async def hand_over(self, session: Session, seat: int) -> str | None:
        """Pass the terminal to the person in a seat.

        Returns None once that person is at the keyboard. If somebody enters one of
        HAND_OVER_COMMANDS instead, returns the name of that command.
        """

    async def show_turn(self, session: Session, seconds: float) -> None:
        """Pause to show the latest move."""

    async def show_new_cards(self, session: Session, seat: int) -> None:
        """Let a person see the cards that they have drawn, before their hand is hidden."""

    async def show_forced_move(self, session: Session, move_text: str, seconds: float) -> None:
        """Pause to show a person's only legal move, before it is played automatically."""

    async def show_end(self, session: Session, seconds: float) -> None:
        """Show that the game is over."""


class Waiting(Protocol):
    """Runs slow work, and returns its result."""

    async def wait_for_bot(self, session: Session, seconds: float, work: Work[T]) -> T:
        """Run a bot's thinking (`work`). Meanwhile show the table, for at least `seconds`."""

    async def wait(self, work: Work[T]) -> T:
        """Wait for optional work, such as a hint. Raises Back if the player cancels it."""

    async def wait_with_progress(self, title: str, work: LongWork[T]) -> T:
        """Wait for work while showing its progress. Raises Back if the player cancels it."""


class Front(MessagesAndPages, Questions, MoveInput, TableInPlay, Waiting, Protocol):
    """All that a flow can ask of the terminal. The two fronts are in ../fronts."""

    # False if the input comes from a pipe or a file.
    is_interactive: bool
    # True for plain mode. Plain mode cannot show pictures, so a flow must give it text instead.
    is_plain_mode: bool

    @property
    def look(self) -> Look:
        """The colours and symbols that this terminal can show."""

    def apply_settings(self, settings: Settings) -> None:
        """Apply changed settings immediately."""

    def run(self, flow: Flow) -> None:
        """Run a flow until it finishes."""
