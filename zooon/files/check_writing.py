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

# The legal moves are listed only if there are no more than this.
MAX_LEGAL_LISTED = 40
# If a list would take at least this many characters on one line, each item gets its own line.
LONG_LIST_CHARACTERS = 70


def check_from(game: AnyGame, move_count: int | None) -> str:
    """Return a check, as TOML, for the game as it stood after its first `move_count` moves.

    If `move_count` is None, the check is for the game as it stands now.

    A position cannot describe the middle of a multi-step move. In that case the check starts from
    an earlier position, and the check's first steps play the moves in between.
    """
    if move_count is None:
        move_count = len(game.steps)
    move_count = Entry(move_count, "--move").integer_between(0, len(game.steps))
    position, moves_before_position, game_at_move_count = _latest_position(game, move_count)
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
    steps = [_inline_toml(str(step.move)) for step in game.steps[moves_before_position:move_count]]
    steps += _expectation_steps(game_at_move_count)
    lines = ["[[check]]", *_key_value_lines(check), "steps = ["]
    lines += [f"  {step}," for step in steps]
    if move_count < len(game.steps):
        played_next = game.steps[move_count].move
        lines.append(f"  # {_inline_toml(str(played_next))},")
    lines.append("]")
    if game.components.gameplay_key != load_components(game.rules).gameplay_key:
        lines += [
            "",
            f"[check.{CUSTOM_SET_OPTION.name}]",
            *_key_value_lines(game.components.source),
        ]
    return "\n".join(lines)


def _latest_position(game: AnyGame, move_count: int) -> tuple[dict[str, Stored], int, AnyGame]:
    """Find the latest position that can be written, at or before move number `move_count`.

    Returns the position, the number of moves made before it, and the game after `move_count` moves.
    """
    exact_position = game.rules.exact_position
    # Avoid replaying if the current state will do. A game saved under older rules may fail to
    # replay, but its current state is still usable.
    needs_no_replay = move_count == len(game.steps) and exact_position(game.state)
    replayed_games = [game] if needs_no_replay else game.replay()
    latest = None
    for past_game in replayed_games:
        if position := exact_position(past_game.state):
            latest = position, len(past_game.steps)
        if len(past_game.steps) == move_count and latest:
            return *latest, past_game
    raise ZooError(Message("This game was over before its first move."))


def _expectation_steps(game: AnyGame) -> Iterator[str]:
    """Yield steps that assert whose turn it is (or who won), the scores and the legal moves."""
    status = {"over": True, "winners": game.winners} if game.is_over else {"turn": game.turn}
    yield _inline_toml({**status, "scores": game.scores})
    legal = [str(move) for move in game.legal_moves()]
    if 0 < len(legal) <= MAX_LEGAL_LISTED:
        yield f"{{ legal = {_toml_value(legal, indent='  ')} }}"


def _key_value_lines(table: Mapping[str, Stored], path: str = "") -> Iterator[str]:
    """A line of `key = value` for each value in the table, with dotted keys for nested tables."""
    for key, value in table.items():
        if isinstance(value, Mapping) and value:
            yield from _key_value_lines(value, f"{path}{_toml_key(key)}.")
        else:
            yield f"{path}{_toml_key(key)} = {_toml_value(value)}"


def _toml_key(key: str) -> str:
    return key if re.fullmatch("[A-Za-z0-9_-]+", key) else _inline_toml(key)


def _toml_value(value: Stored, indent: str = "") -> str:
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
