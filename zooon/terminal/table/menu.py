"""The legal moves as a short menu, one decision at a time."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from ...engine.core.notation import Move

# Pieces of a typed move, in the order in which a menu asks for them.
Path = tuple[str, ...]


class Picker(Protocol):
    """A way to make a move with keys, where a list would be too long."""

    keys: str
    hotkeys: str

    def press(self, key: str) -> None: ...

    def moves(self) -> tuple[Move, ...]:
        """What Enter would play. Nothing, while that would be refused."""

    def status(self) -> str: ...

    def aim_at(self, move: Move) -> None: ...


@dataclass(frozen=True)
class Choice:
    """One move plays it, several lead to another menu, and with none `about` says why not."""

    label: str
    note: str = ""
    about: str = ""
    moves: tuple[Move, ...] = ()
    path: Path = ()
    picker: Callable[[], Picker] | None = None
    is_dim: bool = False


@dataclass(frozen=True)
class Menu:
    question: str
    choices: Sequence[Choice]
    path: Path = ()


def branches(
    moves: Iterable[Move], paths: Callable[[Move], list[Path]], chosen: Path
) -> dict[Path, tuple[Move, ...]]:
    """The moves that begin with what was chosen, grouped by their next piece."""
    groups: dict[Path, dict[Move, None]] = {}
    for move in moves:
        for path in paths(move):
            if path[: len(chosen)] == chosen:
                groups.setdefault(path[: len(chosen) + 1], {})[move] = None
    return {path: tuple(group) for path, group in groups.items()}
