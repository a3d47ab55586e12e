"""Setting up a game, either with a normal deal or from a given position."""

from collections import Counter
from collections.abc import Iterable

from ..core import common_position_keys
from ..core.generator import Rng
from ..core.options import GameOptions
from ..core.schema import Section
from . import house_rules, turn
from .card_moves import moves_by_card
from .cards import ENCLOSURE, HAND_SIZE, Card, Cards, CardSet
from .exhibit import stack_of
from .notation import position
from .options import ADVANCED, FIRST_PLAYER, LEVEL
from .playable import check_playable
from .state import MAX_PILES, PROJECTS_OFFERED, Setup, State


def setup_of(options: GameOptions, cards: CardSet) -> Setup:
    left_out = house_rules.left_out(options, cards)
    solo_level = None
    if level_name := LEVEL.value_in(options):
        solo_level = cards.levels[level_name]
        solo_level = solo_level._replace(
            always_in_deck=tuple(card for card in solo_level.always_in_deck if card not in left_out)
        )
    pile_count = solo_level.pile_count if solo_level else MAX_PILES
    return Setup(
        options.players,
        cards,
        advanced=options.mode == ADVANCED.name,
        solo=solo_level,
        zoo_count=house_rules.zoo_count(options),
        pile_count=pile_count,
        goal=house_rules.goal(options),
        head_starts=house_rules.head_starts(options),
        left_out=left_out,
        moves_by_card=moves_by_card(cards, pile_count),
    )


def start(options: GameOptions, cards: CardSet, given_position: Section | None) -> State:
    """Deal a game. With a `given_position`, deal only the parts that the position omits."""
    check_playable(options, cards)
    setup = setup_of(options, cards)
    rng = Rng(options.seed)
    state = empty_table(setup)
    chosen_first_seat = FIRST_PLAYER.seat(options)
    if chosen_first_seat is not None:
        state.first_seat = chosen_first_seat
    elif given_position is None:
        state.first_seat = rng.integer_below(len(setup.players))
    state.seat = state.first_seat

    parts_to_deal = (
        position.load(state, given_position)
        if given_position is not None
        else position.all_parts_to_deal(setup)
    )
    undealt = rng.shuffled(undealt_cards(setup, position.cards_in(state), rng))

    def deal(count: int) -> Cards:
        dealt = tuple(undealt[:count])
        del undealt[:count]
        return dealt

    if parts_to_deal.needs_market:
        state.market = [deal(1) for _ in state.market]
    for seat in parts_to_deal.seats_without_hands:
        state.hands[seat] = deal(HAND_SIZE)
    # If the position lists just some of the deck, insert the undealt cards at the place that it
    # leaves open for them.
    insert_index = parts_to_deal.deck_index_for_leftover_cards
    if insert_index is not None:
        state.deck = (*state.deck[:insert_index], *undealt, *state.deck[insert_index:])
    if parts_to_deal.needs_enclosure_pile:
        # The enclosure pile gets every enclosure that is not already in use.
        state.enclosures = cards.count_by_card[ENCLOSURE] - position.cards_in(state).count(
            ENCLOSURE
        )
    if parts_to_deal.needs_shared_project:
        _deal_projects(state, rng, with_offers=parts_to_deal.needs_project_offers)

    state.seed = rng.next()
    state.events = []
    turn.begin(state)
    if given_position is not None:
        position.load_fields_after_deal(state, given_position)
        if common_position_keys.is_finished(given_position):
            state.phase = "over"
    return state


def empty_table(setup: Setup) -> State:
    """A state with each player's starting enclosure, and nothing else."""
    seat_count = len(setup.players)
    team_size = seat_count // setup.zoo_count
    return State(
        setup,
        hands=[()] * seat_count,
        zoos=[(stack_of(ENCLOSURE),) * team_size] * setup.zoo_count,
        market=[()] * setup.pile_count,
        deck=(),
        discard=(),
        enclosures=0,
        turns_to_skip=(0,) * seat_count,
        projects=(None,) * setup.zoo_count,
        offers=((),) * setup.zoo_count,
    )


def undealt_cards(setup: Setup, dealt: Iterable[Card], rng: Rng) -> list[Card]:
    """The mode's deck, minus the cards that are already `dealt`.

    In solo, an animal is picked at random for each slot that no dealt animal fills.
    """
    copies_used = Counter(dealt)
    if setup.solo is None:
        return list((Counter(setup.deck) - copies_used).elements())
    undealt = list((Counter(setup.solo.always_in_deck) - copies_used).elements())
    # Match each dealt animal with at most one slot.
    unmatched_dealt = copies_used.copy()
    for slot in setup.solo.animal_slots:
        if dealt_animal := next((animal for animal in slot if unmatched_dealt[animal]), None):
            unmatched_dealt[dealt_animal] -= 1
        else:
            available = [
                animal for animal in slot if copies_used[animal] < setup.cards.count_by_card[animal]
            ]
            picked = rng.choice(available)
            undealt.append(picked)
            copies_used[picked] += 1
    return undealt


def _deal_projects(state: State, rng: Rng, with_offers: bool) -> None:
    """Offer projects to each zoo if `with_offers`, and set aside the shared project."""
    projects_in_use = position.projects_in(state)
    pile = rng.shuffled(
        project for project in state.setup.projects if project not in projects_in_use
    )
    if with_offers:
        state.offers = tuple(tuple(pile.pop() for _ in range(PROJECTS_OFFERED)) for _ in state.zoos)
    # The shared project is turned up once every zoo has chosen its own project.
    state.face_down_shared_project = pile.pop() if pile else None
