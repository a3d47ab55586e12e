"""Positions: a state as a check file writes it."""

from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from ...core.errors import ZooError
from ...core.schema import Entry, Table
from ..cards import ENCLOSURE, MAINTENANCE, SECURITY, SOLO_BOOSTS, Card, Cards, Project, by_name
from ..exhibit import Zoo
from ..moves import VERBS
from ..state import OFFERS, Setup, State
from .stacks import (
    check_stack,
    in_plain_order,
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
MOST_COPIES = 5000


class LeftOpen(NamedTuple):
    """What a position leaves to be dealt."""

    hands: list[int]
    market: bool
    # Where in the deck all other cards go, if they are in play.
    deck_at: int | None
    enclosures: bool
    projects: bool


def nothing_given(setup: Setup) -> LeftOpen:
    return LeftOpen(list(range(len(setup.players))), True, 0, True, setup.advanced)


def write(state: State) -> dict[str, Any]:
    players = state.setup.players

    def by_player(values: Any) -> dict[str, Any]:
        return dict(zip(players, values, strict=False))

    position = {
        "turn": None if state.decider is None else players[state.decider],
        "first": players[state.first],
        "phase": "draw" if state.phase == "over" else state.phase,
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
            "offers": by_player(" ".join(p.name for p in offers) for offers in state.offers),
            "skips": by_player(state.skips),
        }
    return position


def fill(state: State, given: Table) -> int | None:
    """Put what is given on the table, unchecked. Returns where the deck has its dots."""
    setup, cards = state.setup, state.setup.cards
    if "first" in given:
        state.first = state.seat = _seat(given["first"], setup)
    if given.get("turn", None).value is not None:
        state.seat = _seat(given["turn"], setup)
    for seat, entry in given.by_seat("hands", setup.players).items():
        state.hands[seat] = read_cards(entry, cards)
    state.zoos = _by_zoo(given, "zoos", setup, state.zoos, lambda entry: _zoo(entry, setup))
    if "market" in given:
        state.market = _market(given["market"], setup)
    above, below = _deck(given.get("deck", "..."), setup)
    state.deck = above + (below or ())
    state.discard = read_cards(given.get("discard", ""), cards)
    state.enclosures = given.get("enclosures", 0).number(0, MOST_COPIES)

    projects, offers = list(state.projects), list(state.offers)
    state.projects = tuple(
        _by_zoo(given, "projects", setup, projects, lambda e: read_project(e, cards))
    )
    state.offers = tuple(_by_zoo(given, "offers", setup, offers, lambda e: read_projects(e, cards)))
    state.shared_project = read_project(given.get("shared_project", ""), cards)
    skips = given.by_seat("skips", setup.players)
    state.skips = tuple(
        skips[seat].number(0, MOST_COPIES) if seat in skips else 0
        for seat in range(len(setup.players))
    )
    return None if below is None else len(above)


def load(state: State, given: Table) -> LeftOpen:
    """Put a position on an empty table, if it is a possible one."""
    deck_at = fill(state, given)
    phases = ("draw", "action", "keep") if any(state.offers) else ("draw", "action")
    phase = given.get("phase", "draw").choice(phases, "starting phase")
    state.phase = "action" if phase == "action" else "draw"
    for entry in given.by_seat("zoos", state.setup.players).values():
        for item in entry.items():
            check_stack(item, read_stack(item, state.setup.cards))
    _check_cards(state)
    _check_projects(state)
    hands = given.by_seat("hands", state.setup.players)
    return LeftOpen(
        hands=[seat for seat in range(len(state.hands)) if seat not in hands],
        market="market" not in given,
        deck_at=deck_at,
        enclosures="enclosures" not in given,
        # Only a position taken during the choice still has a project to turn up.
        projects=phase == "keep" and state.shared_project is None,
    )


def cards_in(state: State) -> list[Card]:
    """Every card of the state, wherever it is, but for the enclosure pile."""
    stacks = [stack for zoo in state.zoos for stack in zoo]
    cards = [
        card for pile in (*state.hands, *state.market, state.deck, state.discard) for card in pile
    ]
    cards += [card for stack in stacks for card in stack.cards()]
    cards += [SECURITY] * sum(stack.security for stack in stacks)
    cards += [MAINTENANCE] * sum(state.skips)
    if state.phase in ("scout", "visitor"):
        cards.append(state.setup.cards.named[state.phase])
    return cards


def projects_in(state: State) -> list[Project]:
    offered = [project for offers in state.offers for project in offers]
    return [p for p in (*state.projects, state.shared_project, *offered) if p]


def _check_cards(state: State) -> None:
    setup = state.setup
    for card, count in Counter(cards_in(state) + [ENCLOSURE] * state.enclosures).items():
        if setup.solo:
            in_mode = card in SOLO_BOOSTS or not (card.boost or card.kind in ("bird", "aviary"))
        else:
            in_mode = setup.advanced or not card.boost
        if not in_mode:
            raise ZooError(f"position: this mode has no {card.name}.")
        if count > (copies := setup.cards.copies[card]):
            raise ZooError(f"position: it has {count} of {card.name}, and the set has {copies}.")


def _check_projects(state: State) -> None:
    projects = projects_in(state)
    if projects and not state.setup.advanced:
        raise ZooError("position: only advanced mode has projects.")
    for project in projects:
        if projects.count(project) > 1:
            raise ZooError(f"position: there is only one copy of {project.name}.")
    for kept, offers in zip(state.projects, state.offers, strict=True):
        if len(offers) > OFFERS or (kept and offers):
            raise ZooError(f"position: a zoo has one project, or up to {OFFERS} offers.")
    if any(state.offers) and state.phase == "action":
        raise ZooError("position: projects are chosen before anyone draws.")


def compare(state: State, expected: Table) -> list[tuple[str, object, object]]:
    setup, cards = state.setup, state.setup.cards

    def in_any_order(pile: Cards) -> str:
        return write_cards(by_name(pile))

    def stacks(zoo: Zoo) -> list[str]:
        return [write_stack(in_plain_order(stack)) for stack in zoo]

    def project_names(projects: Any) -> str:
        return " ".join(sorted(project.name for project in projects if project))

    def pair(key: str, entry: Entry, seat: int = 0) -> tuple[object, object]:
        zoo = setup.zoo_of(seat)
        match key:
            case "first":
                return setup.players[_seat(entry, setup)], setup.players[state.first]
            case "phase":
                phase = entry.choice([name for name in VERBS if name != "over"], "phase")
                return phase, phase if state.phase == "over" else state.phase
            case "hands" | "discard":
                pile = state.hands[seat] if key == "hands" else state.discard
                return in_any_order(read_cards(entry, cards)), in_any_order(pile)
            case "zoos":
                return stacks(_zoo(entry, setup)), stacks(state.zoos[zoo])
            case "market":
                piles = _market(entry, setup)
                return [*map(write_cards, piles)], [*map(write_cards, state.market)]
            case "deck":
                top, rest = _deck(entry, setup)
                return write_cards(top), write_cards(
                    state.deck[: None if rest is None else len(top)]
                )
            case "enclosures":
                return entry.integer(), state.enclosures
            case "skips":
                return entry.integer(), state.skips[seat]
        found = {
            "projects": [state.projects[zoo]],
            "shared_project": [state.shared_project],
            "offers": state.offers[zoo],
        }
        return project_names(read_projects(entry, cards)), project_names(found[key])

    rows = []
    for key, entry in expected:
        if key in ("hands", "zoos", "projects", "offers", "skips"):
            named = expected.by_seat(key, setup.players)
            rows += [(item.where, *pair(key, item, seat)) for seat, item in named.items()]
        else:
            rows.append((entry.where, *pair(key, entry)))
    return rows


def _seat(entry: Entry, setup: Setup) -> int:
    return setup.players.index(entry.choice(setup.players, "player"))


def _by_zoo(
    given: Table, key: str, setup: Setup, usual: list[T], read: Callable[[Entry], T]
) -> list[T]:
    named: dict[int, T] = {}
    for seat, entry in given.by_seat(key, setup.players).items():
        value = read(entry)
        if named.setdefault(setup.zoo_of(seat), value) != value:
            raise entry.error("teammates share one zoo and one project. Name only one of them.")
    return [named.get(zoo, value) for zoo, value in enumerate(usual)]


def _zoo(entry: Entry, setup: Setup) -> Zoo:
    return tuple(read_stack(item, setup.cards) for item in entry.items())


def _market(entry: Entry, setup: Setup) -> list[Cards]:
    if len(entry.items()) != setup.piles:
        raise entry.error(f'give {setup.piles} in the list, one for each pile; "" is an empty one.')
    return [read_cards(pile, setup.cards) for pile in entry.items()]


def _deck(entry: Entry, setup: Setup) -> tuple[Cards, Cards | None]:
    """The cards above the dots, and those below them if there are dots."""
    above, dots, below = " ".join(entry.words()).partition("...")

    def cards(text: str) -> Cards:
        return tuple(read_card(entry, word, setup.cards) for word in text.split())

    return cards(above), cards(below) if dots else None
