"""A finished game, judged decision by decision from what each player could see."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from math import log
from operator import attrgetter
from typing import NamedTuple

from ...engine.core.errors import ZooError
from ...engine.core.game import GameOf, View
from ...engine.core.message import Message
from ...engine.core.move import Move
from ...engine.zoo_on.boosts.deck import Order
from ...engine.zoo_on.moves import Discard, Play, Refresh, ZooOnMove
from ...engine.zoo_on.scoring import winners
from ...engine.zoo_on.state import State
from ..opinions import ChanceReview, Mistake, RecommendedLine, SeatReview, Setback
from ..strategy import SearchContext
from .appraiser import chance_of
from .judge import Judge, best_of
from .measures import net_can_judge
from .solver import BEAM_WIDTHS, winning_line

# A move is a mistake only if it lowers the chance to win by at least this much. A smaller drop
# could be an error of estimation.
MISTAKE_THRESHOLD = 0.05
# Used instead of MISTAKE_THRESHOLD when the best move wins for certain.
SURE_WIN_MISTAKE_THRESHOLD = 0.01
# The smallest drop in the chance to win between two rounds that is reported as a setback.
SETBACK_THRESHOLD = 0.2
SETBACKS_SHOWN = 2
# Rating the moves fills this much of a solo review's progress bar. Seeking a win fills the rest.
RATING_PROGRESS_FRACTION = 0.4


class _Decision(NamedTuple):
    """One decision in the game, with the move that was made."""

    move_index: int
    view: View[State]
    # The true states before the move and after it, with every card face up.
    state: State
    state_after: State
    # None for a resignation, and for the moves that a bot made for that seat afterwards.
    move: ZooOnMove | None


class _Assessment(NamedTuple):
    """The judge's evaluation of one decision."""

    round: int
    # The chance to win, had the best move been made.
    best_chance: float
    # Whether the move was compared with the best move. False if `_Decision.move` is None.
    is_rated: bool = False
    # How much a draw from the deck added to the chance, compared with an average draw.
    luck: float = 0
    # `best_chance` minus the played move's chance, even if that is too small for a mistake.
    cost: float = 0
    mistake: Mistake | None = None


def review(game: GameOf[State], context: SearchContext) -> ChanceReview:
    if not net_can_judge(game.state.setup.cards):
        raise ZooError(Message("A review cannot judge a card set in which birds score the most."))
    is_solo = game.state.setup.solo is not None
    decisions = list(_decisions(game))
    assessments_by_seat: list[list[_Assessment]] = [[] for _ in game.players]
    for done_count, decision in enumerate(decisions):
        context.report_progress(
            done_count / len(decisions) * (RATING_PROGRESS_FRACTION if is_solo else 1)
        )
        assessments_by_seat[decision.state.seat].append(_assess(decision, context))
    seat_reviews = [
        _review_seat(game.state, seat, assessments)
        for seat, assessments in enumerate(assessments_by_seat)
    ]
    if not is_solo:
        return ChanceReview(seat_reviews)
    win_from_start, win_from_last_winnable_turn = _solutions(game, decisions, context)
    return ChanceReview(seat_reviews, win_from_start, win_from_last_winnable_turn)


def _decisions(game: GameOf[State]) -> Iterator[_Decision]:
    """Replay the game a decision at a time. All the moves of a Refresh are one decision."""
    # The decision in progress, as (move_index, view, state_before).
    pending: tuple[int, View[State], State] | None = None
    for replayed_game in game.replay():
        if pending and replayed_game.state.phase == "refresh":
            continue
        state = replayed_game.state.copy()
        if pending:
            move_index, view, state_before = pending
            steps = replayed_game.steps[move_index:]
            has_resigned = steps[0].seat in state.resigned
            move = None if has_resigned else _as_one_move([step.move for step in steps])
            yield _Decision(move_index, view, state_before, state, move)
        pending = len(replayed_game.steps), replayed_game.view(replayed_game.turn), state


def _as_one_move(moves: Sequence[Move | str]) -> ZooOnMove:
    """Merge the moves of one decision. Only a Refresh has more than one."""
    assert isinstance(moves[0], ZooOnMove)
    if len(moves) == 1:
        return moves[0]
    discards: list[Discard] = []
    for move in moves:
        if isinstance(move, Refresh):
            discards += move.discards
        elif isinstance(move, Discard):
            discards.append(move)
    return Refresh(tuple(discards))


def _assess(decision: _Decision, context: SearchContext) -> _Assessment:
    judge = Judge(decision.view, context)
    state, move = decision.state, decision.move
    if move is None:
        chance = 0 if state.seat in state.resigned else judge.ranked_candidates()[0].chance
        return _Assessment(state.round, chance)
    [played] = judge.rate_moves([move])
    best = best_of([played, *judge.ranked_candidates()])
    cost = best.chance - played.chance

    luck = 0.0
    if judge.is_blind_draw(move):
        drawn_card = decision.state_after.hands[state.seat][-1]
        [odds] = judge.odds_after_drawing([drawn_card])
        luck = chance_of(odds) - played.chance

    mistake = None
    threshold = SURE_WIN_MISTAKE_THRESHOLD if best.chance == 1 else MISTAKE_THRESHOLD
    # The judge does not see the order of the deck, so it cannot rate how a Scout ordered the cards.
    if cost >= threshold and not isinstance(move, Order):
        mistake = Mistake(
            seat=state.seat,
            move_index=decision.move_index,
            round=state.round,
            played=move,
            better=best.move,
            chances=(best.chance, played.chance),
            sure_win_line=(best.move, *best.sure_continuation) if best.sure_continuation else (),
        )
    return _Assessment(
        state.round, best.chance, is_rated=True, luck=luck, cost=cost, mistake=mistake
    )


