"""Building the compiled rules, and handing them set-ups and states."""

import ctypes
import subprocess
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
    by_name,
    names,
)
from zooon.engine.zoo_on.state import Phase, Setup, State

Row = NDArray[np.int64]

# GCC 12 wrongly warns of an overflow inside std::next_permutation.
FAST = (
    "-O3",
    "-march=native",
    "-mprefer-vector-width=512",
    "-ffast-math",
    "-Wno-stringop-overflow",
)
ANY = -1
# A fraction goes as so many parts of this.
WHOLE = 1_000_000


def build(folder: Path, flags: tuple[str, ...] = FAST) -> ctypes.CDLL:
    (folder / "columns.hpp").write_text(_header())
    source, built = Path(__file__).with_name("library.cpp"), folder / "library.so"
    command = ["c++", "-std=c++17", "-shared", "-fPIC", *flags, "-I", folder, "-o", built, source]
    subprocess.run(list(map(str, command)), check=True)
    library = ctypes.CDLL(str(built))
    row, weights = np.ctypeslib.ndpointer(np.int64), np.ctypeslib.ndpointer(np.float32)
    whole, fraction, school = ctypes.c_int, ctypes.c_float, ctypes.c_void_p
    for name, result, *arguments in (
        ("successors", whole, row, row),
        ("odds", fraction, row, weights),
        ("win_rate", fraction, row, weights, whole),
        ("open_school", school, ctypes.c_uint64, row),
        ("close_school", None, school),
        ("train", fraction, school, weights, whole, fraction, fraction),
    ):
        function = getattr(library, name)
        function.restype, function.argtypes = result, arguments
    return library


def _header() -> str:
    lines = ["struct Ramp { int first, lowest, step, knots; };"]
    for name, value in vars(columns).items():
        if isinstance(value, columns.Ramp):
            lines.append(f"constexpr Ramp {name}{{{', '.join(map(str, value))}}};")
        elif name.isupper() and isinstance(value, int | float):
            lines.append(f"constexpr {type(value).__name__} {name} = {value};")
    sorts = (sort.upper().replace("-", "_") for sort in columns.SORTS)
    lines.append(f"enum Sort {{ {', '.join(sorts).replace('HIDDEN', 'FACE_DOWN_SORT')} }};")
    return "\n".join(lines)


def as_row(numbers: list[int]) -> Row:
    return np.array([number % 2**64 for number in numbers], np.uint64).view(np.int64)


class Numbering:
    """A set-up's cards and projects, by the numbers that the compiled code has for them."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.cards = {card: n for n, card in enumerate((FACE_DOWN, *by_name(setup.cards.copies)))}
        self.projects = {project: n for n, project in enumerate(setup.cards.projects.values(), 1)}
        self.habitats = names(setup.cards.habitats)

    def of_setup(self) -> list[int]:
        setup, cards = self.setup, self.setup.cards
        deck = setup.solo.fixed if setup.solo else setup.deck
        slots = enumerate(setup.solo.slots if setup.solo else (), 1)
        slot_of = {animal: number for number, slot in slots for animal in slot}
        row = [len(setup.players), setup.zoos, setup.piles, setup.goal, setup.advanced]
        row += [bool(setup.solo), cards.copies[ENCLOSURE], round(measures.scale(cards) * WHOLE)]
        row.append(len(self.cards))
        for card in self.cards:
            row += [columns.sort_of(card), self._habitat(card), card.points, card.boost]
            row += [deck.count(card), slot_of.get(card, 0)]
        row += [1 + len(self.projects), 0, 0]
        for project in self.projects:
            row += [project.points, len(project.needs)]
            row += [number for need in project.needs for number in self._of_need(need)]
        return row

    def _habitat(self, card: Card) -> int:
        name = card.name if card.kind == "habitat" else card.habitat
        return self.habitats.index(name) if name in self.habitats else columns.HABITATS

    def _of_need(self, need: Need) -> list[int]:
        """The trainer's projects are plain minimums, as ours are."""
        assert not isinstance(need.habitat, tuple) and not isinstance(need.diet, tuple)
        assert not isinstance(need.points, tuple)
        return [
            get_args(Measure).index(need.what),
            need.at_least,
            self.habitats.index(need.habitat) if need.habitat else ANY,
            columns.SORTS.index(need.diet) if need.diet else ANY,
            need.points or ANY,
            *(sorted(map(columns.SORTS.index, need.diets)) or (ANY, ANY)),
            round(measures.effort(need, self.setup.cards) * WHOLE),
        ]

    def of_state(self, state: State) -> list[int]:
        number: dict[object, int] = dict([(None, 0), *self.cards.items(), *self.projects.items()])

        def counted(things: tuple[object, ...]) -> list[int]:
            return [len(things), *(number.get(thing, 0) for thing in things)]

        pending, host = state.pending or (None, None)
        row = [state.first, state.seat, get_args(Phase).index(state.phase), number[pending]]
        row += [host or 0, state.idle_turns, state.enclosures, state.seed]
        row += counted((state.shared_project, state.next_project))[1:]
        for skips, hand in zip(state.skips, state.hands, strict=True):
            row += [skips, *counted(hand)]
        for project, offers in zip(state.projects, state.offers, strict=True):
            row += [number[project], *counted(offers)]
        for pile in (*state.market, state.deck):
            row += counted(pile[::-1])
        row += [*counted(by_name(state.discard)), sum(map(len, state.zoos))]
        for zoo, stacks in enumerate(state.zoos):
            for stack in stacks:
                row += [zoo, stack.security, number[stack.base], number[stack.habitat]]
                row.append(len(stack.spots))
                for food, animal, attached in stack.spots:
                    row += [number[food], number[animal], *map(attached.count, (BABY, FLEA))]
        return row
