"""Finds solo positions with a sure win that the `normal` bot misses."""

from typing import Any

import zooon
from zooon.bots.zoo_on.counting.effort import Effort
from zooon.bots.zoo_on.counting.sure_wins import sure_wins
from zooon.engine.core.game import GameOf
from zooon.engine.core.puzzle_objective import PuzzleObjective
from zooon.engine.zoo_on.exhibit import Stack
from zooon.engine.zoo_on.moves import Build, Develop, Discard, Draw, Line, Pile, turns_in
from zooon.engine.zoo_on.options import LEVEL
from zooon.engine.zoo_on.state import State

from .mined_puzzles import (
    YOU,
    MinedPuzzle,
    Position,
    filler_cards_text,
    game_at,
    in_notation,
    normal_bot_fails,
    simplified,
)

CHAPTER_BY_LEVEL = {level: f"Solo endings, {level}" for level in LEVEL.choices}
# How many turns a puzzle's solution may take.
ALLOWED_TURN_COUNTS = range(3, 9)
# A puzzle omits full exhibits and takes their points off its goal, so the goal can fall as low as
# the points still needed. The engine allows no goal under 10, so skip positions that need fewer
# than 10 points.
MIN_POINTS_LEFT = 10
# Each marketplace pile is cut down to this many cards.
MAX_PILE_CARDS = 6
MAX_SEARCH_EFFORT = 20_000


def mine(seed: int) -> MinedPuzzle | None:
    """Play a solo game, and return a puzzle from its first suitable position, if any."""
    level = LEVEL.choices[seed % len(LEVEL.choices)]
    game: Any = zooon.new_game("solo", [YOU], seed, level=level)
    bot = zooon.make_bot("normal")
    while not game.is_over:
        if game.state.phase == "draw" and (puzzle := _puzzle_from(game, level)):
            return puzzle
        game.play(bot.choose(game.view(YOU)))
    return None


def _shortest_win(game: GameOf[State]) -> Line:
    """The shortest sure win that the search finds, or an empty line if it finds none."""
    return min(sure_wins(game.view(YOU).state, Effort(MAX_SEARCH_EFFORT)), key=len, default=())


def _is_full(stack: Stack) -> bool:
    return stack.wants is None


def _puzzle_from(source_game: GameOf[State], level: str) -> MinedPuzzle | None:
    """Make a puzzle from the game's current position. Return None if the position is unsuitable."""
    state = source_game.state
    turn_count = turns_in(_shortest_win(source_game))
    # A full exhibit takes no more cards, so the puzzle omits it and lowers the goal by its points.
    puzzle_goal = state.setup.goal - sum(stack.points for stack in state.zoo if _is_full(stack))
    points_left = state.setup.goal - state.points(0)
    if turn_count not in ALLOWED_TURN_COUNTS or points_left < MIN_POINTS_LEFT:
        return None
    source_position = source_game.position()
    options = {"level": level, "goal": puzzle_goal}
    texts_and_stacks = zip(source_position["zoos"][YOU], state.zoo, strict=True)
    position: Position = {
        "zoos": {
            YOU: [stack_text for stack_text, stack in texts_and_stacks if not _is_full(stack)]
        },
        "hands": source_position["hands"],
        "market": [" ".join(pile.split()[:MAX_PILE_CARDS]) for pile in source_position["market"]],
    }
    objective = PuzzleObjective(seat=0, target_score=puzzle_goal, turn_limit=turn_count)
    # Each turn uses up to two cards of the deck: one is drawn, and one is burned.
    deck_size = min(len(state.deck), 2 * turn_count)

    # The deck holds only cards that cannot help, so that the win does not depend on a draw.
    def with_filler_deck(position: Position) -> Position:
        return {
            **position,
            "deck": filler_cards_text(game_at("solo", options, position), deck_size),
        }

    def makes_good_puzzle(position: Position) -> bool:
        game = game_at("solo", options, with_filler_deck(position))
        return (
            len(game.state.deck) == deck_size
            and turns_in(_shortest_win(game)) == turn_count
            and normal_bot_fails(game, objective)
        )

    if not makes_good_puzzle(position):
        return None
    position = with_filler_deck(simplified(position, makes_good_puzzle))
    game = game_at("solo", options, position)
    winning_line = _shortest_win(game)
    idea = idea_of(game, winning_line)
    difficulty = turn_count + _count_market_draws(winning_line) / 10
    solution = in_notation(game, winning_line)
    return MinedPuzzle(
        CHAPTER_BY_LEVEL[level],
        "solo",
        options,
        position,
        puzzle_goal,
        turn_count,
        solution,
        idea,
        difficulty,
    )


def idea_of(game: GameOf[State], line: Line) -> str:
    """Summarise a line of moves, so that similar solutions get the same summary."""
    game_so_far = game.copy()
    animal_placements = []
    wild_card_count = 0
    for move in line:
        if isinstance(move, Develop):
            card = game.state.card(move.card)
            if card.boost:
                wild_card_count += 1
            is_animal = card.points > 0
            if is_animal:
                animal_placements.append(
                    "shared" if game_so_far.state.zoo[move.stack.index].animals else "alone"
                )
        game_so_far.play(move)
    market_draw_count = _count_market_draws(line)
    build_or_discard_count = sum(isinstance(move, Build | Discard) for move in line)
    return (
        f"{turns_in(line)} turns, {sorted(animal_placements)}, {market_draw_count} taken, "
        f"{build_or_discard_count} built, {wild_card_count} wild"
    )


def _count_market_draws(line: Line) -> int:
    return sum(isinstance(move, Draw) and isinstance(move.source, Pile) for move in line)
