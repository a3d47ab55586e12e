"""What a game must provide to be played at the terminal."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, Protocol

from rich.console import RenderableType
from rich.text import Text

from ...bots.opinions import Advice
from ...engine.core.event import Event
from ...engine.core.game import View
from ...engine.core.message import Item, Message
from ...engine.core.move import Move
from ...engine.core.options import Mode, Options
from ...engine.core.rules import C, Components, GameState, M, Rules, S
from ...files.saves import Seat
from ..drawing.look import Look
from ..drawing.sprite import Sprite, Target
from .log import Sentence
from .menu import Choice, Menu, Path
from .scene import Layout, Scene

# Something drawn to fit a width and a height.
Picture = Callable[[Look, int, int], Sprite]
# A page that is drawn, for a width and with a cursor on one of its targets.
Gallery = Callable[[Look, int, Target], Layout]


class Lesson(NamedTuple):
    """One step of a tutorial."""

    text: Message
    # How the move that ends the lesson begins.
    wanted: str
    # How the moves begin that may be played before that one.
    before: tuple[str, ...] = ()


class Tutorial(NamedTuple):
    """A scripted game for one, with a lesson for each move."""

    mode: str
    position: Mapping[str, object]
    lessons: tuple[Lesson, ...]
    farewell: Message


class ReferenceEntry(NamedTuple):
    """One card or tile. Its name and its group find it, in notation or as they are shown."""

    name: str
    shown: str
    group: str
    heading: str
    text: Text
    # The entry drawn with its picture, for the full screen.
    picture: Picture | None = None


class Preset(NamedTuple):
    """The game for young children. `settings` is given the players' names."""

    mode: Mode
    about: Message
    settings: Callable[[Sequence[str]], Mapping[str, object]]
    # A sentence as a child is shown it.
    simplify: Callable[[str], str]


class Album(NamedTuple, Generic[C]):
    """The animals that a player has housed, and those still missing."""

    # Each is given a set of cards, and the names of all the animals that the player has housed.
    progress: Callable[[C, Collection[str]], str]
    in_words: Callable[[C, Collection[str]], list[str]]
    draw: Callable[[C, Collection[str], Look, int, Target], Layout]


class Reason(NamedTuple):
    """Why one move is better than another, and the kind of mistake that the other would be."""

    kind: str
    text: Message


class Coach(NamedTuple, Generic[S]):
    """Puts a bot's advice into words."""

    # What a hint says after its move, if there is anything true to say.
    explain: Callable[[View[S], Advice], Message | None]
    explain_to_child: Callable[[View[S], Advice], Message] | None = None
    # Why the advised move is better than the advice's other move, which was the one played.
    # Only a game that has a review needs it.
    diagnose: Callable[[View[S], Advice], Reason] | None = None
    mistake_kinds: Mapping[str, Message] = {}


class SoloScore(NamedTuple):
    """The words for the score of a solo win, in a game where a win can be bettered."""

    meaning: Callable[[int], Message]
    # What was lost between one score and a lower one.
    cost: Callable[[int, int], Message]


class Moment(Protocol):
    """What the flow needs to know of a game's presentation of the latest events."""

    @property
    def near(self) -> int:
        """The seat whose side of the table to show."""

    @property
    def is_cheered(self) -> bool:
        """Whether it is worth a pause even if the same player is to move."""


class Standing(NamedTuple):
    """A player's place at the end: a row of a grid, and the same in a sentence."""

    cells: Sequence[object]
    sentence: str


class Page(NamedTuple, Generic[S]):
    """A command that shows something."""

    usage: Message | str
    about: Message
    show: Callable[[View[S], str], RenderableType]
    # The label of its button, if it has one.
    button: Message | None = None
    # What plain mode says instead, if `show` draws something.
    in_words: Callable[[View[S], str], RenderableType] | None = None
    # Whether first letters that it shares with another command mean the other.
    gives_way: bool = False
    has_argument: bool = False


