"""Scripted rule checks: a position, then steps."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ..engine.core.errors import IllegalMove, UnknownMove, ZooError
from ..engine.core.game import AnyGame
from ..engine.core.message import Message, paragraph
from ..engine.core.options import OwnSet
from ..engine.core.rules import Comparison
from ..engine.core.schema import UNKNOWN_PLAYER, Entry, Section, located
from ..engine.core.text import fold, printable, quote
from ..engine.modes import OPTIONS
from .card_sets import open_game
from .disk import FilePath, file_errors, read_toml

_KEYS = ("name", "steps", "mode", "players", "seed", "position", *OPTIONS)
_OUTCOMES = ("turn", "scores", "over", "winners")


@dataclass(frozen=True)
class CheckResult:
    file: str
    name: str
    # The step, with what was expected and found. Empty if the check passed.
    message: str = ""

    @property
    def passed(self) -> bool:
        return not self.message

    def __str__(self) -> str:
        verdict = "passed" if self.passed else self.message
        return f"{printable(self.file)}: {printable(self.name)}: {verdict}"


class _Failure(Exception):
    """The game did not do what a check expects. A ZooError, by contrast, is a faulty file."""

    def __init__(self, message: Message, cause: ZooError | None = None) -> None:
        self.message = paragraph(message, cause.message if cause else None)


class Check(NamedTuple):
    file: Path
    name: str
    keys: Section

    def run(self) -> CheckResult:
        with file_errors(self.file), _within(Message("check {name}", name=quote(self.name))):
            failures = self._failures()
        return CheckResult(str(self.file), self.name, str(failures[0]) if failures else "")

    def _failures(self) -> list[Message]:
        given = {"seed": 0} | {key: self._argument(key, entry) for key, entry in self.keys}
        game = open_game(given, given.get("position"))
        steps = [Entry(step.value) for step in self.keys["steps"].items()]
        if all(isinstance(step.value, str) for step in steps):
            raise ZooError(Message("it expects nothing. Add a step such as {{ scores.Ann = 10 }}."))
        failures = []
        for number, step in enumerate(steps, 1):
            where = Message("step {number}", number=number)
            try:
                with _within(where):
                    _run_step(game, step)
            except _Failure as failure:
                # Later steps are still read, so that a failure cannot hide a faulty file.
                failures.append(located(where, failure.message).message)
        return failures

    def _argument(self, key: str, entry: Entry) -> object:
        is_file = isinstance(OPTIONS.get(key), OwnSet)
        return self.file.parent / entry.text().strip() if is_file else entry.value


@contextmanager
def _within(where: Message) -> Iterator[None]:
    try:
        yield
    except ZooError as error:
        raise located(where, error.message) from None


def read_checks(path: FilePath) -> list[Check]:
    """The checks of a file, or of every .toml file under a folder."""
    with file_errors(path) as place:
        if not place.is_dir():
            return _read_file(place)
        files = sorted(f for f in place.rglob("*") if f.suffix.lower() == ".toml" and f.is_file())
        if not files:
            raise ZooError(Message("this folder has no .toml files."))
    return [check for file in files for check in read_checks(file)]


def _read_file(file: Path) -> list[Check]:
    entries = Entry(read_toml(file)).section(("check",)).get("check", []).items()
    if not entries:
        raise ZooError(Message("it has no checks. Each one starts with [[check]]."))
    checks = [entry.section(_KEYS) for entry in entries]
    return [Check(file, keys["name"].text().strip(), keys) for keys in checks]


def run_checks(path: FilePath) -> list[CheckResult]:
    """One result for each check. A file that is itself at fault raises ZooError."""
    return [check.run() for check in read_checks(path)]


def _run_step(game: AnyGame, step: Entry) -> None:
    if isinstance(step.value, str):
        try:
            game.play(step.value)
        except ZooError as error:
            raise _Failure(
                Message("expected {move} to be played.", move=quote(step.value)), error
            ) from None
        return
    table = step.section(("refuse", "code", "legal", *_OUTCOMES, *game.rules.position_keys))
    if "code" in table and "refuse" not in table:
        raise ZooError(Message('"code" goes with "refuse".'))
    rows = _outcomes(game, table)
    position = {key: entry for key, entry in table if key in game.rules.position_keys}
    position.pop("turn", None)
    rows += game.rules.compare(game.state, Section(step, position))
    if "refuse" in table:
        _expect_refusal(game, table)
    if "legal" in table:
        rows.append(_legal(game, table["legal"]))
    if not rows and "refuse" not in table:
        raise ZooError(Message("it expects nothing."))
    for where, expected, found in rows:
        if expected != found:
            difference = Message("{where}: expected {expected}, found {found}", where=where)
            raise _Failure(difference.fill(expected=_show(expected), found=_show(found)))


def _outcomes(game: AnyGame, table: Section) -> list[Comparison]:
    rows = []
    if "turn" in table:
        names = (*game.players, "none", "")
        expected = table["turn"].choice(names, UNKNOWN_PLAYER)
        rows.append(Comparison("turn", expected if expected in game.players else None, game.turn))
    for seat, entry in table.by_seat("scores", game.players).items():
        rows.append(Comparison(entry.where, entry.integer(), game.scores[game.players[seat]]))
    if "over" in table:
        rows.append(Comparison("over", table["over"].flag(), game.is_over))
    if "winners" in table:
        winners = [item.choice(game.players, UNKNOWN_PLAYER) for item in table["winners"].items()]
        rows.append(Comparison("winners", sorted(winners), sorted(game.winners)))
    return rows


def _expect_refusal(game: AnyGame, table: Section) -> None:
    text = table["refuse"].text()
    code = fold(table["code"].text()) if "code" in table else None
    try:
        game.parse(text)
    except IllegalMove as refusal:
        if code in (None, refusal.code):
            return
        other = Message("expected the code {code}, found {found}:", found=quote(refusal.code))
        raise _Failure(other.fill(code=quote(code)), refusal) from None
    except UnknownMove as error:
        unread = Message("expected the rules to refuse {move}.", move=quote(text))
        raise _Failure(unread, error) from None
    legal = Message("expected {move} to be refused, found that it is legal", move=quote(text))
    raise _Failure(legal)


def _legal(game: AnyGame, listed: Entry) -> Comparison:
    moves = set()
    for text in [item.text() for item in listed.items()]:
        try:
            moves.add(str(game.parse(text)))
        except ZooError as error:
            raise _Failure(
                Message("expected {move} to be legal.", move=quote(text)), error
            ) from None
    return Comparison("legal", sorted(moves), sorted(map(str, game.legal_moves())))


def _show(value: object) -> str:
    return "none" if value is None else json.dumps(value, ensure_ascii=False)
