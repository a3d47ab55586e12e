"""Loading a game's cards or tiles, and starting a game with them."""

import os
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import groupby

from ..engine.core.errors import ZooError
from ..engine.core.game import AnyGame
from ..engine.core.message import Message, Word, all_of, in_lines, series, with_note
from ..engine.core.options import Mode
from ..engine.core.proofreading import EntryErrors
from ..engine.core.rules import AnyRules, Components, Originals
from ..engine.core.schema import Entry, Stored, located_error
from ..engine.core.text import printable
from ..engine.modes import CUSTOM_SET_OPTION, read_options, rules_of, start_game
from .catalogues import names_in_all_languages
from .disk import file_errors, parse_toml, read_toml, shipped, toml_text
from .toml_lines import LineIndex

# The maximum length of a card set's file, not counting comments. A set with the maximum number of
# cards needs about a third of this.
MAX_CHARACTERS = 2_000_000


def load_components(rules: AnyRules, path: object = None) -> Components:
    """Load the cards or tiles in the file at `path`, or the built-in set if `path` is None."""
    if path is None:
        return _built_in_set(rules)
    with file_errors(path) as file:
        text = toml_text(file)
        lines = (line for line in map(str.strip, text.split("\n")) if not line.startswith("#"))
        if sum(map(len, lines)) > MAX_CHARACTERS:
            too_long = Message("it is too long for a card set: over {limit:,} characters.")
            raise ZooError(too_long.fill(limit=MAX_CHARACTERS))
        try:
            return read_custom_set(rules, Entry(parse_toml(text)))
        except EntryErrors as errors:
            problems = _with_line_numbers(errors, text)
    # `file_errors` would put the file's name before the first problem only. So this error is raised
    # outside that block, with the file's name before every problem.
    raise ZooError(in_lines(located_error(printable(str(path)), each).message for each in problems))


def _with_line_numbers(errors: EntryErrors, text: str) -> list[Message]:
    """The errors' messages, each prefixed with its line number, sorted by line."""
    lines = LineIndex(text)
    messages = []
    for error in sorted(errors.found, key=lambda error: lines.line_of(error.keys) or 0):
        line = lines.line_of(error.keys)
        where = Message("line {number}", number=line) if line else ""
        messages.append(located_error(where, error.message).message)
    return messages


def validate(rules: AnyRules, path: object) -> list[Message]:
    """Return a message for each mode, level or player count that the set cannot be used for.

    Raises ZooError if the set cannot be read, or cannot be used for any game.
    """
    components = load_components(rules, path)
    attempts = [each for mode in rules.modes for each in _try_starting(mode, components)]
    restrictions = [
        Message("Not for {game}. {problem}", game=game, problem=problem)
        for game, problem in attempts
        if problem
    ]
    if len(restrictions) == len(attempts):
        unplayable = Message("no game can be played with this set.")
        raise ZooError(
            in_lines([located_error(printable(str(path)), unplayable).message, *restrictions])
        )
    return restrictions


def _try_starting(mode: Mode, components: Components) -> Iterator[tuple[Message, Message | None]]:
    """Try starting games of this mode. Yield each game's description, with its error or None.

    A solo mode is tried at every level, and consecutive levels with the same outcome are grouped.
    Other modes are tried with each player count, stopping at the first count that fails.
    """

    def error_from_starting(players: int, **settings: object) -> Message | None:
        names = [*"ABCDEFGH"[:players]]
        try:
            start_game(read_options({"mode": mode.name, "players": names, **settings}), components)
        except ZooError as error:
            return error.message
        return None

    name = Word(mode.name)
    if level_option := mode.difficulty_option(mode.players[0]):
        problems = {
            level: error_from_starting(1, **{level_option.name: level})
            for level in level_option.choices
        }
        for _text, same_outcome in groupby(problems, key=lambda level: str(problems[level])):
            grouped_levels = list(same_outcome)
            level_names = all_of(map(Word, grouped_levels))
            yield with_note(name, level_names), problems[grouped_levels[0]]
        return
    for players in mode.players:
        if players == mode.players[0]:
            description = series([name])
        else:
            description = Message("{mode} with {number} or more players", mode=name, number=players)
        error_message = error_from_starting(players)
        yield description, error_message
        if error_message:
            return


@cache
def _built_in_set(rules: AnyRules) -> Components:
    with file_errors(shipped("data", rules.components_file)) as file:
        return rules.read_components(Entry(read_toml(file)), None)


def read_custom_set(rules: AnyRules, source: Entry) -> Components:
    """Read a custom set, which may take pictures and other details from the built-in set."""
    return rules.read_components(source, Originals(_built_in_set(rules), names_in_all_languages))


def components_from(rules: AnyRules, source: Stored) -> Components:
    """Build the components from `source`, the copy of the card set that a save holds."""
    built_in = _built_in_set(rules)
    return built_in if source == built_in.source else read_custom_set(rules, Entry(source))


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(4))


def start_new_game(given: Mapping[str, object], position: object = None) -> AnyGame:
    """Start a new game from the mode, players, seed and options in `given`.

    If `given` has no seed, a seed is chosen at random.
    """
    if given.get("seed") is None:
        given = {**given, "seed": fresh_seed()}
    options = read_options(given)
    components = load_components(rules_of(options.mode), given.get(CUSTOM_SET_OPTION.name))
    return start_game(options, components, position)
