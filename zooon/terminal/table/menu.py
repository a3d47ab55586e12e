"""The legal moves as a short menu, one decision at a time."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from ...engine.core.message import Message
from ...engine.core.move import Move
from ...engine.core.rules import M

# Pieces of a typed move, in the order in which a menu asks for them.
Path = tuple[str, ...]


class Picker(Protocol):
    """A way to make a move with keys, where a list would be too long."""

    # A line on its keys, and the letters among them.
    keys: Message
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
    moves: Iterable[M], paths: Callable[[M], list[Path]], chosen: Path
) -> dict[Path, tuple[M, ...]]:
    """The moves that begin with what was chosen, grouped by their next piece."""
    groups: dict[Path, dict[M, None]] = {}
    for move in moves:
        for path in paths(move):
            if path[: len(chosen)] == chosen:
                groups.setdefault(path[: len(chosen) + 1], {})[move] = None
    return {path: tuple(group) for path, group in groups.items()}
