"""Deleting a saved game, unless the game is open elsewhere. The game's result is recorded first."""

from contextlib import ExitStack
from functools import partial

from .disk import file_errors, with_retries
from .holding import Hold
from .results import ensure_result_recorded
from .saved_games import SavedGame
from .saves import Record


def delete_game(saved: SavedGame) -> None:
    """Delete a save, and any pointer files (files in the saves folder that hold the save's path).

    Raises ZooError, and deletes nothing, if the game is open or its result cannot be written.
    """
    with ExitStack() as cleanup:
        record_or_error = saved.preview()
        if isinstance(record_or_error, Record):
            lock = Hold(record_or_error)
            cleanup.callback(lock.release)
            ensure_result_recorded(saved.path)
        # The file that a pointer names may no longer be a valid save. In that case the file is
        # kept, and only the pointers are deleted.
        paths = [saved.path, *saved.pointers] if saved.is_deletable() else saved.pointers
        for path in paths:
            with file_errors(path) as file:
                with_retries(partial(file.unlink, missing_ok=True))
