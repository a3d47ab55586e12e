"""Many games between bots."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from ..engine.core.errors import ZooError
from ..engine.core.event import TurnEnded
from ..engine.core.game import AnyGame
from ..engine.core.generator import derive
from ..engine.core.message import Message, in_lines
from ..engine.core.options import Options, Starter
from ..engine.core.rules import Components, Uses
from ..engine.core.text import printable
from ..engine.modes import MODES, start_game
from ..shell import command_line
from . import own
from .bot import Thinker, make_bot


class GameResult(NamedTuple):
    """One game. `wins` and `scores` are by bot, in the order given."""

    wins: list[Fraction]
    scores: list[int]
    wins_by_place: list[Fraction]
    turns: int
    aims: list[tuple[str, bool]]
    uses: Uses


@dataclass(frozen=True)
class Tournament:
    options: Options
    components: Components
    # Each a level, or the name of somebody's own bot from the command line.
    levels: tuple[str, ...]

    def load_bots(self) -> None:
        """So that one which is missing is told of once, and not by each worker."""
        with redirect_stdout(sys.stderr):
            for level in filter(own.is_own, self.levels):
                own.load(level)

    def play(self, number: int) -> GameResult:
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
        try:
            # What a bot prints is no part of the report.
            with redirect_stdout(sys.stderr):
                play_out(
                    game, [_bot(level, derive(seed, seat)) for seat, level in enumerate(levels)]
                )
        except ZooError as error:
            where = Message(
                "That was in game {number} of --seed {seed}. To see it, add any other options to: "
                "{command}",
                number=number + 1,
                seed=self.options.seed,
                command=_to_play(options, levels),
            )
            raise ZooError(in_lines([error.message, where])) from None

        winners = game.winners
        shares = [Fraction(name in winners, len(winners) or 1) for name in game.players]
        scores = list(game.scores.values())
        seat_of_bot = [(bot + number) % seats for bot in range(seats)]
        # The turn in which a game ends at once has no end of its own.
        events = game.events()
        turns = sum(isinstance(event, TurnEnded) for event in events)
        turns += not any(isinstance(event, TurnEnded) for event in game.steps[-1].events)
        return GameResult(
            [shares[seat] for seat in seat_of_bot],
            [scores[seat] for seat in seat_of_bot],
            shares,
            turns,
            game.rules.aims(game.state),
            game.rules.uses(game.start, events),
        )


def _to_play(options: Options, levels: list[str]) -> str:
    seats = [f"bot:{level}" for level in levels]
    starters = (each for each in MODES[options.mode].options if isinstance(each, Starter))
    flags = [f"--seed={options.seed}", *(f"--{each.name}={seats[0]}" for each in starters)]
    return printable(command_line(["zooon", "play", options.mode, *seats, *flags]))


def _bot(level: str, seed: int) -> Thinker:
    return own.OwnBot(own.load(level)) if own.is_own(level) else make_bot(level, seed)


def play_out(game: AnyGame, bots: Sequence[Thinker]) -> None:
    while (seat := game.state.decider) is not None:
        game.play(bots[seat].think(game.view(game.turn), lambda: False))
