"""Lists a decision's choices as lines of text, in plain mode.

A person gets a numbered list, and types a number. A script (a program that plays through a pipe)
gets a list without numbers, and sends moves in notation.
"""

import itertools
from collections.abc import Iterator

from ....engine.core.message import with_note
from ....engine.core.move import Move
from ...input.decision import Decision
from ...language import _, _n, say
from ...table.menu import Choice

MAX_CHOICES_FOR_SCRIPT = 14


def label_with_detail(choice: Choice) -> str:
    """The text "label (detail)", or "label (reason)" if the choice is unavailable."""
    # For an unavailable choice, `about` holds the reason.
    detail_or_reason = choice.about if choice.is_unavailable else choice.detail
    return say(with_note(choice.label, detail_or_reason)) if detail_or_reason else choice.label


def _distinct_choices(decision: Decision) -> list[Choice]:
    """The menu's choices without repeats. For example, two copies of a card give one choice."""
    choice_by_text: dict[tuple[str, str], Choice] = {}
    for choice in decision.menu.choices:
        choice_by_text.setdefault((choice.label, choice.detail), choice)
    return list(choice_by_text.values())


def numbered_choices(decision: Decision) -> dict[str, Choice]:
    """The choices to list, keyed by what the player types to pick each choice.

    Where possible, a choice keeps its own `number`, so that pile 2 is choice 2.
    """
    choices = decision.picker.suggestions() if decision.picker else _distinct_choices(decision)
    listed_choices = [
        choice
        for choice in choices
        if not (choice.is_unavailable or choice.is_unlisted_in_plain_mode)
    ]
    if all(choice.plain_mode_answer for choice in listed_choices):
        return {choice.plain_mode_answer: choice for choice in listed_choices}
    numbers = [choice.number for choice in listed_choices if choice.number]
    has_clashing_numbers = len(set(numbers)) < len(numbers)
    if has_clashing_numbers:
        return {str(number): choice for number, choice in enumerate(listed_choices, 1)}
    # Number the unnumbered choices after the highest number in use. That includes the numbers of
    # unlisted choices, which the player can still type.
    highest_number = max((choice.number or 0 for choice in choices), default=0)
    unused_numbers = itertools.count(start=highest_number + 1)
    choice_by_number = {choice.number or next(unused_numbers): choice for choice in listed_choices}
    return {str(number): choice_by_number[number] for number in sorted(choice_by_number)}


def why_number_is_refused(decision: Decision, typed_line: str) -> str | None:
    """The reason to refuse a typed number. Call this only if the line matched no listed choice.

    Without this check, a mistyped `3` could be parsed as a move, such as a play on exhibit 3. The
    result is None if the caller should go on and parse the line.
    """
    if not typed_line.isdecimal():
        return None
    for choice in decision.menu.choices:
        if str(choice.number) == typed_line and (
            choice.is_unavailable or choice.is_unlisted_in_plain_mode
        ):
            return choice.about if choice.is_unavailable else None
    return _("That is not one of the choices.")


def pick_choice(decision: Decision, choice: Choice) -> tuple[Move, ...]:
    """Pick a choice. Return the moves to play, or () if the player has more to pick."""
    # `decision.picker` is set while a tile is being placed. The choices are then suggested
    # placements, which are not in the menu.
    if decision.picker and choice.move_to_play:
        return (choice.move_to_play,)
    # A picker asks where a tile goes. There is nothing to ask if the choice leads to just one move.
    if choice.make_picker and len(choice.moves) <= 1:
        return choice.moves
    decision.cursor = choice.target
    return decision.pick()


def lines_for_person(decision: Decision, is_verbose: bool = True) -> Iterator[str]:
    """The lines that list the choices for a person, who types a number.

    If `is_verbose` is false, prefer each choice's short text, and omit the help on placing a tile.
    """
    choice_by_number = numbered_choices(decision)
    # A decision has a picker only while a New York Zoo tile is being placed.
    tile_choice = decision.choice_at_cursor if decision.picker else None
    if tile_choice and is_verbose:
        yield _("Good places for this tile:")
    for number, choice in choice_by_number.items():
        choice_text = choice.plain_mode_long_text or label_with_detail(choice)
        if choice.plain_mode_short_text and not is_verbose:
            choice_text = choice.plain_mode_short_text
        yield f"{number}. {choice_text}"
    legal_placements = tile_choice.moves if tile_choice else ()
    if is_verbose and len(legal_placements) > len(choice_by_number):
        yield _("Or type the cells of another place.")
    unlisted_choices = [
        choice
        for choice in decision.menu.choices
        if choice.is_unlisted_in_plain_mode and not choice.is_unavailable
    ]
    if unlisted_choices and not tile_choice:
        yield _("Or type another number, up to {last}.", last=unlisted_choices[-1].number or 0)


def lines_for_script(decision: Decision) -> Iterator[str]:
    """The lines that list the choices for a script, which sends moves in notation."""
    # Put the unavailable choices last, so that the limit cuts them off first.
    choices = sorted(_distinct_choices(decision), key=lambda choice: choice.is_unavailable)
    for choice in choices[:MAX_CHOICES_FOR_SCRIPT]:
        yield label_with_detail(choice)
        if choice.make_picker and len(choice.moves) > 1:
            # The choice is a tile that fits in several places.
            default_placement = choice.make_picker().moves_to_play()[-1]
            example = decision.table.move_as_typed(decision.view, default_placement)
            yield "  " + _("for example: {move}", move=example)
    omitted_count = len(choices) - MAX_CHOICES_FOR_SCRIPT
    if omitted_count > 0:
        yield _n("and {count} more", "and {count} more", omitted_count)
