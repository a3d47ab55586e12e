"""A search budget. It counts steps and not time, so that results are reproducible."""


class TooHard(Exception):
    """The search has used up its effort."""


class Effort:
    """The steps that a search may still take. Spending more raises TooHard."""

    def __init__(self, steps: int) -> None:
        self._left = steps

    def add(self, steps: int) -> None:
        self._left += steps

    def spend(self, steps: int = 1) -> None:
        self._left -= steps
        if self._left < 0:
            raise TooHard
