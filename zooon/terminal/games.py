"""The one table from a game's name to how it is played at the terminal."""

from collections.abc import Iterator, Mapping

from ..engine.modes import GAMES
from . import zoo_on
from .table.contract import AnyTable


class _Tables(Mapping[str, AnyTable]):
    """The second game is imported when it is wanted, so that the first starts sooner."""

    def __getitem__(self, name: str) -> AnyTable:
        if name == zoo_on.TABLE.rules.name:
            return zoo_on.TABLE
        from . import new_york

        return {new_york.TABLE.rules.name: new_york.TABLE}[name]

    def __iter__(self) -> Iterator[str]:
        return (rules.name for rules in GAMES)

    def __len__(self) -> int:
        return len(GAMES)


TABLES = _Tables()
