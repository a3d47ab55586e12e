"""The symbols that all screens use, and their stand-ins of the same width in ASCII.

Emoji are single code points of East Asian width W: terminals disagree on the width of others.
"""

from typing import TextIO

from ...engine.core.text import NO_BREAK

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

_ASCII = {
    **{emoji: name[:2].title() for name, emoji in (ANIMEEPLES | NEW_YORK_ANIMALS).items()},
    **{"🏁": "|>", "🏆": "**", "⬜": ". ", "🟩": "# "},
    **dict.fromkeys("╭╮╰╯┌┐└┘├┤┬┴┼┏┓┗┛┡┩┳╇", "+"),
    **dict(zip("▁▂▃▄▅▆▇", "__..==#", strict=True)),
    **dict.fromkeys("│┃▌▐", "|"),
    **dict.fromkeys("─━╸╺", "-"),
    **dict(zip("·•…▸◂❯→←↑↓█▒░⌂×★", ".*~><>><^v#%:^x*", strict=True)),
}
_TO_ASCII = str.maketrans(_ASCII | {NO_BREAK: " "})


def to_ascii(text: str) -> str:
    return text.translate(_TO_ASCII)


def can_encode_symbols(stream: TextIO) -> bool:
    try:
        "".join(_ASCII).encode(stream.encoding or "ascii")
    except (UnicodeError, LookupError):
        return False
    return True
