"""Generating a rule check from a point in a real game, for `zooon check --from`."""

import json
import re
from collections.abc import Iterator, Mapping

from ..engine.core.errors import ZooError
from ..engine.core.game import AnyGame
from ..engine.core.message import Message
from ..engine.core.options import FirstPlayerOption
from ..engine.core.schema import Entry, Stored
from ..engine.modes import CUSTOM_SET_OPTION, OPTIONS
from .card_sets import load_components

MAX_LEGAL_MOVES_LISTED = 40
# A list of this many characters or more is written with one item per line.
LONG_LIST_CHARACTERS = 70


def rule_check_as_toml(game: AnyGame, move_count: int | None) -> str:
    """Return a check, as TOML, for the game after `move_count` moves. None means all its moves.

    A position cannot describe the middle of a multi-step move. The check then starts from an
    earlier position, and replays the moves from there.
    """
    if move_count is None:
        move_count = len(game.steps)
    move_count = Entry(move_count, "--move").integer_between(0, len(game.steps))
    position, move_count_at_position, game_at_requested_move = _latest_position(game, move_count)
    settings = {
        name: setting
        for name, setting in game.options.settings.items()
        if setting and not isinstance(OPTIONS[name], FirstPlayerOption)
    }
    check: dict[str, Stored] = {
        "name": str(Message("{mode}, move {number}", mode=game.options.mode, number=move_count)),
        "mode": game.options.mode,
        "players": game.players,
        **settings,
        "position": position,
    }
    check_steps = [
        _inline_toml(str(step.move)) for step in game.steps[move_count_at_position:move_count]
    ]
    check_steps += _expectation_steps(game_at_requested_move)
    lines = ["[[check]]", *_key_value_lines(check), "steps = ["]
    lines += [f"  {step}," for step in check_steps]
    if move_count < len(game.steps):
        next_move = game.steps[move_count].move
        lines.append(f"  # {_inline_toml(str(next_move))},")
    lines.append("]")
    built_in_components = load_components(game.rules)
    if game.components.gameplay_key != built_in_components.gameplay_key:
        lines += [
            "",
            f"[check.{CUSTOM_SET_OPTION.name}]",
            *_key_value_lines(game.components.source),
        ]
    return "\n".join(lines)


def _latest_position(game: AnyGame, move_count: int) -> tuple[dict[str, Stored], int, AnyGame]:
    """Find the latest state, up to move number `move_count`, that a position can describe.

    Returns the position, the number of moves made before it, and the game after `move_count` moves.
    """
    rules = game.rules
    # A game saved under older rules may fail to replay, so replay only when necessary.
    can_use_current_state = move_count == len(game.steps) and rules.resumable_position_or_none(
        game.state
    )
    game_history = [game] if can_use_current_state else game.replay()
    latest_found = None
    for past_game in game_history:
        if position := rules.resumable_position_or_none(past_game.state):
            latest_found = position, len(past_game.steps)
        if len(past_game.steps) == move_count and latest_found:
            return *latest_found, past_game
    raise ZooError(Message("This game was over before its first move."))


def _expectation_steps(game: AnyGame) -> Iterator[str]:
    """Yield the steps of a check that assert the game's status, scores and legal moves."""
    status = {"over": True, "winners": game.winners} if game.is_over else {"turn": game.turn}
    yield _inline_toml({**status, "scores": game.scores})
    legal_moves = [str(move) for move in game.legal_moves()]
    if 0 < len(legal_moves) <= MAX_LEGAL_MOVES_LISTED:
        yield f"{{ legal = {_wrapped_toml(legal_moves, indent='  ')} }}"


def _key_value_lines(table: Mapping[str, Stored], key_prefix: str = "") -> Iterator[str]:
    """A line of `key = value` for each value in the table, with dotted keys for nested tables."""
    for key, value in table.items():
        if isinstance(value, Mapping) and value:
            yield from _key_value_lines(value, f"{key_prefix}{_toml_key(key)}.")
        else:
            yield f"{key_prefix}{_toml_key(key)} = {_wrapped_toml(value)}"


def _toml_key(key: str) -> str:
    needs_quotes = not re.fullmatch("[A-Za-z0-9_-]+", key)
    return _inline_toml(key) if needs_quotes else key


def _wrapped_toml(value: Stored, indent: str = "") -> str:
    """The value as TOML. A long list has a line for each item."""
    text = _inline_toml(value)
    if len(text) < LONG_LIST_CHARACTERS or not isinstance(value, list | tuple):
        return text
    return "".join(["[\n", *(f"{indent}  {_inline_toml(item)},\n" for item in value), f"{indent}]"])


def _inline_toml(value: Stored) -> str:
    """The value as TOML, on one line."""
    if isinstance(value, Mapping):
        pairs = ", ".join(f"{_toml_key(key)} = {_inline_toml(item)}" for key, item in value.items())
        return f"{{ {pairs} }}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_inline_toml, value))}]"
    return json.dumps(value, ensure_ascii=False)
