"""Shortening players' names to fit a narrow space."""

from ..drawing.sprite import cut
from ..language import cached, say


@cached(16)
def short_names(players: tuple[str, ...], width: int) -> list[str]:
    """Truncate the names to the width. Names that become identical end with the player's number."""
    names = [cut(say(name), width) for name in players]
    return [
        name if names.count(name) == 1 else f"{cut(players[seat], width - 1)}{seat + 1}"
        for seat, name in enumerate(names)
    ]
