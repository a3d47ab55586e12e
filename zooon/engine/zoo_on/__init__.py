"""Zoo On: a race to stack cards into exhibits."""

from typing import get_args

from ..core.message import Message
from ..core.rules import Rules
from . import card_file, legal, options, redacting, sampling, saving, scoring, setup, turn, usage
from .cards import CardSet
from .events import ZooOnEvent
from .facts import ZooOnView
from .moves import ZooOnMove
from .notation import comparing, parsing, position
from .refusals import Code
from .state import State

RULES = Rules[State, ZooOnMove, CardSet](
    name="zoo-on",
    title=Message("Zoo On"),
    modes=options.MODES,
    components_file="cards.toml",
    has_secrets=True,
    position_keys=position.KEYS,
    moment_keys=position.MOMENT_KEYS,
    refusal_codes=get_args(Code),
    event_class=ZooOnEvent,
    view_class=ZooOnView,
    read_components=card_file.read_card_set,
    start=setup.start,
    legal_moves=legal.legal_moves,
    parse=parsing.parse,
    apply=turn.apply,
    call_off=turn.call_off,
    scores=scoring.scores,
    winners=scoring.winners,
    aims=scoring.projects_met,
    subjects=usage.subjects,
    uses=usage.uses,
    housed=usage.housed,
    team_size=options.team_size,
    redact=redacting.redact,
    sample=sampling.sample,
    position=position.write,
    exact_position=position.write_exactly,
    compare=comparing.compare,
    encode=saving.encode,
    decode=saving.decode,
)
