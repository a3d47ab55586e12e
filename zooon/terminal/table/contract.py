"""What a game must provide to be played at the terminal."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from rich.console import RenderableType
from rich.text import Text

from ...engine.core.event import Event
from ...engine.core.game import View
from ...engine.core.message import Message
from ...engine.core.move import Move
from ...engine.core.rules import C, Components, GameState, M, Rules, S
from ...files.saves import Seat
from ..drawing.blocks import Block
from .log import LogLine, Sentence
from .menu import Menu, Path, Picker


class Question(NamedTuple):
    """The panel that asks."""

    title: str
    rows: Sequence[Text] = ()
    # The row to keep in sight.
    cursor: int = 0
    # A sentence to show under the rows.
    text: str = ""


class Scene(NamedTuple, Generic[S]):
    """All that a table is drawn from."""

    view: View[S]
    seats: Sequence[Seat]
    log: Sequence[LogLine]
    question: Question
    # A move being tried out.
    picker: Picker | None = None


class Lesson(NamedTuple):
    text: Message
    # How the move that ends the lesson begins, and others that may come before it.
    wanted: str
    also: tuple[str, ...] = ()


class Tutorial(NamedTuple):
    mode: str
    # The learner sits first, and any other seat is a bot.
    seats: tuple[str, ...]
    position: Mapping[str, object]
    lessons: tuple[Lesson, ...]
    farewell: Message


class ReferenceEntry(NamedTuple):
    """One card or tile. `name` and `group` are what can be typed to find it."""

    name: str
    group: str
    heading: str
    text: Text


class Standing(NamedTuple):
    """A player's place at the end: a row of a grid, and the same in a sentence."""

    cells: Sequence[object]
    sentence: str


class Page(NamedTuple, Generic[S]):
    """A command that shows something."""

    usage: Message
    about: Message
    show: Callable[[View[S], str], RenderableType]


@dataclass(frozen=True)
class Table(Generic[S, M, C]):
    rules: Rules[S, M, C]

    # The words of the game.
    verbs: tuple[str, ...]
    vocabulary: Callable[[View[S]], list[str]]
    # The verb that the question implies.
    implied: Callable[[View[S]], str]
    # What else people call the legal moves, such as a card's name for its pile.
    nicknames: Callable[[View[S]], Mapping[str, Sequence[M]]]
    # A move as a person would type it.
    spell: Callable[[View[S], M], str]
    menu: Callable[[View[S], Sequence[M], Path], Menu]
    examples: Message

    # The events of one turn, or of part of one.
    narrate: Callable[[View[S], Sequence[Event]], Iterable[Sentence]]
    # Why a move is a good one, for a hint.
    reason: Callable[[View[S], M], str]

    draw: Callable[[Scene[S], int, int], Block]
    # The table as linear text. Any hand is in the last line.
    describe: Callable[[View[S]], list[str]]
    # The headers and rows of the final grid.
    standings: Callable[[View[S]], tuple[list[str], list[Standing]]]
    pages: Mapping[str, Page[S]]

    rules_file: str
    reference: Callable[[C], list[ReferenceEntry]]
    tutorial: Tutorial

    has_animeeples: bool = False


AnyTable = Table[GameState, Move, Components]
AnyScene = Scene[GameState]
