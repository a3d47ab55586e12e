"""A finished game, judged decision by decision from what each player could see."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import log
from typing import NamedTuple

from ...engine.core.game import Game, View
from ...engine.core.move import Move
from ...engine.zoo_on.boosts.deck import Order
from ...engine.zoo_on.moves import Discard, Play, Refresh, ZooOnMove
from ...engine.zoo_on.scoring import winners
from ...engine.zoo_on.state import State
from ..opinions import Mistake, Review, Solution, Story
from ..strategy import Thought
from .appraiser import chance_of
from .judge import Judge, best_of
from .solver import WIDTHS, winning_line

# A smaller loss of the chance to win may be the judge's own error.
NOISE = 0.05
MISTAKES_EACH = 3
# The share of a solo review's time that goes on judging. The solver has the rest.
JUDGING = 0.4


class _Decision(NamedTuple):
    move_number: int
    view: View[State]
    # With every card face up: before the move, and after it.
    state: State
    after: State
    # None for a resignation, and for the moves that were made for the player after it.
    move: ZooOnMove | None


class _Verdict(NamedTuple):
    round: int
    chance: float
    luck: float
    mistake: Mistake | None


def review(game: Game[State], thought: Thought) -> Review:
    decisions, is_solo = [*_decisions(game)], game.state.setup.solo is not None
    verdicts: list[list[_Verdict]] = [[] for _ in game.players]
    for done, decision in enumerate(decisions):
        thought.report(done / len(decisions) * (JUDGING if is_solo else 1))
        verdicts[decision.state.seat].append(_judge(decision, thought))
    stories = [_story(game.state, seat, its) for seat, its in enumerate(verdicts)]
    return Review(stories, *(_solutions(game, decisions, thought) if is_solo else ()))


def _decisions(game: Game[State]) -> Iterator[_Decision]:
    """The discards of a Refresh are one decision."""
    begun: tuple[int, View[State], State] | None = None
    for past in game.replay():
        if begun and past.state.phase == "refresh":
            continue
        state = past.state.copy()
        if begun:
            steps = past.steps[begun[0] :]
            is_own = steps[0].seat not in state.resigned
            move = _as_one([step.move for step in steps]) if is_own else None
            yield _Decision(*begun, state, move)
        begun = len(past.steps), past.view(past.turn), state


def _as_one(moves: Sequence[Move | str]) -> ZooOnMove:
    first, *rest = moves
    assert isinstance(first, ZooOnMove)
    parts = (move.discards if isinstance(move, Refresh) else [move] for move in moves)
    discards = tuple(move for part in parts for move in part if isinstance(move, Discard))
    return Refresh(discards) if rest else first


def _judge(decision: _Decision, thought: Thought) -> _Verdict:
    judge, state, move = Judge(decision.view, thought), decision.state, decision.move
    if move is None:
        given_up = 0 if state.seat in state.resigned else judge.options()[0].chance
        return _Verdict(state.round, given_up, 0, None)
    played, *_ = judge.weigh([move])
    best = best_of([played, *judge.options()])
    luck, mistake = 0.0, None
    if judge.is_blind(move):
        luck = chance_of(*judge.with_drawn(decision.after.hands[state.seat][-1:])) - played.chance
    # The net is not told the order of the deck, so it cannot judge one.
    is_costly = best.chance - played.chance >= NOISE and not isinstance(move, Order)
    if is_costly and not judge.keeps_a_sure_win(move):
        chances = best.chance, played.chance
        mistake = Mistake(state.seat, decision.move_number, state.round, move, best.move, chances)
    return _Verdict(state.round, best.chance, luck, mistake)


def _story(end: State, seat: int, verdicts: list[_Verdict]) -> Story:
    by_round = {verdict.round: verdict.chance for verdict in reversed(verdicts)}
    chances = [verdicts[0].chance if verdicts else 1 / end.setup.zoos]
    for number in range(2, end.round + 1):
        chances.append(by_round.get(number, chances[-1]))
    # A move that is overlooked for several turns is one mistake.
    runs = groupby(filter(None, (v.mistake for v in verdicts)), key=_overlooked)
    mistakes = sorted((max(run, key=_cost) for _, run in runs), key=_cost, reverse=True)
    return Story(
        [*chances, float(seat in winners(end))],
        sum(verdict.luck for verdict in verdicts),
        sum(mistake.cost for mistake in mistakes),
        mistakes[:MISTAKES_EACH],
    )


def _overlooked(mistake: Mistake) -> object:
    return mistake.better if isinstance(mistake.better, Play) else mistake.move_number


def _cost(mistake: Mistake) -> float:
    return mistake.cost


def _solutions(
    game: Game[State], decisions: list[_Decision], thought: Thought
) -> tuple[Solution | None, Solution | None]:
    """From the deal, and in a lost game from the last turn that has one."""
    turns = [each for each in decisions if each.state.phase == "draw" or not each.move_number]

    def solve(turn: _Decision, widths: tuple[int, ...]) -> Solution | None:
        line = winning_line(turn.state, thought, widths)
        return Solution(turn.move_number, turn.state.round, line) if line else None

    first = solve(turns[0], WIDTHS) if turns else None
    if game.winners and decisions:
        return first or Solution(0, 1, [each.move for each in decisions if each.move]), None
    # Whatever wins from a turn also wins from each turn before it, so halve the doubt.
    last, won, lost = first, 0, len(turns)
    while first and lost - won > 1:
        thought.report(1 - (1 - JUDGING) * log(lost - won, len(turns)))
        middle = (won + lost) // 2
        # A search that fails tries every width, so the widest is left out.
        if later := solve(turns[middle], WIDTHS[:-1]):
            last, won = later, middle
        else:
            lost = middle
    return first, last
