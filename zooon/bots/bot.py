"""The built-in bots.

Each game provides a strategy for each of the levels `easy`, `normal` and `hard`. A strategy is a
function that chooses moves. A bot calls the strategy for its own level.
"""

from collections.abc import Callable
from itertools import pairwise
from typing import Protocol

from ..engine.core.errors import ZooError
from ..engine.core.game import AnyView, View
from ..engine.core.generator import Rng, derive_seed
from ..engine.core.message import Message
from ..engine.core.move import Move
from ..engine.core.rules import AnyRules, GameState
from ..engine.core.schema import Entry
from .opinions import Advice
from .strategy import SearchContext, Strategies

LEVELS = ("easy", "normal", "hard", "random")
# A hint always uses the same seed, so that asking again gives the same advice.
_HINT_SEED = 0


class Thinker(Protocol):
    """Anything that can choose a move: a built-in bot, or a user's custom bot."""

    def think(self, view: AnyView, is_abandoned: Callable[[], bool]) -> Move: ...


class Bot:
    """A computer player of a given level, for any of the games. Create it with `make_bot`."""

    def __init__(self, level: str, seed: int) -> None:
        self.level, self.seed = level, seed
        # The remaining moves planned for this turn, each with the state in which to play it.
        self._plan: list[tuple[GameState, Move]] = []

    def choose(self, view: AnyView) -> Move:
        """Choose a move. This is `think`, for a caller that never cancels the search."""
        return self.think(view, is_abandoned=lambda: False)

    def think(self, view: AnyView, is_abandoned: Callable[[], bool]) -> Move:
        """Choose a move, with a search that the caller can cancel.

        The search calls `is_abandoned` often, and raises `Abandoned` when that call returns True.
        """
        if not isinstance(view, View):
            raise ZooError(Message("A bot chooses from a view: use game.view(game.turn)."))
        if not (legal_moves := view.legal_moves()):
            raise ZooError(
                Message("It is not this player's decision, so there is no move to choose.")
            )
        if self._plan:
            expected_state, planned_move = self._plan[0]
            if expected_state == view.state:
                del self._plan[0]
                return planned_move
        # The number of events grows as the game goes on, so each decision gets its own seed.
        rng = Rng(derive_seed(self.seed, len(view.events)))
        if len(legal_moves) == 1 or self.level == "random":
            return rng.choice(legal_moves)
        strategies = strategies_for(view.rules)
        strategy_by_level = {
            "easy": strategies.easy,
            "normal": strategies.normal,
            "hard": strategies.hard,
        }
        # A strategy returns the move to play now, followed by any later moves of the same turn.
        moves = strategy_by_level[self.level](view, SearchContext(rng, is_abandoned))
        self._plan = []
        state = view.state
        for move, next_move in pairwise(moves):
            state = state.copy()
            view.rules.apply(state, move)
            self._plan.append((state, next_move))
        return moves[0]

    def __repr__(self) -> str:
        return f"Bot(level={self.level!r}, seed={self.seed})"


def strategies_for(rules: AnyRules) -> Strategies[GameState, Move]:
    # The strategies are imported only when they are needed, so a game without bots starts faster.
    from .games import STRATEGIES

    return STRATEGIES[rules.name]


def advise(view: AnyView, is_abandoned: Callable[[], bool]) -> Advice:
    """Return a hint: the hard bot's move, with win chances if the game provides them."""
    if advise_with_chances := strategies_for(view.rules).advise:
        return advise_with_chances(view, SearchContext(Rng(_HINT_SEED), is_abandoned))
    return Advice(make_bot("hard", _HINT_SEED).think(view, is_abandoned))


def make_bot(level: str, seed: int | None = 0) -> Bot:
    """Make an `easy`, `normal`, `hard` or `random` bot. The same seed gives the same play."""
    # The arguments can come from a user's program, so `Entry` validates them.
    level_text = Entry(level, "bot").text().strip().lower().removeprefix("bot:")
    valid_level = Entry(level_text, "bot").known_name(LEVELS, Message("unknown level {word}."))
    return Bot(valid_level, Entry(seed or 0, "seed").integer())
