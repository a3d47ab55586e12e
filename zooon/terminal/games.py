"""Maps each game's name to its `Table`, which defines how the game is played at the terminal."""

from collections.abc import Iterator, Mapping

from ..engine.modes import GAMES
from . import zoo_on
from .table.contract import AnyTable


class _Tables(Mapping[str, AnyTable]):
    """A mapping that imports New York Zoo only when it is needed, so that Zoo On starts faster."""

    def __getitem__(self, name: str) -> AnyTable:
        if name == zoo_on.TABLE.rules.name:
            return zoo_on.TABLE
        from . import new_york

        if name == new_york.TABLE.rules.name:
            return new_york.TABLE
        raise KeyError(name)

    def __iter__(self) -> Iterator[str]:
        return (rules.name for rules in GAMES)

    def __len__(self) -> int:
        return len(GAMES)


TABLES = _Tables()
