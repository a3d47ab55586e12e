"""Who sits where: people by name, and bots by level."""

from collections.abc import Sequence

from ...bots import own
from ...bots.bot import make_bot
from ...engine.core.players import MAX_NAME
from ...engine.core.text import fold
from ...files.saves import Seat
from ..drawing.symbols import ANIMEEPLES

# No two begin alike, so that they can be told apart however short they are cut.
_BOT_NAMES = {
    "easy": ("Pip", "Dot", "Bo", "Kit", "Lulu", "Momo"),
    "normal": ("Nora", "Otto", "Ivy", "Theo", "Juno", "Sam"),
    "hard": ("Hugo", "Vera", "Rex", "Yuki", "Ada", "Gus"),
    "random": ("Ziggy", "Fizz", "Uma", "Wim", "Elmo", "Cleo"),
}


def bot_level(seat: str) -> str | None:
    """Of a seat written `bot:LEVEL`, or else what names somebody's own bot."""
    if not fold(seat).startswith("bot:"):
        return None
    bot = seat.partition(":")[2].strip()
    return bot if own.is_own(bot) else make_bot(fold(seat)).level


def _names_for(bot: str) -> Sequence[str]:
    if not own.is_own(bot):
        return _BOT_NAMES[bot]
    name = own.class_name(bot)[: MAX_NAME - 1] or "Bot"
    return [name, *(f"{name}{number}" for number in range(2, 8))]


def seat_players(written: Sequence[str]) -> tuple[list[str], list[Seat]]:
    """The names, with a distinct one for each bot, and the seats."""
    levels = [bot_level(seat) for seat in written]
    taken = {fold(seat) for seat, level in zip(written, levels, strict=True) if not level}
    names = []
    for seat, level in zip(written, levels, strict=True):
        free = (name for name in (_names_for(level) if level else ()) if fold(name) not in taken)
        names.append(next(free, seat))
        taken.add(fold(names[-1]))
    meeples = list(ANIMEEPLES)
    return names, [Seat(level, meeples[n % len(meeples)]) for n, level in enumerate(levels)]
