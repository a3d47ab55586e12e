"""Compiles the trainer's C++, and encodes set-ups and states as integers for the C++ to read."""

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
    names,
    sorted_by_name,
)
from zooon.engine.zoo_on.state import Phase, Setup, State

Encoded = NDArray[np.int64]

OPTIMIZING_FLAGS = (
    "-O3",
    "-march=native",
    "-mprefer-vector-width=512",
    "-ffast-math",
    # GCC 12 wrongly warns of an overflow inside std::next_permutation.
    "-Wno-stringop-overflow",
)
# This encodes "any habitat", "any diet" or "any points" in a `Need`.
ANY = -1
# The C++ is given only integers, so a fraction is multiplied by MILLION and then rounded.
MILLION = 1_000_000


def build(folder: Path, flags: tuple[str, ...] = OPTIMIZING_FLAGS) -> ctypes.CDLL:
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
    for function_name, result_type, *argument_types in (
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
        function = getattr(library, function_name)
        function.restype = result_type
        function.argtypes = argument_types
    return library


def _columns_header() -> str:
    """Generate a C++ header from columns.py, so both languages lay out the net's inputs alike."""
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
    """Pack signed numbers and unsigned 64-bit seeds into one int64 array."""
    return np.array([number % 2**64 for number in numbers], np.uint64).view(np.int64)


class Encoder:
    """Encodes one set-up and its states.

    Cards and projects are numbered separately, from 1. The id 0 means None or face down.
    """

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        # `count_by_card` lists every boost in the engine, even those with 0 copies. Leave those
        # out, so that adding a boost to the engine does not change the ids.
        cards_in_set = [
            card for card, copies in setup.cards.count_by_card.items() if copies or not card.boost
        ]
        self._cards = [FACE_DOWN, *sorted_by_name(cards_in_set)]
        self._projects = list(setup.cards.projects.values())
        self._habitat_names = names(setup.cards.habitats)
        self._ids: dict[Card | Project | None, int] = {None: 0}
        self._ids.update((card, card_id) for card_id, card in enumerate(self._cards))
        self._ids.update(
            (project, project_id) for project_id, project in enumerate(self._projects, 1)
        )

    def encode_setup(self) -> list[int]:
        """The numbers that `read_setup` in library.cpp reads."""
        setup = self._setup
        deck = setup.solo.always_in_deck if setup.solo else setup.deck
        slots = setup.solo.animal_slots if setup.solo else ()
        # Slots are numbered from 1, because 0 means "no slot".
        slot_number_by_animal = {
            animal: number for number, slot in enumerate(slots, 1) for animal in slot
        }
        encoded = [
            len(setup.players),
            setup.zoo_count,
            setup.pile_count,
            setup.goal,
            int(setup.advanced),
        ]
        encoded += [int(setup.solo is not None), setup.cards.count_by_card[ENCLOSURE]]
        encoded += [round(measures.points_scale(setup.cards) * MILLION), len(self._cards)]
        for card in self._cards:
            encoded += [
                columns.category_index(card),
                self._habitat_index(card),
                card.points,
                int(card.boost),
            ]
            encoded += [deck.count(card), slot_number_by_animal.get(card, 0)]
        # The id 0 means "no project", so the projects start with a placeholder.
        project_count = 1 + len(self._projects)
        placeholder_points = placeholder_need_count = 0
        encoded += [project_count, placeholder_points, placeholder_need_count]
        for project in self._projects:
            encoded += [project.points, len(project.needs)]
            for need in project.needs:
                encoded += self._encode_need(need)
        return encoded

    def _habitat_index(self, card: Card) -> int:
        """The index, among the set's habitats, of the habitat that this card is or needs.

        Any other card gets TRAINED_HABITAT_COUNT, which is one more than the last habitat's index.
        """
        name = card.name if card.kind == "habitat" else card.habitat
        return (
            self._habitat_names.index(name)
            if name in self._habitat_names
            else columns.TRAINED_HABITAT_COUNT
        )

    def _encode_need(self, need: Need) -> list[int]:
        # The C++ supports only "at least N" needs, with at most one habitat, diet and point value.
        assert not isinstance(need.habitat, tuple) and not isinstance(need.diet, tuple)
        assert not isinstance(need.points, tuple)
        return [
            get_args(Measure).index(need.what),
            need.at_least,
            self._habitat_names.index(need.habitat) if need.habitat else ANY,
            columns.CARD_CATEGORIES.index(need.diet) if need.diet else ANY,
            need.points or ANY,
            # If the need is for two animals that share an exhibit, these are their two diets.
            *(sorted(map(columns.CARD_CATEGORIES.index, need.diets)) or (ANY, ANY)),
            round(measures.cost_per_item(need, self._setup.cards) * MILLION),
        ]

    def encode_state(self, state: State) -> list[int]:
        """The state as integers, in the order of the function `visit` in library.cpp."""
        ids = self._ids

        def length_and_ids(things: Sequence[Card | Project]) -> list[int]:
            return [len(things), *(ids.get(thing, 0) for thing in things)]

        pending_boost, rival_seat = state.pending or (None, None)
        encoded = [
            state.first_seat,
            state.seat,
            get_args(Phase).index(state.phase),
            ids[pending_boost],
        ]
        encoded += [rival_seat or 0, state.idle_turns, state.enclosures, state.seed]
        encoded += [ids.get(state.shared_project, 0), ids.get(state.face_down_shared_project, 0)]
        for turns_to_skip, hand in zip(state.turns_to_skip, state.hands, strict=True):
            encoded += [turns_to_skip, *length_and_ids(hand)]
        for project, offers in zip(state.projects, state.offers, strict=True):
            encoded += [ids[project], *length_and_ids(offers)]
        for pile in (*state.market, state.deck):
            # A pile's top card comes first in the Python, but last in the C++.
            encoded += length_and_ids(pile[::-1])
        encoded += length_and_ids(sorted_by_name(state.discard))
        stack_count = sum(map(len, state.zoos))
        encoded.append(stack_count)
        for zoo_index, stacks in enumerate(state.zoos):
            for stack in stacks:
                encoded += [zoo_index, int(stack.security), ids[stack.base], ids[stack.habitat]]
                encoded.append(len(stack.spots))
                for food, animal, attached in stack.spots:
                    encoded += [ids[food], ids[animal]]
                    encoded += [attached.count(BABY), attached.count(FLEA)]
        return encoded

    def encode_unseen(self, unseen_copies: Mapping[Card, float]) -> list[int]:
        """For each card in order of id, the number of unseen copies, multiplied by MILLION."""
        return [round(unseen_copies.get(card, 0) * MILLION) for card in self._cards]
