"""Loading a game's cards or tiles, and starting a game with them."""

import os
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import groupby

from ..engine.core.errors import ZooError
from ..engine.core.game import AnyGame
from ..engine.core.message import Message, Word, all_of, one_per_line, series, with_note
from ..engine.core.options import Mode
from ..engine.core.proofreading import EntryErrors
from ..engine.core.rules import AnyRules, BuiltInSet, Components
from ..engine.core.schema import Entry, Stored, located_error
from ..engine.core.text import printable
from ..engine.modes import CUSTOM_SET_OPTION, read_options, rules_of, start_game
from .catalogues import names_in_all_languages
from .disk import parse_toml, read_toml, read_toml_text, reporting_file_errors, shipped_path
from .toml_lines import LineIndex

# The size limit for a card set file, not counting comment lines. A set with the maximum number of
# cards needs about a third of this limit.
MAX_CHARACTERS = 2_000_000


def load_components(rules: AnyRules, path: object = None) -> Components:
    """Load the cards or tiles in the file at `path`, or the built-in set if `path` is None."""
    if path is None:
        return _built_in_components(rules)
    with reporting_file_errors(path) as file:
        text = read_toml_text(file)
        lines = map(str.strip, text.split("\n"))
        if sum(len(line) for line in lines if not line.startswith("#")) > MAX_CHARACTERS:
            too_long = Message("it is too long for a card set: over {limit:,} characters.")
            raise ZooError(too_long.fill(limit=MAX_CHARACTERS))
        try:
            return read_custom_set(rules, Entry(parse_toml(text)))
        except EntryErrors as errors:
            problems = _with_line_numbers(errors, text)
    # Raise outside the `with` block. Inside it, only the first problem would get the file's name.
    raise ZooError(
        one_per_line(located_error(printable(str(path)), each).message for each in problems)
    )


def _with_line_numbers(errors: EntryErrors, text: str) -> list[Message]:
    """The errors' messages, each prefixed with its line number, sorted by line."""
    line_index = LineIndex(text)
    messages = []
    for error in sorted(errors.errors, key=lambda error: line_index.line_of(error.key_path) or 0):
        line_number = line_index.line_of(error.key_path)
        where = Message("line {number}", number=line_number) if line_number else ""
        messages.append(located_error(where, error.message).message)
    return messages


def unsupported_mode_messages(rules: AnyRules, path: object) -> list[Message]:
    """Return a message for each mode, level or player count that the set does not support.

    Raises ZooError if the set is unreadable or cannot be played in any mode.
    """
    components = load_components(rules, path)
    attempts = [attempt for mode in rules.modes for attempt in _try_starting(mode, components)]
    restrictions = [
        Message("Not for {game}. {problem}", game=description, problem=problem)
        for description, problem in attempts
        if problem
    ]
    if len(restrictions) == len(attempts):
        unplayable = Message("no game can be played with this set.")
        raise ZooError(
            one_per_line([located_error(printable(str(path)), unplayable).message, *restrictions])
        )
    return restrictions


def _try_starting(mode: Mode, components: Components) -> Iterator[tuple[Message, Message | None]]:
    """Try starting games of this mode. Yield a description of each, with its problem or None.

    A solo mode is tried at every level, and consecutive levels with the same outcome are grouped.
    Other modes are tried with each player count, stopping at the first count that fails.
    """

    def problem_starting(player_count: int, **settings: object) -> Message | None:
        player_names = [*"ABCDEFGH"[:player_count]]
        try:
            options = read_options({"mode": mode.name, "players": player_names, **settings})
            start_game(options, components)
        except ZooError as error:
            return error.message
        return None

    mode_name = Word(mode.name)
    fewest_players = mode.player_counts[0]
    if level_option := mode.difficulty_option(fewest_players):
        problem_by_level = {
            level: problem_starting(player_count=1, **{level_option.name: level})
            for level in level_option.choices
        }
        for _problem_text, group in groupby(
            problem_by_level, key=lambda level: str(problem_by_level[level])
        ):
            grouped_levels = list(group)
            level_names = all_of(map(Word, grouped_levels))
            yield with_note(mode_name, level_names), problem_by_level[grouped_levels[0]]
        return
    for player_count in mode.player_counts:
        if player_count == fewest_players:
            # Just the mode's name, as a Message.
            description = series([mode_name])
        else:
            description = Message(
                "{mode} with {number} or more players", mode=mode_name, number=player_count
            )
        problem = problem_starting(player_count)
        yield description, problem
        if problem:
            return


@cache
def _built_in_components(rules: AnyRules) -> Components:
    with reporting_file_errors(shipped_path("data", rules.components_file)) as file:
        return rules.read_components(Entry(read_toml(file)), None)


def read_custom_set(rules: AnyRules, source: Entry) -> Components:
    """Read a custom set, which may take pictures and other details from the built-in set."""
    return rules.read_components(
        source, BuiltInSet(_built_in_components(rules), names_in_all_languages)
    )


def components_from_stored(rules: AnyRules, source: Stored) -> Components:
    """Build the components from `source`, the copy of the card set that a save holds."""
    built_in = _built_in_components(rules)
    return built_in if source == built_in.source else read_custom_set(rules, Entry(source))


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(4))


def start_new_game(settings: Mapping[str, object], position: object = None) -> AnyGame:
    """Start a game from the mode, players, options and optional seed in `settings`."""
    if settings.get("seed") is None:
        settings = {**settings, "seed": fresh_seed()}
    options = read_options(settings)
    components = load_components(rules_of(options.mode), settings.get(CUSTOM_SET_OPTION.name))
    return start_game(options, components, position)
