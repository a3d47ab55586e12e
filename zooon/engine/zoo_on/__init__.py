"""The rules of Zoo On, a race to stack cards into exhibits. `RULES` is the entry point.

Begin with the modules `cards`, `exhibit` and `state`, and then read `legal` and `turn`.

cards, exhibit, state            the cards, the stacks that they make, and the whole table
moves, card_moves, events        what a player can do, and the events that report what happened
legal, places                    which moves are legal, and what a move can target
refusals                         the codes that say why a move is illegal
stacking_refusals                the messages that say why a card does not fit a stack
turn, market, boosts/            carrying a move out
projects, scoring                points, and who has won
options, house_rules, setup      the modes, and dealing a game
card_file                        reading a card set
need_parser                      reading the conditions of a project in a card set
namesakes                        finding the built-in card with the same name as a custom card
solo_decks                       building the deck for each solo level
playable                         whether a card set has enough cards for a game
redacting, memory, unseen        what one seat sees, what it remembers, and what it has not seen
sampling                         a guess at the hidden cards, for a bot to search
notation/, saving                moves and states as text and as JSON
facts                            the API through which a custom bot reads its seat's view
usage                            which cards were drawn and played, for statistics and the album
"""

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
    main_position_keys=position.MAIN_KEYS,
    extra_position_keys=position.EXTRA_KEYS,
    refusal_codes=get_args(Code),
    event_class=ZooOnEvent,
    view_class=ZooOnView,
    read_components=card_file.read_card_set,
    start=setup.start,
    legal_moves=legal.legal_moves,
    parse=parsing.parse,
    apply=turn.apply,
    end_by_resignation=turn.end_by_resignation,
    scores=scoring.scores,
    winners=scoring.winners,
    side_goals=scoring.project_results,
    cards_for_statistics=usage.cards_for_statistics,
    card_usage=usage.card_usage,
    housed_animals=usage.housed_animals,
    team_size=options.team_size,
    redact=redacting.redact,
    sample=sampling.sample,
    position_of=position.write,
    # This gives None if a game could not be started from the state, as during a Refresh.
    resumable_position_or_none=position.write_resumable,
    compare=comparing.compare,
    encode=saving.encode,
    decode=saving.decode,
)
