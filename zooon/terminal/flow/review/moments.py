"""Opens an earlier position of a finished game, to view it, replay from it or play from it."""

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

# The extra commands of a practice game that starts from a position in a review.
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
    """A copy of the game as it was after its first `moves` moves."""
    return next(past for past in game.replay() if len(past.steps) == moves).copy()


def deeds_in_words(past: AnyGame, move: Move) -> list[Message]:
    """Sentences on what a move did. They use an onlooker's view, so no secret card is named."""
    seat = past.state.decider
    later = past.copy()
    events = (event.seen_by(None) for event in later.play(move))
    this_turn = [*takewhile(lambda event: not isinstance(event, TurnEnded), events)]
    sentences = TABLES[past.rules.name].narrate(later.view(None), this_turn)
    return [sentence.text for sentence in sentences if sentence.actor == seat]


class Moments:
    """Opens a finished game at any point. `moves` is the number of moves played before it."""

    def __init__(self, front: Front, record: Record, play_on: PlayOn) -> None:
        self._front = front
        self.record = record
        self._play_on = play_on

    def record_at(self, moves: int) -> Record:
        """A copy of the game after `moves` moves, marked as practice so it is never recorded."""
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
        """Describe what `move` would have done if played after the first `moves` moves."""
        past = game_after(self.record.game, moves)
        return TABLES[past.rules.name].describe_move(past.view(past.turn), move)

    async def show(
        self, moves: int, caption: Caption, better: Move, line: Solution | None = None
    ) -> None:
        """Show the table as it was with the better move marked, and offer to play on from there."""
        session = Session(self.record_at(moves))
        scene = session.scene(session.game.state.decider, caption)
        route = session.table.route(scene.view, better)
        first_target = next((target for target in route if not isinstance(target, Press)), None)
        scene = scene._replace(advised=first_target, advised_move=better, menu=Menu("", [], route))
        back, play_on = Choice(_("Back")), Choice(_("Play on from here"))
        choices = [back, play_on]
        if line:
            choices.append(Choice(_("Step through")))
        picked = choices[await self._front.choose_at_table(session, scene, choices)]
        if picked is play_on:
            branch = saved_session(session.record)
            branch.extra_commands = BRANCH_COMMANDS
            await self._play_on(branch)
        elif line and picked is not back:
            await self.step_through(line)

    async def show_round(self, number: int) -> None:
        """Open the replay at the start of a round."""
        replay = Replay(self.record)
        history = self.record.game.replay()
        replay.go(next(len(past.steps) for past in history if past.state.round == number))
        await self._front.browse(replay)

    async def step_through(self, line: Solution) -> None:
        """Open the replay of a line of moves, at the point where it diverges from the real game."""
        replay = Replay(self.played_out(line))
        replay.go(line.move_number)
        await self._front.browse(replay)
