"""Plays a puzzle's solution, searches for a solution, and validates a custom puzzle."""

from collections.abc import Sequence
from contextlib import suppress

from ....bots.bot import strategies_for
from ....engine.core.errors import ZooError
from ....engine.core.game import AnyGame
from ....engine.core.message import Counted, Message
from ....engine.core.move import Move
from ....engine.core.puzzle_objective import PuzzleObjective
from ....files.puzzles import Puzzle

_UNSOLVABLE_MESSAGE = Message("it cannot be solved as written.")


def play_solution(puzzle: Puzzle) -> AnyGame:
    """Play the puzzle's solution and return the game.

    Raises ZooError if a move is illegal, or comes after the puzzle is over.
    """
    game, objective = puzzle.start()
    # The file has no "solution" key if the solution was found by search.
    solution_entry = puzzle.file_section.get("solution", default=list(puzzle.solution))
    for move_entry, move_text in zip(solution_entry.list_entries(), puzzle.solution, strict=True):
        if objective.is_over(game):
            raise move_entry.error(
                Message("the puzzle is over before this move."),
                _why_puzzle_is_over(game, objective),
            )
        try:
            game.play(move_text)
        except ZooError as error:
            raise move_entry.error(error.message) from None
    return game


def _why_puzzle_is_over(game: AnyGame, objective: PuzzleObjective) -> Message:
    if objective.is_solved(game):
        return Message("Its score has been reached.")
    if objective.turns_left(game.events()) <= 0 or game.is_over:
        return Message("Its turns are used up.")
    return Message(
        "Nobody else moves in a puzzle, and it is the turn of {player}.", player=str(game.turn)
    )


def with_verified_solution(puzzle: Puzzle) -> Puzzle:
    """Return the puzzle with a verified solution, searching for one if the file gives none.

    Raises ZooError if the given solution does not work, or if the search finds none.
    """
    game, objective = puzzle.start()
    if strategies_for(game.rules).solve_puzzle is None:
        raise puzzle.file_section["mode"].error(
            Message("{game} has no puzzles.", game=game.rules.title)
        )
    if objective.is_over(game):
        raise puzzle.file_section["target"].error(
            Message("the puzzle is over before its first move.")
        )
    if "solution" in puzzle.file_section:
        final_game = play_solution(puzzle)
        if not objective.is_solved(final_game):
            shortfall = Message("Its solution reaches {score} points, and the target is {target}.")
            shortfall = shortfall.fill(
                score=objective.score(final_game), target=objective.target_score
            )
            raise puzzle.file_section["solution"].error(_UNSOLVABLE_MESSAGE, shortfall)
        return puzzle
    while not objective.is_over(game) and (move := _search_for_move(game, objective)):
        game.play(move)
    if not objective.is_solved(game):
        no_way_found = Counted(
            "No way was found to reach {target} points in {count} turn with the cards in sight.",
            "No way was found to reach {target} points in {count} turns with the cards in sight.",
            objective.turn_limit,
            target=objective.target_score,
        )
        advice = Message("If you know one, give it as the solution.")
        raise puzzle.file_section["target"].error(_UNSOLVABLE_MESSAGE, no_way_found, advice)
    return puzzle._replace(solution=tuple(str(step.move) for step in game.steps))


def next_solving_move(puzzle: Puzzle, game: AnyGame, objective: PuzzleObjective) -> Move | None:
    """A move that leads from the game's state to the target score, or None if none is found."""
    return _move_from_solution(puzzle, game, objective) or _search_for_move(game, objective)


def _move_from_solution(puzzle: Puzzle, game: AnyGame, objective: PuzzleObjective) -> Move | None:
    """The next move from the puzzle's stored solution, or None if that solution no longer works.

    Try the solution's last move, then its last two, and so on. Return the first move of the first
    sequence that solves the puzzle from here.
    """
    for start_index in reversed(range(len(puzzle.solution))):
        if _is_solution(puzzle.solution[start_index:], game, objective):
            return game.parse(puzzle.solution[start_index])
    return None


def _is_solution(move_texts: Sequence[str], game: AnyGame, objective: PuzzleObjective) -> bool:
    game_copy = game.copy()
    with suppress(ZooError):
        for move_text in move_texts:
            if objective.is_over(game_copy):
                break
            game_copy.play(move_text)
    return objective.is_solved(game_copy)


def _search_for_move(game: AnyGame, objective: PuzzleObjective) -> Move | None:
    """Search for a solution and return its first move, or None if the search fails."""
    search = strategies_for(game.rules).solve_puzzle
    view = game.view(game.turn)
    moves = (
        search(view, objective.target_score, objective.turns_left(view.events)) if search else None
    )
    return moves[0] if moves and moves[0] in game.legal_moves() else None
