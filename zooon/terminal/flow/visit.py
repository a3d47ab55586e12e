"""One game after another, for as long as the players want a rematch."""

from .ending import ask_for_another
from .front import Front
from .play import play_game
from .session import Session, new_session


class Visit:
    def __init__(self, front: Front) -> None:
        self.front = front
        # The latest game.
        self.session: Session | None = None

    async def play(self, session: Session) -> None:
        while True:
            self.session = session
            await play_game(self.front, session)
            if not self.front.is_interactive:
                return
            if (options := await ask_for_another(self.front, session)) is None:
                return
            record = session.record
            session = new_session(options, record.seats, record.game.components, record.open_hands)
