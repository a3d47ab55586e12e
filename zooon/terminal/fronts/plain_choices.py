"""A decision's choices as lines: numbered for a person, and as they are typed for a script."""

from collections.abc import Iterator

from ...engine.core.move import Move
from ..input.decision import Decision
from ..language import _, _n
from ..table.menu import Choice

MOST_CHOICES = 14


def described(choice: Choice) -> str:
    note = choice.about if choice.is_dim else choice.note
    return f"{choice.label} ({note})" if note else choice.label


def _different(decision: Decision) -> list[Choice]:
    """Two copies of a card are one choice."""
    return list({(c.label, c.note): c for c in decision.menu.choices}.values())


def numbered_choices(decision: Decision) -> dict[str, Choice]:
    """What cannot be played is left out. Typing it gives the reason."""
    choices = decision.picker.good_ones() if decision.picker else _different(decision)
    listed = (choice for choice in choices if not (choice.is_dim or choice.is_remote))
    return {str(number): choice for number, choice in enumerate(listed, 1)}


def take(decision: Decision, choice: Choice) -> tuple[Move, ...]:
    """The moves to play, once there are any."""
    if decision.picker and choice.plays:
        return (choice.plays,)
    if choice.picker and not choice.moves[1:]:
        return choice.moves
    decision.cursor = choice.target
    return decision.pick()


def as_numbered(decision: Decision) -> Iterator[str]:
    numbered, tile = numbered_choices(decision), decision.choice if decision.picker else None
    if tile:
        yield _("Good places for {tile}:", tile=tile.label)
    yield from (f"{number}. {described(choice)}" for number, choice in numbered.items())
    if tile and tile.moves[len(numbered) :]:
        yield _("Or type the cells of another place.")
    remote = [choice for choice in decision.menu.choices if choice.is_remote and not choice.is_dim]
    if remote and not tile:
        yield _("Or type another, up to {last}.", last=remote[-1].label)


def as_typed(decision: Decision) -> Iterator[str]:
    choices = sorted(_different(decision), key=lambda choice: choice.is_dim)
    for choice in choices[:MOST_CHOICES]:
        yield described(choice)
        if choice.picker and choice.moves[1:]:
            snug = decision.table.spell(decision.view, choice.picker().moves()[-1])
            yield "  " + _("for example: {move}", move=snug)
    if more := len(choices[MOST_CHOICES:]):
        yield _n("and {count} more", "and {count} more", more)
