"""A small random generator, so that a seed gives the same game on every Python version."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1


class Rng:
    """The SplitMix64 generator, whose whole state is one integer."""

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
        """A new list of the items, shuffled by the Fisher-Yates method."""
        result = list(items)
        for sizes in _swap_groups(len(result)):
            bits = self.next()
            for size in sizes:
                bits, other = divmod(bits, size)
                result[size - 1], result[other] = result[other], result[size - 1]
        return result


@lru_cache(maxsize=256)
def _swap_groups(length: int) -> list[list[int]]:
    """Group the swaps of a shuffle, so that one 64-bit random number serves a whole group.

    Each swap is represented by its size: the number of items that it picks from. A new group starts
    when fewer than 32 bits of the random number are left, which keeps the bias negligible.
    """
    groups: list[list[int]] = []
    # The number of different values that the unused part of the random number can have.
    unused_range = 0
    for size in range(length, 1, -1):
        if unused_range < 1 << 32:
            groups.append([])
            unused_range = 1 << 64
        groups[-1].append(size)
        unused_range //= size
    return groups


def derive_seed(seed: int, salt: int) -> int:
    """Derive a seed for an independent random stream. Equal arguments give equal results."""
    return Rng(Rng(seed).next() ^ salt).next()
