"""Opens a `Session`, by starting a new game or by resuming the latest one."""

from ...engine.core.errors import ZooError
from ...engine.core.message import Message
from ...engine.core.options import GameOptions
from ...engine.core.rules import Components
from ...engine.modes import start_game
from ...files.autosave import Autosave
from ...files.disk import FilePath
from ...files.game_lock import GameOpenElsewhere
from ...files.last_lineup import remember_lineup
from ...files.saved_games import unfinished_save_paths
from ...files.saves import Occupant, Record
from ...shell import zooon_command
from .session import Session


def new_session(
    options: GameOptions,
    occupants: list[Occupant],
    components: Components,
    open_hands: bool = False,
    path: FilePath | None = None,
) -> Session:
    """Deal and save a new game, and remember its players and options for "Play again"."""
    session = save_new_game(Record(start_game(options, components), occupants, open_hands), path)
    remember_lineup(options, occupants, open_hands, components)
    return session


def save_new_game(record: Record, path: FilePath | None = None) -> Session:
    """Save a new game for the first time, and return its session."""
    session = Session(record, Autosave.for_new_game(record, path))
    session.save()
    if record.started_as_practice:
        session.announce_practice()
    return session


def resume_latest_session() -> Session:
    """Resume the latest unfinished game, skipping saves that cannot be loaded."""
    load_errors: list[Message] = []
    for path in unfinished_save_paths():
        try:
            session = Session(*Autosave.resume(path))
        except GameOpenElsewhere as error:
            # The player meant this game, so do not fall back to an older one.
            suggestion = Message("For another game, see: {command}", command=zooon_command("games"))
            raise ZooError(error.message, suggestion) from None
        except ZooError as error:
            load_errors.append(error.message)
        else:
            warning = Message("A later save was passed over. {problem}")
            session.pending_notices += [warning.fill(problem=problem) for problem in load_errors]
            return session
    raise ZooError(*load_errors, Message("There is no unfinished game to resume."))