def repeating(name: str, about: Message, words: Callable[[View[S]], str]) -> Page[S]:
    """A page that says one part of the table again."""
    return Page(name, about, lambda view, argument: Text(words(view)), gives_way=True)


def whole_table(describe: Callable[[View[S]], list[str]]) -> Page[S]:
    about = Message("Have the whole table in words.")
    return repeating("table", about, lambda view: "\n".join(describe(view)))


@dataclass(frozen=True)
class Table(Generic[S, M, C]):
    """One game's words, menus and drawings: all that the shared code knows of how it looks."""

    rules: Rules[S, M, C]

    # The words of the game.
    verbs: tuple[str, ...]
    vocabulary: Callable[[View[S]], list[str]]
    # What is shown for each word of a move. It can be typed in place of the word.
    shown: Callable[[View[S]], Mapping[str, Item]]
    # The verb that the question implies.
    implied: Callable[[View[S]], str]
    # What else people call the legal moves, such as a card's name for its pile.
    nicknames: Callable[[View[S]], Mapping[str, Sequence[M]]]
    # A move as a person would type it.
    spell: Callable[[View[S], M], str]
    # The next step towards one of these moves, after the targets that have been picked.
    menu: Callable[[View[S], Sequence[M], Path], Menu]
    # The targets that name a move, in the order in which they are picked.
    route: Callable[[View[S], M], Path]
    examples: Message

    # The log's sentences for the events of one turn, or of part of one.
    narrate: Callable[[View[S], Sequence[Event]], Iterable[Sentence]]
    # What a move would do, and what a target is, in whole sentences.
    describe_move: Callable[[View[S], M], str]
    describe_target: Callable[[Scene[S], Target], str]
    coach: Coach[S]

    # What to show of the latest events, to somebody who sits on this side of the table.
    present: Callable[[View[S], Sequence[Seat], int], Moment]
    draw: Callable[[Scene[S], int, int], Layout]
    draw_end: Callable[[Scene[S], int, int], Layout]
    # Everybody's side of the table, at a width.
    draw_all: Callable[[Scene[S], int], Sprite]
    # The table as linear text. Any hand is in the last line.
    describe: Callable[[View[S]], list[str]]
    # The few facts that a decision needs and the log does not give. Each is said when it is new.
    recap: Callable[[View[S]], list[str]]
    # The headers and rows of the final grid.
    standings: Callable[[View[S]], tuple[list[str], list[Standing]]]
    pages: Mapping[str, Page[S]]

    # The page of rules, and any pages that are one more topic each.
    rules_files: tuple[str, ...]
    reference: Callable[[C], list[ReferenceEntry]]

    # A game with no tutorial is taught by the first chapter of the puzzles.
    tutorial: Tutorial | None = None
    # What a puzzle may rely on that the table does not draw.
    puzzle_notes: Callable[[View[S]], list[Message]] = lambda view: []
    # Words of the rules that mean less than the verb that they stand for, so never a whole move.
    synonyms: Mapping[str, str] = field(default_factory=dict)
    # Whether the players choose the animals that are their markers.
    has_animeeples: bool = False
    # The keys that change a scene's `flips`, and by how much.
    flip_keys: Mapping[str, int] = field(default_factory=dict)
    # The mode for one player that has a deal of the day.
    daily: Mode | None = None
    solo_score: SoloScore | None = None
    for_a_child: Preset | None = None
    # What a house rule can leave in the box, keyed by the word that names it in the rule.
    to_leave_out: Callable[[Options, C], Mapping[str, Choice]] = lambda options, components: {}
    album: Album[C] | None = None
    # The usual components as a file that an owner can edit.
    export: Callable[[], str] | None = None
    # A line with its places as they are shown, such as `exhibit 2`, put into notation.
    read_places: Callable[[View[S], str], str] = lambda view, line: line
    # The game's picture on the start screen.
    banner: Picture | None = None
    # Why a typed name answers no question here, where the rules could not say.
    misnamed: Callable[[View[S], str], Message | None] = lambda view, name: None


AnyTable = Table[GameState, Move, Components]
