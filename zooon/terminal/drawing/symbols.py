"""The symbols that all screens use, and their ASCII substitutes of the same width.

Terminals disagree on the width of many emoji. So each emoji in the game must be a single code
point, from Unicode 12 or earlier, and classed as wide (two columns).
"""

import re
from typing import TextIO

from ...engine.core.text import NO_BREAK

# The players' markers, which Zoo On calls animeeples.
ANIMEEPLES = {
    "lion": "🦁",
    "panda": "🐼",
    "fox": "🦊",
    "penguin": "🐧",
    "elephant": "🐘",
    "monkey": "🐵",
}

NEW_YORK_ANIMALS = {
    "meerkat": "🦦",
    "flamingo": "🦩",
    "kangaroo": "🦘",
    "penguin": "🐧",
    "fox": "🦊",
}

_ASCII_BY_SYMBOL = {
    **{emoji: name[:2].title() for name, emoji in (ANIMEEPLES | NEW_YORK_ANIMALS).items()},
    **{"🏁": "|>", "🏆": "**", "⬜": ". ", "🟩": "# "},
    **{"✅": "ok", "✨": "* ", "👑": "^ ", "🔄": "<>", "📋": "P ", "🎉": "**"},
    **dict(zip("●○‹›⇄✗", "#-<>=X", strict=True)),
    **dict.fromkeys("╭╮╰╯┌┐└┘├┤┬┴┼┏┓┗┛┡┩┳╇", "+"),
    **dict(zip("▁▂▃▄▅▆▇", "__..==#", strict=True)),
    **dict.fromkeys("│┃▌▐", "|"),
    **dict.fromkeys("─━╸╺", "-"),
    "═": "=",
    **dict(zip("·•…▸◂❯→←↑↓█▒░⌂×★", ".*~><>><^v#%:^x*", strict=True)),
}
_TO_ASCII = str.maketrans(_ASCII_BY_SYMBOL | {NO_BREAK: " "})
# Every console font has these symbols.
_BASIC_SYMBOLS = "┌┐└┘├┤┬┴┼│─═▄█▌▐▒░·•…→←↑↓×●○‹›"
_TO_BASIC_SYMBOLS = str.maketrans(
    {
        symbol: substitute
        for symbol, substitute in _ASCII_BY_SYMBOL.items()
        if symbol not in _BASIC_SYMBOLS
    }
)

# Emoji newer than Unicode 12. VS Code's terminal does not know their widths.
_TOO_NEW_EMOJI = re.compile(
    "[\U0001f6d6-\U0001f6df\U0001f6fb\U0001f6fc\U0001f7f0\U0001f90c\U0001f972\U0001f977-\U0001f979"
    "\U0001f9a3\U0001f9a4\U0001f9ab-\U0001f9ad\U0001f9cb\U0001f9cc\U0001fa74-\U0001fa77"
    "\U0001fa7b-\U0001fa7f\U0001fa83-\U0001fa8f\U0001fa96-\U0001faff]"
)
# Skin tones, variation selectors and the keycap sign. Not all terminals merge them into an emoji.
_EMOJI_MODIFIERS = re.compile("[\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff]")
# A flag emoji is a pair of "regional indicator" characters, each of which stands for a letter.
_REGIONAL_INDICATOR_A = 0x1F1E6
_FLAGS_TO_LETTERS = {_REGIONAL_INDICATOR_A + offset: ord("A") + offset for offset in range(26)}


def to_ascii(text: str) -> str:
    return text.translate(_TO_ASCII)


def with_basic_symbols(text: str) -> str:
    """Use ASCII for the game's emoji, and for symbols that some console fonts lack."""
    return text.translate(_TO_BASIC_SYMBOLS)


def with_portable_emoji(text: str) -> str:
    """The text, with a substitute for each emoji whose width differs between terminals."""
    return _TOO_NEW_EMOJI.sub("❔", _EMOJI_MODIFIERS.sub("", text)).translate(_FLAGS_TO_LETTERS)


def can_encode_symbols(stream: TextIO) -> bool:
    try:
        "".join(_ASCII_BY_SYMBOL).encode(stream.encoding or "ascii")
    except (UnicodeError, LookupError):
        return False
    return True
