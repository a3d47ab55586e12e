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
from ..engine.core.generator import derive_seed
from ..engine.core.message import Message, in_lines
from ..engine.core.options import FirstPlayerOption, GameOptions
from ..engine.core.rules import CardUsage, Components
from ..engine.core.text import printable
from ..engine.modes import MODES, start_game
from ..shell import command_line
from . import custom
from .bot import Thinker, make_bot


class GameResult(NamedTuple):
    """The data from one finished game that `Totals` adds up."""

    # Each bot's share of the win, in the order in which the `Tournament` lists the bots. The shares
    # of joint winners are equal, and add up to 1.
    wins: list[Fraction]
    # Each bot's score, in the same order.
    scores: list[int]
    # The same shares as `wins`, but in turn order.
    wins_by_turn_order: list[Fraction]
    turns: int
    # The name of each side goal (in Zoo On, a project) that was in play, and whether it was met.
    side_goal_outcomes: list[tuple[str, bool]]
    # The cards that were drawn and played during the game.
    card_usage: CardUsage


@dataclass(frozen=True)
class Tournament:
    """A series of games with the same options and the same bots, each with a different deal."""

    options: GameOptions
    components: Components
    # One entry per bot: a built-in level, or a custom bot's name such as `file.py:Class`.
    bot_names: tuple[str, ...]

    def load_bots(self) -> None:
        """Load the custom bots now, so that an error is reported once and not by every worker."""
        with redirect_stdout(sys.stderr):
            for name in filter(custom.is_custom_bot, self.bot_names):
                custom.load(name)

    def play(self, number: int) -> GameResult:
        """Play one game, which depends only on the tournament's seed and the game's number."""
        seat_count = len(self.bot_names)
        seed = derive_seed(self.options.seed, number)
        # The first seat always begins, so rotating the bots rotates the turn order.
        bot_at_seat = [(seat - number) % seat_count for seat in range(seat_count)]
        # Head starts are assigned by player name, so the names rotate with the bots.
        players = tuple(self.options.players[bot] for bot in bot_at_seat)
        options = self.options._replace(seed=seed, players=players)
        for option in MODES[options.mode].options:
            if isinstance(option, FirstPlayerOption):
                options = options.with_setting(option, options.players[0])
        game = start_game(options, self.components)
        bot_name_by_seat = [self.bot_names[bot] for bot in bot_at_seat]
        try:
            # Send anything that a bot prints to stderr, to keep it out of the report on stdout.
            with redirect_stdout(sys.stderr):
                bots = [
                    _bot(name, derive_seed(seed, seat))
                    for seat, name in enumerate(bot_name_by_seat)
                ]
                play_out(game, bots)
        except ZooError as error:
            how_to_replay = Message(
                "That was in game {number} of --seed {seed}. To see it, add any other options to: "
                "{command}",
                number=number + 1,
                seed=self.options.seed,
                command=_play_command(options, bot_name_by_seat),
            )
            raise ZooError(in_lines([error.message, how_to_replay])) from None
        return _result(game, seat_of_bot=[(bot + number) % seat_count for bot in range(seat_count)])


def _result(game: AnyGame, seat_of_bot: list[int]) -> GameResult:
    winners = game.winners
    shares = [Fraction(1, len(winners)) if name in winners else Fraction() for name in game.players]
    scores = list(game.scores.values())
    events = game.events()
    turns = sum(isinstance(event, TurnEnded) for event in events)
    has_ended_mid_turn = not any(isinstance(event, TurnEnded) for event in game.steps[-1].events)
    if has_ended_mid_turn:
        turns += 1
    return GameResult(
        wins=[shares[seat] for seat in seat_of_bot],
        scores=[scores[seat] for seat in seat_of_bot],
        wins_by_turn_order=shares,
        turns=turns,
        side_goal_outcomes=game.rules.side_goals(game.state),
        card_usage=game.rules.card_usage(game.start, events),
    )


def _play_command(options: GameOptions, bot_name_by_seat: list[str]) -> str:
    """The command that plays one game of a tournament again, for a person to watch."""
    seats = [f"bot:{name}" for name in bot_name_by_seat]
    first_player_options = (
        each for each in MODES[options.mode].options if isinstance(each, FirstPlayerOption)
    )
    flags = [
        f"--seed={options.seed}",
        *(f"--{each.name}={seats[0]}" for each in first_player_options),
    ]
    return printable(command_line(["zooon", "play", options.mode, *seats, *flags]))


def _bot(name: str, seed: int) -> Thinker:
    return (
        custom.CustomBot(custom.load(name)) if custom.is_custom_bot(name) else make_bot(name, seed)
    )


def play_out(game: AnyGame, bots: Sequence[Thinker]) -> None:
    """Play a game to its end, with a bot for each seat."""
    while (seat := game.state.decider) is not None:
        # The callback tells the bot never to abandon its search.
        game.play(bots[seat].think(game.view(game.turn), lambda: False))
