"""Deleting a saved game, so that neither another window nor the records lose by it."""

from contextlib import ExitStack
from functools import partial

from .disk import file_errors, with_retries
from .holding import Hold
from .results import record_now
from .saved_games import SavedGame
from .saves import Record


def delete_game(saved: SavedGame) -> None:
    """Delete a save and the pointers to it.

    Raises ZooError, and deletes nothing, if the game is open or its result cannot be kept.
    """
    with ExitStack() as held:
        preview = saved.preview()
        if isinstance(preview, Record):
            held.callback(Hold(preview).release)
            record_now(saved.path)
        paths = [saved.path, *saved.pointers] if saved.is_deletable() else saved.pointers
        for path in paths:
            with file_errors(path) as file:
                with_retries(partial(file.unlink, missing_ok=True))
