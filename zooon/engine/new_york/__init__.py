"""New York Zoo: a race to cover a board with enclosures and attractions."""

from ..core.rules import Rules
from . import components, moves, scoring, setup, turn
from .components import SOLO_BOARDS
from .notation import parsing, position, saving

__all__ = ["RULES", "SOLO_BOARDS"]

RULES = Rules(
    name="new-york",
    title="New York Zoo",
    components_file="new_york.toml",
    has_secrets=False,
    position_keys=position.KEYS,
    read_components=components.read_components,
    start=setup.start,
    legal_moves=moves.legal_moves,
    parse=parsing.parse,
    apply=turn.apply,
    scores=scoring.scores,
    winners=scoring.winners,
    position=position.write,
    compare=position.compare,
    encode=saving.encode,
    decode=saving.decode,
)
