"""What a game must provide to be played at the terminal."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rich.console import RenderableType
from rich.text import Text

from ...engine.core.event import Event
from ...engine.core.game import View
from ...engine.core.notation import Move
from ...files.saves import Seat
from ..drawing.blocks import Block
from .menu import Menu, Path, Picker


class Clause(NamedTuple):
    """An event in words: what a player did, without their name, or else a whole sentence."""

    text: str
    # The seats that it was done to.
    hits: tuple[int, ...] = ()
    # Whether it continues the clause before, as `(+6)` does.
    is_suffix: bool = False
    # Whether it can go when room is short.
    is_minor: bool = False
    # How to say it if it happens {} times in a row.
    repeated: str = ""


class LogLine(NamedTuple):
    text: str
    brief: str
    # Whether it was done to the reader, who must not miss it.
    is_urgent: bool = False


class Box(NamedTuple):
    """The panel where the question stands."""

    title: str
    rows: Sequence[Text] = ()
    # The row to keep in sight.
    cursor: int = 0
    # A sentence to show under the rows.
    text: str = ""


class Scene(NamedTuple):
    view: View[Any]
    seats: Sequence[Seat]
    log: Sequence[LogLine]
    box: Box
    # A move being tried out.
    picker: Picker | None = None


class Lesson(NamedTuple):
    text: str
    # How the move that ends the lesson begins, and others that may come before it.
    wanted: str
    also: tuple[str, ...] = ()


class Tutorial(NamedTuple):
    # The arguments of a new game. The learner sits first, and any other seat is an easy bot.
    game: dict[str, Any]
    lessons: tuple[Lesson, ...]
    farewell: str


class Listing(NamedTuple):
    """One card or tile in the reference."""

    name: str
    group: str
    text: Text


class Page(NamedTuple):
    """A command that shows something."""

    usage: str
    about: str
    show: Callable[[View[Any], str], RenderableType]


@dataclass(frozen=True)
class Screens:
    # The words of the game.
    verbs: tuple[str, ...]
    vocabulary: Callable[[View[Any]], list[str]]
    # The verb that the question implies.
    implied: Callable[[View[Any]], str]
    # What else people call the legal moves, such as a card's name for its pile.
    nicknames: Callable[[View[Any]], dict[str, list[Move]]]
    # A move as a person would type it.
    spell: Callable[[View[Any], Move], str]
    menu: Callable[[View[Any], Sequence[Move], Path], Menu]
    examples: str

    clause: Callable[[View[Any], Event], Clause | None]
    # Why a move is a good one, for a hint.
    reason: Callable[[View[Any], Move], str]

    draw: Callable[[Scene, int, int], Block]
    # The table as linear text. Any hand is in the last line.
    describe: Callable[[View[Any]], list[str]]
    # The headers and rows of the final table.
    standings: Callable[[View[Any]], tuple[list[str], list[list[object]]]]
    pages: dict[str, Page]

    rules_file: str
    reference: Callable[[Any], list[Listing]]
    tutorial: Tutorial

    has_animeeples: bool = False
    # Whether an event shows a seat something that undo cannot take back.
    reveals: Callable[[Event, int], bool] = field(default=lambda event, seat: False)
    # Whether an event gives the mover cards that they have not seen in their hand.
    deals: Callable[[Event], bool] = field(default=lambda event: False)
