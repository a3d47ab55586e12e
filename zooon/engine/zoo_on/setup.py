"""Setting up a game, either with a normal deal or from a given position."""

from collections import Counter
from collections.abc import Iterable

from ..core import moment
from ..core.generator import Rng
from ..core.options import Options
from ..core.schema import Section
from . import house_rules, turn
from .card_moves import moves_by_card
from .cards import ENCLOSURE, HAND_SIZE, Card, Cards, CardSet
from .exhibit import stack_of
from .notation import position
from .options import ADVANCED, FIRST, LEVEL
from .playable import check_playable
from .state import OFFERS, PILES, Setup, State


def setup_of(options: Options, cards: CardSet) -> Setup:
    left_out = house_rules.left_out(options, cards)
    solo = None
    if rung := LEVEL.rung(options):
        solo = cards.levels[rung]
        solo = solo._replace(fixed=tuple(card for card in solo.fixed if card not in left_out))
    piles = solo.piles if solo else PILES
    return Setup(
        options.players,
        cards,
        advanced=options.mode == ADVANCED.name,
        solo=solo,
        zoos=house_rules.zoos(options),
        piles=piles,
        goal=house_rules.goal(options),
        head_starts=house_rules.head_starts(options),
        left_out=left_out,
        moves=moves_by_card(cards, piles),
    )


def start(options: Options, cards: CardSet, given: Section | None) -> State:
    """Deal a game. If a position is `given`, deal only the parts that it does not specify."""
    check_playable(options, cards)
    setup = setup_of(options, cards)
    rng = Rng(options.seed)
    state = empty_table(setup)
    chosen_first = FIRST.seat(options)
    if chosen_first is not None:
        state.first = chosen_first
    elif given is None:
        state.first = rng.below(len(setup.players))
    state.seat = state.first

    to_deal = (
        position.load(state, given) if given is not None else position.everything_to_deal(setup)
    )
    stock = rng.shuffled(remaining(setup, position.cards_in(state), rng))

    def deal(count: int) -> Cards:
        dealt = tuple(stock[:count])
        del stock[:count]
        return dealt

    if to_deal.market:
        state.market = [deal(1) for _ in state.market]
    for seat in to_deal.hands:
        state.hands[seat] = deal(HAND_SIZE)
    if to_deal.deck_at is not None:
        at = to_deal.deck_at
        state.deck = (*state.deck[:at], *stock, *state.deck[at:])
    if to_deal.enclosures:
        state.enclosures = cards.copies[ENCLOSURE] - position.cards_in(state).count(ENCLOSURE)
    if to_deal.projects:
        _deal_projects(state, rng, with_offers=given is None)

    state.seed = rng.next()
    state.events = []
    turn.begin(state)
    if given is not None:
        position.load_moment(state, given)
        if moment.is_finished(given):
            state.phase = "over"
    return state


def empty_table(setup: Setup) -> State:
    """A state with each player's starting enclosure, and nothing else."""
    seats = len(setup.players)
    team_size = seats // setup.zoos
    return State(
        setup,
        hands=[()] * seats,
        zoos=[(stack_of(ENCLOSURE),) * team_size] * setup.zoos,
        market=[()] * setup.piles,
        deck=(),
        discard=(),
        enclosures=0,
        skips=(0,) * seats,
        projects=(None,) * setup.zoos,
        offers=((),) * setup.zoos,
    )


def remaining(setup: Setup, named: Iterable[Card], rng: Rng) -> list[Card]:
    """The mode's deck, minus the `named` cards.

    In solo, a slot is skipped if one of the `named` animals can fill it. Each other slot adds one
    animal, picked at random.
    """
    used = Counter(named)
    if setup.solo is None:
        return list((Counter(setup.deck) - used).elements())
    cards = list((Counter(setup.solo.fixed) - used).elements())
    unmatched = used.copy()
    for slot in setup.solo.slots:
        if filler := next((animal for animal in slot if unmatched[animal]), None):
            unmatched[filler] -= 1
        else:
            spare = [animal for animal in slot if used[animal] < setup.cards.copies[animal]]
            picked = rng.choice(spare)
            cards.append(picked)
            used[picked] += 1
    return cards


def _deal_projects(state: State, rng: Rng, with_offers: bool) -> None:
    """Deal each zoo its offers if `with_offers`, then set aside the future shared project."""
    taken = position.projects_in(state)
    pile = rng.shuffled(project for project in state.setup.projects if project not in taken)
    if with_offers:
        state.offers = tuple(tuple(pile.pop() for _ in range(OFFERS)) for _ in state.zoos)
    state.next_project = pile.pop() if pile else None
