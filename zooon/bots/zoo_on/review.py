"""A finished game, judged decision by decision from what each player could see."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from math import log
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
NOISE, NOISE_BESIDE_A_SURE_WIN = 0.05, 0.01
# A fall of the chance to win by so much, from one round to the next, is worth a word.
STEEP = 0.2
SETBACKS_SHOWN = 2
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
    # False for what was played for somebody who had resigned.
    is_own: bool = False
    luck: float = 0
    # What the move lost next to the best, even if that is too little to be called a mistake.
    cost: float = 0
    mistake: Mistake | None = None


def review(game: GameOf[State], thought: Thought) -> Review:
    if not is_familiar(game.state.setup.cards):
        raise ZooError(Message("A review cannot judge a card set in which birds score the most."))
    decisions, is_solo = [*_decisions(game)], game.state.setup.solo is not None
    verdicts: list[list[_Verdict]] = [[] for _ in game.players]
    for done, decision in enumerate(decisions):
        thought.report(done / len(decisions) * (JUDGING if is_solo else 1))
        verdicts[decision.state.seat].append(_judge(decision, thought))
    stories = [_story(game.state, seat, its) for seat, its in enumerate(verdicts)]
    return Review(stories, *(_solutions(game, decisions, thought) if is_solo else ()))


def _decisions(game: GameOf[State]) -> Iterator[_Decision]:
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
        return _Verdict(state.round, given_up)
    played, *_ = judge.weigh([move])
    best = best_of([played, *judge.options()])
    luck, mistake = 0.0, None
    if judge.is_blind(move):
        luck = chance_of(*judge.with_drawn(decision.after.hands[state.seat][-1:])) - played.chance
    # The net is not told the order of the deck, so it cannot judge one.
    least = NOISE_BESIDE_A_SURE_WIN if best.chance == 1 else NOISE
    if best.chance - played.chance >= least and not isinstance(move, Order):
        chances = best.chance, played.chance
        line = (best.move, *best.sure_line) if best.sure_line else ()
        when = decision.move_number, state.round
        mistake = Mistake(state.seat, *when, move, best.move, chances, line)
    return _Verdict(state.round, best.chance, True, luck, best.chance - played.chance, mistake)


def _story(end: State, seat: int, verdicts: list[_Verdict]) -> Story:
    every = [verdict.mistake for verdict in verdicts if verdict.mistake]
    # A move that is overlooked for several turns is one mistake, and so are two in one round.
    distinct = [max(run, key=_cost) for _, run in groupby(every, _overlooked)]
    mistakes = [max(run, key=_cost) for _, run in groupby(distinct, lambda it: it.round)]
    by_round = {verdict.round: verdict.chance for verdict in reversed(verdicts)}
    by_round |= {mistake.round: mistake.chances[0] for mistake in mistakes}
    chances = [by_round.get(1, verdicts[0].chance if verdicts else 1 / end.setup.zoos)]
    for number in range(2, end.round + 1):
        chances.append(by_round.get(number, chances[-1]))
    chances.append(float(seat in winners(end)))
    return Story(
        chances,
        sum(verdict.luck for verdict in verdicts),
        sorted(mistakes, key=_cost, reverse=True),
        () if seat in end.resigned else _setbacks(chances, verdicts),
        len({verdict.round for verdict in verdicts if verdict.is_own}),
    )


def _setbacks(chances: list[float], verdicts: list[_Verdict]) -> list[Setback]:
    """The steepest falls of which the seat's own moves made less than a third."""
    found = []
    for number, (before, after) in enumerate(pairwise(chances), 1):
        own_doing = sum(verdict.cost for verdict in verdicts if verdict.round == number)
        if before - after >= STEEP and 3 * own_doing < before - after:
            found.append(Setback(number, (before, after)))
    steepest = sorted(found, key=lambda setback: setback.chances[1] - setback.chances[0])
    return sorted(steepest[:SETBACKS_SHOWN])


def _overlooked(mistake: Mistake) -> object:
    """What tells one mistake from the next. Each sure win that was given up counts."""
    is_same_card = isinstance(mistake.better, Play) and not mistake.sure_line
    return mistake.better if is_same_card else mistake.move_number


def _cost(mistake: Mistake) -> float:
    return mistake.cost


def _solutions(
    game: GameOf[State], decisions: list[_Decision], thought: Thought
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
