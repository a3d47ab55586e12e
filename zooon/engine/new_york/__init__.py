"""New York Zoo: a race to cover a board with enclosures and attractions.

Begin with `state`, then read `legal` and `turn`. The rules are in docs/new-york-rules.md.

state, moves, events      the game state, the moves that a player can make, and the events
legal, strip, refusals    the legal moves, the elephant's action strip, and why a move is illegal
setup, turn, scoring      how a game begins, goes on and ends
components, shapes        the boards and the tiles, with sets of cells as bit masks
options, facts            the game's options, and the view that a custom bot reads
notation, saving          moves and positions as text, and a whole state as JSON
"""

from typing import get_args

from ..core.rules import Rules
from . import components, legal, options, saving, scoring, setup, turn
from .components import TileSet
from .events import NewYorkEvent
from .facts import NewYorkView
from .moves import NewYorkMove
from .notation import parsing, position
from .refusals import Code
from .state import State

RULES = Rules[State, NewYorkMove, TileSet](
    name="new-york",
    title=options.MODE.title,
    modes=(options.MODE,),
    components_file="new_york.toml",
    has_secrets=False,
    main_position_keys=position.MAIN_KEYS,
    extra_position_keys=position.EXTRA_KEYS,
    refusal_codes=get_args(Code),
    event_class=NewYorkEvent,
    view_class=NewYorkView,
    read_components=components.read_tile_set,
    start=setup.start,
    legal_moves=legal.legal_moves,
    parse=parsing.parse,
    apply=turn.apply,
    end_by_resignation=turn.end_by_resignation,
    scores=scoring.scores,
    winners=scoring.winners,
    position_of=position.write,
    # This gives None if a game could not be started from the state, as in the middle of a turn.
    resumable_position_or_none=position.write_resumable,
    compare=position.compare,
    encode=saving.encode,
    decode=saving.decode,
)
