"""A front is the full screen or plain mode. Both do all that is here, so one flow leads either."""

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
# A hand-over hides every hand while the terminal is passed to the next person. Enter ends it only
# after so long with no key and no click, so that a stray key does not show a hand.
QUIET_SECONDS = 0.7
# A hand-over offers these commands, which show nobody's hand.
AT_HAND_OVER = ("undo", "menu", "log", "help", "rules", "settings", "quit")

Flow = Coroutine[object, object, None]
# Slow work is given a function that says whether it has been abandoned.
Work = Callable[[Callable[[], bool]], T]
# Long work is also given a function to which it reports the share that is done.
LongWork = Callable[[Callable[[], bool], Callable[[float], None]], T]


class Leave(Exception):
    """The player quit, or the input has ended."""


class Back(Exception):
    """The player backed out of a question."""


class Suspended(Exception):
    """The program was stopped, so whoever brings it back may be somebody else."""


class MessagesAndPages(Protocol):
    """Shows what needs no answer."""

    def tell(self, text: str) -> None: ...

    def refuse(self, reason: str) -> None:
        """Say why the player's last input was not accepted."""

    def coach(self, text: str) -> None:
        """Keep a lesson in sight until the next one. Empty text takes it away."""

    async def page(self, content: RenderableType) -> None:
        """Show a page of text, such as the rules."""

    async def gallery(self, draw: Gallery, in_words: Sequence[RenderableType]) -> None:
        """Show a drawn page of any height. A linear front prints `in_words` instead."""

    async def browse(self, replay: Replay) -> None:
        """Let the player step through a game until they leave it."""


class Questions(Protocol):
    """Asks for anything but a move.

    `usual` is the answer that a bare Enter gives, and `above` is a picture over the question.
    A player who backs out raises Back, and one who quits raises Leave.
    """

    async def choose(
        self,
        question: str,
        choices: Sequence[Choice],
        above: Picture | None = None,
        usual: int = 0,
        has_back: bool = True,
    ) -> int:
        """Show a menu, and return the index of the choice that is taken."""

    async def ask(self, question: str, usual: str, above: Picture | None = None) -> str:
        """Ask for a line of text."""

    async def pick_on_page(self, draw: Gallery, usual: int) -> int:
        """Have one of a drawn page's numbered targets picked. A linear front is never asked."""

    async def confirm(self, session: Session, question: str, yes: str) -> bool:
        """Ask for yes or no, with no secret hand in sight. Backing out means no."""

    async def choose_at_table(
        self, session: Session, scene: AnyScene, choices: Sequence[Choice]
    ) -> int:
        """Show a scene with a menu under it, and return the index of the choice that is taken."""

    async def choose_at_end(self, session: Session, verdict: str, choices: Sequence[Choice]) -> int:
        """Ask what to do after a finished game, and return the index of the choice."""


class MoveInput(Protocol):
    """Takes a person's moves."""

    async def read(self, session: Session, decision: Decision) -> str | tuple[Move, ...]:
        """Wait for a typed line, or for moves that are picked from a menu."""

    def ask_again(self) -> None:
        """Give the question and its choices once more."""

    def how_to_choose(self) -> str:
        """The help page's account of how to make a move on this front."""

    def name_move(self, table: AnyTable, view: AnyView, move: Move) -> str:
        """Word a move so that a player of this front can make it."""


class TableInPlay(Protocol):
    """Shows the table between decisions. A key cuts short any pause of so many `seconds`."""

    async def hand_over(self, session: Session, seat: int) -> str | None:
        """Pass the terminal to the person in a seat.

        Returns None once they have it, or the command of AT_HAND_OVER that was asked for instead.
        """

    async def show_turn(self, session: Session, seconds: float) -> None:
        """Pause on what has just been done."""

    async def show_new_cards(self, session: Session, seat: int) -> None:
        """Let a person see the cards that they have drawn, before their hand is hidden."""

    async def show_only_choice(self, session: Session, move: str, seconds: float) -> None:
        """Pause on a move that is about to be made for a person who has no other."""

    async def show_end(self, session: Session, seconds: float) -> None:
        """Show that the game is over."""


class Waiting(Protocol):
    """Runs slow work, and returns its result."""

    async def watch(self, session: Session, seconds: float, work: Work[T]) -> T:
        """Show the table while a bot thinks, and for at least so many seconds."""

    async def wait(self, work: Work[T]) -> T:
        """Wait for work that the player can do without. Raises Back if they stop waiting."""

    async def work_through(self, title: str, work: LongWork[T]) -> T:
        """Wait for work with its progress in sight. Raises Back if the player stops waiting."""


class Front(MessagesAndPages, Questions, MoveInput, TableInPlay, Waiting, Protocol):
    """All that a flow can ask of the terminal. The two fronts are in ../fronts."""

    # This is false when the lines come from a pipe or a file.
    is_interactive: bool
    # A linear front draws nothing, so everything has to be said in words.
    is_linear: bool

    @property
    def look(self) -> Look:
        """The colours and symbols that this terminal can show."""

    def use(self, settings: Settings) -> None:
        """Put newly chosen settings into effect at once."""

    def run(self, flow: Flow) -> None:
        """Drive a flow to its end."""
