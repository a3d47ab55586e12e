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
from ..opinions import Mistake, Review, Setback, Solution, Story
from ..strategy import Thought
from .appraiser import chance_of
from .judge import Judge, best_of
from .measures import is_familiar
from .solver import WIDTHS, winning_line

# A smaller loss of the chance to win may be the judge's own error.
NOISE = 0.05
NOISE_BESIDE_A_SURE_WIN = 0.01
# A fall of the chance to win by so much, from one round to the next, is worth a word.
STEEP_FALL = 0.2
SETBACKS_SHOWN = 2
# The share of a solo review's time that goes on judging. The solver has the rest.
JUDGING = 0.4


class _Decision(NamedTuple):
    """One choice that a player had, and what came of it."""

    move_number: int
    view: View[State]
    # The true states before the move and after it, with every card face up.
    state: State
    after: State
    # The move is None for a resignation, and for all that was played for that seat afterwards.
    move: ZooOnMove | None


class _Assessment(NamedTuple):
    """What the judge makes of one decision."""

    round: int
    # The chance to win, had the best move been made.
    chance: float
    # Whether the player chose the move, which is not so after resigning.
    is_own: bool = False
    # How much a draw from the deck added to the chance, compared with an average draw.
    luck: float = 0
    # What the move lost next to the best, even if that is too little to be called a mistake.
    cost: float = 0
    mistake: Mistake | None = None


def review(game: GameOf[State], thought: Thought) -> Review:
    if not is_familiar(game.state.setup.cards):
        raise ZooError(Message("A review cannot judge a card set in which birds score the most."))
    is_solo = game.state.setup.solo is not None
    decisions = list(_decisions(game))
    by_seat: list[list[_Assessment]] = [[] for _ in game.players]
    for done, decision in enumerate(decisions):
        thought.report(done / len(decisions) * (JUDGING if is_solo else 1))
        by_seat[decision.state.seat].append(_assess(decision, thought))
    stories = [_story(game.state, seat, assessments) for seat, assessments in enumerate(by_seat)]
    if not is_solo:
        return Review(stories)
    solution, last_chance = _solutions(game, decisions, thought)
    return Review(stories, solution, last_chance)


def _decisions(game: GameOf[State]) -> Iterator[_Decision]:
    """Replay the game a decision at a time. All the steps of a Refresh are one decision."""
    begun: tuple[int, View[State], State] | None = None
    for past in game.replay():
        if begun and past.state.phase == "refresh":
            continue
        state = past.state.copy()
        if begun:
            move_number, view, before = begun
            steps = past.steps[move_number:]
            is_own = steps[0].seat not in state.resigned
            move = _as_one([step.move for step in steps]) if is_own else None
            yield _Decision(move_number, view, before, state, move)
        begun = len(past.steps), past.view(past.turn), state


def _as_one(moves: Sequence[Move | str]) -> ZooOnMove:
    """The one move of a decision. Several are the steps of a Refresh, and are joined into it."""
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


def _assess(decision: _Decision, thought: Thought) -> _Assessment:
    judge = Judge(decision.view, thought)
    state, move = decision.state, decision.move
    if move is None:
        chance_given_up = 0 if state.seat in state.resigned else judge.options()[0].chance
        return _Assessment(state.round, chance_given_up)
    [played] = judge.weigh([move])
    best = best_of([played, *judge.options()])
    cost = best.chance - played.chance

    luck = 0.0
    if judge.is_blind(move):
        drawn = decision.after.hands[state.seat][-1]
        [odds] = judge.with_drawn([drawn])
        luck = chance_of(odds) - played.chance

    mistake = None
    noise = NOISE_BESIDE_A_SURE_WIN if best.chance == 1 else NOISE
    # The net is not told the order of the deck, so it cannot judge one.
    if cost >= noise and not isinstance(move, Order):
        mistake = Mistake(
            seat=state.seat,
            move_number=decision.move_number,
            round=state.round,
            played=move,
            better=best.move,
            chances=(best.chance, played.chance),
            sure_line=(best.move, *best.sure_line) if best.sure_line else (),
        )
    return _Assessment(state.round, best.chance, is_own=True, luck=luck, cost=cost, mistake=mistake)


def _story(end: State, seat: int, assessments: list[_Assessment]) -> Story:
    every = [assessment.mistake for assessment in assessments if assessment.mistake]
    # A move that is overlooked for several turns is one mistake, and so are two in one round.
    distinct = [max(group, key=_cost) for _, group in groupby(every, _overlooked)]
    mistakes = [max(group, key=_cost) for _, group in groupby(distinct, attrgetter("round"))]

    # A round's chance is that of its first decision, or of its mistake if it has one.
    by_round = {assessment.round: assessment.chance for assessment in reversed(assessments)}
    by_round |= {mistake.round: mistake.chances[0] for mistake in mistakes}
    first_chance = assessments[0].chance if assessments else 1 / end.setup.zoos
    chances = [by_round.get(1, first_chance)]
    for number in range(2, end.round + 1):
        chances.append(by_round.get(number, chances[-1]))
    chances.append(1.0 if seat in winners(end) else 0.0)
    return Story(
        chances,
        luck=sum(assessment.luck for assessment in assessments),
        mistakes=sorted(mistakes, key=_cost, reverse=True),
        setbacks=() if seat in end.resigned else _setbacks(chances, assessments),
        turns=len({assessment.round for assessment in assessments if assessment.is_own}),
    )


def _setbacks(chances: list[float], assessments: list[_Assessment]) -> list[Setback]:
    """The steepest falls of which the seat's own moves made less than a third."""
    found = []
    for number, (before, after) in enumerate(pairwise(chances), 1):
        own_doing = sum(assessment.cost for assessment in assessments if assessment.round == number)
        if before - after >= STEEP_FALL and 3 * own_doing < before - after:
            found.append(Setback(number, (before, after)))
    steepest = sorted(found, key=lambda setback: setback.chances[1] - setback.chances[0])
    return sorted(steepest[:SETBACKS_SHOWN])


def _overlooked(mistake: Mistake) -> object:
    """A key that is equal for mistakes that overlook one play. Each lost sure win stands alone."""
    can_recur = isinstance(mistake.better, Play) and not mistake.sure_line
    return mistake.better if can_recur else mistake.move_number


def _cost(mistake: Mistake) -> float:
    return mistake.cost


def _solutions(
    game: GameOf[State], decisions: list[_Decision], thought: Thought
) -> tuple[Solution | None, Solution | None]:
    """A way to win from the deal, and in a lost game a way from the last turn that has one."""
    turns = [each for each in decisions if each.state.phase == "draw" or each.move_number == 0]

    def solve(turn: _Decision, widths: tuple[int, ...]) -> Solution | None:
        line = winning_line(turn.state, thought, widths)
        return Solution(turn.move_number, turn.state.round, line) if line else None

    first = solve(turns[0], WIDTHS) if turns else None
    if game.winners and decisions:
        played = [each.move for each in decisions if each.move]
        return first or Solution(move_number=0, round=1, moves=played), None
    if first is None:
        return None, None
    # A game that can be won from one turn could be from each turn before it, so bisect.
    last = first
    solved, unsolved = 0, len(turns)
    while unsolved - solved > 1:
        thought.report(1 - (1 - JUDGING) * log(unsolved - solved, len(turns)))
        middle = (solved + unsolved) // 2
        # A search that fails tries every width, so the widest is left out.
        if later := solve(turns[middle], WIDTHS[:-1]):
            last = later
            solved = middle
        else:
            unsolved = middle
    return first, last
