"""Players' names where there is little room."""

from collections.abc import Sequence

from ..drawing.sprite import cut


def short_names(players: Sequence[str], width: int) -> list[str]:
    """Names that would be alike when cut end in their seat's number."""
    names = [cut(name, width) for name in players]
    return [
        name if names.count(name) == 1 else f"{cut(players[seat], width - 1)}{seat + 1}"
        for seat, name in enumerate(names)
    ]
