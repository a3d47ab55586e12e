"""Runs one rule check, which has a position and a list of `steps`.

In this module a step is an item of that list: a move to play, or a section of expectations.
"""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from ..engine.core.errors import IllegalMove, UnknownMove, ZooError
from ..engine.core.game import AnyGame, AnyView
from ..engine.core.message import Message, paragraph
from ..engine.core.rules import AnyRules, Comparison, Components
from ..engine.core.schema import UNKNOWN_PLAYER, Entry, EntryError, KeyPath, Section, located_error
from ..engine.core.text import quote
from ..engine.modes import CUSTOM_SET_OPTION, OPTIONS, read_options, rules_of, start_game
from .card_sets import load_components, read_custom_set
from .check_events import compare_events

_CHECK_KEYS = ("name", "steps", "mode", "players", "seed", "position", *OPTIONS)
_STEP_KEYS = ("refuse", "code", "legal", "events", "turn", "scores", "over", "winners")


class Failure(NamedTuple):
    """A step whose expectation was not met. A malformed check raises EntryError instead."""

    # The sequence of keys that leads from the top of the file to the step.
    key_path: KeyPath
    message: Message
    # The decider's view at the failing step, or the first player's view if the game is over.
    view: AnyView


class _StepFailed(Exception):
    """Raised when a step's expectation is not met. `run_check` converts it to a Failure."""

    def __init__(self, message: Message, cause: ZooError | None = None) -> None:
        self.message = paragraph(message, cause.message if cause else None)


def run_check(entry: Entry, folder: Path) -> Failure | None:
    """Return the check's first failure, or None. Its file names are relative to `folder`."""
    check = entry.section(_CHECK_KEYS)
    # Only for validation: this raises if the name is missing or is not text.
    check["name"].text()
    game = game_described_by(check, folder)
    steps = check["steps"].list_entries()
    has_only_moves = all(isinstance(step.value, str) for step in steps)
    if has_only_moves:
        raise check["steps"].error(
            Message("it expects nothing. Add a step such as {{ scores.Ann = 10 }}.")
        )
    failures = []
    for number, step in enumerate(steps, 1):
        step_label = Message("step {number}", number=number)
        try:
            # Blank the step's location, because errors get `step_label` as their prefix instead.
            _run_step(game, step._replace(where=""))
        except _StepFailed as failure:
            # Continue with the later steps, so that a malformed one is still reported.
            view = game.view(game.turn or game.players[0])
            failures.append(
                Failure(step.key_path, located_error(step_label, failure.message).message, view)
            )
        except ZooError as error:
            key_path = error.key_path if isinstance(error, EntryError) else step.key_path
            raise Entry(value=None, key_path=key_path).error(
                located_error(step_label, error.message).message
            ) from None
    return failures[0] if failures else None


def game_described_by(check: Section, folder: Path, seed: int = 0) -> AnyGame:
    """Start the game that a check or puzzle describes. `seed` applies if the file gives none."""
    value_by_key = {"seed": seed} | {key: entry.value for key, entry in check}
    try:
        options = read_options(value_by_key)
    except EntryError as error:
        raise _with_full_key_path(error, check) from None
    components = _components_for_check(rules_of(options.mode), check, folder)
    try:
        return start_game(options, components, value_by_key.get("position"))
    except EntryError as error:
        raise _with_full_key_path(error, check) from None


def _with_full_key_path(error: EntryError, check: Section) -> EntryError:
    """Extend `error.key_path` so that the keys lead from the top of the file to the faulty value.

    The engine's path starts inside the check, but an error's line is looked up by the full path.
    """
    first_key, *inner_keys = error.key_path or ("",)
    first_entry = check.get(str(first_key), default=None)  # A missing key gives an Entry too.
    error.key_path = (*first_entry.key_path, *inner_keys)
    return error


def _components_for_check(rules: AnyRules, check: Section, folder: Path) -> Components:
    if CUSTOM_SET_OPTION.name not in check:
        return load_components(rules)
    entry = check[CUSTOM_SET_OPTION.name]
    if isinstance(entry.value, Mapping):
        return read_custom_set(rules, entry)
    path = folder / entry.text().strip()
    try:
        return load_components(rules, path)
    except ZooError as error:
        raise entry.error(error.message) from None


