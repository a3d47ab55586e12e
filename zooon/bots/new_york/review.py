"""Reviewing a played game: the costliest turns in solo, and provable mistakes in multiplayer."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, takewhile
from typing import NamedTuple

from ...engine.core.game import GameOf
from ...engine.new_york.moves import NewYorkMove
from ...engine.new_york.scoring import scores, winners
from ...engine.new_york.state import State
from ..opinions import MISTAKES_SHOWN, Finding, FindingKind, SearchReview, Solution
from ..strategy import SearchContext
from .proofs import Goal, Prover, turns_left_after_move
from .solo import best_finish
from .turns import Variation

# The beam width of the widest search, which begins at the start of the game.
DEAL_WIDTH = 8
# The beam width of the quick searches that locate a costly turn.
QUICK_BEAM_WIDTH = 2
# The beam width of the search that confirms a costly turn, from the state after that turn.
SECOND_LOOK_WIDTH = 6
# The work budget of `narrow_down`. The cost of a search is its beam width multiplied by the
# number of spaces that the elephant has left to travel.
SOLO_WORK = 1200
# The work budget of one proof in a two-player game, in positions searched. A game with more players
# needs more proofs, so the budget of each proof is divided by (number of players - 1).
MULTIPLAYER_WORK = 20_000
# A turn that loses fewer points than this is not reported, as the loss may be search error.
MIN_POINTS_LOST = 2
# Look for a missed one-turn win only if the board has at most this many free cells. Such a win is
# too rare on an emptier board.
MAX_FREE_CELLS_FOR_MISSED_WIN = 16


class _Played(NamedTuple):
    """A game as it was played.

    Throughout this module, `at`, `start` and `end` are indexes into `states` and `moves`.
    """

    # The state before each move, followed by the final state.
    states: Sequence[State]
    # The moves that were played before anybody resigned.
    moves: Sequence[NewYorkMove]

    @property
    def turn_starts(self) -> list[int]:
        return [at for at in range(len(self.moves)) if self.states[at].tasks[0].job == "move"]


def best_score(state: State, context: SearchContext) -> int:
    return int(best_finish(state, DEAL_WIDTH, context).value)


def review(game: GameOf[State], context: SearchContext) -> SearchReview:
    states, moves = [game.start], []
    for past in islice(game.replay(), 1, None):
        move = past.steps[-1].move
        if not isinstance(move, NewYorkMove):
            break
        states.append(past.state.copy())
        moves.append(move)
    played = _Played(states, moves)
    if game.state.setup.is_solo:
        return _review_solo(played, context)
    findings: list[Finding] = []
    for seat in range(len(game.players)):
        context.report_progress(seat / len(game.players))
        findings += [*_proved_mistakes(played, seat, context)][:MISTAKES_SHOWN]
    return SearchReview(findings)


class _BestVariations:
    """The best ways found to finish a solo game, from various points in the game as played.

    A variation is a sequence of moves. A span is a part of the played game, as (start, end).
    """

    def __init__(self, played: _Played, context: SearchContext) -> None:
        self._played = played
        self._context = context
        self._found: dict[int, Variation] = {}
        # The indexes that have been searched again with SECOND_LOOK_WIDTH.
        self._rechecked: set[int] = set()
        # The work done so far, in the units of SOLO_WORK.
        self._work = 0

    def search(self, at: int, width: int) -> None:
        """Search from move index `at` to the end, and store the result if it is the best so far."""
        state = self._played.states[at]
        self._context.report_progress(min(self._work / SOLO_WORK, 0.95))
        self._work += width * state.spaces_left
        variation = best_finish(state, width, self._context)
        # The player may have followed this variation for some turns. Store the remainder of the
        # variation for each of those turns too.
        diverges_at = at + _common_prefix_length(self._played.moves[at:], variation.moves)
        shared_turns = [start for start in self._played.turn_starts if at < start <= diverges_at]
        for start in [at, *shared_turns]:
            if start not in self._found or variation.value > self._found[start].value:
                self._found[start] = variation._replace(moves=variation.moves[start - at :])

    def best_from(self, start: int) -> Variation:
        """The best known variation from `start`.

        Among equally good variations, prefer the one that follows the played moves for longest.
        """
        found = self._found
        at = max((at for at in found if at >= start), key=lambda at: (found[at].value, at))
        return found[at]._replace(moves=(*self._played.moves[start:at], *found[at].moves))

    def narrow_down(self) -> None:
        """Bisect each of the costliest spans to one turn, then recheck that turn's loss."""
        while self._work < SOLO_WORK:
            worst = self._costly_spans()[:MISTAKES_SHOWN]
            unconfirmed = [span for span in worst if span not in self.costly_turns()]
            if not unconfirmed:
                return
            start, end = unconfirmed[0]
            if inner_turns := self._turns_within(start, end):
                self.search(inner_turns[len(inner_turns) // 2], QUICK_BEAM_WIDTH)
            else:
                self._rechecked.add(end)
                self.search(end, SECOND_LOOK_WIDTH)

    def costly_turns(self) -> list[tuple[int, int]]:
        """The costly spans that are one turn long and that the wider search has confirmed."""
        return [
            (start, end)
            for start, end in self._costly_spans()
            if end in self._rechecked and not self._turns_within(start, end)
        ]

    def _turns_within(self, start: int, end: int) -> list[int]:
        return [at for at in self._played.turn_starts if start < at < end]

    def _costly_spans(self) -> list[tuple[int, int]]:
        """The spans over which the best reachable score dropped, largest drop first.

        Each span runs from one index that has a stored variation to the next such index.
        """
        drops = {
            (start, end): self.best_from(start).value - self.best_from(end).value
            for start, end in pairwise(sorted(self._found))
        }
        costly = [span for span, drop in drops.items() if drop >= MIN_POINTS_LOST]
        return sorted(costly, key=lambda span: -drops[span])


def _review_solo(played: _Played, context: SearchContext) -> SearchReview:
    variations = _BestVariations(played, context)
    for at in (0, len(played.moves)):
        variations.search(at, QUICK_BEAM_WIDTH)
    variations.narrow_down()
    # The widest search finds better scores than the quick searches do, and its extra points look
    # like a loss at the start of the game. So it runs only now, or the call above would have spent
    # its budget on that apparent loss. The call below uses whatever budget is left.
    variations.search(0, DEAL_WIDTH)
    variations.narrow_down()
    findings = [
        _lost_points(played, start, variations.best_from(start), variations.best_from(end))
        for start, end in variations.costly_turns()[:MISTAKES_SHOWN]
    ]
    best = variations.best_from(0)
    solution = Solution(0, played.states[0].round, best.moves) if winners(best.state) else None
    return SearchReview(findings, solution, scores(best.state)[0])


def _common_prefix_length(moves: Sequence[NewYorkMove], others: Sequence[NewYorkMove]) -> int:
    """The number of leading moves that are the same in both sequences."""
    pairs = zip(moves, others, strict=False)
    return len([*takewhile(lambda pair: pair[0] == pair[1], pairs)])


def _lost_points(
    played: _Played, start: int, best_before: Variation, best_after: Variation
) -> Finding:
    """The finding for a costly turn: the first played move that departs from `best_before`."""
    shared_count = _common_prefix_length(played.moves[start:], best_before.moves)
    at = start + shared_count
    better = Solution(at, played.states[at].round, best_before.moves[shared_count:])
    return Finding(
        "lost-points", 0, played.moves[at], better, (int(best_before.value), int(best_after.value))
    )


def _proved_mistakes(played: _Played, seat: int, context: SearchContext) -> Iterator[Finding]:
    """A seat's mistakes that can be proved, latest first, and at most one in a turn."""
    final_state, starts = played.states[-1], played.turn_starts
    has_lost = not final_state.tasks and seat not in winners(final_state)
    player_count = len(final_state.zoos)
    # `turns_from_end` counts the turns of all players. It is 1 for the last turn that was played.
    for turns_from_end, start in enumerate(reversed(starts), 1):
        state = played.states[start]
        if state.decider != seat:
            continue
        # Each entry is a kind of mistake, and the number of turns that its proof searches.
        proofs_to_try: list[tuple[FindingKind, int]] = []
        if state.zoo.free.bit_count() <= MAX_FREE_CELLS_FOR_MISSED_WIN and (
            has_lost or turns_from_end > 1
        ):
            proofs_to_try.append(("missed-win", 1))
        if has_lost and turns_from_end <= 2 * player_count:
            proofs_to_try.append(("missed-forced-win", 1 + player_count))
        if has_lost and turns_from_end <= player_count:
            proofs_to_try.append(("allowed-win", player_count))
        for kind, turns in proofs_to_try:
            if finding := _find_mistake(played, start, kind, turns, context):
                yield finding
                break


def _find_mistake(
    played: _Played, at: int, kind: FindingKind, turns: int, context: SearchContext
) -> Finding | None:
    """Find the move that gave up a forced result, in the turn that starts at index `at`.

    A forced result is a sure win or, for "allowed-win", a sure way not to lose in `turns` turns.
    Return None if no such result is proved at the start of the turn, or if no move gave it up.
    """
    seat = played.states[at].tasks[0].seat
    effort = MULTIPLAYER_WORK // (len(played.states[at].zoos) - 1)
    prover = Prover(Goal(seat, must_win=kind != "allowed-win"), effort, context)
    if not prover.can_force(played.states[at], turns):
        return None
    while at < len(played.moves) and played.states[at].decider == seat:
        state = played.states[at]
        if not prover.can_force_after(state, played.moves[at], turns):
            better = Solution(at, state.round, prover.forcing_moves(state, turns))
            return Finding(kind, seat, played.moves[at], better)
        at += 1
        turns = turns_left_after_move(state, turns)
    return None
