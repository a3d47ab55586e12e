"""The input for drawing a table (`Scene`), and the result (`Layout`)."""

from collections.abc import Callable, Collection, Sequence
from typing import Generic, NamedTuple

from ...engine.core.event import Event
from ...engine.core.game import View
from ...engine.core.move import Move
from ...engine.core.rules import GameState, S
from ...files.saves import Note, Occupant
from ..drawing.look import Look
from ..drawing.sprite import Sprite, Target
from .buttons import Button
from .daily_words import DailyDeal
from .menu import Menu, Picker
from .puzzle_words import PuzzleHeading

# How many times the changed cards or tiles flash after a move.
FLASH_COUNT = 2
# The size of the smallest window in which a table is drawn, in columns and rows.
SMALLEST_WIDTH, SMALLEST_HEIGHT = 40, 8


class Caption(NamedTuple):
    """The words under the table."""

    question: str = ""
    sentence: str = ""
    sentence_style: str = ""
    buttons: Sequence[Button] = ()
    # The instructions of a lesson in progress, or "" if there is no lesson.
    lesson: str = ""


class Scene(NamedTuple, Generic[S]):
    """All that a table is drawn from: what one seat may see, and the question for that seat."""

    view: View[S]
    # Who sits in each seat.
    occupants: Sequence[Occupant]
    # The seat that is drawn nearest. It is usually the holder's, but it is the presentation's
    # `near_seat` while a move is shown.
    home_seat: int
    # The events of the last move, without the secrets that this view may not see.
    last_move_events: Sequence[Event]
    # The index in `view.events` at which the recent events begin. This is the start of the home
    # seat's last finished turn.
    recent_events_start: int = 0
    # The notes (undos, hints, forced moves) that belong to the recent events.
    notes: Sequence[Note] = ()
    # True if the scene is there to show the last move, rather than to ask for the next move.
    is_showing_last_move: bool = False
    # Whether to simplify the table for a young child.
    is_for_child: bool = False
    # Given a seat, returns the names of the animals that the player housed in earlier games.
    # Returns None if this game does not count towards an album for that seat.
    album_before_game: Callable[[int], Collection[str] | None] = lambda seat: None
    # Sentences for the game-over screen, about new album entries or personal bests, for example.
    achievements: Sequence[str] = ()
    # The daily deal or the puzzle that is being played. Both are None in an ordinary game.
    daily_deal: DailyDeal | None = None
    puzzle: PuzzleHeading | None = None
    # Whether there is an input line under the table. Without one, the table gets an extra row.
    has_prompt: bool = True

    look: Look = Look()
    caption: Caption = Caption()
    menu: Menu | None = None
    cursor: Target = None
    # The target that a hint or a lesson recommends.
    advised_target: Target = None
    # In a review, the move that would have been better.
    advised_move: Move | None = None
    # The control for a choice with too many options for a menu, such as where to place a tile.
    picker: Picker | None = None
    # True if the keys and the mouse control the picker. False if the picker is only a preview.
    is_picker_active: bool = False
    # The progress of the last move's animation, from 0 to 1.
    animation_progress: float = 1
    # Content that does not fit is split into pages. This is the number of flips forward minus the
    # number back. Drawing code takes it modulo the number of pages.
    pages_flipped: int = 0

    @property
    def is_flashing(self) -> bool:
        """Whether the animation is, at this moment, highlighting what the last move changed."""
        # The highlight is on for the first half of each flash, and off for the second half.
        half_flashes_done = int(self.animation_progress * 2 * FLASH_COUNT)
        return self.animation_progress < 1 and half_flashes_done % 2 == 0


AnyScene = Scene[GameState]


class Layout(NamedTuple):
    """A drawn screen in two parts: `body`, and `pinned_bottom` under it.

    If the window is too short for both parts, only the body scrolls.
    """

    body: Sprite
    pinned_bottom: Sprite = Sprite((), 0)
