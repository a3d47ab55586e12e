"""Setting a game up, as usual or from a position."""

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
    left_out, solo = house_rules.left_out(options, cards), None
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
    check_playable(options, cards)
    setup, rng = setup_of(options, cards), Rng(options.seed)
    state = empty_table(setup)
    if (named := FIRST.seat(options)) is not None:
        state.first = named
    elif given is None:
        state.first = rng.below(len(setup.players))
    state.seat = state.first

    left_open = position.load(state, given) if given is not None else position.nothing_given(setup)
    stock = rng.shuffled(remaining(setup, position.cards_in(state), rng))

    def deal(count: int) -> Cards:
        dealt, stock[:] = tuple(stock[:count]), stock[count:]
        return dealt

    if left_open.market:
        state.market = [deal(1) for _ in state.market]
    for seat in left_open.hands:
        state.hands[seat] = deal(HAND_SIZE)
    if left_open.deck_at is not None:
        at = left_open.deck_at
        state.deck = (*state.deck[:at], *stock, *state.deck[at:])
    if left_open.enclosures:
        state.enclosures = cards.copies[ENCLOSURE] - position.cards_in(state).count(ENCLOSURE)
    if left_open.projects:
        _deal_projects(state, rng, offers=given is None)

    state.seed, state.events = rng.next(), []
    turn.begin(state)
    if given is not None:
        position.load_moment(state, given)
        state.phase = "over" if moment.is_finished(given) else state.phase
    return state


def empty_table(setup: Setup) -> State:
    """Each player's starting enclosure, and nothing else."""
    seats = len(setup.players)
    return State(
        setup,
        hands=[()] * seats,
        zoos=[(stack_of(ENCLOSURE),) * (seats // setup.zoos)] * setup.zoos,
        market=[()] * setup.piles,
        deck=(),
        discard=(),
        enclosures=0,
        skips=(0,) * seats,
        projects=(None,) * setup.zoos,
        offers=((),) * setup.zoos,
    )


def remaining(setup: Setup, named: Iterable[Card], rng: Rng) -> list[Card]:
    """The mode's deck without the named cards. In solo, a named animal fills its slot."""
    used = Counter(named)
    if setup.solo is None:
        return list((Counter(setup.deck) - used).elements())
    cards = list((Counter(setup.solo.fixed) - used).elements())
    unmatched = used.copy()
    for slot in setup.solo.slots:
        if filler := next((animal for animal in slot if unmatched[animal]), None):
            unmatched[filler] -= 1
        else:
            cards.append(rng.choice([a for a in slot if used[a] < setup.cards.copies[a]]))
            used[cards[-1]] += 1
    return cards


def _deal_projects(state: State, rng: Rng, offers: bool) -> None:
    taken = position.projects_in(state)
    pile = rng.shuffled(p for p in state.setup.projects if p not in taken)
    if offers:
        state.offers = tuple(tuple(pile.pop() for _ in range(OFFERS)) for _ in state.zoos)
    state.next_project = pile.pop() if pile else None
