"""What a seeded game looks like from outside, move by move. It uses the released API alone.

`python -m tests.recording` writes fixtures/recorded/games.json.xz. That file was written by the
first release, and holds every later one to it, so it is never written again.
"""

import hashlib
import json
import lzma
import random
from pathlib import Path

import zooon
from tests.playing import NEW_YORK, ZOO_ON, lively_move, start, table_id

RECORDED = Path(__file__).parent / "fixtures/recorded/games.json.xz"


def digest(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:8]


def as_first_released(game):
    """The position, without the keys that have since been added to say more of its moment."""
    return {
        key: it for key, it in game.position().items() if key not in game.rules.extra_position_keys
    }


def as_rows(events):
    return [[event.kind, event.seat, event.details] for event in events]


def answer(game, text):
    """The move that the text means, or the way in which it is refused."""
    try:
        return str(game.parse(text))
    except zooon.IllegalMove as refusal:
        return f"refused: {refusal.code}"
    except zooon.AmbiguousMove as error:
        return f"ambiguous: {digest([str(move) for move in error.moves])}"
    except zooon.UnknownMove:
        return "unknown"


def observe(game, tried, move):
    """Try the texts, then play the move."""
    return {
        "legal": digest([str(legal) for legal in game.legal_moves()]),
        "tried": {text: answer(game, text) for text in tried},
        "move": move,
        "events": as_rows(game.play(move)),
        "position": digest(as_first_released(game)),
    }


def ending(game):
    readers = [None, *game.players]
    return {
        "scores": game.scores,
        "winners": game.winners,
        "position": game.position(),
        "seen": [digest(as_rows(game.view(reader).events)) for reader in readers],
    }


def near_misses(game, met, rng):
    """Moves of other moments, and moves of this one with a word changed or left out."""
    legal = game.legal_moves()
    met += [str(move) for move in rng.sample(legal, min(len(legal), 3))]
    texts = rng.sample(met, min(len(met), 2))
    for move in (lively_move(game, rng), lively_move(game, rng), rng.choice(legal)):
        words = str(move).split()
        at = rng.randrange(len(words))
        other = rng.choice(met).split()
        words[at : at + 1] = rng.choice([other[at : at + 1], other[-1:], []])
        texts.append(" ".join(words))
    return texts


def record(table, seed):
    game, rng, met, steps = start(table, seed), random.Random(seed), [], []
    while not game.is_over:
        steps.append(observe(game, near_misses(game, met, rng), str(lively_move(game, rng))))
    return {"seed": seed, "steps": steps, "end": ending(game)}


if __name__ == "__main__":
    games = {table_id(table): record(table, 100 + n) for n, table in enumerate(ZOO_ON + NEW_YORK)}
    RECORDED.write_bytes(lzma.compress(json.dumps(games).encode()))
