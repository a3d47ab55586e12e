"""A game in play, and what one seat may know of it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from . import resigning
from .errors import UnknownMove, ZooError
from .event import Event
from .generator import Rng
from .history import History, Step
from .message import Message
from .move import Move
from .options import GameOptions
from .players import seat_of
from .resigning import RESIGN
from .rules import Components, GameState, Rules
from .schema import Entry, Stored
from .text import fold, quote

# S is a game's state type. V is the subclass of View that `Game.view` returns. Their defaults let a
# program write `Game` or `View` without type arguments. `typing.TypeVar` accepts a default only
# from Python 3.13, so the defaults are declared for the type checker only.
if TYPE_CHECKING:
    import typing_extensions

    S = typing_extensions.TypeVar("S", bound=GameState, covariant=True, default=GameState)
    V = typing_extensions.TypeVar("V", covariant=True, default=Any)
else:
    S, V = TypeVar("S"), TypeVar("V")

# A checkpoint is a copy of a past state. Undo replays the moves since the latest checkpoint.
# A checkpoint for every move would cost more time than the moves themselves.
MOVES_PER_CHECKPOINT = 16


@dataclass(eq=False, slots=True)
class _GameOrView(Generic[S]):
    """What a game and a view both have."""

    rules: Rules[S, Move, Components] = field(repr=False)
    options: GameOptions
    components: Components = field(repr=False)
    state: S = field(repr=False)

    @property
    def players(self) -> tuple[str, ...]:
        return self.options.players

    @property
    def turn(self) -> str | None:
        """The name of the player who must decide now, or None if the game is over."""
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
        if fold(text) == RESIGN.verb:
            return resigning.checked_resign_move(self.state)
        return self.rules.parse(self.state, text, legal)


@dataclass(eq=False, slots=True)
class Game(_GameOrView[S], Generic[S, V]):
    """A whole game, including hidden information.

    `state` is the current state, and is changed in place. `start` is the state before the first
    move. Neither `start` nor any `Step` ever changes, so copies of the game share them.
    """

    start: S = field(repr=False)
    history: History = field(default_factory=lambda: History([]), repr=False)
    # Each checkpoint is keyed by the number of moves that led to it.
    _checkpoints: dict[int, S] = field(default_factory=dict, repr=False)
    _cached_legal_moves: list[Move] | None = field(default=None, repr=False)
    # This countdown is 0 after a load, a copy or an undo, so the next move makes a checkpoint.
    _moves_until_checkpoint: int = field(default=0, repr=False)
    # For each seat: (the number of steps read so far, their events as that seat saw them).
    _cached_events_by_seat: dict[int | None, tuple[int, list[Event]]] = field(
        default_factory=dict, repr=False
    )

    @property
    def steps(self) -> list[Step]:
        return self.history.steps()

    def legal_moves(self) -> list[Move]:
        if self._cached_legal_moves is None:
            self._cached_legal_moves = self.rules.legal_moves(self.state)
        return self._cached_legal_moves.copy()

    def parse(self, text: str) -> Move:
        """Convert text to a legal move, without playing it. Raises the same errors as `play`."""
        return self._parse(text, self.legal_moves())

    def play(self, move: Move | str) -> list[Event]:
        """Make a move, given as a Move or as text, and return the events that it caused."""
        state, history = self.state, self.history
        legal = self._cached_legal_moves or self.legal_moves()
        try:
            # Play the matching move from `legal`, not the caller's. Equal moves can be saved
            # differently: a field of True equals 1, but is written as "True".
            move = legal[legal.index(move)]  # type: ignore[arg-type]
        except (ValueError, TypeError):
            move = self._resolve_unlisted(move, legal)
        if not self._moves_until_checkpoint:
            self._checkpoints[len(history)] = state.copy()
            self._moves_until_checkpoint = MOVES_PER_CHECKPOINT
        self._moves_until_checkpoint -= 1
        history.seats.append(state.decider)
        history.moves.append(move)
        # During this move, the state appends its events directly to the history's list.
        events = state.events = history.events
        first_new_index = len(events)
        if move is RESIGN:
            resigning.resign(self.rules, self.options, state)
        else:
            self.rules.apply(state, move)
        history.event_end_indexes.append(len(events))
        state.events = None
        self._cached_legal_moves = None
        return events[first_new_index:]

    def _resolve_unlisted(self, move: Move | str, legal: list[Move]) -> Move:
        """Return the legal move that `move` stands for, or raise if there is none.

        `move` is text, or a Move that is not in `legal`. Such a Move can still be valid, because
        `legal` lists only one form of each move. For example, it lists a swap's cards in only one
        order.
        """
        if not isinstance(move, Move):
            return self._parse(move, legal)
        wrong_type_message = Message(
            "This {kind} has a field of the wrong type.", kind=type(move).__name__
        )
        try:
            notation = str(move)
        except (AttributeError, TypeError, ValueError):
            raise UnknownMove(wrong_type_message) from None
        parsed = self._parse(notation, legal)
        # Check the types of the arguments, since a wrong type can change a move's meaning. For
        # example, `StackAt(1)` means the second stack, but the int 1 would parse as the first.
        if Counter(map(type, parsed.args)) != Counter(map(type, move.args)):
            raise UnknownMove(wrong_type_message)
        return parsed

    def undo(self) -> None:
        """Take back the last move."""
        if not self.steps:
            raise ZooError(Message("There is no move to take back."))
        checkpoint_move_count = max(self._checkpoints, default=0)
        for game in self.replay(checkpoint_move_count):
            if len(game.history) == len(self.history) - 1:
                before_last_move = game.copy()
        self.state, self.history = before_last_move.state, before_last_move.history
        self._checkpoints.pop(len(self.history), None)
        self._cached_legal_moves = None
        self._moves_until_checkpoint = 0
        self._cached_events_by_seat = {}

    def replay(self, from_move_count: int = 0) -> Iterator["Game[S, V]"]:
        """Yield the game as it was after `from_move_count` moves, and then after each later move.

        The count must be 0 or a key of `_checkpoints`. Every yield is the same Game object, changed
        in place. Copy the game to keep it.
        """
        first_state = self._checkpoints.get(from_move_count, self.start)
        game = self.copy_with_past_state(from_move_count, first_state)
        yield game
        rules_changed_error = ZooError(
            Message("This game began under other rules, so its past cannot be replayed.")
        )
        for step in self.steps[from_move_count:]:
            try:
                events = game.play(step.move)
            except ZooError:
                raise rules_changed_error from None
            if tuple(events) != step.events:
                raise rules_changed_error
            yield game

    def copy_with_past_state(self, move_count: int, state: GameState) -> "Game[S, V]":
        """Return a copy of the game as it was after its first `move_count` moves.

        `state` must be the state after those moves.
        """
        assert isinstance(state, type(self.start))
        history = History(self.steps[:move_count])
        return Game(self.rules, self.options, self.components, state.copy(), self.start, history)

    def copy(self) -> "Game[S, V]":
        return Game(
            self.rules,
            self.options,
            self.components,
            self.state.copy(),
            self.start,
            History(self.steps.copy()),
            self._checkpoints.copy(),
            self._cached_legal_moves,
        )

    __copy__ = copy

    def position(self) -> dict[str, Stored]:
        """The current state as a position, including hidden cards."""
        return self.rules.position_of(self.state)

    def view(self, player: str | None) -> V:
        """All that this player may know. None gives an onlooker's view."""
        seat = None if player is None else seat_of(player, self.players)
        # The seed is hidden, because the deal could be worked out from it.
        options = self.options._replace(seed=0)
        state = self.rules.redact(self.state, seat)
        events = self._events_seen_by(seat)
        view: V = self.rules.view_class(self.rules, options, self.components, state, seat, events)
        return view

    def _events_seen_by(self, seat: int | None) -> list[Event]:
        """Every event as the seat saw it. A seat of None is an onlooker."""
        if seat not in self._cached_events_by_seat:
            opening_events = [event.seen_by(seat) for event in self.start.events or ()]
            self._cached_events_by_seat[seat] = 0, opening_events
        cached_step_count, events = self._cached_events_by_seat[seat]
        events += [
            event.seen_by(seat) for step in self.steps[cached_step_count:] for event in step.events
        ]
        self._cached_events_by_seat[seat] = len(self.steps), events
        return events.copy()

    def events(self) -> list[Event]:
        """Everything that has happened, secrets included."""
        return (self.start.events or []) + [event for step in self.steps for event in step.events]


