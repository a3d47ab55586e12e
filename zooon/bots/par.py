"""The par for a solo deal: the computer's results on that deal, for the player to try to beat."""

from collections.abc import Callable
from typing import NamedTuple

from ..engine.core.game import AnyGame
from ..engine.core.generator import Rng
from .bot import make_bot, strategies_for
from .strategy import SearchContext


class Finish(NamedTuple):
    """How a solo game ended."""

    has_won: bool
    points: int
    turns: int

    @classmethod
    def of(cls, game: AnyGame) -> "Finish":
        [points] = game.scores.values()
        return cls(has_won=bool(game.winners), points=points, turns=game.state.round)

    @property
    def ranking_key(self) -> tuple[bool, int]:
        """A sort key, where higher is better. Any win ranks above any loss.

        A win in fewer turns ranks higher. A loss with more points ranks higher.
        """
        if self.has_won:
            return True, -self.turns
        return False, self.points


class Par(NamedTuple):
    # How the hard bot did, seeing only what a player sees.
    hard_bot_finish: Finish
    # The number of turns in the shortest win by the hard bot or the solver. None if neither won.
    shortest_win_turns: int | None


def par_for(unplayed_game: AnyGame, is_abandoned: Callable[[], bool]) -> Par:
    """Let the hard bot and the solver each play the deal. The solver sees every card."""
    bot_game = unplayed_game.copy()
    bot = make_bot("hard")
    while not bot_game.is_over:
        bot_game.play(bot.think(bot_game.view(bot_game.turn), is_abandoned))

    solver_game = unplayed_game.copy()
    if solve := strategies_for(unplayed_game.rules).solve_in_few_turns:
        winning_line = solve(unplayed_game.state.copy(), SearchContext(Rng(0), is_abandoned))
        for move in winning_line or ():
            solver_game.play(move)

    # In solo, each round is one turn.
    winning_turn_counts = [game.state.round for game in (bot_game, solver_game) if game.winners]
    return Par(Finish.of(bot_game), min(winning_turn_counts, default=None))
