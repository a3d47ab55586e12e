"""Plays one game after another, for as long as the players want a rematch."""

from contextlib import closing, suppress
from pathlib import Path

from ....bots.custom import CustomBotClass
from ....files.autosave import Autosave
from ....files.saves import Record
from ....files.seen_deals import is_repeated_deal
from ...language import _
from ...table.menu import Choice
from ..front import Back, Front
from ..session import Session
from .daily import prepare_par
from .ending import result_text, run_end_menu
from .play import play_game


class GameLauncher:
    """Starts, resumes and reviews games on one front, for one run of the program."""

    def __init__(self, front: Front) -> None:
        self.front = front
        # The custom bots that were named on the command line, keyed by `FILE.py:CLASS`.
        self.custom_bot_classes: dict[str, CustomBotClass] = {}
        # The latest game, kept so that the program can describe it on exit.
        self.session: Session | None = None

    async def play(self, session: Session | None) -> None:
        """Play the session's game and any rematches. Do nothing if `session` is None."""
        while session:
            with closing(session):
                if not session.game.is_over:
                    session.add_custom_bots(self.custom_bot_classes)
                # Tell the players if they have had this deal before. Skip that in a piped game,
                # whose output must not depend on earlier games.
                if self.front.is_interactive and _needs_practice_notice(session.record):
                    session.announce_practice()
                self.session = session
                # Par is the result to beat in a daily deal. For other games the call does nothing.
                await prepare_par(self.front, session)
                await play_game(self.front, session)
                if not self.front.is_interactive:
                    return
                session = await run_end_menu(self.front, session, self.review)

    async def resume(self, path: Path) -> None:
        await self.play(Session(*Autosave.resume(path)))

    async def review(self, record: Record) -> None:
        from ..review import show_review  # Imported late, so that a game starts sooner.

        await show_review(self.front, record, self._play_from_review)

    async def _play_from_review(self, session: Session) -> None:
        """Play a practice game from a position in a review, until it ends or the player leaves."""
        previous_session = self.session
        self.session = session
        with closing(session), suppress(Back):
            session.add_custom_bots(self.custom_bot_classes)
            await play_game(self.front, session)
            await self.front.choose_at_end(
                session, result_text(session), [Choice(_("Back to the review"))]
            )
        self.session = previous_session


def _needs_practice_notice(record: Record) -> bool:
    """Whether to warn the players that a repeated deal makes this game only practice."""
    # If the game `started_as_practice`, the players have been told already. This catches a deal
    # that is repeated in some other way, such as by reusing a `--seed`.
    return not record.started_as_practice and not record.game.is_over and is_repeated_deal(record)
