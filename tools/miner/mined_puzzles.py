"""Candidate puzzles, with helpers to test them, simplify them and write them as TOML."""

import hashlib
import json
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from typing import Any, NamedTuple

import zooon
from zooon.engine.core.game import GameOf
from zooon.engine.core.puzzle_task import PuzzleTask
from zooon.engine.core.schema import Stored
from zooon.engine.zoo_on.moves import Line
from zooon.engine.zoo_on.state import State

YOU, RIVAL = "You", "Pip"
# A hand with fewer cards would leave nothing to choose.
SMALLEST_HAND = 3

# A position, in the format that `zooon.new_game` accepts.
Position = dict[str, Stored]


class MinedPuzzle(NamedTuple):
    """A puzzle found in a simulated game. It may be picked for the puzzle course."""

    chapter: str
    mode: str
    options: dict[str, Stored]
    position: Position
    # The score to reach within `turns` turns.
    target: int
    turns: int
    solution: tuple[str, ...]
    # A summary of the solution's pattern. It is used to drop puzzles that are too similar.
    idea: str
    # A chapter's puzzles are sorted by this, lowest first.
    difficulty: float

    def game(self) -> GameOf[State]:
        return game_at(self.mode, self.options, self.position)

    def id(self, prefix: str) -> str:
        """An id based on a hash of the puzzle, so that a changed puzzle gets a new id."""
        puzzle = self.mode, self.options, self.position, self.target, self.turns
        return f"{prefix}-{hashlib.sha256(repr(puzzle).encode()).hexdigest()[:4]}"

    def as_toml(self, prefix: str) -> str:
        keys: dict[str, Stored] = {
            "id": self.id(prefix),
            "chapter": self.chapter,
            "mode": self.mode,
        }
        keys |= {**self.options, "players": list(self.game().players)}
        for key, value in self.position.items():
            if isinstance(value, dict):
                keys |= {f"position.{key}.{player}": part for player, part in value.items()}
            else:
                keys[f"position.{key}"] = value
        keys |= {"target": self.target, "turns": self.turns, "solution": self.solution}
        lines = [f"{key} = {json.dumps(value)}\n" for key, value in keys.items()]
        return "[[puzzle]]\n" + "".join(lines)


def game_at(mode: str, options: dict[str, Stored], position: Position) -> GameOf[State]:
    players = [YOU] if mode == "solo" else [YOU, RIVAL]
    game: Any = zooon.new_game(mode, players, 0, position=position, **options)
    return game  # type: ignore[no-any-return]


def normal_bot_fails(game: GameOf[State], task: PuzzleTask) -> bool:
    """Whether the normal bot fails at the task."""
    trial: Any = game.copy()
    bot = zooon.make_bot("normal")
    while not task.is_over(trial):
        trial.play(bot.choose(trial.view(YOU)))
    return not task.is_solved(trial)


def in_notation(game: GameOf[State], moves: Line) -> tuple[str, ...]:
    """Write each move in notation. The moves are played on a copy, and an illegal move raises."""
    trial = game.copy()
    for move in moves:
        trial.play(move)
    return tuple(str(step.move) for step in trial.steps)


def simplified(position: Position, is_still_good: Callable[[Position], bool]) -> Position:
    """Remove stacks and cards from a position, one at a time, while `is_still_good` holds."""
    while smaller := next(filter(is_still_good, _smaller_positions(position)), None):
        position = smaller
    return position


def _smaller_positions(position: Position) -> Iterator[Position]:
    for name, stacks in position["zoos"].items():
        for fewer in _each_without_one(stacks):
            yield _changed(position, "zoos", name, fewer)
    for at, pile in enumerate(position["market"]):
        for fewer in _each_without_one(pile.split()):
            if fewer:
                yield _changed(position, "market", at, " ".join(fewer))
    for fewer in _each_without_one(position["hands"][YOU].split()):
        if len(fewer) >= SMALLEST_HAND:
            yield _changed(position, "hands", YOU, " ".join(fewer))


def _each_without_one(things: Sequence[str]) -> Iterator[list[str]]:
    return ([*things[:at], *things[at + 1 :]] for at in reversed(range(len(things))))


def _changed(position: Position, key: str, subkey: object, value: object) -> Position:
    """A copy of the position in which `position[key][subkey]` is this value."""
    position = deepcopy(position)
    position[key][subkey] = value
    return position


def useless_cards(game: GameOf[State], count: int) -> str:
    """The names of cards to put on top of the deck, so that no lucky draw solves the puzzle.

    The first cards are animals whose habitat is not visible. The remaining cards are habitats that
    no visible animal needs.
    """
    state = game.state
    seen = [*state.hands[0], *(card for pile in state.market for card in pile)]
    seen += [card for zoo in state.zoos for stack in zoo for card in stack.cards()]
    unseen = [card for card in state.setup.cards.deck(boosts=False) if card not in seen]
    habitats_seen = {card.name for card in seen if card.kind == "habitat"}
    habitats_wanted = {card.habitat for card in seen if card.kind == "animal"}
    animals = [card for card in unseen if card.habitat and card.habitat not in habitats_seen]
    if any(card.boost and card.kind == "habitat" for card in seen):
        # A wild habitat would house any animal.
        animals = []
    habitats = [
        card for card in unseen if card.kind == "habitat" and card.name not in habitats_wanted
    ]
    return " ".join(card.name for card in [*animals, *habitats][:count])
