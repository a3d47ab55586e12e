"""Comparing a state with the values that a check expects."""

from collections.abc import Iterable

from ...core.rules import Comparison
from ...core.schema import Entry, Section
from ..cards import Cards, Project, sorted_by_name
from ..exhibit import Zoo
from ..state import State
from .position import PHASES, UNKNOWN_PHASE, phase_name, read_deck, read_market, read_zoo
from .stacks import in_canonical_order, read_cards, read_projects, write_cards, write_stack

_PER_PLAYER_KEYS = ("hands", "zoos", "projects", "offers", "skips")
# A placeholder seat, for the keys that concern no particular player.
_ANY_SEAT = 0


def compare(state: State, expected: Section) -> list[Comparison]:
    comparisons = []
    for key, entry in expected:
        if key in _PER_PLAYER_KEYS:
            entry_by_seat = expected.entries_by_seat(key, state.setup.players)
        else:
            entry_by_seat = {_ANY_SEAT: entry}
        for seat, seat_entry in entry_by_seat.items():
            comparisons.append(
                Comparison(seat_entry.where, *_expected_and_found(state, key, seat_entry, seat))
            )
    return comparisons


def _expected_and_found(state: State, key: str, entry: Entry, seat: int) -> tuple[object, object]:
    """Return the value in `entry` and the value in `state`, normalized so that `==` works."""
    setup = state.setup
    zoo_index = setup.zoo_of(seat)
    match key:
        case "first":
            return setup.players[entry.seat(setup.players)], setup.players[state.first_seat]
        case "phase":
            phase = entry.known_name(PHASES, UNKNOWN_PHASE)
            if state.phase == "over":
                # A finished game matches any expected phase.
                return phase, phase
            return phase, phase_name(state)
        case "hands" | "discard":
            cards = state.hands[seat] if key == "hands" else state.discard
            return _write_sorted_cards(read_cards(entry, setup.cards)), _write_sorted_cards(cards)
        case "zoos":
            return _canonical_stack_texts(read_zoo(entry, setup)), _canonical_stack_texts(
                state.zoos[zoo_index]
            )
        case "market":
            return [*map(write_cards, read_market(entry, setup))], [*map(write_cards, state.market)]
        case "deck":
            expected_cards, cards_after_dots = read_deck(entry, setup)
            # If the expected deck contains `...`, only the cards before the `...` are compared.
            has_dots = cards_after_dots is not None
            found_cards = state.deck[: len(expected_cards)] if has_dots else state.deck
            return write_cards(expected_cards), write_cards(found_cards)
        case "enclosures":
            return entry.integer(), state.enclosures
        case "skips":
            return entry.integer(), state.turns_to_skip[seat]
    projects_by_key = {
        "projects": (state.projects[zoo_index],),
        "shared_project": (state.shared_project,),
        "offers": state.offers[zoo_index],
    }
    return _write_sorted_projects(read_projects(entry, setup.cards)), _write_sorted_projects(
        projects_by_key[key]
    )


def _write_sorted_cards(cards: Cards) -> str:
    return write_cards(sorted_by_name(cards))


def _canonical_stack_texts(zoo: Zoo) -> list[str]:
    return [write_stack(in_canonical_order(stack)) for stack in zoo]


def _write_sorted_projects(projects: Iterable[Project | None]) -> str:
    return " ".join(sorted(project.name for project in projects if project))
