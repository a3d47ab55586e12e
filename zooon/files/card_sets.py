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
from ..engine.core.schema import Entry, Stored, located
from ..engine.core.text import printable
from ..engine.modes import OWN_SET, read_options, rules_of, start_game
from .catalogues import names_of
from .disk import file_errors, parse_toml, read_toml, shipped, toml_text
from .toml_lines import Lines

# Of a set, without its comments. The most cards that a set may have take a third of this.
MOST_CHARACTERS = 2_000_000


def load_components(rules: AnyRules, path: object = None) -> Components:
    if path is None:
        return _usual(rules)
    with file_errors(path) as file:
        text = toml_text(file)
        lines = (line for line in map(str.strip, text.split("\n")) if not line.startswith("#"))
        if sum(map(len, lines)) > MOST_CHARACTERS:
            too_long = Message("it is too long for a card set: over {limit:,} characters.")
            raise ZooError(too_long.fill(limit=MOST_CHARACTERS))
        try:
            return read_own_set(rules, Entry(parse_toml(text)))
        except EntryErrors as mistakes:
            found = _with_lines(mistakes, text)
    raise ZooError(in_lines(located(printable(str(path)), each).message for each in found))


def _with_lines(mistakes: EntryErrors, text: str) -> list[Message]:
    lines, told = Lines(text), []
    for mistake in sorted(mistakes.found, key=lambda mistake: lines.of(mistake.keys) or 0):
        line = lines.of(mistake.keys)
        where = Message("line {number}", number=line) if line else ""
        told.append(located(where, mistake.message).message)
    return told


def validate(rules: AnyRules, path: object) -> list[Message]:
    """What a valid set cannot be used for. One that is of no use at all is not valid."""
    components = load_components(rules, path)
    tried = [each for mode in rules.modes for each in _trials(mode, components)]
    limits = [
        Message("Not for {game}. {problem}", game=game, problem=problem)
        for game, problem in tried
        if problem
    ]
    if len(limits) == len(tried):
        verdict = Message("no game can be played with this set.")
        raise ZooError(in_lines([located(printable(str(path)), verdict).message, *limits]))
    return limits


def _trials(mode: Mode, components: Components) -> Iterator[tuple[Message, Message | None]]:
    """Each level, or each number of players up to the first that is too many."""

    def problem(players: int, **settings: object) -> Message | None:
        names = [*"ABCDEFGH"[:players]]
        try:
            start_game(read_options({"mode": mode.name, "players": names, **settings}), components)
        except ZooError as error:
            return error.message
        return None

    name = Word(mode.name)
    if ladder := mode.ladder(mode.players[0]):
        problems = {rung: problem(1, **{ladder.name: rung}) for rung in ladder.rungs}
        for _text, alike in groupby(problems, key=lambda rung: str(problems[rung])):
            rungs = list(alike)
            levels = all_of(map(Word, rungs))
            yield with_note(name, levels), problems[rungs[0]]
        return
    for players in mode.players:
        game = Message("{mode} with {number} or more players", mode=name, number=players)
        refusal = problem(players)
        yield series([name]) if players == mode.players[0] else game, refusal
        if refusal:
            return


@cache
def _usual(rules: AnyRules) -> Components:
    with file_errors(shipped("data", rules.components_file)) as file:
        return rules.read_components(Entry(read_toml(file)), None)


def read_own_set(rules: AnyRules, source: Entry) -> Components:
    return rules.read_components(source, Originals(_usual(rules), names_of))


def components_from(rules: AnyRules, source: Stored) -> Components:
    """The set that a save carries."""
    usual = _usual(rules)
    return usual if source == usual.source else read_own_set(rules, Entry(source))


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(4))


def open_game(given: Mapping[str, object], position: object = None) -> AnyGame:
    """A new game, from its mode, players, seed and options."""
    if given.get("seed") is None:
        given = {**given, "seed": fresh_seed()}
    options = read_options(given)
    return start_game(
        options, load_components(rules_of(options.mode), given.get(OWN_SET.name)), position
    )
