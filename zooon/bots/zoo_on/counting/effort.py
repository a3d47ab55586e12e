"""A search budget. It counts units of work and not time, so that results are reproducible."""


class TooHard(Exception):
    """The search has used up its effort."""


class Effort:
    """The units of work that a search has left. Overspending raises TooHard."""

    def __init__(self, units: int) -> None:
        self._left = units

    def add(self, units: int) -> None:
        self._left += units

    def spend(self, units: int = 1) -> None:
        self._left -= units
        if self._left < 0:
            raise TooHard
