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

MOST_LEGAL, WIDTH = 40, 100


def check_from(game: AnyGame, moves: int | None) -> str:
    """After so many moves, or all. Where one is under way, steps lead from before it."""
    moves = Entry(len(game.steps) if moves is None else moves, "--move").number(0, len(game.steps))
    position, since, moment = _way_to(game, moves)
    settings = game.options.settings.items()
    check: dict[str, Stored] = {
        "name": str(Message("{mode}, move {number}", mode=game.options.mode, number=moves)),
        "mode": game.options.mode,
        "players": game.players,
        **{key: it for key, it in settings if it and not isinstance(OPTIONS[key], Starter)},
    }
    steps = [_inline(str(step.move)) for step in game.steps[since:moves]] + [*_expected(moment)]
    played = [f"  # {_inline(str(step.move))}," for step in game.steps[moves : moves + 1]]
    lines = ["[[check]]", *_pairs(check | {"position": position})]
    lines += ["steps = [", *(f"  {step}," for step in steps), *played, "]"]
    if game.components.essence != load_components(game.rules).essence:
        lines += ["", f"[check.{OWN_SET.name}]", *_pairs(game.components.source)]
    return "\n".join(lines)


def _way_to(game: AnyGame, moves: int) -> tuple[dict[str, Stored], int, AnyGame]:
    """The last position that can be written, the moves made by then, and the game as wanted."""
    exactly, found = game.rules.exact_position, None
    # A game under rules that have since changed cannot be replayed, but has its last moment.
    for past in [game] if moves == len(game.steps) and exactly(game.state) else game.replay():
        if position := exactly(past.state):
            found = position, len(past.steps)
        if len(past.steps) == moves and found:
            return *found, past
    raise ZooError(Message("This game was over before its first move."))


def _expected(game: AnyGame) -> Iterator[str]:
    now = {"over": True, "winners": game.winners} if game.is_over else {"turn": game.turn}
    yield _inline({**now, "scores": game.scores})
    if 0 < len(legal := [*map(str, game.legal_moves())]) <= MOST_LEGAL:
        yield f"{{ legal = {_value(legal, indent='  ')} }}"


def _pairs(table: Mapping[str, Stored], path: str = "") -> Iterator[str]:
    for key, value in table.items():
        if isinstance(value, Mapping) and value:
            yield from _pairs(value, f"{path}{_key(key)}.")
        else:
            yield f"{path}{_key(key)} = {_value(value)}"


def _key(key: str) -> str:
    return key if re.fullmatch("[A-Za-z0-9_-]+", key) else _inline(key)


def _value(value: Stored, indent: str = "") -> str:
    """A long list has a line for each item."""
    if len(text := _inline(value)) < WIDTH - 30 or not isinstance(value, list | tuple):
        return text
    return "".join(["[\n", *(f"{indent}  {_inline(item)},\n" for item in value), f"{indent}]"])


def _inline(value: Stored) -> str:
    if isinstance(value, Mapping):
        return f"{{ {', '.join(f'{_key(key)} = {_inline(it)}' for key, it in value.items())} }}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_inline, value))}]"
    return json.dumps(value, ensure_ascii=False)
