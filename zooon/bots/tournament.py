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
from ..engine.core.message import Message, one_per_line
from ..engine.core.options import FirstPlayerOption, GameOptions
from ..engine.core.rules import CardUsage, Components
from ..engine.core.text import printable
from ..engine.modes import MODES, start_game
from ..shell import command_line
from . import custom
from .bot import Thinker, make_bot


class GameResult(NamedTuple):
    """The figures from one finished game, which the tournament's report adds up."""

    # Each bot's share of the win (1/2 each if two tie), in the order of `Tournament.bot_names`.
    wins: list[Fraction]
    # Each bot's score, in the same order.
    scores: list[int]
    # The same shares as `wins`, but in turn order.
    wins_by_turn_order: list[Fraction]
    turns: int
    # The name of each side goal (in Zoo On, a project) that was in play, and whether it was met.
    side_goal_outcomes: list[tuple[str, bool]]
    card_usage: CardUsage


@dataclass(frozen=True)
class Tournament:
    """A series of games with the same options and the same bots, each with a different deal."""

    options: GameOptions
    components: Components
    # One entry per bot: a built-in level, or a custom bot's name such as `file.py:Class`.
    bot_names: tuple[str, ...]

    def load_bots(self) -> None:
        """Load the custom bots now, so that an error is not repeated by every worker process."""
        with redirect_stdout(sys.stderr):
            for name in filter(custom.is_custom_bot, self.bot_names):
                custom.load(name)

    def play(self, game_index: int) -> GameResult:
        """Play one game. Its seed depends only on the tournament's seed and `game_index`."""
        seat_count = len(self.bot_names)
        seed = derive_seed(self.options.seed, game_index)
        # The first seat always begins, so rotating the bots rotates the turn order.
        bot_index_by_seat = [(seat - game_index) % seat_count for seat in range(seat_count)]
        # Head starts are assigned by player name, so the names rotate with the bots.
        players = tuple(self.options.players[index] for index in bot_index_by_seat)
        options = self.options._replace(seed=seed, players=players)
        for option in _first_player_options(options.mode):
            options = options.with_setting(option, options.players[0])
        game = start_game(options, self.components)
        bot_name_by_seat = [self.bot_names[index] for index in bot_index_by_seat]
        try:
            # Keep anything that a bot prints out of the report on stdout.
            with redirect_stdout(sys.stderr):
                bots = [
                    _make_built_in_or_custom_bot(name, derive_seed(seed, seat))
                    for seat, name in enumerate(bot_name_by_seat)
                ]
                play_out(game, bots)
        except ZooError as error:
            how_to_replay = Message(
                "That was in game {number} of --seed {seed}. To see it, add any other options to: "
                "{command}",
                number=game_index + 1,
                seed=self.options.seed,
                command=_replay_command(options, bot_name_by_seat),
            )
            raise ZooError(one_per_line([error.message, how_to_replay])) from None
        seat_by_bot_index = [(index + game_index) % seat_count for index in range(seat_count)]
        return _result(game, seat_by_bot_index)


def _first_player_options(mode: str) -> list[FirstPlayerOption]:
    return [option for option in MODES[mode].options if isinstance(option, FirstPlayerOption)]


def _result(game: AnyGame, seat_by_bot_index: list[int]) -> GameResult:
    winners = game.winners
    win_share_by_seat = [
        Fraction(1, len(winners)) if name in winners else Fraction() for name in game.players
    ]
    score_by_seat = list(game.scores.values())
    events = game.events()
    turn_count = sum(isinstance(event, TurnEnded) for event in events)
    has_ended_mid_turn = not any(isinstance(event, TurnEnded) for event in game.steps[-1].events)
    if has_ended_mid_turn:
        turn_count += 1
    return GameResult(
        wins=[win_share_by_seat[seat] for seat in seat_by_bot_index],
        scores=[score_by_seat[seat] for seat in seat_by_bot_index],
        wins_by_turn_order=win_share_by_seat,
        turns=turn_count,
        side_goal_outcomes=game.rules.side_goals(game.state),
        card_usage=game.rules.card_usage(game.start, events),
    )


def _replay_command(options: GameOptions, bot_name_by_seat: list[str]) -> str:
    """The command that plays one game of a tournament again, for a person to watch."""
    player_arguments = [f"bot:{name}" for name in bot_name_by_seat]
    flags = [
        f"--seed={options.seed}",
        *(
            f"--{option.name}={player_arguments[0]}"
            for option in _first_player_options(options.mode)
        ),
    ]
    return printable(command_line(["zooon", "play", options.mode, *player_arguments, *flags]))


def _make_built_in_or_custom_bot(name: str, seed: int) -> Thinker:
    return (
        custom.CustomBot(custom.load(name)) if custom.is_custom_bot(name) else make_bot(name, seed)
    )


def play_out(game: AnyGame, bots: Sequence[Thinker]) -> None:
    """Play a game to its end, with a bot for each seat."""
    while (seat := game.state.decider) is not None:
        # The callback tells the bot never to abandon its search.
        game.play(bots[seat].think(game.view(game.turn), lambda: False))
