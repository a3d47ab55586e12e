"""A tiny random generator, so that a seed gives the same game on every Python."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1


class Rng:
    """SplitMix64. Its whole state is one integer."""

    __slots__ = ("state",)

    def __init__(self, seed: int) -> None:
        self.state = seed & _MASK

    def next(self) -> int:
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return mixed ^ (mixed >> 31)

    def below(self, limit: int) -> int:
        return self.next() % limit

    def choice(self, items: Sequence[T]) -> T:
        return items[self.next() % len(items)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Fisher-Yates. One 64-bit draw serves several swaps, while 32 bits of it are unspent."""
        result = list(items)
        bits = span = 0
        for size in range(len(result), 1, -1):
            if span < 1 << 32:
                bits, span = self.next(), 1 << 64
            bits, other = divmod(bits, size)
            span //= size
            result[size - 1], result[other] = result[other], result[size - 1]
        return result


def derive(seed: int, salt: int) -> int:
    """A seed for an independent stream, the same for the same two numbers."""
    return Rng(Rng(seed).next() ^ salt).next()
