"""Going back to a moment of a finished game: to see it, to step on from it, or to play on."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from itertools import takewhile

from ....bots.opinions import Solution
from ....engine.core.event import TurnEnded
from ....engine.core.game import AnyGame
from ....engine.core.message import Message
from ....engine.core.move import Move
from ....files.saves import Record
from ...games import TABLES
from ...language import _
from ...table.buttons import Press
from ...table.menu import Choice, Menu
from ...table.scene import Caption
from ..call import go_back
from ..command import Command
from ..front import Front
from ..replay import Replay
from ..session import Session, saved_session

# In a game that is played on from a review.
ASIDE_COMMANDS = {
    "review": Command(
        "review",
        Message("Leave this game for the review."),
        go_back,
        Message("Review"),
        gives_way=True,
    )
}
Action = Callable[[], Awaitable[None]]
# Plays a game that has branched off from the reviewed one, until it ends or is left.
PlayOn = Callable[[Session], Awaitable[None]]


def moment(game: AnyGame, moves: int) -> AnyGame:
    """The game as it was after so many moves."""
    return next(past for past in game.replay() if len(past.steps) == moves).copy()


def deeds_in_words(past: AnyGame, move: Move) -> list[Message]:
    """What a move did, as an onlooker saw it: the card that a draw brought was no part of it."""
    later, seat = past.copy(), past.state.decider
    events = (event.seen_by(None) for event in later.play(move))
    own = [*takewhile(lambda event: not isinstance(event, TurnEnded), events)]
    told = TABLES[past.rules.name].narrate(later.view(None), own)
    return [sentence.text for sentence in told if sentence.actor == seat]


class Moments:
    def __init__(self, front: Front, record: Record, play_on: PlayOn) -> None:
        self._front, self.record, self._play_on = front, record, play_on

    def record_at(self, moves: int) -> Record:
        """A game of its own, which is in no records."""
        game, old = moment(self.record.game, moves), self.record
        notes = [note for note in old.notes if note.after < len(game.events())]
        return Record(game, old.seats, old.open_hands, old.assisted, notes, is_practice=True)

    def played_out(self, line: Solution) -> Record:
        record = replace(self.record_at(line.move_number), notes=[])
        for move in line.moves:
            record.game.play(move)
        return record

    def describe(self, moves: int, move: Move) -> str:
        """What a move would have done, after so many."""
        past = moment(self.record.game, moves)
        return TABLES[past.rules.name].describe_move(past.view(past.turn), move)

    async def show(
        self, moves: int, caption: Caption, better: Move, line: Solution | None = None
    ) -> None:
        """The table as it was, with the better move marked."""
        session = Session(self.record_at(moves))
        scene = session.scene(session.game.state.decider, caption)
        route = session.table.route(scene.view, better)
        first = next((target for target in route if not isinstance(target, Press)), None)
        scene = scene._replace(advised=first, advised_move=better, menu=Menu("", [], route))
        back, play_on = Choice(_("Back")), Choice(_("Play on from here"))
        choices = [back, play_on, Choice(_("Step through"))] if line else [back, play_on]
        picked = choices[await self._front.choose_at_table(session, scene, choices)]
        if picked is play_on:
            aside = saved_session(session.record)
            aside.own_commands = ASIDE_COMMANDS
            await self._play_on(aside)
        elif line and picked is not back:
            await self.step_through(line)

    async def show_round(self, number: int) -> None:
        replay, past = Replay(self.record), self.record.game.replay()
        replay.go(next(len(it.steps) for it in past if it.state.round == number))
        await self._front.browse(replay)

    async def step_through(self, line: Solution) -> None:
        replay = Replay(self.played_out(line))
        replay.go(line.move_number)
        await self._front.browse(replay)
