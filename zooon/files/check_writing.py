"""A moment of a real game, written as a check."""

import json
import re
from collections.abc import Iterator, Mapping

from ..engine.core.errors import ZooError
from ..engine.core.game import AnyGame
from ..engine.core.message import Message
from ..engine.core.options import Starter
from ..engine.core.schema import Entry, Stored
from ..engine.modes import OPTIONS, OWN_SET
from .card_sets import load_components

# The legal moves are listed only if there are no more than this.
MOST_LEGAL = 40
# A list of this many characters or more is written with a line for each item.
LONG_LIST = 70


def check_from(game: AnyGame, moves: int | None) -> str:
    """The TOML of a check for the game after so many moves, or after all of them for None.

    No position can be written while a move is under way. The check then starts from an earlier
    one, and its steps play on from there.
    """
    if moves is None:
        moves = len(game.steps)
    moves = Entry(moves, "--move").number(0, len(game.steps))
    position, since, moment = _way_to(game, moves)
    settings = {
        name: setting
        for name, setting in game.options.settings.items()
        if setting and not isinstance(OPTIONS[name], Starter)
    }
    check: dict[str, Stored] = {
        "name": str(Message("{mode}, move {number}", mode=game.options.mode, number=moves)),
        "mode": game.options.mode,
        "players": game.players,
        **settings,
        "position": position,
    }
    steps = [_inline(str(step.move)) for step in game.steps[since:moves]]
    steps += _expected(moment)
    lines = ["[[check]]", *_pairs(check), "steps = ["]
    lines += [f"  {step}," for step in steps]
    if moves < len(game.steps):
        played_next = game.steps[moves].move
        lines.append(f"  # {_inline(str(played_next))},")
    lines.append("]")
    if game.components.gameplay_key != load_components(game.rules).gameplay_key:
        lines += ["", f"[check.{OWN_SET.name}]", *_pairs(game.components.source)]
    return "\n".join(lines)


def _way_to(game: AnyGame, moves: int) -> tuple[dict[str, Stored], int, AnyGame]:
    """The last position that can be written, the moves made by then, and the game after `moves`."""
    exact_position = game.rules.exact_position
    # A game under rules that have since changed cannot be replayed, but has its last moment.
    needs_no_replay = moves == len(game.steps) and exact_position(game.state)
    moments = [game] if needs_no_replay else game.replay()
    latest = None
    for moment in moments:
        if position := exact_position(moment.state):
            latest = position, len(moment.steps)
        if len(moment.steps) == moves and latest:
            return *latest, moment
    raise ZooError(Message("This game was over before its first move."))


def _expected(game: AnyGame) -> Iterator[str]:
    """The steps that expect what the game has now: the turn or winners, scores and legal moves."""
    now = {"over": True, "winners": game.winners} if game.is_over else {"turn": game.turn}
    yield _inline({**now, "scores": game.scores})
    legal = [str(move) for move in game.legal_moves()]
    if 0 < len(legal) <= MOST_LEGAL:
        yield f"{{ legal = {_value(legal, indent='  ')} }}"


def _pairs(table: Mapping[str, Stored], path: str = "") -> Iterator[str]:
    """A line of `key = value` for each value in the table, with dotted keys for nested tables."""
    for key, value in table.items():
        if isinstance(value, Mapping) and value:
            yield from _pairs(value, f"{path}{_key(key)}.")
        else:
            yield f"{path}{_key(key)} = {_value(value)}"


def _key(key: str) -> str:
    return key if re.fullmatch("[A-Za-z0-9_-]+", key) else _inline(key)


def _value(value: Stored, indent: str = "") -> str:
    """The value as TOML. A long list has a line for each item."""
    text = _inline(value)
    if len(text) < LONG_LIST or not isinstance(value, list | tuple):
        return text
    return "".join(["[\n", *(f"{indent}  {_inline(item)},\n" for item in value), f"{indent}]"])


def _inline(value: Stored) -> str:
    """The value as TOML, on one line."""
    if isinstance(value, Mapping):
        pairs = ", ".join(f"{_key(key)} = {_inline(item)}" for key, item in value.items())
        return f"{{ {pairs} }}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_inline, value))}]"
    return json.dumps(value, ensure_ascii=False)
