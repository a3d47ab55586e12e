"""A search budget. It is measured in work rather than time, so that results are reproducible."""


class OutOfEffort(Exception):
    """The search has used up its effort."""


class Effort:
    """The units of work that a search has left. Overspending raises OutOfEffort."""

    def __init__(self, units: int) -> None:
        self._units_left = units

    def add(self, units: int) -> None:
        self._units_left += units

    def spend(self, units: int = 1) -> None:
        self._units_left -= units
        if self._units_left < 0:
            raise OutOfEffort
