"""Converts player arguments (each a name, or `bot:LEVEL`) into names and `Occupant` records."""

from collections.abc import Sequence

from ...bots import custom
from ...bots.bot import make_bot
from ...engine.core.players import MAX_NAME_LENGTH
from ...engine.core.text import fold
from ...files.saves import Occupant
from ..drawing.symbols import ANIMEEPLES

# Within a level, each name has a different first letter, so truncated names stay distinct.
_BOT_NAMES = {
    "easy": ("Pip", "Dot", "Bo", "Kit", "Lulu", "Momo"),
    "normal": ("Nora", "Otto", "Ivy", "Theo", "Juno", "Sam"),
    "hard": ("Hugo", "Vera", "Rex", "Yuki", "Ada", "Gus"),
    "random": ("Ziggy", "Fizz", "Uma", "Wim", "Elmo", "Cleo"),
}


def bot_level(argument: str) -> str | None:
    """The level in the argument `bot:LEVEL`, or None if the argument is a person's name.

    For a custom bot, written `bot:FILE.py:CLASS`, returns everything after `bot:`.
    """
    if not fold(argument).startswith("bot:"):
        return None
    after_prefix = argument.partition(":")[2].strip()
    return after_prefix if custom.is_custom_bot(after_prefix) else make_bot(fold(argument)).level


def _player_names_for(level: str) -> Sequence[str]:
    """The possible names for a bot. A custom bot's `level` is `FILE.py:CLASS`."""
    if not custom.is_custom_bot(level):
        return _BOT_NAMES[level]
    max_base_name_length = MAX_NAME_LENGTH - 1
    base_name = custom.short_bot_name(level)[:max_base_name_length] or "Bot"
    return [base_name, *(f"{base_name}{digit}" for digit in range(2, 8))]


def parse_players(arguments: Sequence[str]) -> tuple[list[str], list[Occupant]]:
    """Return each player's name and `Occupant` (bot level and animeeple). Bots get unused names."""
    levels = [bot_level(argument) for argument in arguments]
    used_names = {
        fold(argument) for argument, level in zip(arguments, levels, strict=True) if not level
    }
    names = []
    for argument, level in zip(arguments, levels, strict=True):
        bot_names = _player_names_for(level) if level else ()
        unused_bot_names = [name for name in bot_names if fold(name) not in used_names]
        name = unused_bot_names[0] if unused_bot_names else argument
        names.append(name)
        used_names.add(fold(name))
    animeeples = list(ANIMEEPLES)
    occupants = [
        Occupant(level, animeeples[index % len(animeeples)]) for index, level in enumerate(levels)
    ]
    return names, occupants
