"""Checks that the trainer's C++ copy of Zoo On agrees with the Python engine and the `hard` bot.

Two results are compared for a state: its successors, and the log odds of a win. A successor is a
state that a legal move leads to.

`trace_game` plays a game and collects the Python's results in a `Trace`. `differences` checks the
C++ against a trace. A recording is a file of saved traces.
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
from zooon.bots.zoo_on.columns import CERTAIN_WIN_LOG_ODDS
from zooon.bots.zoo_on.knowledge import Knowledge, knowledge_of
from zooon.bots.zoo_on.net import net_for
from zooon.engine.zoo_on import RULES
from zooon.engine.zoo_on.moves import Play
from zooon.engine.zoo_on.state import State

from .compiled import Encoder, as_array
from .game_kinds import GameKind
from .learning import Weights

# With this seed, each boost is played in at least one traced game.
SEED = 4
# Every third state is compared. Successors are also compared whenever a boost is being played.
_SAMPLE_INTERVAL = 3
# The probability that `_random_move` insists on playing a card, when it can play one.
_CARD_MOVE_PROBABILITY = 0.85
# The C++ and the Python add up floats in different orders, so their log odds may differ slightly.
_TOLERANCE = 1e-3
# The C++ writes a state's successors into a buffer of this many integers. No state needs more.
_BUFFER_LENGTH = 1 << 19


@dataclass
class Decision:
    """A state, and its successors according to the Python engine."""

    # The number of moves that were played before this state.
    moves_made: int
    # The move that was played from this state, in move notation.
    played: str
    # The state, encoded as the integers that the C++ reads.
    state: list[int]
    # A hash of all the successors together.
    successors_digest: str
    # Maps each encoded successor to the move that leads to it. Recordings omit it to save space.
    moves: dict[bytes, str] = field(default_factory=dict)


@dataclass
class Evaluation:
    """A state as one seat sees it, and the bot's log odds that this seat wins."""

    # The number of moves that were played before this state.
    moves_made: int
    seat: int
    # The state, encoded as the integers that the C++ reads.
    state: list[int]
    # How many copies of each card the seat has not seen, as given by `Encoder.encode_unseen`.
    unseen: list[int]
    odds: float


@dataclass
class Trace:
    """The Python's results for one game. The setup and the states are encoded as integers."""

    # The name of the kind of game, such as "family, 2 players" or "solo, expert".
    game_kind_name: str
    is_solo: bool
    setup: list[int]
    decisions: list[Decision]
    evaluations: list[Evaluation]


def trace_game(game_kind: GameKind) -> Trace:
    """Play a seeded game on the engine, and collect the results that the C++ must match."""
    game = game_kind.new_game(SEED)
    rng = random.Random(SEED)
    encoder = Encoder(game.state.setup)
    trace = Trace(
        game_kind_name=str(game_kind),
        is_solo=game_kind.mode == "solo",
        setup=encoder.encode_setup(),
        decisions=[],
        evaluations=[],
    )
    while not game.is_over:
        state = game.state
        moves_made = len(game.steps)
        move = _random_move(game, rng)
        is_sampled = moves_made % _SAMPLE_INTERVAL == 0
        awaits_second_step = state.pending is not None
        if is_sampled or awaits_second_step or _is_boost_move(state, move):
            move_by_successor = _python_successors(encoder, state)
            digest = _digest(move_by_successor.keys())
            encoded_state = encoder.encode_state(state)
            trace.decisions.append(
                Decision(moves_made, str(move), encoded_state, digest, move_by_successor)
            )
        if is_sampled:
            evaluation = _evaluate(encoder, moves_made, knowledge_of(game.view(game.turn)))
            # Skip a state in which playing a card from the hand wins the game. Only the Python
            # looks for such a card, so the log odds would differ.
            if evaluation.odds < CERTAIN_WIN_LOG_ODDS:
                trace.evaluations.append(evaluation)
        game.play(move)
    # Evaluate the finished game for each seat. The bot takes the point of view of `state.seat`.
    for seat in range(game_kind.player_count):
        final_state = game.state.copy()
        final_state.seat = seat
        knowledge = Knowledge(final_state, unseen_counts={})
        trace.evaluations.append(_evaluate(encoder, len(game.steps), knowledge))
    return trace


def _is_boost_move(state: State, move: zooon.Move) -> bool:
    return isinstance(move, Play) and state.card(move.card).boost


