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
from ...engine.core.options import GameOptions, Mode
from ...engine.core.rules import C, Components, GameState, M, Rules, S
from ...files.saves import Occupant
from ..drawing.look import Look
from ..drawing.sprite import Sprite, Target
from .log import Sentence
from .menu import Choice, Menu, Path
from .scene import Layout, Scene

# A function that draws a picture, given the look, a width and a height.
Picture = Callable[[Look, int, int], Sprite]
# A function that draws a screen of things to browse, such as the album. It is given the look, a
# width and the target under the cursor.
DrawGallery = Callable[[Look, int, Target], Layout]


class Lesson(NamedTuple):
    """One instruction of a tutorial, and the move that it asks for."""

    text: Message
    # A move whose notation starts with this prefix completes the lesson.
    wanted_prefix: str
    # Prefixes of other moves that are allowed, but do not complete the lesson.
    also_allowed: tuple[str, ...] = ()


class Tutorial(NamedTuple):
    """A scripted solo game that teaches the rules in a series of lessons."""

    mode: str
    position: Mapping[str, object]
    lessons: tuple[Lesson, ...]
    farewell: Message


class ReferenceEntry(NamedTuple):
    """The description of a card or tile, which the player can look up by name or by group."""

    # The name in move notation.
    name: str
    display_name: str
    # The identifier of the entry's group.
    group: str
    # The group's title as displayed.
    group_heading: str
    text: Text
    # The entry drawn with its picture, for the full screen.
    picture: Picture | None = None


class Preset(NamedTuple):
    """Ready-made game settings for young children."""

    mode: Mode
    about: Message
    # Returns the values of the game's options, given the names of the players who are children.
    options_for_children: Callable[[Sequence[str]], Mapping[str, object]]
    # Rewrites a sentence in simpler words for a child.
    simplify: Callable[[str], str]


class Album(NamedTuple, Generic[C]):
    """Functions that show a player's album: the animals housed so far, and those still missing."""

    # Each function takes the card set and the names of the animals housed so far.
    progress_text: Callable[[C, Collection[str]], str]
    in_words: Callable[[C, Collection[str]], list[str]]
    draw: Callable[[C, Collection[str], Look, int, Target], Layout]


class Reason(NamedTuple):
    """Why the advised move is better than the move that was played."""

    # The category of the mistake: a key of `Coach.mistake_kinds`.
    kind: str
    text: Message


class Coach(NamedTuple, Generic[S]):
    """Puts a bot's advice into words."""

    # Returns the reason for the move that a hint advises, or None if no reason applies.
    explain: Callable[[View[S], Advice], Message | None]
    explain_to_child: Callable[[View[S], Advice], Message] | None = None
    # Gives the reason for a mistake. Only a game that has a review needs this function.
    diagnose: Callable[[View[S], Advice], Reason] | None = None
    mistake_kinds: Mapping[str, Message] = {}


class SoloScoreWords(NamedTuple):
    """The wording of solo scores, for a game where one win can score higher than another."""

    # Explains what a score means.
    explain_score: Callable[[int], Message]
    # Describes what a mistake cost, given the best reachable scores before and after the mistake.
    describe_cost: Callable[[int, int], Message]


class AnyPresentation(Protocol):
    """The result of `Table.present`: what the table should show of the latest events.

    Each game has its own presentation class. Only the properties that flows need are listed here.
    """

    @property
    def near_seat(self) -> int:
        """The seat whose zoo is drawn as the near zoo while these events are shown."""

    @property
    def should_pause_after_move(self) -> bool:
        """Whether to pause to celebrate the move, even if the same player moves next."""


class Standing(NamedTuple):
    """A player's final result, as a row of the results grid and as a sentence."""

    cells: Sequence[object]
    sentence: str


class Page(NamedTuple, Generic[S]):
    """A command that only displays information, such as `hand` or `table`."""

    # The command's name and argument, as the help shows them.
    usage: Message | str
    about: Message
    # Makes the page, given the view and the command's argument.
    show: Callable[[View[S], str], RenderableType]
    # The label of its button, if it has one.
    button: Message | None = None
    # A text-only replacement for `show` in plain mode, needed if `show` draws graphics.
    in_words: Callable[[View[S], str], RenderableType] | None = None
    # If an abbreviation fits both this command and another one, the other command wins.
    has_low_prefix_priority: bool = False
    has_argument: bool = False


def text_page(name: str, about: Message, make_text: Callable[[View[S]], str]) -> Page[S]:
    """Make a command that shows plain text, such as the `hand` command."""
    return Page(
        name,
        about,
        lambda view, argument: Text(make_text(view)),
        has_low_prefix_priority=True,
    )


