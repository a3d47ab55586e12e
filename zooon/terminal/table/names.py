"""Shortens players' names to fit a narrow space."""

from ..drawing.sprite import cut
from ..language import cached, say


@cached(size=16)
def short_names(full_names: tuple[str, ...], width: int) -> list[str]:
    """Truncate the names to `width`. If names become identical, add the players' numbers."""
    cut_names = [cut(say(name), width) for name in full_names]
    return [
        name if cut_names.count(name) == 1 else f"{cut(say(full_names[seat]), width - 1)}{seat + 1}"
        for seat, name in enumerate(cut_names)
    ]
