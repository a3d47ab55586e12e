"""Candidate puzzles, with helpers to test them, simplify them and write them as TOML."""

import hashlib
import json
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from typing import Any, NamedTuple

import zooon
from zooon.engine.core.game import GameOf
from zooon.engine.core.puzzle_objective import PuzzleObjective
from zooon.engine.core.schema import Stored
from zooon.engine.zoo_on.moves import ZooOnMove
from zooon.engine.zoo_on.state import State

YOU, RIVAL = "You", "Pip"
# A hand with fewer cards would leave nothing to choose.
MIN_HAND_SIZE = 3

# A position, in the format that `zooon.new_game` accepts.
Position = dict[str, Stored]


class MinedPuzzle(NamedTuple):
    """A puzzle found in a simulated game. It is a candidate for the puzzle course."""

    chapter: str
    mode: str
    options: dict[str, Stored]
    position: Position
    # The score to reach within `turns` turns.
    target: int
    turns: int
    solution: tuple[str, ...]
    # A summary of how the solution works. Only one puzzle is kept for each idea.
    idea: str
    # A chapter's puzzles are sorted by difficulty, lowest first.
    difficulty: float

    def game(self) -> GameOf[State]:
        return game_at(self.mode, self.options, self.position)

    def id(self, prefix: str) -> str:
        """An id based on a hash of the puzzle, so that a changed puzzle gets a new id."""
        defining_fields = self.mode, self.options, self.position, self.target, self.turns
        return f"{prefix}-{hashlib.sha256(repr(defining_fields).encode()).hexdigest()[:4]}"

    def as_toml(self, prefix: str) -> str:
        toml_fields: dict[str, Stored] = {
            "id": self.id(prefix),
            "chapter": self.chapter,
            "mode": self.mode,
        }
        toml_fields |= {**self.options, "players": list(self.game().players)}
        for key, value in self.position.items():
            if isinstance(value, dict):
                toml_fields |= {
                    f"position.{key}.{player}": player_value
                    for player, player_value in value.items()
                }
            else:
                toml_fields[f"position.{key}"] = value
        toml_fields |= {"target": self.target, "turns": self.turns, "solution": self.solution}
        lines = [f"{key} = {json.dumps(value)}\n" for key, value in toml_fields.items()]
        return "[[puzzle]]\n" + "".join(lines)


def game_at(mode: str, options: dict[str, Stored], position: Position) -> GameOf[State]:
    players = [YOU] if mode == "solo" else [YOU, RIVAL]
    game: Any = zooon.new_game(mode, players, 0, position=position, **options)
    return game  # type: ignore[no-any-return]


def normal_bot_fails(game: GameOf[State], objective: PuzzleObjective) -> bool:
    game_copy: Any = game.copy()
    bot = zooon.make_bot("normal")
    while not objective.is_over(game_copy):
        game_copy.play(bot.choose(game_copy.view(YOU)))
    return not objective.is_solved(game_copy)


def in_notation(game: GameOf[State], moves: Sequence[ZooOnMove]) -> tuple[str, ...]:
    """Return the notation of each move. Raise an error if a move is illegal."""
    game_copy = game.copy()
    for move in moves:
        game_copy.play(move)
    return tuple(str(step.move) for step in game_copy.steps)


def simplified(position: Position, is_still_good: Callable[[Position], bool]) -> Position:
    """Remove stacks and cards from a position, one at a time, while `is_still_good` holds."""
    while smaller_position := next(filter(is_still_good, _smaller_positions(position)), None):
        position = smaller_position
    return position


def _smaller_positions(position: Position) -> Iterator[Position]:
    for player, stacks in position["zoos"].items():
        for remaining_stacks in _copies_with_one_removed(stacks):
            yield _copy_with_value(position, "zoos", player, remaining_stacks)
    for pile_index, pile in enumerate(position["market"]):
        for remaining_cards in _copies_with_one_removed(pile.split()):
            if remaining_cards:
                yield _copy_with_value(position, "market", pile_index, " ".join(remaining_cards))
    for remaining_cards in _copies_with_one_removed(position["hands"][YOU].split()):
        if len(remaining_cards) >= MIN_HAND_SIZE:
            yield _copy_with_value(position, "hands", YOU, " ".join(remaining_cards))


def _copies_with_one_removed(items: Sequence[str]) -> Iterator[list[str]]:
    return ([*items[:index], *items[index + 1 :]] for index in reversed(range(len(items))))


def _copy_with_value(position: Position, key: str, subkey: object, value: object) -> Position:
    position = deepcopy(position)
    position[key][subkey] = value
    return position


def filler_cards_text(game: GameOf[State], count: int) -> str:
    """The names of cards to put on top of the deck, so that no lucky draw solves the puzzle.

    First come animals whose habitat is not in sight, then habitats that no animal in sight needs.
    """
    state = game.state
    seen_cards = [*state.hands[0], *(card for pile in state.market for card in pile)]
    seen_cards += [card for zoo in state.zoos for stack in zoo for card in stack.cards()]
    unseen_cards = [card for card in state.setup.cards.deck(boosts=False) if card not in seen_cards]
    habitats_seen = {card.name for card in seen_cards if card.kind == "habitat"}
    habitats_needed = {card.habitat for card in seen_cards if card.kind == "animal"}
    useless_animals = [
        card for card in unseen_cards if card.habitat and card.habitat not in habitats_seen
    ]
    is_wild_habitat_seen = any(card.boost and card.kind == "habitat" for card in seen_cards)
    if is_wild_habitat_seen:
        # A wild habitat would house any animal.
        useless_animals = []
    useless_habitats = [
        card for card in unseen_cards if card.kind == "habitat" and card.name not in habitats_needed
    ]
    return " ".join(card.name for card in [*useless_animals, *useless_habitats][:count])
