"""Playing a puzzle's solution, searching for a solution, and validating a custom puzzle."""

from collections.abc import Sequence
from contextlib import suppress

from ....bots.bot import strategies_for
from ....engine.core.errors import ZooError
from ....engine.core.game import AnyGame
from ....engine.core.message import Counted, Message
from ....engine.core.move import Move
from ....engine.core.puzzle_task import PuzzleTask
from ....files.puzzles import Puzzle

_UNSOLVABLE = Message("it cannot be solved as written.")


def play_solution(puzzle: Puzzle) -> AnyGame:
    """Play the puzzle's solution and return the game. Raises at an illegal or surplus move."""
    game, task = puzzle.start()
    # Each move has an entry, which lets an error message give the move's location in the puzzle
    # file. A solution that was found by search is not in the file, but it never causes an error.
    entries = puzzle.file_section.get("solution", list(puzzle.solution)).items()
    for entry, move in zip(entries, puzzle.solution, strict=True):
        if task.is_over(game):
            raise entry.error(
                Message("the puzzle is over before this move."), _why_over(game, task)
            )
        try:
            game.play(move)
        except ZooError as error:
            raise entry.error(error.message) from None
    return game


def _why_over(game: AnyGame, task: PuzzleTask) -> Message:
    if task.is_solved(game):
        return Message("Its score has been reached.")
    if task.turns_left(game.events()) <= 0 or game.is_over:
        return Message("Its turns are used up.")
    return Message(
        "Nobody else moves in a puzzle, and it is the turn of {player}.", player=str(game.turn)
    )


def with_verified_solution(puzzle: Puzzle) -> Puzzle:
    """Return the puzzle with a verified solution, searching for one if the file gives none.

    Raises ZooError if the given solution does not work, or if the search finds none.
    """
    game, task = puzzle.start()
    if strategies_for(game.rules).solve_puzzle is None:
        raise puzzle.file_section["mode"].error(
            Message("{game} has no puzzles.", game=game.rules.title)
        )
    if task.is_over(game):
        raise puzzle.file_section["target"].error(
            Message("the puzzle is over before its first move.")
        )
    if "solution" in puzzle.file_section:
        final_game = play_solution(puzzle)
        if not task.is_solved(final_game):
            shortfall = Message("Its solution reaches {score} points, and the target is {target}.")
            shortfall = shortfall.fill(score=task.score(final_game), target=task.target)
            raise puzzle.file_section["solution"].error(_UNSOLVABLE, shortfall)
        return puzzle
    while not task.is_over(game) and (move := _search_for_move(game, task)):
        game.play(move)
    if not task.is_solved(game):
        no_way = Counted(
            "No way was found to reach {target} points in {count} turn with the cards in sight.",
            "No way was found to reach {target} points in {count} turns with the cards in sight.",
            task.turns,
            target=task.target,
        )
        advice = Message("If you know one, give it as the solution.")
        raise puzzle.file_section["target"].error(_UNSOLVABLE, no_way, advice)
    return puzzle._replace(solution=tuple(str(step.move) for step in game.steps))


def next_move(puzzle: Puzzle, game: AnyGame, task: PuzzleTask) -> Move | None:
    """A move that leads from the current position to the target, or None if none is found."""
    return _move_from_solution(puzzle, game, task) or _search_for_move(game, task)


def _move_from_solution(puzzle: Puzzle, game: AnyGame, task: PuzzleTask) -> Move | None:
    """Find the shortest suffix of the solution that works from here, and return its first move."""
    for start in reversed(range(len(puzzle.solution))):
        if _solves(puzzle.solution[start:], game.copy(), task):
            return game.parse(puzzle.solution[start])
    return None


def _solves(moves: Sequence[str], trial: AnyGame, task: PuzzleTask) -> bool:
    with suppress(ZooError):
        for move in moves:
            if task.is_over(trial):
                break
            trial.play(move)
    return task.is_solved(trial)


def _search_for_move(game: AnyGame, task: PuzzleTask) -> Move | None:
    """Search for a way to reach the target, and return its first move, or None."""
    search = strategies_for(game.rules).solve_puzzle
    view = game.view(game.turn)
    moves = search(view, task.target, task.turns_left(view.events)) if search else None
    return moves[0] if moves and moves[0] in game.legal_moves() else None
