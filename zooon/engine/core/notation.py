"""The move parsing that both games share.

A move is written as a verb followed by its arguments, as in `play lion 1`. The player can leave
arguments out, as in `play lion`, if only one legal move matches.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple, TypeVar

from .errors import AmbiguousMove, UnknownMove
from .message import Counted, Item, Message, one_of
from .move import Move
from .players import MAX_NAME_LENGTH
from .struct import Struct
from .text import MAX_TYPED_LINE_LENGTH, fold, matching_name, quote, suggestion

M = TypeVar("M", bound=Move)

# The error for an ambiguous move lists at most this many matching moves, and counts the rest.
MAX_MATCHES_LISTED = 8


class Pattern(Struct):
    """An argument that the player wrote only in part.

    For example, `lion` matches `lion@ben.2`, which is the Lion in Ben's stack 2.
    """

    def allows(self, value: object) -> bool:
        raise NotImplementedError


# Typed words can have several "readings". Each reading is a tuple of parsed arguments, with an item
# for each argument of the verb: a value, a Pattern, or None if the argument was left out.
ParsedArguments = tuple[object, ...]
# Takes one argument's text, and returns its possible meanings (perhaps none), likeliest first.
ArgumentParser = Callable[[str], Sequence[object]]


class Form(NamedTuple):
    """The syntax of one verb: its usage text, and a parser for each of its arguments."""

    usage: Message | str
    argument_parsers: tuple[ArgumentParser, ...] = ()
    # Whether the player can give the last two arguments in either order.
    last_two_arguments_are_unordered: bool = False


def split_move(text: str, verbs: Collection[str]) -> tuple[str, list[str]]:
    """Return a move's verb and the words after it. Raise UnknownMove for an unknown verb."""
    if len(text) > MAX_TYPED_LINE_LENGTH:
        raise UnknownMove(
            Message("A move is at most {limit:,} characters long.", limit=MAX_TYPED_LINE_LENGTH)
        )
    # Blank text gives an empty verb, which is then reported as unknown.
    verb, *words = fold(text).split() or [""]
    if verb not in verbs:
        problem = Message("{word} is not a move.", word=quote(verb))
        raise UnknownMove(problem, suggestion(verb, verbs))
    return verb, words


def possible_readings(
    form: Form, words: list[str], vocabulary: Callable[[], list[str]]
) -> list[ParsedArguments]:
    """Return every reading of the words as the form's arguments, or raise UnknownMove.

    Readings that fill the earlier arguments come first. `vocabulary` returns all the words of the
    game, and is used only to explain an error.
    """
    if readings := list(_generate_readings(form.argument_parsers, words)):
        return readings
    # There is no reading. If an unknown word is the cause, report that word.
    for word in words:
        if not any(parser(word) for parser in form.argument_parsers):
            # One word can hold two names. For example, `lion@ben.2` is the Lion in Ben's stack 2.
            word_without_number = word.partition(".")[0]
            for name in word_without_number.split("@"):
                if name and not name.isdigit() and not matching_name(name, vocabulary()):
                    raise UnknownMove(
                        Message("{word} is not a word of this game.", word=quote(name)),
                        suggestion(name, vocabulary()) or how_to_write(form),
                    )
    raise UnknownMove(Message("That move is written: {usage}", usage=form.usage))


def how_to_write(form: Form) -> Message:
    return Message("Write: {usage}", usage=form.usage)


def _generate_readings(
    parsers: Sequence[ArgumentParser], words: list[str]
) -> Iterator[ParsedArguments]:
    """Yield every reading that uses all the words. There is one parser for each argument."""
    if not words:
        yield (None,) * len(parsers)
    elif parsers:
        first_parser, later_parsers = parsers[0], parsers[1:]
        # An argument can be a name of several words, such as "Mary Ann". A name has at most
        # MAX_NAME_LENGTH characters, so it cannot have more words than that.
        max_word_count = min(len(words), MAX_NAME_LENGTH)
        for word_count in range(max_word_count, 0, -1):
            for first_argument in first_parser(" ".join(words[:word_count])):
                for later_arguments in _generate_readings(later_parsers, words[word_count:]):
                    yield (first_argument, *later_arguments)
        # The first argument may also have been left out.
        for later_arguments in _generate_readings(later_parsers, words):
            yield (None, *later_arguments)


def argument_matches(move_argument: object, typed_argument: object) -> bool:
    """Whether a move's argument matches an item of a reading. An omitted item matches anything."""
    return (
        typed_argument is None
        or typed_argument == move_argument
        or (isinstance(typed_argument, Pattern) and typed_argument.allows(move_argument))
    )


def matching_legal_move(
    verb: str, form: Form, readings: list[ParsedArguments], legal_moves: Sequence[M]
) -> M | None:
    """Return the legal move that the player meant, or None if no reading matches a legal move.

    Use the first reading that matches. Raise AmbiguousMove if it fits several moves equally well.
    """
    moves_with_verb = [move for move in legal_moves if move.verb == verb]
    for reading in readings:
        equivalent_readings = [reading]
        if form.last_two_arguments_are_unordered:
            equivalent_readings.append((*reading[:-2], reading[-1], reading[-2]))
        matching_moves = [
            move
            for move in moves_with_verb
            if any(_matches_reading(move, equivalent) for equivalent in equivalent_readings)
        ]
        if matching_moves:
            # The text `breed 1` matches both the moves `breed 1` and `breed 1 2`. Prefer the move
            # that ends where the text ends.
            positions_of_given_arguments = (
                position for position, argument in enumerate(reading, 1) if argument is not None
            )
            preferred_argument_count = max(positions_of_given_arguments, default=0)
            preferred_moves = [
                move for move in matching_moves if len(move.args) == preferred_argument_count
            ]
            return only_move(preferred_moves or matching_moves)
    return None


def _matches_reading(move: Move, reading: ParsedArguments) -> bool:
    has_surplus_typed_argument = any(argument is not None for argument in reading[len(move.args) :])
    return not has_surplus_typed_argument and all(map(argument_matches, move.args, reading))


def only_move(moves: Sequence[M]) -> M:
    """Return the one move in `moves`. Raise AmbiguousMove if there are several."""
    if len(moves) == 1:
        return moves[0]
    alternatives: list[Item] = [quote(move) for move in moves[:MAX_MATCHES_LISTED]]
    if unlisted_count := len(moves) - len(alternatives):
        alternatives.append(Counted("{count} other", "{count} others", unlisted_count))
    raise AmbiguousMove(Message("That could be {moves}.", moves=one_of(alternatives)), moves)
