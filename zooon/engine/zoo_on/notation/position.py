"""Reading and writing positions.

A parameter named `given` is the position that is being read. Any of its keys may be missing.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from ...core import common_position_keys
from ...core.message import Message
from ...core.schema import Entry, Section, Stored
from ...core.text import fold
from ..boosts import ACTION_BOOST_BY_NAME
from ..cards import ENCLOSURE, MAINTENANCE, SECURITY, SOLO_BOOSTS, Card, Cards, Project
from ..exhibit import Zoo
from ..state import PROJECTS_OFFERED, Setup, State
from .stacks import (
    check_stack,
    read_card,
    read_cards,
    read_project,
    read_projects,
    read_stack,
    write_cards,
    write_stack,
)

T = TypeVar("T")

# The keys that say where the cards are and whose turn it is. `first` is the player who began the
# game, `enclosures` is the size of the enclosure pile, and `skips` is how many turns each player
# must lose to Maintenance.
MAIN_KEYS = (
    *("turn", "first", "phase", "hands", "zoos", "market", "deck", "discard", "enclosures"),
    *("projects", "shared_project", "offers", "skips"),
)
# The other keys, such as the round. `shuffle` is the seed for later shuffles. `idle_turns` is the
# turn counter for the rule that ends a stalled game. `next_project` becomes the shared project once
# every zoo has chosen its project.
EXTRA_KEYS = (*common_position_keys.KEYS, "idle_turns", "next_project", "shuffle")
# The phase of a boost's second step has the boost's name.
_MID_ACTION_PHASES = (
    "refresh",
    *(name for name, boost in ACTION_BOOST_BY_NAME.items() if boost.second_step),
)
# In the "keep" phase, each zoo chooses which of the offered projects to keep.
PHASES = ("keep", "draw", "action", *_MID_ACTION_PHASES)
UNKNOWN_PHASE = Message("unknown phase {word}.")
# The upper limit on every count of cards in a position or a card file.
MAX_CARD_COUNT = 5000


class PartsToDeal(NamedTuple):
    """The parts of the table that must be dealt because a position does not specify them."""

    seats_without_hands: list[int]
    needs_market: bool
    # The cards left over after dealing go into the deck at this index. If the index is None, they
    # are left out of the game.
    deck_index_for_leftover_cards: int | None
    needs_enclosure_pile: bool
    needs_project_offers: bool
    needs_shared_project: bool


def all_parts_to_deal(setup: Setup) -> PartsToDeal:
    """The `PartsToDeal` for a normal game, which has no starting position."""
    return PartsToDeal(
        seats_without_hands=list(range(len(setup.players))),
        needs_market=True,
        deck_index_for_leftover_cards=0,
        needs_enclosure_pile=True,
        needs_project_offers=setup.advanced,
        needs_shared_project=setup.advanced,
    )


def phase_name(state: State) -> str:
    """The phase as written in files. During a boost's second step, it is the boost's name."""
    return state.pending.card.name if state.pending else state.phase


def write(state: State) -> dict[str, Stored]:
    players = state.setup.players

    def by_player(values: Iterable[T]) -> dict[str, T]:
        # With teams there are fewer zoos than players. A zoo goes under one teammate's name.
        return dict(zip(players, values, strict=False))

    position: dict[str, object] = {
        "turn": None if state.decider is None else players[state.decider],
        "first": players[state.first_seat],
        # A position has no "over" phase. It marks a finished game by a `turn` of None instead.
        "phase": "draw" if state.phase == "over" else phase_name(state),
        "hands": by_player(map(write_cards, state.hands)),
        "zoos": by_player([write_stack(stack) for stack in zoo] for zoo in state.zoos),
        "market": [write_cards(pile) for pile in state.market],
        "deck": write_cards(state.deck),
        "discard": write_cards(state.discard),
        "enclosures": state.enclosures,
    }
    if state.setup.advanced:
        position |= {
            "projects": by_player(project.name if project else "" for project in state.projects),
            "shared_project": state.shared_project.name if state.shared_project else "",
            "offers": by_player(
                " ".join(project.name for project in offers) for offers in state.offers
            ),
            "skips": by_player(state.turns_to_skip),
        }
    return position | common_position_keys.write_resigned(state, players)


def write_resumable(state: State) -> dict[str, Stored] | None:
    """Like `write`, but add the keys that make play resume identically, such as `shuffle`.

    Returns None during a Refresh or a boost's second step, and once the game is over.
    """
    if state.phase not in ("keep", "draw", "action"):
        return None
    position = write(state) | {"round": state.round}
    if not state.setup.solo:
        position |= {"idle_turns": state.idle_turns, "shuffle": f"{state.seed:016x}"}
    if state.face_down_shared_project:
        position["next_project"] = state.face_down_shared_project.name
    return position


def load_fields_after_deal(state: State, given: Section) -> None:
    """Load the position's `idle_turns`, `shuffle` and `next_project`, if it has them.

    Call this function after dealing and after `turn.begin`, because those can overwrite the values.
    """
    if "idle_turns" in given:
        state.idle_turns = given["idle_turns"].integer_between(0, common_position_keys.MAX_ROUNDS)
    if "shuffle" in given:
        digits = fold(given["shuffle"].text())
        if not re.fullmatch("[0-9a-f]{1,16}", digits):
            raise given["shuffle"].error(Message("expected up to 16 hexadecimal digits."))
        state.seed = int(digits, 16)
    if "next_project" in given:
        entry = given["next_project"]
        state.face_down_shared_project = read_project(entry, state.setup.cards)
        is_unused = state.face_down_shared_project not in (
            *projects_in(state),
            *state.setup.left_out,
        )
        is_shared_project_to_come = state.phase == "keep" and not state.shared_project
        if not (is_unused and is_shared_project_to_come):
            raise entry.error(Message("it must be a spare project, while projects are chosen."))


def load_unchecked(state: State, given: Section) -> int | None:
    """Copy the `given` position into `state`, without checking that it is a possible position.

    In the deck, `...` stands for all the cards that the position does not list. Returns the index
    of `...`, or None if the deck has no `...`.
    """
    setup, card_set = state.setup, state.setup.cards
    if "first" in given:
        state.first_seat = state.seat = given["first"].seat(setup.players)
    # `turn` is None in the position of a finished game.
    if given.get("turn", default=None).value is not None:
        state.seat = given["turn"].seat(setup.players)
    for seat, entry in given.entries_by_seat("hands", setup.players).items():
        state.hands[seat] = read_cards(entry, card_set)
    state.zoos = _read_for_each_zoo(
        given, "zoos", setup, state.zoos, lambda entry: read_zoo(entry, setup)
    )
    if "market" in given:
        state.market = read_market(given["market"], setup)
    cards_before_dots, cards_after_dots = read_deck(given.get("deck", "..."), setup)
    state.deck = cards_before_dots + (cards_after_dots or ())
    state.discard = read_cards(given.get("discard", ""), card_set)
    state.enclosures = given.get("enclosures", 0).integer_between(0, MAX_CARD_COUNT)

    projects = _read_for_each_zoo(
        given, "projects", setup, state.projects, lambda entry: read_project(entry, card_set)
    )
    state.projects = tuple(projects)
    offers = _read_for_each_zoo(
        given, "offers", setup, state.offers, lambda entry: read_projects(entry, card_set)
    )
    state.offers = tuple(offers)
    state.shared_project = read_project(given.get("shared_project", ""), card_set)
    skip_entry_by_seat = given.entries_by_seat("skips", setup.players)
    state.turns_to_skip = tuple(
        skip_entry_by_seat[seat].integer_between(0, MAX_CARD_COUNT)
        if seat in skip_entry_by_seat
        else 0
        for seat in range(len(setup.players))
    )
    return None if cards_after_dots is None else len(cards_before_dots)


def load(state: State, given: Section) -> PartsToDeal:
    """Load a position into an empty state, and return what remains to be dealt.

    Raises if the position is impossible.
    """
    deck_index_for_leftover_cards = load_unchecked(state, given)
    common_position_keys.load(state, given, state.setup.players)
    if given.get("phase", "").value in _MID_ACTION_PHASES:
        raise given["phase"].error(common_position_keys.MID_MOVE_POSITION_ERROR)
    starting_phases = ("draw", "action", "keep") if any(state.offers) else ("draw", "action")
    unknown_phase_error = Message("unknown starting phase {word}.")
    phase = given.get("phase", "draw").known_name(starting_phases, unknown_phase_error)
    # The "keep" phase is not set here. `turn.begin` sets it later if any zoo has offers.
    state.phase = "action" if phase == "action" else "draw"
    for zoo_entry in given.entries_by_seat("zoos", state.setup.players).values():
        for stack_entry in zoo_entry.list_entries():
            check_stack(stack_entry, read_stack(stack_entry, state.setup.cards))
    problem = _left_out_problem(state) or _card_problem(state) or _project_problem(state)
    if problem:
        raise given.entry.error(problem)
    given_hands = given.entries_by_seat("hands", state.setup.players)
    return PartsToDeal(
        seats_without_hands=[seat for seat in range(len(state.hands)) if seat not in given_hands],
        needs_market="market" not in given,
        deck_index_for_leftover_cards=deck_index_for_leftover_cards,
        needs_enclosure_pile="enclosures" not in given,
        needs_project_offers=False,
        # If projects are still being chosen, deal the face-down shared project.
        # `load_fields_after_deal` replaces it if the position names one.
        needs_shared_project=phase == "keep" and state.shared_project is None,
    )


def cards_in(state: State) -> list[Card]:
    """Every card in the state, wherever it is, except those in the enclosure pile."""
    stacks = [stack for zoo in state.zoos for stack in zoo]
    cards = [
        card for pile in (*state.hands, *state.market, state.deck, state.discard) for card in pile
    ]
    cards += [card for stack in stacks for card in stack.cards()]
    # The state keeps only a count of the Security and Maintenance cards that are in play.
    cards += [SECURITY] * sum(stack.security for stack in stacks)
    cards += [MAINTENANCE] * sum(state.turns_to_skip)
    if state.pending:
        # A boost that awaits its second step has left the hand, but is not yet discarded.
        cards.append(state.pending.card)
    return cards


def projects_in(state: State) -> list[Project]:
    """Every project that is kept, shared or on offer."""
    offered = [project for offers in state.offers for project in offers]
    return [project for project in (*state.projects, state.shared_project, *offered) if project]


def _left_out_problem(state: State) -> Message | None:
    """An error message if the state has a card or a project that a house rule leaves out."""
    things: list[Card | Project] = [*cards_in(state), *projects_in(state)]
    name = next((thing.name for thing in things if thing in state.setup.left_out), None)
    return Message("{card} is left in the box in this game.", card=name) if name else None


def _card_problem(state: State) -> Message | None:
    setup = state.setup
    for card, count in Counter(cards_in(state) + [ENCLOSURE] * state.enclosures).items():
        if setup.solo:
            is_boost_bird_or_aviary = card.boost or card.kind in ("bird", "aviary")
            is_allowed_in_mode = card in SOLO_BOOSTS or not is_boost_bird_or_aviary
        else:
            is_allowed_in_mode = setup.advanced or not card.boost
        if not is_allowed_in_mode:
            return Message("this mode has no {card}.", card=card.name)
        copies_in_set = setup.cards.count_by_card[card]
        if count > copies_in_set:
            too_many = Message("it has {used} of {card}, and the set has {copies}.")
            return too_many.fill(used=count, card=card.name, copies=copies_in_set)
    return None


def _project_problem(state: State) -> Message | None:
    projects = projects_in(state)
    if projects and not state.setup.advanced:
        return Message("only advanced mode has projects.")
    for project in projects:
        if projects.count(project) > 1:
            return Message("there is only one copy of {project}.", project=project.name)
    for kept_project, offers in zip(state.projects, state.offers, strict=True):
        if len(offers) > PROJECTS_OFFERED or (kept_project and offers):
            return Message(
                "a zoo has one project, or up to {limit} offers.", limit=PROJECTS_OFFERED
            )
    if any(state.offers) and state.phase == "action":
        return Message("projects are chosen before anyone draws.")
    return None


def _read_for_each_zoo(
    given: Section, key: str, setup: Setup, defaults: Iterable[T], read: Callable[[Entry], T]
) -> list[T]:
    """Read one value for each zoo from the section `key`, whose keys are players' names.

    A team's value may be under either teammate's name. A zoo that is not listed gets its default.
    """
    given_by_zoo: dict[int, T] = {}
    for seat, entry in given.entries_by_seat(key, setup.players).items():
        value = read(entry)
        if given_by_zoo.setdefault(setup.zoo_of(seat), value) != value:
            raise entry.error(
                Message("teammates share one zoo and one project. Name only one of them.")
            )
    return [given_by_zoo.get(zoo_index, default) for zoo_index, default in enumerate(defaults)]


def read_zoo(entry: Entry, setup: Setup) -> Zoo:
    return tuple(read_stack(item, setup.cards) for item in entry.list_entries())


def read_market(entry: Entry, setup: Setup) -> list[Cards]:
    if len(entry.list_entries()) != setup.pile_count:
        raise entry.error(
            Message(
                'give {piles} in the list, one for each pile; "" is an empty one.',
                piles=setup.pile_count,
            )
        )
    return [read_cards(pile, setup.cards) for pile in entry.list_entries()]


def read_deck(entry: Entry, setup: Setup) -> tuple[Cards, Cards | None]:
    """Return the deck's cards before `...`, and its cards after `...`.

    If the deck has no `...`, return all its cards and None.
    """
    text_before, dots, text_after = " ".join(entry.words()).partition("...")

    def cards_named_in(text: str) -> Cards:
        return tuple(read_card(entry, word, setup.cards) for word in text.split())

    return cards_named_in(text_before), (cards_named_in(text_after) if dots else None)
