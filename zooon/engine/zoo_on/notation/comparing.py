"""Comparing a state with the values that a check expects."""

from collections.abc import Iterable

from ...core.rules import Comparison
from ...core.schema import Entry, Section
from ..cards import Cards, Project, by_name
from ..exhibit import Zoo
from ..state import State
from .position import PHASES, UNKNOWN_PHASE, phase_name, read_deck, read_market, read_zoo
from .stacks import in_canonical_order, read_cards, read_projects, write_cards, write_stack

# The keys that have a separate value for each player.
_BY_PLAYER = ("hands", "zoos", "projects", "offers", "skips")


def compare(state: State, expected: Section) -> list[Comparison]:
    comparisons = []
    for key, entry in expected:
        entries = expected.by_seat(key, state.setup.players) if key in _BY_PLAYER else {0: entry}
        for seat, seat_entry in entries.items():
            comparisons.append(
                Comparison(seat_entry.where, *_expected_and_found(state, key, seat_entry, seat))
            )
    return comparisons


def _expected_and_found(state: State, key: str, entry: Entry, seat: int) -> tuple[object, object]:
    """The expected and the actual value for one key, in the same format so that `==` works."""
    setup = state.setup
    cards = setup.cards
    zoo = setup.zoo_of(seat)
    match key:
        case "first":
            return setup.players[entry.seat(setup.players)], setup.players[state.first]
        case "phase":
            phase = entry.known_name(PHASES, UNKNOWN_PHASE)
            if state.phase == "over":
                # A finished game matches any expected phase.
                return phase, phase
            return phase, phase_name(state)
        case "hands" | "discard":
            pile = state.hands[seat] if key == "hands" else state.discard
            return _sorted_card_names(read_cards(entry, cards)), _sorted_card_names(pile)
        case "zoos":
            return _canonical_stacks(read_zoo(entry, setup)), _canonical_stacks(state.zoos[zoo])
        case "market":
            return [*map(write_cards, read_market(entry, setup))], [*map(write_cards, state.market)]
        case "deck":
            top, rest = read_deck(entry, setup)
            # If the expected deck contains `...`, only the cards before the `...` are compared.
            deck = state.deck if rest is None else state.deck[: len(top)]
            return write_cards(top), write_cards(deck)
        case "enclosures":
            return entry.integer(), state.enclosures
        case "skips":
            return entry.integer(), state.skips[seat]
    found = {
        "projects": (state.projects[zoo],),
        "shared_project": (state.shared_project,),
        "offers": state.offers[zoo],
    }
    return _project_names(read_projects(entry, cards)), _project_names(found[key])


def _sorted_card_names(pile: Cards) -> str:
    return write_cards(by_name(pile))


def _canonical_stacks(zoo: Zoo) -> list[str]:
    return [write_stack(in_canonical_order(stack)) for stack in zoo]


def _project_names(projects: Iterable[Project | None]) -> str:
    return " ".join(sorted(project.name for project in projects if project))
