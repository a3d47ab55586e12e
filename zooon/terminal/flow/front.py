"""What the full screen and plain mode both do, so that a game is led the same way in each."""

from collections.abc import Callable, Coroutine, Sequence
from typing import Any, Protocol

from rich.console import RenderableType

from ...engine.core.notation import Move
from ..drawing.blocks import Block
from ..input.decision import Decision
from ..table.menu import Choice
from .replay import Replay
from .session import Session

Flow = Coroutine[Any, Any, None]
# Something drawn to fit a width and a height.
Picture = Callable[[int, int], Block]


class Leave(Exception):
    """The player quit, or the input has ended."""


class Back(Exception):
    """The player backed out of a question."""


class Covered(Exception):
    """The program was suspended, so whoever brings it back may be somebody else."""


class Front(Protocol):
    # False when the lines come from a pipe or a file.
    is_interactive: bool
    how_to_choose: str

    def run(self, flow: Flow) -> None: ...

    def tell(self, text: str) -> None: ...

    def refuse(self, reason: str, line: str = "") -> None: ...

    def coach(self, text: str) -> None:
        """Keep a lesson in sight until the next one."""

    async def page(self, content: RenderableType) -> None: ...

    async def choose(
        self, question: str, choices: Sequence[Choice], above: Picture | None = None, usual: int = 0
    ) -> int: ...

    async def ask(self, question: str, usual: str) -> str: ...

    async def confirm(self, session: Session, question: str) -> bool:
        """Ask with no hand in sight."""

    async def read(self, session: Session, decision: Decision) -> str | tuple[Move, ...]:
        """A typed line, or moves picked from a menu."""

    async def hand_over(self, session: Session, seat: int) -> None: ...

    async def show_new_cards(self, session: Session, seat: int) -> None: ...

    async def watch(self, session: Session, sign: str, seconds: float) -> None:
        """Show the table while a bot plays."""

    async def browse(self, replay: Replay) -> None: ...
