"""A fault in a bot, a hint or a review is told to the players, and the game goes on."""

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
def as_refusal(what_failed: Message) -> Iterator[None]:
    """Turn an unforeseen error into a ZooError. Its text is left out, as it might name a card."""
    try:
        yield
    except (ZooError, Abandoned, Back, Leave, Suspended):
        raise
    except Exception as error:
        fault = Message("That is a fault in zooon ({kind}).", kind=printable(type(error).__name__))
        raise ZooError(what_failed, fault) from error


def move_or_stand_in(
    bot: Bot, view: AnyView, is_abandoned: Callable[[], bool]
) -> tuple[Move, Message | None]:
    """The bot's move, with no news. If it fails, a simpler bot's move, with news of the fault."""
    try:
        return _legal_move_of(bot, view, is_abandoned), None
    except ZooError as error:
        news = paragraph(error.message, Message("A simpler bot made the move."))
    with suppress(ZooError):
        return _legal_move_of(make_bot("easy"), view, is_abandoned), news
    return make_bot("random").choose(view), news


def _legal_move_of(bot: Bot, view: AnyView, is_abandoned: Callable[[], bool]) -> Move:
    with as_refusal(Message("{player} could not find a move.", player=str(view.turn))):
        move = bot.think(view, is_abandoned)
        if move not in view.legal_moves():
            raise LookupError(move)
        return move
