"""Every symbol that the screens use, and its stand-in of the same width in ASCII.

Emoji are single code points of East Asian width W: terminals disagree on the width of others.
"""

from typing import TextIO

ANIMEEPLES = {
    "lion": "🦁",
    "panda": "🐼",
    "fox": "🦊",
    "penguin": "🐧",
    "elephant": "🐘",
    "monkey": "🐵",
}

_ASCII = {
    **{emoji: name[:2].title() for name, emoji in ANIMEEPLES.items()},
    **{"🍖": "m:", "🥕": "v:", "🍳": "c:", "🔒": "[]", "🏁": "|>", "🏆": "**"},
    **dict.fromkeys("╭╮╰╯┌┐└┘├┤┬┴┼┏┓┗┛┡┩┳╇", "+"),
    **dict.fromkeys("│┃▌", "|"),
    **dict.fromkeys("─━╸╺", "-"),
    **dict(zip("·•…▸❯→←↑↓█▓░⌂×", ".*~>>><^v##:^x", strict=True)),
}
_TO_ASCII = str.maketrans(_ASCII)


def to_ascii(text: str) -> str:
    return text.translate(_TO_ASCII)


def can_show_symbols(stream: TextIO) -> bool:
    try:
        "".join(_ASCII).encode(stream.encoding or "ascii")
    except (UnicodeError, LookupError):
        return False
    return True
