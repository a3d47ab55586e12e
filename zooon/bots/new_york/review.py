"""Looking back at a game: alone, the turns that cost most, and at a table what can be proved."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, takewhile
from typing import NamedTuple

from ...engine.core.game import GameOf
from ...engine.new_york.moves import NewYorkMove
from ...engine.new_york.scoring import scores, winners
from ...engine.new_york.state import State
from ..opinions import MISTAKES_SHOWN, Finding, FindingKind, SearchReview, Solution
from ..strategy import Thought
from .alone import best_finish
from .proofs import Goal, Prover, turns_after
from .turns import Variation

# The widths of the search: from the deal, from a turn, and again after a turn that looks costly.
DEAL_WIDTH = 8
TURN_WIDTH = 2
SECOND_LOOK_WIDTH = 6
# No search from a turn begins after this much work. One costs its width times the spaces to go.
SOLO_WORK = 1200
# The positions that a proof may look at, at a table of two. At a larger one the losers share them.
WORK_AT_A_TABLE = 20_000
# A turn that costs fewer points than this is let go, since that may be the search's own error.
LEAST_COST = 2
# With more cells to cover, a win in one turn is too rare to look for.
WINNABLE_CELLS = 16


class _Played(NamedTuple):
    """A game as it was played. A moment of it, such as `at` or `start`, is an index into these."""

    # The state before each move, and then the last.
    states: Sequence[State]
    # The moves end at the first resignation.
    moves: Sequence[NewYorkMove]

    @property
    def turn_starts(self) -> list[int]:
        return [at for at in range(len(self.moves)) if self.states[at].tasks[0].job == "move"]


def best_score(state: State, thought: Thought) -> int:
    return int(best_finish(state, DEAL_WIDTH, thought).value)


def review(game: GameOf[State], thought: Thought) -> SearchReview:
    states, moves = [game.start], []
    for past in islice(game.replay(), 1, None):
        move = past.steps[-1].move
        if not isinstance(move, NewYorkMove):
            break
        states.append(past.state.copy())
        moves.append(move)
    played = _Played(states, moves)
    if game.state.setup.is_solo:
        return _review_alone(played, thought)
    findings: list[Finding] = []
    for seat in range(len(game.players)):
        thought.report(seat / len(game.players))
        findings += [*_proved_mistakes(played, seat, thought)][:MISTAKES_SHOWN]
    return SearchReview(findings)


class _BestVariations:
    """The best way to the end that has been found from some of a game's moments."""

    def __init__(self, played: _Played, thought: Thought) -> None:
        self._played = played
        self._thought = thought
        self._found: dict[int, Variation] = {}
        # The moments that have had a second look, and the work that has been done.
        self._checked: set[int] = set()
        self._work = 0

    def search(self, at: int, width: int) -> None:
        """Search from one moment to the end, and keep the result where it is the best so far."""
        state = self._played.states[at]
        self._thought.report(min(self._work / SOLO_WORK, 0.95))
        self._work += width * state.spaces_left
        variation = best_finish(state, width, self._thought)
        # It also serves from each later turn that the game reached by the same moves.
        parting = at + _in_common(self._played.moves[at:], variation.moves)
        shared_turns = [start for start in self._played.turn_starts if at < start <= parting]
        for start in [at, *shared_turns]:
            if start not in self._found or variation.value > self._found[start].value:
                self._found[start] = variation._replace(moves=variation.moves[start - at :])

    def best_from(self, start: int) -> Variation:
        """The best way on from a moment. It follows the game for as long as that is no worse."""
        found = self._found
        at = max((at for at in found if at >= start), key=lambda at: (found[at].value, at))
        return found[at]._replace(moves=(*self._played.moves[start:at], *found[at].moves))

    def narrow_down(self) -> None:
        """A costly stretch is halved until it is one turn, and then a wider search must agree."""
        while self._work < SOLO_WORK:
            worst = self._costly_stretches()[:MISTAKES_SHOWN]
            unsettled = [stretch for stretch in worst if stretch not in self.costly_turns()]
            if not unsettled:
                return
            start, end = unsettled[0]
            if within := self._turns_within(start, end):
                self.search(within[len(within) // 2], TURN_WIDTH)
            else:
                self._checked.add(end)
                self.search(end, SECOND_LOOK_WIDTH)

    def costly_turns(self) -> list[tuple[int, int]]:
        """The costly stretches that are one turn long, and that a second look has confirmed."""
        return [
            (start, end)
            for start, end in self._costly_stretches()
            if end in self._checked and not self._turns_within(start, end)
        ]

    def _turns_within(self, start: int, end: int) -> list[int]:
        return [at for at in self._played.turn_starts if start < at < end]

    def _costly_stretches(self) -> list[tuple[int, int]]:
        """The stretches between searched moments over which the best score fell, worst first."""
        falls = {
            (start, end): self.best_from(start).value - self.best_from(end).value
            for start, end in pairwise(sorted(self._found))
        }
        costly = [stretch for stretch, fall in falls.items() if fall >= LEAST_COST]
        return sorted(costly, key=lambda stretch: -falls[stretch])


def _review_alone(played: _Played, thought: Thought) -> SearchReview:
    variations = _BestVariations(played, thought)
    for at in (0, len(played.moves)):
        variations.search(at, TURN_WIDTH)
    variations.narrow_down()
    # The widest search comes last, or it would put the blame for the others' errors on turn one.
    variations.search(0, DEAL_WIDTH)
    variations.narrow_down()
    findings = [
        _lost_points(played, start, variations.best_from(start), variations.best_from(end))
        for start, end in variations.costly_turns()[:MISTAKES_SHOWN]
    ]
    best = variations.best_from(0)
    solution = Solution(0, played.states[0].round, best.moves) if winners(best.state) else None
    return SearchReview(findings, solution, scores(best.state)[0])


def _in_common(moves: Sequence[NewYorkMove], others: Sequence[NewYorkMove]) -> int:
    """How many moves two sequences share before they part."""
    pairs = zip(moves, others, strict=False)
    return len([*takewhile(lambda pair: pair[0] == pair[1], pairs)])


def _lost_points(played: _Played, start: int, before: Variation, after: Variation) -> Finding:
    """The finding for a costly turn. It begins at the first move that differs from the best."""
    same = _in_common(played.moves[start:], before.moves)
    at = start + same
    better = Solution(at, played.states[at].round, before.moves[same:])
    return Finding(
        "lost-points", 0, played.moves[at], better, (int(before.value), int(after.value))
    )


def _proved_mistakes(played: _Played, seat: int, thought: Thought) -> Iterator[Finding]:
    """A seat's mistakes that can be proved, latest first, and at most one in a turn."""
    last, starts = played.states[-1], played.turn_starts
    has_lost = not last.tasks and seat not in winners(last)
    players = len(last.zoos)
    for turns_left, start in enumerate(reversed(starts), 1):
        state = played.states[start]
        if state.decider != seat:
            continue
        # Each claim is a kind of mistake, and the turns that its proof looks ahead.
        claims: list[tuple[FindingKind, int]] = []
        if state.zoo.free.bit_count() <= WINNABLE_CELLS and (has_lost or turns_left > 1):
            claims.append(("missed-win", 1))
        if has_lost and turns_left <= 2 * players:
            claims.append(("missed-forced-win", 1 + players))
        if has_lost and turns_left <= players:
            claims.append(("allowed-win", players))
        for kind, turns in claims:
            if finding := _where_it_slipped(played, start, kind, turns, thought):
                yield finding
                break


def _where_it_slipped(
    played: _Played, at: int, kind: FindingKind, turns: int, thought: Thought
) -> Finding | None:
    """The move that let the goal go, if the turn that begins here could have forced it."""
    seat = played.states[at].tasks[0].seat
    effort = WORK_AT_A_TABLE // (len(played.states[at].zoos) - 1)
    prover = Prover(Goal(seat, must_win=kind != "allowed-win"), effort, thought)
    if not prover.holds(played.states[at], turns):
        return None
    while at < len(played.moves) and played.states[at].decider == seat:
        state = played.states[at]
        if not prover.holds_after(state, played.moves[at], turns):
            better = Solution(at, state.round, prover.forcing_moves(state, turns))
            return Finding(kind, seat, played.moves[at], better)
        at += 1
        turns = turns_after(state, turns)
    return None
