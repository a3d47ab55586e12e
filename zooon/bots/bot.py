"""The built-in bots. Each bot calls the game's strategy for the bot's level."""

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
        return self.think(view, is_abandoned=lambda: False)

    def think(self, view: AnyView, is_abandoned: Callable[[], bool]) -> Move:
        """Choose a move, or raise Abandoned soon after `is_abandoned()` turns true."""
        if not isinstance(view, View):
            raise ZooError(Message("A bot chooses from a view: use game.view(game.turn)."))
        if not (legal := view.legal_moves()):
            raise ZooError(
                Message("It is not this player's decision, so there is no move to choose.")
            )
        if self._plan and self._plan[0][0] == view.state:
            _expected, move = self._plan.pop(0)
            return move
        rng = Rng(derive_seed(self.seed, len(view.events)))
        if len(legal) == 1 or self.level == "random":
            return rng.choice(legal)
        strategies = strategies_for(view.rules)
        by_level = {"easy": strategies.easy, "normal": strategies.normal, "hard": strategies.hard}
        moves = by_level[self.level](view, SearchContext(rng, is_abandoned))
        self._plan = []
        state = view.state
        for played, following in pairwise(moves):
            state = state.copy()
            view.rules.apply(state, played)
            self._plan.append((state, following))
        return moves[0]

    def __repr__(self) -> str:
        return f"Bot(level={self.level!r}, seed={self.seed})"


def strategies_for(rules: AnyRules) -> Strategies[GameState, Move]:
    from .games import STRATEGIES  # Imported late, so a game without bots starts faster.

    return STRATEGIES[rules.name]


def advise(view: AnyView, is_abandoned: Callable[[], bool]) -> Advice:
    """Return a hint: the hard bot's move, with win chances if the game provides them."""
    if advise_with_chances := strategies_for(view.rules).advise:
        return advise_with_chances(view, SearchContext(Rng(0), is_abandoned))
    return Advice(make_bot("hard").think(view, is_abandoned))


def make_bot(level: str, seed: int | None = 0) -> Bot:
    """Make an `easy`, `normal`, `hard` or `random` bot. The same seed gives the same play."""
    name = Entry(level, "bot").text().strip().lower().removeprefix("bot:")
    known = Entry(name, "bot").known_name(LEVELS, Message("unknown level {word}."))
    return Bot(known, Entry(seed or 0, "seed").integer())
