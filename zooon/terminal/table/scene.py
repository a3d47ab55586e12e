"""All that a table is drawn from, and what it is drawn into."""

from collections.abc import Callable, Collection, Sequence
from typing import Generic, NamedTuple

from ...engine.core.event import Event
from ...engine.core.game import View
from ...engine.core.move import Move
from ...engine.core.rules import GameState, S
from ...files.saves import Note, Seat
from ..drawing.look import Look
from ..drawing.sprite import Sprite, Target
from .buttons import Button
from .daily_words import DailyDeal
from .menu import Menu, Picker
from .puzzle_words import PosedPuzzle

# How often what has just moved lights up during one motion.
FLASHES = 2
SMALLEST_WIDTH, SMALLEST_HEIGHT = 40, 8


class Caption(NamedTuple):
    """The words under the table."""

    question: str = ""
    sentence: str = ""
    # The style of the sentence.
    style: str = ""
    buttons: Sequence[Button] = ()
    lesson: str = ""


class Scene(NamedTuple, Generic[S]):
    """All that a table is drawn from: what one seat may see, and what it is being asked."""

    view: View[S]
    seats: Sequence[Seat]
    # The seat whose side of the table is nearest.
    home: int
    # The events of the last move, as the view has them.
    latest: Sequence[Event]
    # How many events came before that seat's last turn, and the notes that have been made since.
    since: int = 0
    notes: Sequence[Note] = ()
    # Whether the table shows what was just done, and asks for no move.
    is_showing: bool = False
    # Whether it leaves out what a young child cannot use.
    is_for_child: bool = False
    # For a seat, the animals that its album had before this game. None if the game adds to none.
    album: Callable[[int], Collection[str] | None] = lambda seat: None
    # What is new in the albums and the records, for the last screen.
    achievements: Sequence[str] = ()
    daily: DailyDeal | None = None
    puzzle: PosedPuzzle | None = None
    # Whether there is a prompt. If there is none, the table has its row too.
    has_prompt: bool = True

    look: Look = Look()
    caption: Caption = Caption()
    menu: Menu | None = None
    cursor: Target = None
    # Where a hint or a lesson points.
    advised: Target = None
    # In a review, the whole of the better move.
    advised_move: Move | None = None
    picker: Picker | None = None
    # Whether the picker has the keys and the mouse, and is not just a preview.
    is_picking: bool = False
    # How far the latest events have been played out, from 0 to 1.
    motion: float = 1
    # How often the player has flipped on through what does not fit at once.
    flips: int = 0

    @property
    def is_flashing(self) -> bool:
        """Whether what has just moved is alight at this instant."""
        # Each flash is a lit phase and then a dark one.
        phase = int(self.motion * 2 * FLASHES)
        return self.motion < 1 and phase % 2 == 0


AnyScene = Scene[GameState]


class Layout(NamedTuple):
    """A drawn screen. In a window that is too low, the body scrolls and the foot stays."""

    body: Sprite
    foot: Sprite = Sprite((), 0)
