"""A computer player, and the one table from a game to its strategies."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from ..engine.core.errors import ZooError
from ..engine.core.game import View
from ..engine.core.generator import Rng, derive
from ..engine.core.notation import Move
from ..engine.core.schema import Entry
from . import new_york, zoo_on

LEVELS = ("easy", "normal", "hard", "random")
_STRATEGIES = {"zoo-on": zoo_on.STRATEGIES, "new-york": new_york.STRATEGIES}


@dataclass
class Bot:
    level: str
    seed: int
    # The rest of a turn that has been searched, each move with the state that it expects.
    _plan: list[tuple[object, Move]] = field(default_factory=list, repr=False)

    def choose(self, view: View[Any]) -> Move:
        if not isinstance(view, View):
            raise ZooError("A bot chooses from a view: use game.view(game.turn).")
        if not (legal := view.legal_moves()):
            raise ZooError("It is not this player's decision, so there is no move to choose.")
        if self._plan and self._plan[0][0] == view.state:
            return self._plan.pop(0)[1]
        rng = Rng(derive(self.seed, len(view.events)))
        if len(legal) == 1 or self.level == "random":
            return rng.choice(legal)
        moves: list[Move] = getattr(_STRATEGIES[view.rules.name], self.level)(view, rng)
        self._plan, state = [], view.state
        for played, following in pairwise(moves):
            state = state.copy()
            view.rules.apply(state, played)
            self._plan.append((state, following))
        return moves[0]


def make_bot(level: str, seed: int | None = 0) -> Bot:
    """`easy`, `normal`, `hard` or `random`. The same seed gives the same play."""
    name = Entry(level, "bot").text().strip().lower().removeprefix("bot:")
    return Bot(Entry(name, "bot").choice(LEVELS, "level"), Entry(seed or 0, "seed").integer())
