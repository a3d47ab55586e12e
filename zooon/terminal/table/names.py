"""Players' names where there is little room."""

from ..drawing.sprite import cut
from ..language import cached, say


@cached(16)
def short_names(players: tuple[str, ...], width: int) -> list[str]:
    """The names cut to the width. Any that would then be alike end in their seat's number."""
    names = [cut(say(name), width) for name in players]
    return [
        name if names.count(name) == 1 else f"{cut(players[seat], width - 1)}{seat + 1}"
        for seat, name in enumerate(names)
    ]
