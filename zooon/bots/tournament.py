"""Many games between bots, summed up as they finish so that memory stays flat."""

import signal
from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import sqrt
from typing import Any, NamedTuple

from ..engine.core.game import Game
from ..engine.core.generator import derive
from ..engine.core.options import Options
from ..engine.core.rules import Components
from ..engine.modes import start_game
from .bot import Bot, make_bot


class Outcome(NamedTuple):
    """One game. `wins` and `scores` are by bot, in the order given."""

    wins: list[Fraction]
    scores: list[int]
    wins_by_place: list[Fraction]
    turns: int
    aims: list[tuple[str, bool]]


@dataclass(frozen=True)
class Tournament:
    options: Options
    components: Components
    levels: tuple[str, ...]

    def play(self, number: int) -> Outcome:
        """Game number n depends on the seed and n alone. The bots move one seat on each game."""
        seats, seed = len(self.levels), derive(self.options.seed, number)
        # The first seat always begins, so rotating the bots rotates the turn order.
        options = replace(self.options, seed=seed, first=self.options.players[0])
        game = start_game(options, self.components)
        levels = [self.levels[(seat - number) % seats] for seat in range(seats)]
        play_out(game, [make_bot(level, derive(seed, seat)) for seat, level in enumerate(levels)])

        winners = game.winners
        shares = [Fraction(name in winners, len(winners) or 1) for name in game.players]
        scores = list(game.scores.values())
        seat_of_bot = [(bot + number) % seats for bot in range(seats)]
        # The turn in which a game ends at once has no end of its own.
        kinds = [event.kind for event in game.events()]
        turns = kinds.count("turn-ended") + (
            "turn-ended" not in [e.kind for e in game.steps[-1].events]
        )
        return Outcome(
            [shares[seat] for seat in seat_of_bot],
            [scores[seat] for seat in seat_of_bot],
            shares,
            turns,
            game.rules.aims(game.state),
        )

    def outcomes(self, games: int, jobs: int) -> Iterator[Outcome]:
        if min(games, jobs) == 1:
            yield from map(self.play, range(games))
            return
        from concurrent.futures import Future, ProcessPoolExecutor

        pool = ProcessPoolExecutor(min(games, jobs), initializer=_join, initargs=(self,))
        waiting: deque[Future[Outcome]] = deque()
        try:
            for number in range(games):
                waiting.append(pool.submit(_play, number))
                if len(waiting) > 4 * jobs:
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
        finally:
            pool.shutdown(wait=False, cancel_futures=True)


# A worker is sent its tournament once, so that what it caches about the cards stays useful.
_joined: list[Tournament] = []


def _join(tournament: Tournament) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    _joined.append(tournament)


def _play(number: int) -> Outcome:
    return _joined[0].play(number)


def play_out(game: Game[Any], bots: list[Bot]) -> None:
    while (seat := game.state.decider) is not None:
        game.play(bots[seat].choose(game.view(game.turn)))


@dataclass
class Totals:
    levels: tuple[str, ...]
    teams: bool = False
    games: int = 0
    turns: int = 0
    outcome_sums: dict[str, list[Any]] = field(default_factory=dict)
    in_play: Counter[str] = field(default_factory=Counter)
    met: Counter[str] = field(default_factory=Counter)

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        self.turns += outcome.turns
        for key in ("wins", "scores", "wins_by_place"):
            sums = self.outcome_sums.setdefault(key, [0] * len(self.levels))
            sums[:] = [
                total + value for total, value in zip(sums, getattr(outcome, key), strict=True)
            ]
        self.in_play.update(name for name, _ in outcome.aims)
        self.met.update(name for name, is_met in outcome.aims if is_met)

    def report(self) -> dict[str, Any]:
        """What `simulate --json` prints. Teammates split a win, and each has it in their rate."""
        sums, sharers = self.outcome_sums, 2 if self.teams else 1
        seats = [
            {
                "bot": level,
                "wins": float(wins),
                "win_rate": float(wins * sharers / self.games),
                "win_rate_interval": wilson(float(wins * sharers), self.games),
                "mean_score": score / self.games,
            }
            for level, wins, score in zip(self.levels, sums["wins"], sums["scores"], strict=True)
        ]
        return {
            "games": self.games,
            "seats": seats,
            "mean_turns": self.turns / self.games,
            "wins_by_turn_order": [float(wins) for wins in sums["wins_by_place"]],
            "projects": {
                name: {"in_play": self.in_play[name], "met": self.met[name]}
                for name in sorted(self.in_play)
            },
        }


def wilson(wins: float, games: int) -> tuple[float, float]:
    """The 95% confidence interval of a win rate."""
    z, rate = 1.96, wins / games
    centre = rate + z * z / (2 * games)
    spread = z * sqrt(rate * (1 - rate) / games + z * z / (4 * games * games))
    scale = 1 + z * z / games
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)
