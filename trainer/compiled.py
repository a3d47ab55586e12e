"""Building the C++, and encoding set-ups and states as the integers that library.cpp reads."""

import ctypes
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from zooon.bots.zoo_on import columns, measures
from zooon.engine.zoo_on.cards import (
    BABY,
    ENCLOSURE,
    FACE_DOWN,
    FLEA,
    Card,
    Measure,
    Need,
    Project,
    by_name,
    names,
)
from zooon.engine.zoo_on.state import Phase, Setup, State

Encoded = NDArray[np.int64]

OPTIMIZED = (
    "-O3",
    "-march=native",
    "-mprefer-vector-width=512",
    "-ffast-math",
    # GCC 12 wrongly warns of an overflow inside std::next_permutation.
    "-Wno-stringop-overflow",
)
# Encodes "any habitat", "any diet" or "any points" in a `Need` (a project's condition).
ANY = -1
# A fraction is encoded in millionths.
MILLION = 1_000_000


def build(folder: Path, flags: tuple[str, ...] = OPTIMIZED) -> ctypes.CDLL:
    """Compile library.cpp into `folder`, and load the compiled library."""
    (folder / "columns.hpp").write_text(_columns_header())
    source = Path(__file__).with_name("library.cpp")
    library_path = folder / "library.so"
    command = [
        "c++",
        "-std=c++17",
        "-shared",
        "-fPIC",
        *flags,
        "-I",
        folder,
        "-o",
        library_path,
        source,
    ]
    subprocess.run(list(map(str, command)), check=True)
    library = ctypes.CDLL(str(library_path))
    encoded_type = np.ctypeslib.ndpointer(np.int64)
    weights_type = np.ctypeslib.ndpointer(np.float32)
    worker_type = ctypes.c_void_p
    for name, result_type, *argument_types in (
        ("successors", ctypes.c_int, encoded_type, encoded_type),
        ("odds", ctypes.c_float, encoded_type, weights_type),
        ("win_rate", ctypes.c_float, encoded_type, weights_type, ctypes.c_int),
        ("new_worker", worker_type, ctypes.c_uint64, encoded_type),
        ("delete_worker", None, worker_type),
        (
            "train",
            ctypes.c_float,
            worker_type,
            weights_type,
            ctypes.c_int,
            ctypes.c_float,
            ctypes.c_float,
        ),
    ):
        function = getattr(library, name)
        function.restype = result_type
        function.argtypes = argument_types
    return library


def _columns_header() -> str:
    """The constants of columns.py as C++, so that one file defines the net's inputs."""
    lines = ["struct Ramp { int first, lowest, step, knots; };"]
    for name, value in vars(columns).items():
        if isinstance(value, columns.Ramp):
            lines.append(f"constexpr Ramp {name}{{{', '.join(map(str, value))}}};")
        elif name.isupper() and isinstance(value, int | float):
            lines.append(f"constexpr {type(value).__name__} {name} = {value};")
    categories = ", ".join(
        category.upper().replace("-", "_") for category in columns.CARD_CATEGORIES
    )
    lines.append(f"enum Category {{ {categories} }};")
    return "\n".join(lines)


def as_array(numbers: list[int]) -> Encoded:
    """Pack numbers into an int64 array. Accepts negative numbers and unsigned 64-bit seeds."""
    return np.array([number % 2**64 for number in numbers], np.uint64).view(np.int64)


