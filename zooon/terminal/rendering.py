"""The table as a rich renderable, for a program, a notebook or a failed check."""

from rich.console import Console, ConsoleOptions, RenderResult
from rich.jupyter import JupyterMixin
from rich.measure import Measurement

from ..engine.core.errors import ZooError
from ..engine.core.game import AnyView, View
from ..engine.core.message import Message
from ..engine.core.schema import Entry
from .drawing.look import Look
from .drawing.sprite import Sprite, stacked
from .flow.seating import parse_players
from .games import TABLES
from .input.decision import Decision
from .language import _
from .table.log import start_of_last_turn
from .table.scene import SMALLEST_HEIGHT, SMALLEST_WIDTH, AnyScene, Caption, Scene

MAX_WIDTH_OR_HEIGHT = 1000
# The full screen reserves this many rows for the prompt and the key hints.
ROWS_UNDER_TABLE = 2
# How many colours to use for each `Console.color_system` of rich. We use 256 at most.
_COLOUR_COUNT_BY_SYSTEM = {"truecolor": 256, "256": 256, "standard": 16, "windows": 16}


class TableDrawing(JupyterMixin):
    """The table as the full screen draws it, adapted to the colours of a rich console."""

    def __init__(self, view: AnyView, width: int, height: int) -> None:
        if not isinstance(view, View):
            raise ZooError(Message("The table is drawn from a view: use game.view(game.turn)."))
        self._view = view
        self._table = TABLES[view.rules.name]
        # `Entry` checks the size, and raises an error that names a bad argument.
        self._width = Entry(width, "width").integer_between(SMALLEST_WIDTH, MAX_WIDTH_OR_HEIGHT)
        self._height = Entry(height, "height").integer_between(SMALLEST_HEIGHT, MAX_WIDTH_OR_HEIGHT)

    def sprite(self, look: Look) -> Sprite:
        scene = self._scene()._replace(look=look)
        body, footer = self._table.draw(scene, self._width, self._height - ROWS_UNDER_TABLE)
        drawable_rows = tuple(
            tuple(span._replace(text=look.drawable_text(span.text)) for span in spans)
            for spans in stacked(body, footer).rows
        )
        return Sprite(drawable_rows, self._width)

    def _scene(self) -> AnyScene:
        view = self._view
        # An onlooker sees the table from the decider's seat, or from seat 0 once the game is over.
        home_seat = (view.state.decider or 0) if view.seat is None else view.seat
        _names, occupants = parse_players(view.players)
        scene = Scene(
            view,
            occupants,
            home_seat,
            last_move_events=(),
            recent_events_start=start_of_last_turn(view, home_seat),
        )
        if view.is_deciding:
            return Decision(self._table, scene, commands=()).scene()
        if view.turn is None:
            return scene._replace(caption=Caption(_("Game over")))
        return scene._replace(caption=Caption(_("{player} is playing", player=view.turn)))

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        colour_count = (
            0 if console.no_color else _COLOUR_COUNT_BY_SYSTEM.get(console.color_system or "", 0)
        )
        yield self.sprite(Look(colour_count, "ascii" if options.ascii_only else "emoji"))

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        return Measurement(self._width, self._width)