def _random_move(game: zooon.ZooOnGame, rng: random.Random) -> zooon.Move:
    """Pick a legal move at random, but usually one that plays a card from the hand.

    Playing cards keeps the game short. Boosts are preferred to other cards, so that the rules of
    the boosts are tested.
    """
    moves = game.legal_moves()
    card_moves = [move for move in moves if isinstance(move, Play)]
    boost_moves = [move for move in card_moves if _is_boost_move(game.state, move)]
    # Pick the verb first, so that a verb with many moves does not crowd out the others.
    fallback_verb = rng.choice(sorted({move.verb for move in moves}))
    if card_moves and rng.random() < _CARD_MOVE_PROBABILITY:
        return rng.choice(boost_moves or card_moves)
    return rng.choice([move for move in moves if move.verb == fallback_verb])


def _python_successors(encoder: Encoder, state: State) -> dict[bytes, str]:
    """Map each encoded successor to the move that leads to it.

    The encoding is the one in library.cpp: a win flag for each zoo, and then the state.
    """
    move_by_successor = {}
    for move in RULES.legal_moves(state):
        successor = state.copy()
        RULES.apply(successor, move)
        winning_seats = RULES.winners(successor) if successor.phase == "over" else []
        setup = state.setup
        win_flags = [
            int(setup.lowest_seat_of(zoo) in winning_seats) for zoo in range(setup.zoo_count)
        ]
        encoded_successor = as_array(win_flags + encoder.encode_state(successor)).tobytes()
        move_by_successor[encoded_successor] = str(move)
    return move_by_successor


def _evaluate(encoder: Encoder, moves_made: int, knowledge: Knowledge) -> Evaluation:
    """Ask the Python's `hard` bot for the log odds of a win, given what one seat knows."""
    known_state, unseen_counts = knowledge
    [odds] = Appraiser(knowledge).log_odds([known_state])
    return Evaluation(
        moves_made,
        known_state.seat,
        encoder.encode_state(known_state),
        encoder.encode_unseen(unseen_counts),
        round(odds, 4),
    )


def _digest(successors: Iterable[bytes]) -> str:
    return hashlib.blake2b(b"".join(sorted(successors)), digest_size=4).hexdigest()


def differences(library: ctypes.CDLL, trace: Trace) -> Iterator[str]:
    """Yield a sentence for each difference between the C++'s results and the trace."""

    def location(moves_made: int) -> str:
        return f"In the game '{trace.game_kind_name}', after {moves_made} moves"

    for decision in trace.decisions:
        successors = _cpp_successors(library, trace.setup + decision.state)
        if _digest(successors) != decision.successors_digest:
            difference = _describe_difference(decision, successors)
            yield f"{location(decision.moves_made)}: {difference}"
    weights = shipped_weights(trace.is_solo)
    for evaluation in trace.evaluations:
        odds = library.odds(as_array(trace.setup + evaluation.state + evaluation.unseen), weights)
        if not math.isclose(odds, evaluation.odds, rel_tol=_TOLERANCE, abs_tol=_TOLERANCE):
            yield (
                f"{location(evaluation.moves_made)}: the log odds of player {evaluation.seat + 1} "
                f"are {odds:.4f} in the C++ and {evaluation.odds:.4f} in the Python."
            )


def _cpp_successors(library: ctypes.CDLL, setup_and_state: list[int]) -> set[bytes]:
    buffer = np.empty(_BUFFER_LENGTH, np.int64)
    written_count = library.successors(as_array(setup_and_state), buffer)
    successors = set()
    # In the buffer, each successor is preceded by its length.
    length_index = 0
    while length_index < written_count:
        start = length_index + 1
        end = start + buffer[length_index]
        successors.add(buffer[start:end].tobytes())
        length_index = end
    return successors


def _describe_difference(decision: Decision, cpp_successors: set[bytes]) -> str:
    """Say how the successors in the C++ differ from the Python's. Name the move if possible."""
    is_from_recording = not decision.moves
    if is_from_recording:
        return f"the successors differ. The game went on with '{decision.played}'."
    for successor, move in decision.moves.items():
        if successor not in cpp_successors:
            return f"in the C++, '{move}' is not legal or leads to another state."
    legal_moves_text = ", ".join(decision.moves.values())
    return f"the C++ allows a move that the Python does not. The Python allows: {legal_moves_text}."


def shipped_weights(is_solo: bool) -> Weights:
    """The weights of the net that ships with the package, as the one flat array that C++ reads."""
    net = net_for(is_solo)
    layers = (net.input_weights, net.hidden_weights, net.hidden_bias, net.output_weights)
    return np.concatenate([layer.ravel() for layer in layers])
