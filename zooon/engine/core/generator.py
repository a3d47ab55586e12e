"""A small random number generator.

A seed must give the same game on every Python version, and `random` does not promise that.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")

_MASK_64_BITS = (1 << 64) - 1


class Rng:
    """The SplitMix64 generator, whose whole state is one integer."""

    __slots__ = ("state",)

    def __init__(self, seed: int) -> None:
        self.state = seed & _MASK_64_BITS

    def next(self) -> int:
        """Return a random 64-bit integer. The constants are those of the standard SplitMix64."""
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & _MASK_64_BITS
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK_64_BITS
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK_64_BITS
        return mixed ^ (mixed >> 31)

    def integer_below(self, limit: int) -> int:
        """Return a random integer from 0 to `limit - 1`."""
        return self.next() % limit

    def choice(self, items: Sequence[T]) -> T:
        return items[self.next() % len(items)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """A new list of the items, shuffled by the Fisher-Yates method."""
        result = list(items)
        for choice_counts in _grouped_choice_counts(len(result)):
            random_number = self.next()
            for choice_count in choice_counts:
                # The remainder picks an item, and the quotient is kept for the next pick.
                random_number, picked_index = divmod(random_number, choice_count)
                last_index = choice_count - 1
                result[last_index], result[picked_index] = result[picked_index], result[last_index]
        return result


@lru_cache(maxsize=256)
def _grouped_choice_counts(item_count: int) -> list[list[int]]:
    """A shuffle picks from n items, then n - 1, and so on down to 2. Return those counts.

    The counts are grouped, so that one 64-bit random number serves all the picks of a group. Four
    items give one group: `[[4, 3, 2]]`. A pick from only a few bits would be biased, so a new group
    starts when fewer than 32 bits are left.
    """
    groups: list[list[int]] = []
    # The number of different values that the unused part of the random number can have.
    possible_value_count = 0
    for choice_count in range(item_count, 1, -1):
        if possible_value_count < 1 << 32:
            groups.append([])
            possible_value_count = 1 << 64
        groups[-1].append(choice_count)
        possible_value_count //= choice_count
    return groups


def derive_seed(seed: int, salt: int) -> int:
    """Derive a new seed from `seed`, for a separate sequence of random numbers.

    `salt` is any integer, such as a seat. Each salt gives a different seed.
    """
    return Rng(Rng(seed).next() ^ salt).next()
