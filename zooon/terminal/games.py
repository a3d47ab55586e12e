"""The one table from a game's rules to its table."""

from . import new_york, zoo_on
from .table.contract import AnyTable

_GAMES: tuple[AnyTable, ...] = (zoo_on.TABLE, new_york.TABLE)
# The first is the one meant where none is named.
TABLES = {table.rules.name: table for table in _GAMES}
