"""Reports an unexpected error in a bot, a hint or a review, so that the game can continue."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from ...bots.bot import Bot, make_bot
from ...bots.strategy import Abandoned
from ...engine.core.errors import ZooError
from ...engine.core.game import AnyView
from ...engine.core.message import Message, paragraph
from ...engine.core.move import Move
from ...engine.core.text import printable
from .front import Back, Leave, Suspended


@contextmanager
def as_zoo_error(what_failed: Message) -> Iterator[None]:
    """Convert an unexpected exception into a ZooError that begins with `what_failed`.

    Report only the exception's type, because its text might reveal a hidden card.
    """
    try:
        yield
    except (ZooError, Abandoned, Back, Leave, Suspended):
        # A ZooError is expected. The other exceptions only interrupt a flow or a bot.
        raise
    except Exception as error:
        fault_message = Message(
            "That is a fault in zooon ({kind}).", kind=printable(type(error).__name__)
        )
        raise ZooError(what_failed, fault_message) from error


def move_or_fallback(
    bot: Bot, view: AnyView, is_abandoned: Callable[[], bool]
) -> tuple[Move, Message | None]:
    """Return the bot's move and None. If the bot fails, return a fallback move and a warning."""
    try:
        return _legal_move_of(bot, view, is_abandoned), None
    except ZooError as error:
        warning = paragraph(error.message, Message("A simpler bot made the move."))
    with suppress(ZooError):
        return _legal_move_of(make_bot("easy"), view, is_abandoned), warning
    return make_bot("random").choose(view), warning


def _legal_move_of(bot: Bot, view: AnyView, is_abandoned: Callable[[], bool]) -> Move:
    with as_zoo_error(Message("{player} could not find a move.", player=str(view.turn))):
        move = bot.think(view, is_abandoned)
        if move not in view.legal_moves():
            raise LookupError(move)
        return move
