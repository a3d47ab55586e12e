"""Reviewing a played game: the costliest turns in solo, and provable mistakes in multiplayer."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, takewhile
from typing import NamedTuple

from ...engine.core.game import GameOf
from ...engine.new_york.moves import NewYorkMove
from ...engine.new_york.scoring import scores, winners
from ...engine.new_york.state import State
from ..opinions import MISTAKES_SHOWN, Finding, FindingKind, RecommendedLine, SearchReview
from ..strategy import SearchContext
from .proofs import Prover, ResultToForce, turns_left_after_move
from .solo import best_finish
from .turns import Variation

# The beam width of the widest search, which begins at the start of the game.
WIDEST_BEAM_WIDTH = 8
# The beam width of the quick searches that locate a costly turn.
QUICK_BEAM_WIDTH = 2
# The beam width of the search that confirms a costly turn, from the state after that turn.
RECHECK_BEAM_WIDTH = 6
# The work budget of a solo review. Every search counts against it. The cost of a search is its beam
# width multiplied by the number of spaces that the elephant has left to travel.
SOLO_WORK = 1200
# The work budget of one proof in a two-player game, in states searched. A game with more players
# needs more proofs, so each proof gets a smaller budget.
MULTIPLAYER_WORK = 20_000
# A turn that loses fewer points than this is not reported, as the search is not that exact.
MIN_POINTS_LOST = 2
# Look for a missed one-turn win only if the board has at most this many free cells. Such a win is
# too rare on an emptier board.
MAX_FREE_CELLS_FOR_MISSED_WIN = 16


class _PlayedGame(NamedTuple):
    """A played game. In this module, `start` and `end` are indexes into `states` and `moves`."""

    # The state before each move, followed by the final state.
    states: Sequence[State]
    # The moves that were played before anybody resigned.
    moves: Sequence[NewYorkMove]

    @property
    def turn_starts(self) -> list[int]:
        return [
            move_index
            for move_index in range(len(self.moves))
            if self.states[move_index].is_elephant_to_move
        ]


def best_score(state: State, context: SearchContext) -> int:
    return int(best_finish(state, WIDEST_BEAM_WIDTH, context).value)


def review(game: GameOf[State], context: SearchContext) -> SearchReview:
    states, moves = [game.start], []
    for replayed_game in islice(game.replay(), 1, None):
        move = replayed_game.steps[-1].move
        if not isinstance(move, NewYorkMove):
            break
        states.append(replayed_game.state.copy())
        moves.append(move)
    played = _PlayedGame(states, moves)
    if game.state.setup.is_solo:
        return _review_solo(played, context)
    findings: list[Finding] = []
    for seat in range(len(game.players)):
        context.report_progress(seat / len(game.players))
        findings += [*_proved_mistakes(played, seat, context)][:MISTAKES_SHOWN]
    return SearchReview(findings)


class _BestVariations:
    """The best known ways to finish a solo game, from various points in the played game.

    A variation is a sequence of moves. A span is a part of the played game, as (start, end).
    """

    def __init__(self, played: _PlayedGame, context: SearchContext) -> None:
        self._played = played
        self._context = context
        self._variation_by_start: dict[int, Variation] = {}
        self._rechecked_ends: set[int] = set()
        self._work_done = 0

    def search(self, move_index: int, beam_width: int) -> None:
        """Search from `move_index` to the game's end, and store the result if it is a new best."""
        state = self._played.states[move_index]
        self._context.report_progress(min(self._work_done / SOLO_WORK, 0.95))
        self._work_done += beam_width * state.spaces_left
        variation = best_finish(state, beam_width, self._context)
        # The player may have followed this variation for some turns. For each of those turns, store
        # the variation's remaining moves too.
        divergence_index = move_index + _common_prefix_length(
            self._played.moves[move_index:], variation.moves
        )
        shared_turn_starts = [
            start for start in self._played.turn_starts if move_index < start <= divergence_index
        ]
        for start in [move_index, *shared_turn_starts]:
            if (
                start not in self._variation_by_start
                or variation.value > self._variation_by_start[start].value
            ):
                self._variation_by_start[start] = variation._replace(
                    moves=variation.moves[start - move_index :]
                )

    def best_from(self, start: int) -> Variation:
        """The best known way to finish the game from `start`.

        It follows the played moves to some stored variation at or after `start`, and then follows
        that variation. On a tie, prefer the way that follows the played moves for longest.
        """
        best_index = max(
            (index for index in self._variation_by_start if index >= start),
            key=lambda index: (self._variation_by_start[index].value, index),
        )
        best = self._variation_by_start[best_index]
        return best._replace(moves=(*self._played.moves[start:best_index], *best.moves))

    def narrow_down(self) -> None:
        """Bisect each of the costliest spans to one turn, then recheck that turn's loss."""
        while self._work_done < SOLO_WORK:
            worst_spans = self._costly_spans()[:MISTAKES_SHOWN]
            unconfirmed = [
                span for span in worst_spans if span not in self.confirmed_costly_turns()
            ]
            if not unconfirmed:
                return
            start, end = unconfirmed[0]
            if inner_turn_starts := self._turn_starts_within(start, end):
                self.search(inner_turn_starts[len(inner_turn_starts) // 2], QUICK_BEAM_WIDTH)
            else:
                self._rechecked_ends.add(end)
                self.search(end, RECHECK_BEAM_WIDTH)

    def confirmed_costly_turns(self) -> list[tuple[int, int]]:
        """The costly spans that are one turn long and that the wider search has confirmed."""
        return [
            (start, end)
            for start, end in self._costly_spans()
            if end in self._rechecked_ends and not self._turn_starts_within(start, end)
        ]

    def _turn_starts_within(self, start: int, end: int) -> list[int]:
        return [move_index for move_index in self._played.turn_starts if start < move_index < end]

    def _costly_spans(self) -> list[tuple[int, int]]:
        """The spans over which the best reachable score dropped, largest drop first.

        Each span runs from the start of one stored variation to the start of the next.
        """
        drops = {
            (start, end): self.best_from(start).value - self.best_from(end).value
            for start, end in pairwise(sorted(self._variation_by_start))
        }
        costly = [span for span, drop in drops.items() if drop >= MIN_POINTS_LOST]
        return sorted(costly, key=lambda span: -drops[span])


def _review_solo(played: _PlayedGame, context: SearchContext) -> SearchReview:
    variations = _BestVariations(played, context)
    for move_index in (0, len(played.moves)):
        variations.search(move_index, QUICK_BEAM_WIDTH)
    # `narrow_down` stops when SOLO_WORK is spent, and the widest search may spend all of it. So
    # call `narrow_down` before that search as well as after.
    variations.narrow_down()
    variations.search(0, WIDEST_BEAM_WIDTH)
    variations.narrow_down()
    findings = [
        _lost_points_finding(played, start, variations.best_from(start), variations.best_from(end))
        for start, end in variations.confirmed_costly_turns()[:MISTAKES_SHOWN]
    ]
    best = variations.best_from(0)
    best_line = (
        RecommendedLine(0, played.states[0].round, best.moves) if winners(best.state) else None
    )
    return SearchReview(findings, best_line, scores(best.state)[0])


def _common_prefix_length(moves: Sequence[NewYorkMove], others: Sequence[NewYorkMove]) -> int:
    """The number of leading moves that are the same in both sequences."""
    pairs = zip(moves, others, strict=False)
    return len([*takewhile(lambda pair: pair[0] == pair[1], pairs)])


def _lost_points_finding(
    played: _PlayedGame, start: int, best_before: Variation, best_after: Variation
) -> Finding:
    """The finding for a costly turn: the first played move that departs from `best_before`."""
    shared_count = _common_prefix_length(played.moves[start:], best_before.moves)
    move_index = start + shared_count
    better_line = RecommendedLine(
        move_index, played.states[move_index].round, best_before.moves[shared_count:]
    )
    return Finding(
        "lost-points",
        0,
        played.moves[move_index],
        better_line,
        (int(best_before.value), int(best_after.value)),
    )


def _proved_mistakes(played: _PlayedGame, seat: int, context: SearchContext) -> Iterator[Finding]:
    """A seat's mistakes that can be proved, latest first, and at most one in a turn."""
    final_state, turn_starts = played.states[-1], played.turn_starts
    has_lost = final_state.is_over and seat not in winners(final_state)
    player_count = len(final_state.zoos)
    # `turns_from_end` counts the turns of all players. It is 1 for the last turn that was played.
    for turns_from_end, start in enumerate(reversed(turn_starts), 1):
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
        for kind, turn_limit in proofs_to_try:
            if finding := _find_mistake(played, start, kind, turn_limit, context):
                yield finding
                break


def _find_mistake(
    played: _PlayedGame, move_index: int, kind: FindingKind, turn_limit: int, context: SearchContext
) -> Finding | None:
    """Find the move that threw away a sure win, in the turn that starts at `move_index`.

    The win must come within `turn_limit` turns. For the kind "allowed-win", find instead the move
    that let a rival win within those turns. Return None if no such move is found.
    """
    seat = played.states[move_index].tasks[0].seat
    effort = MULTIPLAYER_WORK // (len(played.states[move_index].zoos) - 1)
    prover = Prover(ResultToForce(seat, must_win=kind != "allowed-win"), effort, context)
    if not prover.can_force(played.states[move_index], turn_limit):
        return None
    while move_index < len(played.moves) and played.states[move_index].decider == seat:
        state = played.states[move_index]
        if not prover.can_force_after(state, played.moves[move_index], turn_limit):
            better_line = RecommendedLine(
                move_index, state.round, prover.forcing_moves(state, turn_limit)
            )
            return Finding(kind, seat, played.moves[move_index], better_line)
        move_index += 1
        turn_limit = turns_left_after_move(state, turn_limit)
    return None
