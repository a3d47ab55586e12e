"""One game after another, for as long as the players want a rematch."""

from contextlib import closing, suppress
from pathlib import Path

from ....bots.own import OwnClass
from ....files.autosave import Autosave
from ....files.saves import Record
from ....files.seen_deals import is_repeat
from ...language import _
from ...table.menu import Choice
from ..front import Back, Front
from ..review import look_back
from ..session import Session
from .daily import find_par
from .ending import verdict, what_next
from .play import play_game


class Visit:
    """One run of the program, in which any number of games are played on one front."""

    def __init__(self, front: Front) -> None:
        self.front = front
        # The bots from people's own files that the command line has named.
        self.own_bots: dict[str, OwnClass] = {}
        # The latest game is kept, so that the last words on leaving can speak of it.
        self.session: Session | None = None

    async def play(self, session: Session | None) -> None:
        while session:
            with closing(session):
                if not session.game.is_over:
                    session.seat_own_bots(self.own_bots)
                # A script that deals from a seed gets the same output every time.
                if self.front.is_interactive and _is_unannounced_practice(session.record):
                    session.tell_of_practice()
                self.session = session
                await find_par(self.front, session)
                await play_game(self.front, session)
                if not self.front.is_interactive:
                    return
                session = await what_next(self.front, session, self._play_aside)

    async def resume(self, path: Path) -> None:
        await self.play(Session(*Autosave.resume(path)))

    async def review(self, record: Record) -> None:
        await look_back(self.front, record, self._play_aside)

    async def _play_aside(self, session: Session) -> None:
        """Play a game that branches off from a review, until it ends or is left."""
        earlier = self.session
        self.session = session
        with closing(session), suppress(Back):
            session.seat_own_bots(self.own_bots)
            await play_game(self.front, session)
            await self.front.choose_at_end(
                session, verdict(session), [Choice(_("Back to the review"))]
            )
        self.session = earlier


def _is_unannounced_practice(record: Record) -> bool:
    return not (record.is_practice or record.game.is_over) and is_repeat(record)