@dataclass(eq=False, slots=True)
class View(_GameOrView[S]):
    """All that one seat may know. A view keeps no link to the game, so no secret can leak."""

    seat: int | None
    events: list[Event] = field(repr=False)

    @property
    def player(self) -> str | Any:
        """The name of the player whose view this is, or None for an onlooker.

        The type is `str | Any` so that a type checker does not make bots check for None.
        """
        return None if self.seat is None else self.players[self.seat]

    @property
    def round(self) -> int:
        return self.state.round

    @property
    def is_deciding(self) -> bool:
        return self.seat is not None and self.seat == self.state.decider

    def legal_moves(self) -> list[Move]:
        return self.rules.legal_moves(self.state) if self.is_deciding else []

    def parse(self, text: str) -> Move:
        if not self.is_deciding:
            raise ZooError(Message("This is not your decision."))
        return self._parse(text, self.legal_moves())

    def sample(self, seed: int) -> Game[S, Self]:
        """A playable game consistent with this view, with the hidden cards dealt at random."""
        rng = Rng(Entry(seed, "seed").integer())
        state = self.rules.sample(self.state, self.seat, self.events, rng)
        state.events = self.events.copy()
        return Game(self.rules, self.options, self.components, state.copy(), state)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._comparison_key() == other._comparison_key()

    def _comparison_key(self) -> object:
        return self.options, self.seat, self.rules.encode(self.state), self.events


# `GameOf[State]` is a game whose state type is `State` and whose view type is `View[State]`.
GameOf = Game[S, View[S]]
AnyGame = GameOf[GameState]
AnyView = View[GameState]
