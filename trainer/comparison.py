"""Checks that the C++ and the Python give the same successors and log odds for each state.

A successor is a state that a legal move leads to. `trace_game` collects the Python's results in a
`Trace`, and `differences` checks the C++ against a trace, which may have been recorded earlier.
"""

import ctypes
import hashlib
import math
import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import numpy as np

import zooon
from zooon.bots.zoo_on.appraiser import Appraiser
from zooon.bots.zoo_on.columns import CERTAIN
from zooon.bots.zoo_on.knowledge import Knowledge, knowledge_of
from zooon.bots.zoo_on.net import net_for
from zooon.engine.zoo_on import RULES
from zooon.engine.zoo_on.moves import Play
from zooon.engine.zoo_on.state import State

from .compiled import Encoder, as_array
from .game_kinds import GameKind
from .learning import Weights

# With this seed, every boost is played in at least one of the traced games. A test checks that the
# recorded traces include every boost.
SEED = 4
# Every third state is compared. So is every state in which a boost is played or is pending.
_STRIDE = 3
_CHANCE_TO_PLAY_A_CARD = 0.85
# The C++ and the Python add up floats in different orders.
_TOLERANCE = 1e-3
# The number of integers in the buffer. It is enough for all the successors of any state.
_BUFFER_LENGTH = 1 << 19


@dataclass
class Decision:
    """A state, and its successors according to the Python engine."""

    # The number of moves that were played before this state.
    moves_made: int
    # The move that was played from this state.
    played: str
    state: list[int]
    successors_digest: str
    # Maps each successor to the move that leads to it. To save space, a recording omits it.
    moves: dict[bytes, str] = field(default_factory=dict)


@dataclass
class Evaluation:
    """A state as one seat sees it, and the bot's log odds that this seat wins."""

    moves_made: int
    seat: int
    state: list[int]
    unseen: list[int]
    odds: float


@dataclass
class Trace:
    """The Python's results for one game. The setup and the states are encoded as integers."""

    # The kind of game that was played, as the text of its `GameKind`.
    table: str
    is_solo: bool
    setup: list[int]
    decisions: list[Decision]
    evaluations: list[Evaluation]


def trace_game(game_kind: GameKind) -> Trace:
    """Play a seeded game on the engine, and collect the results that the C++ must match."""
    game = game_kind.new_game(SEED)
    rng = random.Random(SEED)
    encoder = Encoder(game.state.setup)
    trace = Trace(str(game_kind), game_kind.mode == "solo", encoder.encode_setup(), [], [])
    while not game.is_over:
        state = game.state
        moves_made = len(game.steps)
        move = _random_move(game, rng)
        is_sampled = moves_made % _STRIDE == 0
        if is_sampled or state.pending or _plays_boost(state, move):
            move_by_successor = _engine_successors(encoder, state)
            digest = _digest(move_by_successor.keys())
            encoded = encoder.encode_state(state)
            trace.decisions.append(
                Decision(moves_made, str(move), encoded, digest, move_by_successor)
            )
        if is_sampled:
            evaluation = _evaluate(encoder, moves_made, knowledge_of(game.view(game.turn)))
            # The Python rates a state as a certain win if the hand has a winning card. The C++
            # does not look for such a card, so these states are not compared.
            if evaluation.odds < CERTAIN:
                trace.evaluations.append(evaluation)
        game.play(move)
    for seat in range(game_kind.players):
        final = game.state.copy()
        final.seat = seat
        trace.evaluations.append(_evaluate(encoder, len(game.steps), Knowledge(final, {})))
    return trace


def _plays_boost(state: State, move: zooon.Move) -> bool:
    return isinstance(move, Play) and state.card(move.card).boost


def _random_move(game: zooon.ZooOnGame, rng: random.Random) -> zooon.Move:
    """Pick a move, favouring card plays and boosts, to keep the game short and test every rule."""
    moves = game.legal_moves()
    plays = [move for move in moves if isinstance(move, Play)]
    boosts = [move for move in plays if _plays_boost(game.state, move)]
    verb = rng.choice(sorted({move.verb for move in moves}))
    if plays and rng.random() < _CHANCE_TO_PLAY_A_CARD:
        return rng.choice(boosts or plays)
    return rng.choice([move for move in moves if move.verb == verb])


def _engine_successors(encoder: Encoder, state: State) -> dict[bytes, str]:
    """Map each successor, encoded as in library.cpp, to the move that leads to it."""
    move_by_successor = {}
    for move in RULES.legal_moves(state):
        after = state.copy()
        RULES.apply(after, move)
        winners = RULES.winners(after) if after.phase == "over" else []
        has_won = [int(zoo in winners) for zoo in range(state.setup.zoo_count)]
        successor = as_array(has_won + encoder.encode_state(after)).tobytes()
        move_by_successor[successor] = str(move)
    return move_by_successor


def _evaluate(encoder: Encoder, moves_made: int, knowledge: Knowledge) -> Evaluation:
    seen, unseen = knowledge
    [odds] = Appraiser(knowledge).odds([seen])
    state = encoder.encode_state(seen)
    return Evaluation(moves_made, seen.seat, state, encoder.encode_unseen(unseen), round(odds, 4))


def _digest(successors: Iterable[bytes]) -> str:
    return hashlib.blake2b(b"".join(sorted(successors)), digest_size=4).hexdigest()


def differences(library: ctypes.CDLL, trace: Trace) -> Iterator[str]:
    """Yield a sentence for each state of the trace for which the C++ gives a different result."""

    def location(moves_made: int) -> str:
        return f"At the table '{trace.table}', after {moves_made} moves"

    for decision in trace.decisions:
        successors = _compiled_successors(library, trace.setup + decision.state)
        if _digest(successors) != decision.successors_digest:
            yield f"{location(decision.moves_made)}: {_describe_difference(decision, successors)}"
    weights = shipped_weights(trace.is_solo)
    for evaluation in trace.evaluations:
        odds = library.odds(as_array(trace.setup + evaluation.state + evaluation.unseen), weights)
        if not math.isclose(odds, evaluation.odds, rel_tol=_TOLERANCE, abs_tol=_TOLERANCE):
            yield (
                f"{location(evaluation.moves_made)}: the log odds of player {evaluation.seat + 1} "
                f"are {odds:.4f} in the C++ and {evaluation.odds:.4f} in the Python."
            )


def _compiled_successors(library: ctypes.CDLL, position: list[int]) -> set[bytes]:
    buffer = np.empty(_BUFFER_LENGTH, np.int64)
    written = library.successors(as_array(position), buffer)
    successors = set()
    end = 0
    while end < written:
        # In the buffer, each successor is preceded by its length.
        start = end + 1
        end = start + buffer[end]
        successors.add(buffer[start:end].tobytes())
    return successors


def _describe_difference(decision: Decision, compiled: set[bytes]) -> str:
    """Say how the successors in the C++ differ from the Python's. Name the move if possible."""
    if not decision.moves:
        return f"the successors differ. The game went on with '{decision.played}'."
    for successor, move in decision.moves.items():
        if successor not in compiled:
            return f"in the C++, '{move}' is not legal or leads to another state."
    legal = ", ".join(decision.moves.values())
    return f"the C++ allows a move that the Python does not. The Python allows: {legal}."


def shipped_weights(is_solo: bool) -> Weights:
    net = net_for(is_solo)
    layers = (net.input_weights, net.hidden_weights, net.hidden_bias, net.output_weights)
    return np.concatenate([layer.ravel() for layer in layers])
