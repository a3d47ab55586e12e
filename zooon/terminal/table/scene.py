"""The input for drawing a table (`Scene`), and the result (`Layout`)."""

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

# How many times a piece that has just moved flashes during the animation.
FLASHES = 2
SMALLEST_WIDTH, SMALLEST_HEIGHT = 40, 8


class Caption(NamedTuple):
    """The words under the table."""

    question: str = ""
    sentence: str = ""
    # The style of the sentence.
    style: str = ""
    buttons: Sequence[Button] = ()
    # The instructions of a lesson in progress, or "" if there is no lesson.
    lesson: str = ""


class Scene(NamedTuple, Generic[S]):
    """All that a table is drawn from: what one seat may see, and the question for that seat."""

    view: View[S]
    seats: Sequence[Seat]
    # The seat from whose side the table is drawn.
    home: int
    # The events of the last move, without the secrets that this view may not see.
    latest: Sequence[Event]
    # The index in `view.events` at which the `home` seat's last turn began. Events from this index
    # on are shown as recent.
    since: int = 0
    # The notes (undos, hints, forced moves) made at or after the event at index `since`.
    notes: Sequence[Note] = ()
    # Whether the table is only showing the last move, rather than asking for one.
    is_showing_last_move: bool = False
    # Whether to simplify the table for a young child.
    is_for_child: bool = False
    # A function that takes a seat, and returns the animals that were in the seat's album before
    # this game. The function returns None if this game does not add to an album for that seat.
    album_before_game: Callable[[int], Collection[str] | None] = lambda seat: None
    # New album entries and new personal bests, for the game-over screen.
    achievements: Sequence[str] = ()
    daily: DailyDeal | None = None
    puzzle: PosedPuzzle | None = None
    # Whether the prompt is shown. Without a prompt, the table is given one more row.
    has_prompt: bool = True

    look: Look = Look()
    caption: Caption = Caption()
    menu: Menu | None = None
    cursor: Target = None
    # The target that a hint or a lesson recommends.
    advised: Target = None
    # In a review, the move that would have been better.
    advised_move: Move | None = None
    # Steers a choice that has too many options for a menu, such as where to place a tile.
    picker: Picker | None = None
    # Whether the picker is receiving the keys and the mouse, rather than being a preview.
    is_picker_active: bool = False
    # The progress of the last move's animation, from 0 to 1.
    animation_progress: float = 1
    # Content that is too large to show at once is split into pages. This count goes up when the
    # player turns a page forward, and down when the player turns a page back. Drawing code takes
    # the count modulo the number of pages.
    pages_flipped: int = 0

    @property
    def is_flashing(self) -> bool:
        """Whether the piece that has just moved is highlighted at this point of the animation."""
        # Each flash is a lit phase and then a dark one.
        phase = int(self.animation_progress * 2 * FLASHES)
        return self.animation_progress < 1 and phase % 2 == 0


AnyScene = Scene[GameState]


class Layout(NamedTuple):
    """A drawn screen. If the window is too short, `body` scrolls and `foot` stays in view."""

    body: Sprite
    foot: Sprite = Sprite((), 0)
