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

# A game that is played on from a review has these commands besides the usual ones.
BRANCH_COMMANDS = {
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


def game_after(game: AnyGame, moves: int) -> AnyGame:
    """The game as it was after so many moves."""
    return next(past for past in game.replay() if len(past.steps) == moves).copy()


def deeds_in_words(past: AnyGame, move: Move) -> list[Message]:
    """What a move did, as an onlooker saw it: the card that a draw brought was no part of it."""
    seat = past.state.decider
    later = past.copy()
    events = (event.seen_by(None) for event in later.play(move))
    this_turn = [*takewhile(lambda event: not isinstance(event, TurnEnded), events)]
    sentences = TABLES[past.rules.name].narrate(later.view(None), this_turn)
    return [sentence.text for sentence in sentences if sentence.actor == seat]


class Moments:
    """Opens a finished game at any point. A point is given as the number of moves before it."""

    def __init__(self, front: Front, record: Record, play_on: PlayOn) -> None:
        self._front = front
        self.record = record
        self._play_on = play_on

    def record_at(self, moves: int) -> Record:
        """A copy of the game after so many moves. It is for practice, so it is never recorded."""
        old = self.record
        game = game_after(old.game, moves)
        notes = [note for note in old.notes if note.after < len(game.events())]
        return Record(game, old.seats, old.open_hands, old.assisted, notes, is_practice=True)

    def played_out(self, line: Solution) -> Record:
        """The game as it would have gone with this line of moves."""
        record = replace(self.record_at(line.move_number), notes=[])
        for move in line.moves:
            record.game.play(move)
        return record

    def describe(self, moves: int, move: Move) -> str:
        """Say what a move would have done, had it been played after so many moves."""
        past = game_after(self.record.game, moves)
        return TABLES[past.rules.name].describe_move(past.view(past.turn), move)

    async def show(
        self, moves: int, caption: Caption, better: Move, line: Solution | None = None
    ) -> None:
        """Show the table as it was with the better move marked, and offer to play on from there."""
        session = Session(self.record_at(moves))
        scene = session.scene(session.game.state.decider, caption)
        route = session.table.route(scene.view, better)
        first = next((target for target in route if not isinstance(target, Press)), None)
        scene = scene._replace(advised=first, advised_move=better, menu=Menu("", [], route))
        back, play_on = Choice(_("Back")), Choice(_("Play on from here"))
        choices = [back, play_on]
        if line:
            choices.append(Choice(_("Step through")))
        picked = choices[await self._front.choose_at_table(session, scene, choices)]
        if picked is play_on:
            aside = saved_session(session.record)
            aside.own_commands = BRANCH_COMMANDS
            await self._play_on(aside)
        elif line and picked is not back:
            await self.step_through(line)

    async def show_round(self, number: int) -> None:
        """Open the replay at the start of a round."""
        replay = Replay(self.record)
        history = self.record.game.replay()
        replay.go(next(len(past.steps) for past in history if past.state.round == number))
        await self._front.browse(replay)

    async def step_through(self, line: Solution) -> None:
        """Open the replay of a line of moves, at the point where it leaves the real game."""
        replay = Replay(self.played_out(line))
        replay.go(line.move_number)
        await self._front.browse(replay)
