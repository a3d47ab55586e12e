"""Scripted rule checks: a position, then steps."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..engine.core.errors import IllegalMove, UnknownMove, ZooError
from ..engine.core.game import Game
from ..engine.core.schema import Entry, Table
from ..engine.core.text import fold, printable, quote
from .card_sets import open_game
from .disk import FilePath, naming, read_toml

_OPTIONS = ("mode", "players", "teams", "level", "short", "board", "seed", "first", "position")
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


@dataclass(frozen=True)
class Check:
    file: Path
    name: str
    table: Table

    def run(self) -> CheckResult:
        with naming(self.file):
            try:
                message = self._first_failure()
            except ZooError as error:
                raise ZooError(f"check {quote(self.name)}: {error}") from None
        return CheckResult(str(self.file), self.name, message)

    def _first_failure(self) -> str:
        given = {"seed": 0} | {key: entry.value for key, entry in self.table if key in _OPTIONS}
        if "cards" in self.table:
            given["cards"] = self.file.parent / self.table["cards"].text().strip()
        game = open_game(given)
        steps = [Entry(step.value) for step in self.table["steps"].items()]
        if all(isinstance(step.value, str) for step in steps):
            raise ZooError("it expects nothing. Add a step such as { scores.Ann = 10 }.")
        failures = []
        for number, step in enumerate(steps, 1):
            try:
                _run_step(game, step)
            except _Failure as failure:
                # Later steps are still read, so that a failure cannot hide a faulty file.
                failures.append(f"step {number}: {failure}")
            except ZooError as error:
                raise ZooError(f"step {number}: {error}") from None
        return failures[0] if failures else ""


def read_checks(path: FilePath) -> list[Check]:
    """The checks of a file, or of every .toml file under a folder."""
    with naming(path) as place:
        if not place.is_dir():
            return _read_file(place)
        files = sorted(f for f in place.rglob("*") if f.suffix.lower() == ".toml" and f.is_file())
        if not files:
            raise ZooError("this folder has no .toml files.")
    return [check for file in files for check in read_checks(file)]


def _read_file(file: Path) -> list[Check]:
    entries = Entry(read_toml(file)).table(("check",)).get("check", []).items()
    if not entries:
        raise ZooError("it has no checks. Each one starts with [[check]].")
    keys = ("name", "steps", "cards", *_OPTIONS)
    return [Check(file, e.table(keys)["name"].text().strip(), e.table(keys)) for e in entries]


def run_checks(path: FilePath) -> list[CheckResult]:
    """One result for each check. A file that is itself at fault raises ZooError."""
    return [check.run() for check in read_checks(path)]


def _run_step(game: Game[Any], step: Entry) -> None:
    if isinstance(step.value, str):
        try:
            game.play(step.value)
        except ZooError as error:
            raise _Failure(f"expected {quote(step.value)} to be played. {error}") from None
        return
    table = step.table(("refuse", "code", "legal", *_OUTCOMES, *game.rules.position_keys))
    if "code" in table and "refuse" not in table:
        raise ZooError('"code" goes with "refuse".')
    rows = _outcomes(game, table)
    position = {key: entry for key, entry in table if key in game.rules.position_keys}
    position.pop("turn", None)
    rows += game.rules.compare(game.state, Table(step, position))
    if "refuse" in table:
        _expect_refusal(game, table)
    if "legal" in table:
        rows.append(_legal(game, table["legal"]))
    if not rows and "refuse" not in table:
        raise ZooError("it expects nothing.")
    for where, expected, found in rows:
        if expected != found:
            raise _Failure(f"{where}: expected {_show(expected)}, found {_show(found)}")


def _outcomes(game: Game[Any], table: Table) -> list[tuple[str, object, object]]:
    rows: list[tuple[str, object, object]] = []
    if "turn" in table:
        names = (*game.players, "none", "")
        expected = table["turn"].choice(names, "player")
        rows.append(("turn", expected if expected in game.players else None, game.turn))
    for seat, entry in table.by_seat("scores", game.players).items():
        rows.append((entry.where, entry.integer(), game.scores[game.players[seat]]))
    if "over" in table:
        rows.append(("over", table["over"].flag(), game.is_over))
    if "winners" in table:
        winners = [item.choice(game.players, "player") for item in table["winners"].items()]
        rows.append(("winners", sorted(winners), sorted(game.winners)))
    return rows


def _expect_refusal(game: Game[Any], table: Table) -> None:
    text = table["refuse"].text()
    code = fold(table["code"].text()) if "code" in table else None
    try:
        game.parse(text)
    except IllegalMove as refusal:
        if code in (None, refusal.code):
            return
        found = f"{quote(refusal.code)}: {refusal}"
        raise _Failure(f"expected the code {quote(code)}, found {found}") from None
    except UnknownMove as error:
        raise _Failure(f"expected the rules to refuse {quote(text)}. {error}") from None
    raise _Failure(f"expected {quote(text)} to be refused, found that it is legal")


def _legal(game: Game[Any], listed: Entry) -> tuple[str, object, object]:
    moves = set()
    for text in [item.text() for item in listed.items()]:
        try:
            moves.add(str(game.parse(text)))
        except ZooError as error:
            raise _Failure(f"expected {quote(text)} to be legal. {error}") from None
    return "legal", sorted(moves), sorted(map(str, game.legal_moves()))


def _show(value: object) -> str:
    return "none" if value is None else json.dumps(value, ensure_ascii=False)