class Encoder:
    """Encodes one set-up and its states.

    Cards and projects are numbered from 1. The number 0 stands for None or a face-down card.
    """

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        # `copies` has an entry for every boost in the engine. A boost that trainer/cards.toml does
        # not list has 0 copies, and is left out.
        in_set = [card for card, copies in setup.cards.copies.items() if copies or not card.boost]
        self._cards = [FACE_DOWN, *by_name(in_set)]
        self._projects = list(setup.cards.projects.values())
        self._habitats = names(setup.cards.habitats)
        self._numbers: dict[Card | Project | None, int] = {None: 0}
        self._numbers.update((card, number) for number, card in enumerate(self._cards))
        self._numbers.update((project, number) for number, project in enumerate(self._projects, 1))

    def encode_setup(self) -> list[int]:
        """The numbers that `read_setup` in library.cpp reads."""
        setup = self._setup
        deck = setup.solo.always_in_deck if setup.solo else setup.deck
        slots = setup.solo.animal_slots if setup.solo else ()
        slot_of = {animal: number for number, slot in enumerate(slots, 1) for animal in slot}
        encoded = [
            len(setup.players),
            setup.zoo_count,
            setup.piles,
            setup.goal,
            int(setup.advanced),
        ]
        encoded += [int(setup.solo is not None), setup.cards.copies[ENCLOSURE]]
        encoded += [round(measures.points_scale(setup.cards) * MILLION), len(self._cards)]
        for card in self._cards:
            encoded += [
                columns.category_index(card),
                self._habitat_index(card),
                card.points,
                int(card.boost),
            ]
            encoded += [deck.count(card), slot_of.get(card, 0)]
        # Project 0 is a placeholder for "no project". These three numbers are the count of projects
        # including the placeholder, and then the placeholder's points and number of needs.
        encoded += [1 + len(self._projects), 0, 0]
        for project in self._projects:
            encoded += [project.points, len(project.needs)]
            for need in project.needs:
                encoded += self._encode_need(need)
        return encoded

    def _habitat_index(self, card: Card) -> int:
        """The index of the card's habitat, or TRAINED_HABITAT_COUNT if the card has no habitat."""
        name = card.name if card.kind == "habitat" else card.habitat
        return (
            self._habitats.index(name) if name in self._habitats else columns.TRAINED_HABITAT_COUNT
        )

    def _encode_need(self, need: Need) -> list[int]:
        # The C++ supports only "at least" needs, with at most one habitat, diet and points value.
        assert not isinstance(need.habitat, tuple) and not isinstance(need.diet, tuple)
        assert not isinstance(need.points, tuple)
        return [
            get_args(Measure).index(need.what),
            need.at_least,
            self._habitats.index(need.habitat) if need.habitat else ANY,
            columns.CARD_CATEGORIES.index(need.diet) if need.diet else ANY,
            need.points or ANY,
            *(sorted(map(columns.CARD_CATEGORIES.index, need.diets)) or (ANY, ANY)),
            round(measures.effort(need, self._setup.cards) * MILLION),
        ]

    def encode_state(self, state: State) -> list[int]:
        """The numbers that the function `visit` in library.cpp reads and writes."""
        numbers = self._numbers

        def with_length(things: Sequence[Card | Project]) -> list[int]:
            return [len(things), *(numbers.get(thing, 0) for thing in things)]

        pending, rival = state.pending or (None, None)
        encoded = [state.first, state.seat, get_args(Phase).index(state.phase), numbers[pending]]
        encoded += [rival or 0, state.idle_turns, state.enclosures, state.seed]
        encoded += [numbers.get(state.shared_project, 0), numbers.get(state.next_project, 0)]
        for skips, hand in zip(state.skips, state.hands, strict=True):
            encoded += [skips, *with_length(hand)]
        for project, offers in zip(state.projects, state.offers, strict=True):
            encoded += [numbers[project], *with_length(offers)]
        for pile in (*state.market, state.deck):
            # In the C++, the top card of a pile is its last item.
            encoded += with_length(pile[::-1])
        encoded += with_length(by_name(state.discard))
        encoded.append(sum(map(len, state.zoos)))
        for zoo, stacks in enumerate(state.zoos):
            for stack in stacks:
                encoded += [zoo, int(stack.security), numbers[stack.base], numbers[stack.habitat]]
                encoded.append(len(stack.spots))
                for food, animal, attached in stack.spots:
                    encoded += [numbers[food], numbers[animal]]
                    encoded += [attached.count(BABY), attached.count(FLEA)]
        return encoded

    def encode_unseen(self, unseen: Mapping[Card, float]) -> list[int]:
        return [round(unseen.get(card, 0) * MILLION) for card in self._cards]
