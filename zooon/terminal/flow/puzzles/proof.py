"""Solutions of puzzles: playing one out, finding one, and seeing that somebody's own has one."""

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
    """A puzzle's game after its solution is played. Raises at a move that goes wrong."""
    game, task = puzzle.start()
    # An error points at its entry in the file. A solution that we found has none, and needs none.
    written = puzzle.given.get("solution", list(puzzle.solution)).items()
    for entry, move in zip(written, puzzle.solution, strict=True):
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
    if task.is_done(game):
        return Message("Its score has been reached.")
    if task.turns_left(game.events()) <= 0 or game.is_over:
        return Message("Its turns are used up.")
    return Message(
        "Nobody else moves in a puzzle, and it is the turn of {player}.", player=str(game.turn)
    )


def proved(puzzle: Puzzle) -> Puzzle:
    """The puzzle with a solution that works: its own, or if it gives none, one that is found."""
    game, task = puzzle.start()
    if strategies_for(game.rules).reach is None:
        raise puzzle.given["mode"].error(Message("{game} has no puzzles.", game=game.rules.title))
    if task.is_over(game):
        raise puzzle.given["target"].error(Message("the puzzle is over before its first move."))
    if "solution" in puzzle.given:
        end = play_solution(puzzle)
        if not task.is_done(end):
            short = Message("Its solution reaches {score} points, and the target is {target}.")
            short = short.fill(score=task.score(end), target=task.target)
            raise puzzle.given["solution"].error(_UNSOLVABLE, short)
        return puzzle
    while not task.is_over(game) and (move := _found_move(game, task)):
        game.play(move)
    if not task.is_done(game):
        no_way = Counted(
            "No way was found to reach {target} points in {count} turn with the cards in sight.",
            "No way was found to reach {target} points in {count} turns with the cards in sight.",
            task.turns,
            target=task.target,
        )
        advice = Message("If you know one, give it as the solution.")
        raise puzzle.given["target"].error(_UNSOLVABLE, no_way, advice)
    return puzzle._replace(solution=tuple(str(step.move) for step in game.steps))


def next_move(puzzle: Puzzle, game: AnyGame, task: PuzzleTask) -> Move | None:
    """A move that leads to the target from where the player has got to, if one is found."""
    return _along_solution(puzzle, game, task) or _found_move(game, task)


def _along_solution(puzzle: Puzzle, game: AnyGame, task: PuzzleTask) -> Move | None:
    """The first move of the shortest tail of the solution that works from here, if any does."""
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
    return task.is_done(trial)


def _found_move(game: AnyGame, task: PuzzleTask) -> Move | None:
    """The first move of a way to the target that the bots' search finds, if it finds one."""
    reach = strategies_for(game.rules).reach
    view = game.view(game.turn)
    line = reach(view, task.target, task.turns_left(view.events)) if reach else None
    return line[0] if line and line[0] in game.legal_moves() else None