def _run_step(game: AnyGame, step: Entry) -> None:
    if isinstance(step.value, str):
        try:
            game.play(step.value)
        except ZooError as error:
            raise _StepFailed(
                Message("expected {move} to be played.", move=quote(step.value)), error
            ) from None
        return
    expectations = step.section(
        (*_STEP_KEYS, *game.rules.main_position_keys, *game.rules.extra_position_keys)
    )
    if "code" in expectations and "refuse" not in expectations:
        raise ZooError(Message('"code" goes with "refuse".'))
    comparisons = _compare_status(game, expectations)
    comparisons += _compare_position(game, expectations)
    if "refuse" in expectations:
        _expect_refusal(game, expectations)
    if "legal" in expectations:
        comparisons.append(_compare_legal(game, expectations["legal"]))
    if "events" in expectations:
        comparisons.append(compare_events(game, expectations["events"]))
    if not comparisons and "refuse" not in expectations:
        raise ZooError(Message("it expects nothing."))
    for where, expected, found in comparisons:
        if expected != found:
            difference = Message("{where}: expected {expected}, found {found}", where=where)
            raise _StepFailed(
                difference.fill(expected=_value_text(expected), found=_value_text(found))
            )


def _compare_status(game: AnyGame, expectations: Section) -> list[Comparison]:
    comparisons = []
    if "turn" in expectations:
        names_for_nobody = ("none", "")
        expected = expectations["turn"].known_name(
            (*game.players, *names_for_nobody), UNKNOWN_PLAYER
        )
        comparisons.append(
            Comparison("turn", expected if expected in game.players else None, game.turn)
        )
    for seat, entry in expectations.entries_by_seat("scores", game.players).items():
        comparisons.append(
            Comparison(entry.where, entry.integer(), game.scores[game.players[seat]])
        )
    if "over" in expectations:
        comparisons.append(Comparison("over", expectations["over"].flag(), game.is_over))
    if "winners" in expectations:
        winners = [
            item.known_name(game.players, UNKNOWN_PLAYER)
            for item in expectations["winners"].list_entries()
        ]
        comparisons.append(Comparison("winners", sorted(winners), sorted(game.winners)))
    return comparisons


def _compare_position(game: AnyGame, expectations: Section) -> list[Comparison]:
    """Compare the position that the step expects with the game's.

    The main keys, such as `hands`, describe the table. The extra keys, such as `round`, say how
    far the game has got. The key `turn` is left out, because `_compare_status` compares it.
    """
    position = {key: entry for key, entry in expectations if key in game.rules.main_position_keys}
    position.pop("turn", None)
    comparisons = game.rules.compare(game.state, Section(expectations.entry, position))
    for key, entry in expectations:
        if key in game.rules.extra_position_keys:
            # `game.position()` lacks some extra keys, so prefer the resumable position. That is
            # None during a Refresh and after the game.
            actual_position = game.rules.resumable_position_or_none(game.state) or game.position()
            actual_values = actual_position | {"round": game.state.round}
            comparisons.append(Comparison(key, entry.value, actual_values.get(key)))
    return comparisons


def _expect_refusal(game: AnyGame, expectations: Section) -> None:
    move_text = expectations["refuse"].text()
    unknown_code = Message("unknown code {word}.")
    expected_code = (
        expectations["code"].known_name(game.rules.refusal_codes, unknown_code)
        if "code" in expectations
        else None
    )
    try:
        game.parse(move_text)
    except IllegalMove as refusal:
        if expected_code is None or expected_code == refusal.code:
            return
        wrong_code = Message("expected the code {code}, found {found}:", found=quote(refusal.code))
        raise _StepFailed(wrong_code.fill(code=quote(expected_code)), refusal) from None
    except UnknownMove as error:
        not_understood = Message("expected the rules to refuse {move}.", move=quote(move_text))
        raise _StepFailed(not_understood, error) from None
    not_refused = Message(
        "expected {move} to be refused, found that it is legal", move=quote(move_text)
    )
    raise _StepFailed(not_refused)


def _compare_legal(game: AnyGame, legal_entry: Entry) -> Comparison:
    expected_moves = set()
    for move_text in [item.text() for item in legal_entry.list_entries()]:
        try:
            expected_moves.add(str(game.parse(move_text)))
        except ZooError as error:
            raise _StepFailed(
                Message("expected {move} to be legal.", move=quote(move_text)), error
            ) from None
    return Comparison("legal", sorted(expected_moves), sorted(map(str, game.legal_moves())))


def _value_text(value: object) -> str:
    return "none" if value is None else json.dumps(value, ensure_ascii=False, default=str)
