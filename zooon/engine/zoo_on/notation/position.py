"""Reading and writing positions. A position is a state in the format of a check file."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from ...core import progress_keys
from ...core.message import Message
from ...core.schema import Entry, Section, Stored
from ...core.text import fold
from ..boosts import BOOSTS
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

KEYS = (
    *("turn", "first", "phase", "hands", "zoos", "market", "deck", "discard", "enclosures"),
    *("projects", "shared_project", "offers", "skips"),
)
# The keys for state that is not visible on the table, such as the round and the shuffle seed.
PROGRESS_KEYS = (*progress_keys.KEYS, "idle_turns", "next_project", "shuffle")
# The phases in the middle of an action that takes several moves: a Refresh, or a boost that has a
# second step. The phase of a boost's second step has the boost's name.
_MID_ACTION_PHASES = ("refresh", *(name for name, boost in BOOSTS.items() if boost.second_step))
PHASES = ("keep", "draw", "action", *_MID_ACTION_PHASES)
UNKNOWN_PHASE = Message("unknown phase {word}.")
# The upper limit on every count of cards in a position or a card file.
MAX_CARD_COUNT = 5000


class ToDeal(NamedTuple):
    """The parts of the table that must be dealt because a position does not specify them."""

    # The seats that are to be dealt a hand.
    hands: list[int]
    market: bool
    # The index in the deck at which to insert all unlisted cards, or None to leave them out.
    undealt_insert_index: int | None
    enclosures: bool
    projects: bool


def everything_to_deal(setup: Setup) -> ToDeal:
    """The `ToDeal` for a normal game, which has no starting position."""
    return ToDeal(
        hands=list(range(len(setup.players))),
        market=True,
        undealt_insert_index=0,
        enclosures=True,
        projects=setup.advanced,
    )


def phase_name(state: State) -> str:
    """The phase as written in files. During a boost's second step, it is the boost's name."""
    return state.pending.card.name if state.pending else state.phase


def write(state: State) -> dict[str, Stored]:
    players = state.setup.players

    def by_player(values: Iterable[T]) -> dict[str, T]:
        # With teams there are fewer zoos than players, so each zoo is keyed by its first owner.
        return dict(zip(players, values, strict=False))

    position: dict[str, object] = {
        "turn": None if state.decider is None else players[state.decider],
        "first": players[state.first],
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
            "skips": by_player(state.skips),
        }
    return position | progress_keys.write(state, players)


def write_exactly(state: State) -> dict[str, Stored] | None:
    """A position that also has the round and the shuffle seed, so that play resumes identically.

    Returns None during a Refresh or a boost's second step, and once the game is over.
    """
    if state.phase not in ("keep", "draw", "action"):
        return None
    exact = write(state) | {"round": state.round}
    if not state.setup.solo:
        exact |= {"idle_turns": state.idle_turns, "shuffle": f"{state.seed:016x}"}
    if state.next_project:
        exact["next_project"] = state.next_project.name
    return exact


def load_progress(state: State, given: Section) -> None:
    """Load the position's `idle_turns`, `shuffle` and `next_project`, if it has them.

    Call this after dealing and after `turn.begin`, which would otherwise overwrite these values.
    """
    if "idle_turns" in given:
        state.idle_turns = given["idle_turns"].integer_between(0, progress_keys.MAX_ROUNDS)
    if "shuffle" in given:
        digits = fold(given["shuffle"].text())
        if not re.fullmatch("[0-9a-f]{1,16}", digits):
            raise given["shuffle"].error(Message("expected up to 16 hexadecimal digits."))
        state.seed = int(digits, 16)
    if "next_project" in given:
        # `next_project` becomes the shared project once every zoo has chosen its own project.
        entry = given["next_project"]
        state.next_project = read_project(entry, state.setup.cards)
        is_unused = state.next_project not in (*projects_in(state), *state.setup.left_out)
        awaits_shared_project = state.phase == "keep" and not state.shared_project
        if not (is_unused and awaits_shared_project):
            raise entry.error(Message("it must be a spare project, while projects are chosen."))


def fill(state: State, given: Section) -> int | None:
    """Copy the `given` position into `state`, without checking that it is a possible position.

    In the deck, `...` stands for all the cards that the position does not list. Returns the index
    of `...`, or None if the deck has no `...`.
    """
    setup, cards = state.setup, state.setup.cards
    if "first" in given:
        state.first = state.seat = given["first"].seat(setup.players)
    if given.get("turn", default=None).value is not None:
        state.seat = given["turn"].seat(setup.players)
    for seat, entry in given.by_seat("hands", setup.players).items():
        state.hands[seat] = read_cards(entry, cards)
    state.zoos = _by_zoo(given, "zoos", setup, state.zoos, lambda entry: read_zoo(entry, setup))
    if "market" in given:
        state.market = read_market(given["market"], setup)
    above, below = read_deck(given.get("deck", "..."), setup)
    state.deck = above + (below or ())
    state.discard = read_cards(given.get("discard", ""), cards)
    state.enclosures = given.get("enclosures", 0).integer_between(0, MAX_CARD_COUNT)

    projects = _by_zoo(
        given, "projects", setup, state.projects, lambda entry: read_project(entry, cards)
    )
    state.projects = tuple(projects)
    offers = _by_zoo(
        given, "offers", setup, state.offers, lambda entry: read_projects(entry, cards)
    )
    state.offers = tuple(offers)
    state.shared_project = read_project(given.get("shared_project", ""), cards)
    skips = given.by_seat("skips", setup.players)
    state.skips = tuple(
        skips[seat].integer_between(0, MAX_CARD_COUNT) if seat in skips else 0
        for seat in range(len(setup.players))
    )
    return None if below is None else len(above)


def load(state: State, given: Section) -> ToDeal:
    """Load a position into an empty state, and return what remains to be dealt.

    Raises if the position is impossible.
    """
    undealt_insert_index = fill(state, given)
    progress_keys.load(state, given, state.setup.players)
    if given.get("phase", "").value in _MID_ACTION_PHASES:
        raise given["phase"].error(progress_keys.MOVE_UNDER_WAY_ERROR)
    phases = ("draw", "action", "keep") if any(state.offers) else ("draw", "action")
    phase = given.get("phase", "draw").known_name(phases, Message("unknown starting phase {word}."))
    state.phase = "action" if phase == "action" else "draw"
    for entry in given.by_seat("zoos", state.setup.players).values():
        for item in entry.items():
            check_stack(item, read_stack(item, state.setup.cards))
    problem = _left_out_problem(state) or _card_problem(state) or _project_problem(state)
    if problem:
        raise given.entry.error(problem)
    hands = given.by_seat("hands", state.setup.players)
    return ToDeal(
        hands=[seat for seat in range(len(state.hands)) if seat not in hands],
        market="market" not in given,
        undealt_insert_index=undealt_insert_index,
        enclosures="enclosures" not in given,
        # A missing shared project is dealt only if the players are still choosing projects.
        projects=phase == "keep" and state.shared_project is None,
    )


def cards_in(state: State) -> list[Card]:
    """Every card in the state, wherever it is, except those in the enclosure pile."""
    stacks = [stack for zoo in state.zoos for stack in zoo]
    cards = [
        card for pile in (*state.hands, *state.market, state.deck, state.discard) for card in pile
    ]
    cards += [card for stack in stacks for card in stack.cards()]
    cards += [SECURITY] * sum(stack.security for stack in stacks)
    cards += [MAINTENANCE] * sum(state.skips)
    if state.pending:
        cards.append(state.pending.card)
    return cards


def projects_in(state: State) -> list[Project]:
    """Every project that is kept, shared or on offer."""
    offered = [project for offers in state.offers for project in offers]
    return [project for project in (*state.projects, state.shared_project, *offered) if project]


def _left_out_problem(state: State) -> Message | None:
    things: list[Card | Project] = [*cards_in(state), *projects_in(state)]
    name = next((thing.name for thing in things if thing in state.setup.left_out), None)
    return Message("{card} is left in the box in this game.", card=name) if name else None


def _card_problem(state: State) -> Message | None:
    setup = state.setup
    for card, count in Counter(cards_in(state) + [ENCLOSURE] * state.enclosures).items():
        if setup.solo:
            is_in_mode = card in SOLO_BOOSTS or not (card.boost or card.kind in ("bird", "aviary"))
        else:
            is_in_mode = setup.advanced or not card.boost
        if not is_in_mode:
            return Message("this mode has no {card}.", card=card.name)
        copies = setup.cards.copies[card]
        if count > copies:
            too_many = Message("it has {used} of {card}, and the set has {copies}.")
            return too_many.fill(used=count, card=card.name, copies=copies)
    return None


def _project_problem(state: State) -> Message | None:
    projects = projects_in(state)
    if projects and not state.setup.advanced:
        return Message("only advanced mode has projects.")
    for project in projects:
        if projects.count(project) > 1:
            return Message("there is only one copy of {project}.", project=project.name)
    for kept, offers in zip(state.projects, state.offers, strict=True):
        if len(offers) > PROJECTS_OFFERED or (kept and offers):
            return Message(
                "a zoo has one project, or up to {limit} offers.", limit=PROJECTS_OFFERED
            )
    if any(state.offers) and state.phase == "action":
        return Message("projects are chosen before anyone draws.")
    return None


def _by_zoo(
    given: Section, key: str, setup: Setup, defaults: Iterable[T], read: Callable[[Entry], T]
) -> list[T]:
    """Read one value for each zoo from the section `key`, whose keys are players' names.

    A team's value may be under either teammate's name. A zoo that is not listed gets its default.
    """
    given_by_zoo: dict[int, T] = {}
    for seat, entry in given.by_seat(key, setup.players).items():
        value = read(entry)
        if given_by_zoo.setdefault(setup.zoo_of(seat), value) != value:
            raise entry.error(
                Message("teammates share one zoo and one project. Name only one of them.")
            )
    return [given_by_zoo.get(zoo, value) for zoo, value in enumerate(defaults)]


def read_zoo(entry: Entry, setup: Setup) -> Zoo:
    return tuple(read_stack(item, setup.cards) for item in entry.items())


def read_market(entry: Entry, setup: Setup) -> list[Cards]:
    if len(entry.items()) != setup.piles:
        raise entry.error(
            Message(
                'give {piles} in the list, one for each pile; "" is an empty one.',
                piles=setup.piles,
            )
        )
    return [read_cards(pile, setup.cards) for pile in entry.items()]


def read_deck(entry: Entry, setup: Setup) -> tuple[Cards, Cards | None]:
    """The cards before `...`, and the cards after it (None if there is no `...`)."""
    above, dots, below = " ".join(entry.words()).partition("...")

    def cards(text: str) -> Cards:
        return tuple(read_card(entry, word, setup.cards) for word in text.split())

    return cards(above), cards(below) if dots else None
