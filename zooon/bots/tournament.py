"""Many games between bots, on any number of processes."""

import signal
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from ..engine.core.event import TurnEnded
from ..engine.core.game import AnyGame
from ..engine.core.generator import derive
from ..engine.core.options import Options, Starter
from ..engine.core.rules import Components
from ..engine.modes import MODES, start_game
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
        order = [(seat - number) % seats for seat in range(seats)]
        # Each keeps its name, and so its head start.
        players = tuple(self.options.players[bot] for bot in order)
        options = self.options._replace(seed=seed, players=players)
        for option in MODES[options.mode].options:
            if isinstance(option, Starter):
                options = options.with_setting(option, options.players[0])
        game = start_game(options, self.components)
        levels = [self.levels[bot] for bot in order]
        play_out(game, [make_bot(level, derive(seed, seat)) for seat, level in enumerate(levels)])

        winners = game.winners
        shares = [Fraction(name in winners, len(winners) or 1) for name in game.players]
        scores = list(game.scores.values())
        seat_of_bot = [(bot + number) % seats for bot in range(seats)]
        # The turn in which a game ends at once has no end of its own.
        turns = sum(isinstance(event, TurnEnded) for event in game.events())
        turns += not any(isinstance(event, TurnEnded) for event in game.steps[-1].events)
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


def play_out(game: AnyGame, bots: list[Bot]) -> None:
    while (seat := game.state.decider) is not None:
        game.play(bots[seat].choose(game.view(game.turn)))
