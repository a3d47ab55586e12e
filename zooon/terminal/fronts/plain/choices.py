"""A decision's choices as lines of text: a numbered list for a person, or moves for a script."""

from collections.abc import Iterator
from itertools import count

from ....engine.core.message import with_note
from ....engine.core.move import Move
from ...input.decision import Decision
from ...language import _, _n, say
from ...table.menu import Choice

# The list for a script shows at most this many choices.
MAX_CHOICES_FOR_SCRIPT = 14


def described(choice: Choice) -> str:
    """A choice's label and note. If the choice is unavailable, the reason replaces the note."""
    note_or_reason = choice.about if choice.is_unavailable else choice.note
    return say(with_note(choice.label, note_or_reason)) if note_or_reason else choice.label


def _distinct_choices(decision: Decision) -> list[Choice]:
    """The menu's choices without repeats: two copies of a card are one choice."""
    distinct: dict[tuple[str, str], Choice] = {}
    for choice in decision.menu.choices:
        distinct.setdefault((choice.label, choice.note), choice)
    return list(distinct.values())


def numbered_choices(decision: Decision) -> dict[str, Choice]:
    """The choices to list, keyed by what the player types to pick each choice.

    A choice usually has the number of the thing that it names, so pile 2 is choice 2. If that would
    give two choices the same number, the choices are numbered from 1 instead.

    Unavailable and rarely wanted choices are omitted. If the player types the number of an
    unavailable choice, `why_not_listed` gives the reason.
    """
    choices = decision.picker.suggestions() if decision.picker else _distinct_choices(decision)
    listed = [
        choice for choice in choices if not (choice.is_unavailable or choice.is_rarely_wanted)
    ]
    if all(choice.plain_answer for choice in listed):
        return {choice.plain_answer: choice for choice in listed}
    numbers = [choice.number for choice in listed if choice.number]
    has_clashing_numbers = len(set(numbers)) < len(numbers)
    if has_clashing_numbers:
        return {str(number): choice for number, choice in enumerate(listed, 1)}
    highest = max((choice.number or 0 for choice in choices), default=0)
    unused_numbers = count(highest + 1)
    numbered = {choice.number or next(unused_numbers): choice for choice in listed}
    return {str(number): numbered[number] for number in sorted(numbered)}


def why_not_listed(decision: Decision, typed: str) -> str | None:
    """Return the reason to refuse a typed number that is not in the list of choices.

    Without this check, an unlisted `3` could be parsed as a move, such as a play on exhibit 3.

    Return None if `typed` should be parsed as a move. That is so if `typed` is not a number, or is
    the number of a choice that is available but was omitted because it is rarely wanted.
    """
    if not typed.isdecimal():
        return None
    for choice in decision.menu.choices:
        if str(choice.number) == typed and (choice.is_unavailable or choice.is_rarely_wanted):
            return choice.about if choice.is_unavailable else None
    return _("That is not one of the choices.")


def pick_choice(decision: Decision, choice: Choice) -> tuple[Move, ...]:
    """Pick a choice. Return the moves to play, or () if the player has more to pick."""
    if decision.picker and choice.move_to_play:
        return (choice.move_to_play,)
    if choice.make_picker and len(choice.moves) <= 1:
        return choice.moves
    decision.cursor = choice.target
    return decision.pick()


def lines_for_person(decision: Decision, in_full: bool = True) -> Iterator[str]:
    """The lines that list the choices for a person, who types a number."""
    numbered = numbered_choices(decision)
    # A decision has a picker only while the player is placing a New York Zoo tile.
    tile_choice = decision.choice if decision.picker else None
    if tile_choice and in_full:
        yield _("Good places for this tile:")
    for number, choice in numbered.items():
        words = choice.plain_long_text or described(choice)
        if choice.plain_short_text and not in_full:
            words = choice.plain_short_text
        yield f"{number}. {words}"
    if tile_choice and in_full and len(tile_choice.moves) > len(numbered):
        yield _("Or type the cells of another place.")
    unlisted = [
        choice
        for choice in decision.menu.choices
        if choice.is_rarely_wanted and not choice.is_unavailable
    ]
    if unlisted and not tile_choice:
        yield _("Or type another number, up to {last}.", last=unlisted[-1].number or 0)


def lines_for_script(decision: Decision) -> Iterator[str]:
    """The lines that list the choices for a script, which sends moves in notation."""
    choices = sorted(_distinct_choices(decision), key=lambda choice: choice.is_unavailable)
    for choice in choices[:MAX_CHOICES_FOR_SCRIPT]:
        yield described(choice)
        if choice.make_picker and len(choice.moves) > 1:
            example = decision.table.move_as_typed(decision.view, choice.make_picker().moves()[-1])
            yield "  " + _("for example: {move}", move=example)
    more = len(choices) - MAX_CHOICES_FOR_SCRIPT
    if more > 0:
        yield _n("and {count} more", "and {count} more", more)
