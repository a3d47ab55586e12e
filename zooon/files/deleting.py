"""Deletes a saved game, after making sure that a finished game's result is recorded."""

from contextlib import ExitStack
from functools import partial

from .disk import reporting_file_errors, run_with_retries
from .game_lock import GameLock
from .results import ensure_result_recorded
from .saved_games import SavedGame
from .saves import Record


def delete_game(saved_game: SavedGame) -> None:
    """Delete a save and its pointers. A pointer is a file that holds the path of a save.

    If the game is open in another process, or its result cannot be written, nothing is deleted and
    ZooError is raised.
    """
    with ExitStack() as cleanup:
        record_or_error = saved_game.read_without_history()
        if isinstance(record_or_error, Record):
            lock = GameLock(record_or_error)
            cleanup.callback(lock.release)
            ensure_result_recorded(saved_game.path)
        # The file is not safe to delete if an unrelated file has replaced the save. In that case,
        # delete only the pointers.
        paths = (
            [saved_game.path, *saved_game.pointers]
            if saved_game.is_file_safe_to_delete()
            else saved_game.pointers
        )
        for path in paths:
            with reporting_file_errors(path) as file:
                run_with_retries(partial(file.unlink, missing_ok=True))