def whole_table_page(describe: Callable[[View[S]], list[str]]) -> Page[S]:
    """Make the `table` command, which describes the whole table in text."""
    about = Message("Have the whole table in words.")
    return text_page("table", about, lambda view: "\n".join(describe(view)))


@dataclass(frozen=True)
class Table(Generic[S, M, C]):
    """One game's text, menus and drawing functions: all that shared code needs to display it."""

    rules: Rules[S, M, C]

    # The words that a move can start with.
    verbs: tuple[str, ...]
    # The other words that a typed move can contain, such as the names of cards.
    vocabulary: Callable[[View[S]], list[str]]
    # Maps a word of the notation to its displayed name, which the player may type instead.
    display_names: Callable[[View[S]], Mapping[str, Item]]
    # The verb to assume when the player types a move without one.
    implied_verb: Callable[[View[S]], str]
    # Other ways to type legal moves. For example, typing "lion" draws a Lion from the marketplace.
    move_aliases: Callable[[View[S]], Mapping[str, Sequence[M]]]
    # A move as a person would type it.
    move_as_typed: Callable[[View[S], M], str]
    # Builds the menu of targets to pick next. It is given the moves on offer, and the path of
    # targets that the player has already picked.
    menu: Callable[[View[S], Sequence[M], Path], Menu]
    # The targets that name a move, in the order in which they are picked.
    path_of_move: Callable[[View[S], M], Path]
    # Examples of typed moves, for the help page.
    examples: Message

    # The log's sentences for the events of one turn, or of part of one.
    narrate: Callable[[View[S], Sequence[Event]], Iterable[Sentence]]
    # Describes, in whole sentences, what a move would do.
    describe_move: Callable[[View[S], M], str]
    # Describes, in whole sentences, the thing that the cursor is on.
    describe_target: Callable[[Scene[S], Target], str]
    coach: Coach[S]

    # Decides how to show the latest events. It is given the view, the occupant of each seat, and
    # the home seat.
    present: Callable[[View[S], Sequence[Occupant], int], AnyPresentation]
    # Draws the table, at the given width and height.
    draw: Callable[[Scene[S], int, int], Layout]
    # Draws the game-over screen.
    draw_end: Callable[[Scene[S], int, int], Layout]
    # Draws every player's zoo, at the given width.
    draw_all_zoos: Callable[[Scene[S], int], Sprite]
    # The table as lines of plain text. If the view includes a hand, the hand is the last line.
    describe: Callable[[View[S]], list[str]]
    # Lines about the current position, for plain mode, which prints each line only if it has
    # changed.
    recap: Callable[[View[S]], list[str]]
    # The headers and rows of the final grid.
    standings: Callable[[View[S]], tuple[list[str], list[Standing]]]
    pages: Mapping[str, Page[S]]

    # File names in docs/. The first file has the rules. Each other file is an extra help topic.
    rules_files: tuple[str, ...]
    reference: Callable[[C], list[ReferenceEntry]]

    # If None, choosing the tutorial opens the first chapter of the puzzles.
    tutorial: Tutorial | None = None
    # Facts that a puzzle's solution may depend on, but that are not drawn on the table.
    puzzle_notes: Callable[[View[S]], list[Message]] = lambda view: []
    # Maps each synonym of a verb to that verb, such as the rulebook's "develop" to "play".
    synonyms: Mapping[str, str] = field(default_factory=dict)
    # Whether each player chooses an animeeple (an animal-shaped marker).
    has_animeeples: bool = False
    # The keys that page through a large drawing. Each maps to 1 (next page) or -1 (previous page).
    paging_keys: Mapping[str, int] = field(default_factory=dict)
    # The solo mode that has a daily deal, if there is one.
    daily_mode: Mode | None = None
    solo_score_words: SoloScoreWords | None = None
    child_preset: Preset | None = None
    # A menu choice for each component that a house rule can remove, keyed by the component's name.
    removable_card_choices: Callable[[GameOptions, C], Mapping[str, Choice]] = (
        lambda options, components: {}
    )
    album: Album[C] | None = None
    # Returns the default components as the text of a file that the user can edit.
    export_components: Callable[[], str] | None = None
    # Rewrites the names of stacks and piles in a typed line: `exhibit 2` becomes `2`.
    location_names_to_notation: Callable[[View[S], str], str] = lambda view, line: line
    # The game's picture on the start screen.
    banner: Picture | None = None
    # When the player types only a name, such as "lion", explains why it cannot be used now.
    # If the result is None, the line is parsed as a normal move.
    explain_unavailable_card: Callable[[View[S], str], Message | None] = lambda view, name: None

    @property
    def are_solo_wins_scored(self) -> bool:
        """Whether one solo win can score higher than another, as in New York Zoo."""
        return self.solo_score_words is not None


AnyTable = Table[GameState, Move, Components]
