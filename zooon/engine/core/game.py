"""A game in play, and what one seat may know of it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Generic, NamedTuple

from .errors import UnknownMove, ZooError
from .event import Event
from .generator import Rng
from .message import Message
from .move import Move
from .options import Options
from .players import seat_of
from .rules import Components, GameState, Rules, S
from .schema import Entry, Stored
from .text import quote

# Undo replays from a checkpoint: keeping every past state would cost more than the moves do.
CHECKPOINT_EVERY = 16


class Step(NamedTuple):
    """One play. A saved move is only text."""

    seat: int | None
    move: Move | str
    events: tuple[Event, ...]
    # At a checkpoint, the state before the move.
    before: GameState | None = None


# Step(...) runs Python code, which would be a tenth of the time of a move.
_new_step = partial(tuple.__new__, Step)


@dataclass(eq=False, slots=True)
class _Standing(Generic[S]):
    """What a game and a view both have."""

    rules: Rules[S, Move, Components] = field(repr=False)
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

    def _parse(self, text: str, legal: list[Move]) -> Move:
        if not isinstance(text, str):
            raise UnknownMove(Message("{value} is neither a Move nor text.", value=quote(text)))
        return self.rules.parse(self.state, text, legal)


@dataclass(eq=False, slots=True)
class Game(_Standing[S]):
    """`state` changes in place. `start` and the steps never change, so copies share them."""

    start: S = field(repr=False)
    steps: list[Step] = field(default_factory=list, repr=False)
    _legal: list[Move] | None = field(default=None, repr=False)
    # The first move after a load, a copy or an undo is a checkpoint too.
    _next_checkpoint: int = field(default=0, repr=False)
    # For each seat that has had a view: how many steps it covered, and their events as seen.
    _seen: dict[int | None, tuple[int, list[Event]]] = field(default_factory=dict, repr=False)

    def legal_moves(self) -> list[Move]:
        if self._legal is None:
            self._legal = self.rules.legal_moves(self.state)
        return self._legal.copy()

    def parse(self, text: str) -> Move:
        """The move that this text means now. Raises what `play` would."""
        return self._parse(text, self.legal_moves())

    def play(self, move: Move | str) -> list[Event]:
        state, steps, legal = self.state, self.steps, self._legal or self.legal_moves()
        try:
            # A program's own `Move(verb, args)` equals the typed move, but lacks its fields.
            move = legal[legal.index(move)]  # type: ignore[arg-type]
        except (ValueError, TypeError):
            move = self._parse(_notation(move), legal)
        seat, before = state.decider, None
        if len(steps) >= self._next_checkpoint:
            before, self._next_checkpoint = state.copy(), len(steps) + CHECKPOINT_EVERY
        events = state.events = []
        self.rules.apply(state, move)
        steps.append(_new_step((seat, move, tuple(events), before)))
        self._legal = state.events = None
        return events

    def undo(self) -> None:
        """Take back the last play."""
        if not self.steps:
            raise ZooError(Message("There is no move to take back."))
        since = max((n for n, step in enumerate(self.steps) if step.before), default=0)
        for game in self.replay(since):
            if len(game.steps) == len(self.steps) - 1:
                earlier = game.copy()
        self.state, self.steps = earlier.state, earlier.steps
        self._legal, self._next_checkpoint, self._seen = None, 0, {}

    def replay(self, since: int = 0) -> Iterator["Game[S]"]:
        """The game at a checkpoint and after each play since. It is one object, moving on."""
        game = self.at(since, (since and self.steps[since].before) or self.start)
        yield game
        outdated = ZooError(
            Message("This game began under other rules, so its past cannot be replayed.")
        )
        for step in self.steps[since:]:
            try:
                events = game.play(step.move)
            except ZooError:
                raise outdated from None
            if tuple(events) != step.events:
                raise outdated
            yield game

    def at(self, moves: int, state: GameState) -> "Game[S]":
        """The game as it was after so many moves, given the state that it had then."""
        assert isinstance(state, type(self.start))
        rules, steps = self.rules, self.steps[:moves]
        return Game(rules, self.options, self.components, state.copy(), self.start, steps)

    def copy(self) -> "Game[S]":
        state, steps = self.state.copy(), self.steps.copy()
        return Game(
            self.rules, self.options, self.components, state, self.start, steps, self._legal
        )

    __copy__ = copy

    def position(self) -> dict[str, Stored]:
        return self.rules.position(self.state)

    def view(self, player: str | None) -> "View[S]":
        """All that this player may know. With None, what an onlooker may."""
        seat = None if player is None else seat_of(player, self.players)
        # The seed would give the deal away.
        options = self.options._replace(seed=0)
        state = self.rules.redact(self.state, seat)
        return View(self.rules, options, self.components, state, seat, self._events_seen_by(seat))

    def _events_seen_by(self, seat: int | None) -> list[Event]:
        """Only the steps since the seat's last view are gone through."""
        if seat not in self._seen:
            self._seen[seat] = 0, [event.seen_by(seat) for event in self.start.events or ()]
        covered, seen = self._seen[seat]
        seen += [event.seen_by(seat) for step in self.steps[covered:] for event in step.events]
        self._seen[seat] = len(self.steps), seen
        return seen.copy()

    def events(self) -> list[Event]:
        """Everything that has happened, secrets included."""
        return (self.start.events or []) + [event for step in self.steps for event in step.events]


def _notation(move: Move | str) -> str:
    try:
        return str(move) if isinstance(move, Move) else move
    except (TypeError, ValueError):
        raise UnknownMove(Message("A Move is a verb and a tuple of arguments.")) from None


@dataclass(eq=False, slots=True)
class View(_Standing[S]):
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
            raise ZooError(Message("This is not your decision."))
        return self._parse(text, self.legal_moves())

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


AnyGame = Game[GameState]
AnyView = View[GameState]
