"""Setting up a game, either with a normal deal or from a given position."""

from collections import Counter
from collections.abc import Iterable

from ..core import progress_keys
from ..core.generator import Rng
from ..core.options import GameOptions
from ..core.schema import Section
from . import house_rules, turn
from .card_moves import moves_by_card
from .cards import ENCLOSURE, HAND_SIZE, Card, Cards, CardSet
from .exhibit import stack_of
from .notation import position
from .options import ADVANCED, FIRST, LEVEL
from .playable import check_playable
from .state import PILES, PROJECTS_OFFERED, Setup, State


def setup_of(options: GameOptions, cards: CardSet) -> Setup:
    left_out = house_rules.left_out(options, cards)
    solo_level = None
    if level_name := LEVEL.value_in(options):
        solo_level = cards.levels[level_name]
        solo_level = solo_level._replace(
            always_in_deck=tuple(card for card in solo_level.always_in_deck if card not in left_out)
        )
    piles = solo_level.piles if solo_level else PILES
    return Setup(
        options.players,
        cards,
        advanced=options.mode == ADVANCED.name,
        solo=solo_level,
        zoo_count=house_rules.zoo_count(options),
        piles=piles,
        goal=house_rules.goal(options),
        head_starts=house_rules.head_starts(options),
        left_out=left_out,
        moves=moves_by_card(cards, piles),
    )


def start(options: GameOptions, cards: CardSet, given_position: Section | None) -> State:
    """Deal a game. With a `given_position`, deal only the parts that the position omits."""
    check_playable(options, cards)
    setup = setup_of(options, cards)
    rng = Rng(options.seed)
    state = empty_table(setup)
    chosen_first = FIRST.seat(options)
    if chosen_first is not None:
        state.first = chosen_first
    elif given_position is None:
        state.first = rng.below(len(setup.players))
    state.seat = state.first

    to_deal = (
        position.load(state, given_position)
        if given_position is not None
        else position.everything_to_deal(setup)
    )
    undealt = rng.shuffled(undealt_cards(setup, position.cards_in(state), rng))

    def deal(count: int) -> Cards:
        dealt = tuple(undealt[:count])
        del undealt[:count]
        return dealt

    if to_deal.market:
        state.market = [deal(1) for _ in state.market]
    for seat in to_deal.hands:
        state.hands[seat] = deal(HAND_SIZE)
    # The index in the deck at which the undealt cards go, or None to leave them out of the game.
    insert_index = to_deal.undealt_insert_index
    if insert_index is not None:
        state.deck = (*state.deck[:insert_index], *undealt, *state.deck[insert_index:])
    if to_deal.enclosures:
        state.enclosures = cards.copies[ENCLOSURE] - position.cards_in(state).count(ENCLOSURE)
    if to_deal.projects:
        _deal_projects(state, rng, with_offers=given_position is None)

    state.seed = rng.next()
    state.events = []
    turn.begin(state)
    if given_position is not None:
        position.load_progress(state, given_position)
        if progress_keys.is_finished(given_position):
            state.phase = "over"
    return state


def empty_table(setup: Setup) -> State:
    """A state with each player's starting enclosure, and nothing else."""
    seats = len(setup.players)
    team_size = seats // setup.zoo_count
    return State(
        setup,
        hands=[()] * seats,
        zoos=[(stack_of(ENCLOSURE),) * team_size] * setup.zoo_count,
        market=[()] * setup.piles,
        deck=(),
        discard=(),
        enclosures=0,
        skips=(0,) * seats,
        projects=(None,) * setup.zoo_count,
        offers=((),) * setup.zoo_count,
    )


def undealt_cards(setup: Setup, dealt: Iterable[Card], rng: Rng) -> list[Card]:
    """The mode's deck, minus the cards that are already `dealt`.

    A solo deck has slots. A slot is a group of animals, only one of which goes into the deck. If no
    dealt animal fills a slot, one of the slot's animals is picked at random.
    """
    copies_used = Counter(dealt)
    if setup.solo is None:
        return list((Counter(setup.deck) - copies_used).elements())
    cards = list((Counter(setup.solo.always_in_deck) - copies_used).elements())
    dealt_without_slot = copies_used.copy()
    for slot in setup.solo.animal_slots:
        if dealt_animal := next((animal for animal in slot if dealt_without_slot[animal]), None):
            dealt_without_slot[dealt_animal] -= 1
        else:
            available = [
                animal for animal in slot if copies_used[animal] < setup.cards.copies[animal]
            ]
            picked = rng.choice(available)
            cards.append(picked)
            copies_used[picked] += 1
    return cards


def _deal_projects(state: State, rng: Rng, with_offers: bool) -> None:
    """Set aside the shared project. If `with_offers`, first deal each zoo projects to pick from."""
    taken = position.projects_in(state)
    pile = rng.shuffled(project for project in state.setup.projects if project not in taken)
    if with_offers:
        state.offers = tuple(tuple(pile.pop() for _ in range(PROJECTS_OFFERED)) for _ in state.zoos)
    # This project stays face down until every zoo has its own. Then it becomes the shared project.
    state.next_project = pile.pop() if pile else None
