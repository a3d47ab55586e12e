"""Opens an earlier position of a finished game. The player can view it, replay it or play on."""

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
from ...table.buttons import ButtonTarget
from ...table.menu import Choice, Menu
from ...table.scene import Caption
from ..call import go_back
from ..command import Command
from ..front import Front
from ..replay import Replay
from ..session import Session, save_new_game

# The extra commands of a practice game that starts from a position in a review.
BRANCH_COMMANDS = {
    "review": Command(
        "review",
        Message("Leave this game for the review."),
        go_back,
        Message("Review"),
        loses_prefix_ties=True,
    )
}
Action = Callable[[], Awaitable[None]]
# A function that runs a practice game branched from the reviewed game, until the player finishes
# or leaves the practice game.
PlayOn = Callable[[Session], Awaitable[None]]


def game_after(game: AnyGame, move_count: int) -> AnyGame:
    """A copy of the game as it was after its first `move_count` moves."""
    return next(past for past in game.replay() if len(past.steps) == move_count).copy()


def deeds_in_words(past: AnyGame, move: Move) -> list[Message]:
    """Describe what a move did, from an onlooker's view, so that no secret card is named."""
    seat = past.state.decider
    after_move = past.copy()
    events = (event.seen_by(seat=None) for event in after_move.play(move))
    this_turn = [*takewhile(lambda event: not isinstance(event, TurnEnded), events)]
    sentences = TABLES[past.rules.name].narrate(after_move.view(player=None), this_turn)
    return [sentence.text for sentence in sentences if sentence.actor == seat]


class PastPositions:
    """Opens a finished game at any moment. `move_count` is the number of moves made by then."""

    def __init__(self, front: Front, record: Record, play_on: PlayOn) -> None:
        self._front = front
        self.record = record
        self._play_on = play_on

    def record_at(self, move_count: int) -> Record:
        """A copy of the record after `move_count` moves. It counts as a practice game."""
        original = self.record
        game = game_after(original.game, move_count)
        notes = [note for note in original.notes if note.event_index < len(game.events())]
        return Record(
            game, original.seats, original.open_hands, original.assisted, notes, is_practice=True
        )

    def played_out(self, solution: Solution) -> Record:
        """The game as it would have gone with the solution's moves."""
        record = replace(self.record_at(solution.moves_before), notes=[])
        for move in solution.moves:
            record.game.play(move)
        return record

    def describe(self, move_count: int, move: Move) -> str:
        """Describe what `move` would have done if played after the first `move_count` moves."""
        past = game_after(self.record.game, move_count)
        return TABLES[past.rules.name].describe_move(past.view(past.turn), move)

    async def show(
        self, move_count: int, caption: Caption, better: Move, solution: Solution | None = None
    ) -> None:
        """Show the earlier table, highlight the better move, and offer to play on from there."""
        session = Session(self.record_at(move_count))
        scene = session.scene(session.game.state.decider, caption)
        path = session.table.route(scene.view, better)
        first_target = next(
            (target for target in path if not isinstance(target, ButtonTarget)), None
        )
        scene = scene._replace(advised=first_target, advised_move=better, menu=Menu("", [], path))
        back, play_on = Choice(_("Back")), Choice(_("Play on from here"))
        choices = [back, play_on]
        if solution:
            choices.append(Choice(_("Step through")))
        picked = choices[await self._front.choose_at_table(session, scene, choices)]
        if picked is play_on:
            branch = save_new_game(session.record)
            branch.extra_commands = BRANCH_COMMANDS
            await self._play_on(branch)
        elif solution and picked is not back:
            await self.step_through(solution)

    async def show_round(self, number: int) -> None:
        """Open the replay at the start of a round."""
        replay = Replay(self.record)
        history = self.record.game.replay()
        replay.go(next(len(past.steps) for past in history if past.state.round == number))
        await self._front.browse(replay)

    async def step_through(self, solution: Solution) -> None:
        """Open the replay of a solution, at the point where it diverges from the real game."""
        replay = Replay(self.played_out(solution))
        replay.go(solution.moves_before)
        await self._front.browse(replay)
