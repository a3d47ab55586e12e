"""Zoo On: a race to stack cards into exhibits."""

from ..core.rules import Rules
from . import card_file, moves, scoring, setup, turn
from . import view as secrets
from .cards import LEVELS
from .notation import parsing, position, saving

__all__ = ["LEVELS", "RULES"]

RULES = Rules(
    name="zoo-on",
    title="Zoo On",
    components_file="cards.toml",
    has_secrets=True,
    position_keys=position.KEYS,
    read_components=card_file.read_card_set,
    start=setup.start,
    legal_moves=moves.legal_moves,
    parse=parsing.parse,
    apply=turn.apply,
    scores=scoring.scores,
    winners=scoring.winners,
    aims=scoring.projects_met,
    redact=secrets.redact,
    sample=secrets.sample,
    position=position.write,
    compare=position.compare,
    encode=saving.encode,
    decode=saving.decode,
)
