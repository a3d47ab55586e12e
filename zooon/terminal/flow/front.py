"""The `Front` protocol, implemented by the full screen and plain mode. A flow runs on either."""

from collections.abc import Callable, Coroutine, Sequence
from typing import Protocol, TypeVar

from rich.console import RenderableType

from ...engine.core.game import AnyView
from ...engine.core.message import Word
from ...engine.core.move import Move
from ...files.settings import Settings
from ..drawing.look import Look
from ..input.decision import Decision
from ..table.contract import AnyTable, Gallery, Picture
from ..table.menu import Choice
from ..table.scene import AnyScene
from .replay import Replay
from .session import Session

T = TypeVar("T")
# This word can be typed at any question.
QUIT = Word("quit")
# A hand-over hides every hand while the terminal is passed to the next person. Enter is accepted
# only after this many seconds without a key or a click, so that a stray key reveals no hand.
QUIET_SECONDS = 0.7
# The commands that are available during a hand-over. None of them reveals a hand.
HAND_OVER_COMMANDS = ("undo", "menu", "log", "help", "rules", "settings", "quit")

Flow = Coroutine[object, object, None]
# A slow function. Its argument is a callback that returns True once the work should be abandoned.
Work = Callable[[Callable[[], bool]], T]
# Like Work, with a second callback for reporting progress as a fraction from 0 to 1.
LongWork = Callable[[Callable[[], bool], Callable[[float], None]], T]


class Leave(Exception):
    """The player quit, or the input has ended."""


class Back(Exception):
    """The player backed out of a question."""


class Suspended(Exception):
    """The process was suspended (Ctrl-Z). Hide the hands, since another person may resume it."""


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

    async def gallery(self, draw: Gallery, in_words: Sequence[RenderableType]) -> None:
        """Show a drawn page of any height. Plain mode prints `in_words` instead."""

    async def browse(self, replay: Replay) -> None:
        """Let the player step through a game until they leave it."""


class Questions(Protocol):
    """Asks every kind of question except for a move.

    `default` is the answer that is used if the player just presses Enter. `banner` is a picture to
    draw above the question. The methods raise Back if the player backs out, and Leave if they quit.
    """

    async def choose(
        self,
        question: str,
        choices: Sequence[Choice],
        banner: Picture | None = None,
        default: int = 0,
        has_back: bool = True,
    ) -> int:
        """Show a menu, and return the index of the choice that is taken."""

    async def ask(self, question: str, default: str, banner: Picture | None = None) -> str:
        """Ask for a line of text."""

    async def pick_on_page(self, draw: Gallery, default: int) -> int:
        """Let the player pick a numbered target on a drawn page. Never called in plain mode."""

    async def confirm(self, session: Session, question: str, yes: str) -> bool:
        """Ask for yes or no, with secret hands hidden.

        `yes` is the label of the choice that confirms. Backing out means no.
        """

    async def choose_at_table(
        self, session: Session, scene: AnyScene, choices: Sequence[Choice]
    ) -> int:
        """Show a scene with a menu under it, and return the index of the choice that is taken."""

    async def choose_at_end(
        self, session: Session, result_text: str, choices: Sequence[Choice]
    ) -> int:
        """Show a finished game's result, ask what to do next, and return the choice's index."""


class MoveInput(Protocol):
    """Reads a person's moves."""

    async def read_line_or_moves(
        self, session: Session, decision: Decision
    ) -> str | tuple[Move, ...]:
        """Wait for a typed line, or for moves that are picked from a menu."""

    def ask_again(self) -> None:
        """Remind the player of the current question and its choices."""

    def how_to_choose(self) -> str:
        """The help page's explanation of how to make a move on this front."""

    def name_move(self, table: AnyTable, view: AnyView, move: Move) -> str:
        """Describe a move so that the player knows how to enter it on this front."""


class TableInPlay(Protocol):
    """Shows the table between decisions. A key press ends a pause of `seconds` early."""

    async def hand_over(self, session: Session, seat: int) -> str | None:
        """Pass the terminal to the person in a seat.

        Returns None once that person is at the keyboard. If a command in HAND_OVER_COMMANDS was
        entered instead, returns its name.
        """

    async def show_turn(self, session: Session, seconds: float) -> None:
        """Pause to show the latest move."""

    async def show_new_cards(self, session: Session, seat: int) -> None:
        """Let a person see the cards that they have drawn, before their hand is hidden."""

    async def show_only_choice(self, session: Session, move: str, seconds: float) -> None:
        """Pause to show a person's only legal move, before it is played automatically."""

    async def show_end(self, session: Session, seconds: float) -> None:
        """Show that the game is over."""


class Waiting(Protocol):
    """Runs slow work, and returns its result."""

    async def wait_for_bot(self, session: Session, seconds: float, work: Work[T]) -> T:
        """Show the table while a bot thinks, for at least `seconds`."""

    async def wait(self, work: Work[T]) -> T:
        """Wait for optional work, such as a hint. Raises Back if the player cancels it."""

    async def wait_with_progress(self, title: str, work: LongWork[T]) -> T:
        """Wait for work while showing its progress. Raises Back if the player cancels it."""


class Front(MessagesAndPages, Questions, MoveInput, TableInPlay, Waiting, Protocol):
    """All that a flow can ask of the terminal. The two fronts are in ../fronts."""

    # False if the input comes from a pipe or a file.
    is_interactive: bool
    # True for plain mode, which only prints lines of text, so pictures need a text equivalent.
    is_plain_mode: bool

    @property
    def look(self) -> Look:
        """The colours and symbols that this terminal can show."""

    def apply_settings(self, settings: Settings) -> None:
        """Apply changed settings immediately."""

    def run(self, flow: Flow) -> None:
        """Run a flow until it finishes."""