def _review_seat(final_state: State, seat: int, assessments: list[_Assessment]) -> SeatReview:
    """Summarise one seat's game: its chance to win in each round, its luck and its mistakes."""
    all_mistakes = [assessment.mistake for assessment in assessments if assessment.mistake]
    # Consecutive repeats of a mistake count as one mistake.
    without_repeats = [
        max(group, key=_mistake_cost) for _, group in groupby(all_mistakes, _repeat_key)
    ]
    # Keep only the costliest mistake of each round.
    mistakes = [
        max(group, key=_mistake_cost) for _, group in groupby(without_repeats, attrgetter("round"))
    ]

    # For each round, use the chance to win at the round's first decision. If the round has a
    # mistake, use the chance just before that mistake instead.
    chance_by_round = {
        assessment.round: assessment.best_chance for assessment in reversed(assessments)
    }
    chance_by_round |= {mistake.round: mistake.chances[0] for mistake in mistakes}
    first_chance = assessments[0].best_chance if assessments else 1 / final_state.setup.zoo_count
    chances = [chance_by_round.get(1, first_chance)]
    for round_number in range(2, final_state.round + 1):
        chances.append(chance_by_round.get(round_number, chances[-1]))
    chances.append(1.0 if seat in winners(final_state) else 0.0)
    return SeatReview(
        chances,
        luck=sum(assessment.luck for assessment in assessments),
        mistakes=sorted(mistakes, key=_mistake_cost, reverse=True),
        setbacks=() if seat in final_state.resigned else _setbacks(chances, assessments),
        rounds_played=len({assessment.round for assessment in assessments if assessment.is_rated}),
    )


def _setbacks(chances: list[float], assessments: list[_Assessment]) -> list[Setback]:
    """The largest drops in the chance to win that were mostly not the seat's fault."""
    setbacks = []
    for round_number, (before, after) in enumerate(pairwise(chances), 1):
        lost_by_moves = sum(
            assessment.cost for assessment in assessments if assessment.round == round_number
        )
        drop = before - after
        is_mostly_not_own_fault = 3 * lost_by_moves < drop
        if drop >= SETBACK_THRESHOLD and is_mostly_not_own_fault:
            setbacks.append(Setback(round_number, (before, after)))
    largest_first = sorted(setbacks, key=lambda setback: setback.chances[1] - setback.chances[0])
    return sorted(largest_first[:SETBACKS_SHOWN])


def _repeat_key(mistake: Mistake) -> object:
    """The key for grouping repeats of one mistake.

    Two mistakes are repeats if the better move was the same `Play` both times. A missed sure win
    never counts as a repeat.
    """
    can_recur = isinstance(mistake.better, Play) and not mistake.sure_win_line
    return mistake.better if can_recur else mistake.move_index


def _mistake_cost(mistake: Mistake) -> float:
    return mistake.cost


def _solutions(
    game: GameOf[State], decisions: list[_Decision], context: SearchContext
) -> tuple[RecommendedLine | None, RecommendedLine | None]:
    """Return two ways to win a solo game. Either can be None.

    The first starts at the deal. The second is only for a lost game, and starts at the latest turn
    from which the solver found a win.
    """
    turn_starts = [
        decision
        for decision in decisions
        if decision.state.phase == "draw" or decision.move_index == 0
    ]

    def solve(turn: _Decision, widths: tuple[int, ...]) -> RecommendedLine | None:
        line = winning_line(turn.state, context, widths)
        return RecommendedLine(turn.move_index, turn.state.round, line) if line else None

    win_from_start = solve(turn_starts[0], BEAM_WIDTHS) if turn_starts else None
    if game.winners and decisions:
        played_moves = [decision.move for decision in decisions if decision.move]
        return win_from_start or RecommendedLine(move_index=0, round=1, moves=played_moves), None
    if win_from_start is None:
        return None, None
    # If the game was winnable at some turn, it was winnable at every earlier turn, so bisect.
    win_from_last_winnable_turn = win_from_start
    solved_index, unsolved_index = 0, len(turn_starts)
    while unsolved_index - solved_index > 1:
        context.report_progress(
            1
            - (1 - RATING_PROGRESS_FRACTION) * log(unsolved_index - solved_index, len(turn_starts))
        )
        middle = (solved_index + unsolved_index) // 2
        # The solver tries every width before it gives up, so omit the widest beam to save time.
        if solution := solve(turn_starts[middle], BEAM_WIDTHS[:-1]):
            win_from_last_winnable_turn = solution
            solved_index = middle
        else:
            unsolved_index = middle
    return win_from_start, win_from_last_winnable_turn
