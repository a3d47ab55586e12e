"""Turns players written as on the command line (a name, or `bot:LEVEL`) into names and seats."""

from collections.abc import Sequence

from ...bots import own
from ...bots.bot import make_bot
from ...engine.core.players import MAX_NAME
from ...engine.core.text import fold
from ...files.saves import Seat
from ..drawing.symbols import ANIMEEPLES

# Each name has a different first letter, so the names stay distinct when truncated.
_BOT_NAMES = {
    "easy": ("Pip", "Dot", "Bo", "Kit", "Lulu", "Momo"),
    "normal": ("Nora", "Otto", "Ivy", "Theo", "Juno", "Sam"),
    "hard": ("Hugo", "Vera", "Rex", "Yuki", "Ada", "Gus"),
    "random": ("Ziggy", "Fizz", "Uma", "Wim", "Elmo", "Cleo"),
}


def bot_level(seat: str) -> str | None:
    """The level in a seat written `bot:LEVEL`, or None for a person.

    For a custom bot, written `bot:FILE.py:CLASS`, returns everything after `bot:`.
    """
    if not fold(seat).startswith("bot:"):
        return None
    bot = seat.partition(":")[2].strip()
    return bot if own.names_own_bot(bot) else make_bot(fold(seat)).level


def _names_for(bot: str) -> Sequence[str]:
    if not own.names_own_bot(bot):
        return _BOT_NAMES[bot]
    name = own.class_name(bot)[: MAX_NAME - 1] or "Bot"
    return [name, *(f"{name}{number}" for number in range(2, 8))]


def seat_players(written: Sequence[str]) -> tuple[list[str], list[Seat]]:
    """Return the names and seats for command-line players. Each bot gets an unused name."""
    levels = [bot_level(seat) for seat in written]
    taken = {fold(seat) for seat, level in zip(written, levels, strict=True) if not level}
    names = []
    for seat, level in zip(written, levels, strict=True):
        candidates = _names_for(level) if level else ()
        name = next((candidate for candidate in candidates if fold(candidate) not in taken), seat)
        names.append(name)
        taken.add(fold(name))
    # An animeeple is the wooden animal that marks a player's score.
    meeples = list(ANIMEEPLES)
    seats = [Seat(level, meeples[number % len(meeples)]) for number, level in enumerate(levels)]
    return names, seats
