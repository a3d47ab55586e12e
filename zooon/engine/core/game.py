"""A game in play, and what one seat may know of it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, Generic

from .errors import UnknownMove, ZooError
from .event import Event
from .generator import Rng
from .notation import Move
from .options import Options, seat_of
from .rules import Components, Rules, S
from .schema import Entry
from .text import quote

# Undo replays from a checkpoint: keeping every past state would cost more than the moves do.
CHECKPOINT_EVERY = 16


@dataclass(slots=True)
class Step:
    """One play. At a checkpoint it has the state before it. A saved move is only text."""

    seat: int | None
    move: Move | str
    events: list[Event]
    before: Any = None


@dataclass(eq=False, slots=True)
class _Table(Generic[S]):
    """What a game and a view both have."""

    rules: Rules[S] = field(repr=False)
    options: Options
    components: Components = field(repr=False)
    state: S = field(repr=False)

    @property
    def players(self) -> tuple[str, ...]:
        return self.options.players

    @property
    def turn(self) -> str | None:
        """The name of whoever must decide now."""
        seat = self.state.decider
        return None if seat is None else self.options.players[seat]

    @property
    def is_over(self) -> bool:
        return self.state.decider is None

    @property
    def scores(self) -> dict[str, int]:
        return dict(zip(self.players, self.rules.scores(self.state), strict=True))

    @property
    def winners(self) -> list[str]:
        if not self.is_over:
            return []
        return [self.players[seat] for seat in self.rules.winners(self.state)]


@dataclass(eq=False, slots=True)
class Game(_Table[S]):
    """`state` changes in place. `start` and the steps never change, so copies share them."""

    start: S = field(repr=False)
    steps: list[Step] = field(default_factory=list, repr=False)
    _legal: list[Move] | None = field(default=None, repr=False)

    def legal_moves(self) -> list[Move]:
        if self._legal is None:
            self._legal = self.rules.legal_moves(self.state)
        return self._legal.copy()

    def parse(self, text: str) -> Move:
        """The move that this text means now. Raises what `play` would."""
        if not isinstance(text, str):
            raise UnknownMove(f"{quote(text)} is neither a Move nor text.")
        return self.rules.parse(self.state, text, self.legal_moves())

    def play(self, move: Move | str) -> list[Event]:
        if not isinstance(move, Move):
            move = self.parse(move)
        elif move not in (self._legal or self.legal_moves()):
            move = self.parse(str(move))
        state, steps = self.state, self.steps
        is_checkpoint = len(steps) % CHECKPOINT_EVERY == 0 or isinstance(steps[-1].move, str)
        step = Step(state.decider, move, [], state.copy() if is_checkpoint else None)
        state.events = step.events
        self.rules.apply(state, move)
        steps.append(step)
        self._legal = None
        return step.events.copy()

    def undo(self) -> None:
        """Take back the last play."""
        if not self.steps:
            raise ZooError("There is no move to take back.")
        since = max((n for n, step in enumerate(self.steps) if step.before), default=0)
        for game in self.replay(since):
            if len(game.steps) == len(self.steps) - 1:
                earlier = game.copy()
        self.state, self.steps, self._legal = earlier.state, earlier.steps, None

    def replay(self, since: int = 0) -> Iterator["Game[S]"]:
        """The game at a checkpoint and after each play since. It is one object, moving on."""
        state = self.steps[since].before if since else self.start
        game = replace(self, state=state.copy(), steps=self.steps[:since], _legal=None)
        yield game
        outdated = ZooError("This game began under other rules, so its past cannot be replayed.")
        for step in self.steps[since:]:
            try:
                events = game.play(step.move)
            except ZooError:
                raise outdated from None
            if events != step.events:
                raise outdated
            yield game

    def copy(self) -> "Game[S]":
        state, steps = self.state.copy(), self.steps.copy()
        return Game(
            self.rules, self.options, self.components, state, self.start, steps, self._legal
        )

    __copy__ = copy

    def position(self) -> dict[str, Any]:
        return self.rules.position(self.state)

    def view(self, player: str | None) -> "View[S]":
        """All that this player may know. With None, what an onlooker may."""
        seat = None if player is None else seat_of(player, self.players)
        # The seed would give the deck away.
        options = replace(self.options, seed=0)
        events = [event.seen_by(seat) if event.secret else event for event in self.events()]
        state = self.rules.redact(self.state, seat)
        return View(self.rules, options, self.components, state, seat, events)

    def events(self) -> list[Event]:
        """Everything that has happened, secrets included."""
        return self.start.events + [event for step in self.steps for event in step.events]


@dataclass(eq=False, slots=True)
class View(_Table[S]):
    """All that one seat may know. It keeps no link to the game, so nothing can leak through it."""

    seat: int | None
    events: list[Event] = field(repr=False)

    @property
    def is_deciding(self) -> bool:
        return self.seat is not None and self.seat == self.state.decider

    def legal_moves(self) -> list[Move]:
        return self.rules.legal_moves(self.state) if self.is_deciding else []

    def parse(self, text: str) -> Move:
        if not self.is_deciding:
            raise ZooError("This is not your decision.")
        return self.rules.parse(self.state, text, self.legal_moves())

    def sample(self, seed: int) -> Game[S]:
        """A whole game that agrees with this view, with the rest dealt afresh."""
        rng = Rng(Entry(seed, "seed").integer())
        state = self.rules.sample(self.state, self.seat, self.events, rng)
        state.events = self.events.copy()
        return Game(self.rules, self.options, self.components, state.copy(), state)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._knowledge() == other._knowledge()

    def _knowledge(self) -> object:
        return self.options, self.seat, self.rules.encode(self.state), self.events
