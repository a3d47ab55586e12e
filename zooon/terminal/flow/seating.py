"""Who sits where: people by name, and bots by level."""

from collections.abc import Sequence

from ...bots.bot import make_bot
from ...engine.core.text import fold
from ...files.saves import Seat
from ..drawing.symbols import ANIMEEPLES


def bot_level(seat: str) -> str | None:
    """The level of a seat written `bot:LEVEL`."""
    return make_bot(fold(seat)).level if fold(seat).startswith("bot:") else None


def seat_players(written: Sequence[str]) -> tuple[list[str], list[Seat]]:
    """The names, with a distinct one for each bot, and the seats."""
    levels = [bot_level(seat) for seat in written]
    taken = {fold(seat) for seat, level in zip(written, levels, strict=True) if not level}
    names = []
    for seat, level in zip(written, levels, strict=True):
        name, number = f"{level.title()}bot" if level else seat, 1
        while level and fold(name) in taken:
            number += 1
            name = f"{level.title()}bot{number}"
        taken.add(fold(name))
        names.append(name)
    meeples = list(ANIMEEPLES)
    return names, [Seat(level, meeples[n % len(meeples)]) for n, level in enumerate(levels)]
