"""Lets the player view, replay or continue a finished game from an earlier point."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from itertools import takewhile

from ....bots.opinions import RecommendedLine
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
from ..opening_sessions import save_new_game
from ..replay import Replay
from ..session import Session

# The extra commands of a practice game that starts from a position in a review.
PRACTICE_GAME_COMMANDS = {
    "review": Command(
        "review",
        Message("Leave this game for the review."),
        go_back,
        Message("Review"),
        # If a typed abbreviation also fits another command, the other command is chosen.
        has_low_prefix_priority=True,
    )
}
# What a review page does when the player picks one of its choices.
MenuAction = Callable[[], Awaitable[None]]
# Runs a practice game until the player finishes it or leaves it.
PracticeRunner = Callable[[Session], Awaitable[None]]


def game_after(game: AnyGame, move_count: int) -> AnyGame:
    """A copy of the game as it was after its first `move_count` moves."""
    return next(
        past_game for past_game in game.replay() if len(past_game.steps) == move_count
    ).copy()


def narrate_move(past_game: AnyGame, move: Move) -> list[Message]:
    """Narrate `move` as the log would, keeping only the sentences about the player who makes it.

    Secret cards are not named.
    """
    seat = past_game.state.decider
    game_after_move = past_game.copy()
    events = (event.seen_by(seat=None) for event in game_after_move.play(move))
    events_of_turn = [*takewhile(lambda event: not isinstance(event, TurnEnded), events)]
    sentences = TABLES[past_game.rules.name].narrate(
        game_after_move.view(player=None), events_of_turn
    )
    return [sentence.text for sentence in sentences if sentence.actor == seat]


class PastPositions:
    """Opens a finished game at any earlier point, given as the number of moves made by then."""

    def __init__(self, front: Front, record: Record, run_practice_game: PracticeRunner) -> None:
        self._front = front
        self.record = record
        self._run_practice_game = run_practice_game

    def record_at(self, move_count: int) -> Record:
        """A copy of the record after `move_count` moves, flagged as a practice game."""
        original = self.record
        game = game_after(original.game, move_count)
        notes = [note for note in original.notes if note.event_index < len(game.events())]
        return Record(
            game,
            original.occupants,
            original.open_hands,
            original.assisted,
            notes,
            started_as_practice=True,
        )

    def record_after_recommended_moves(self, recommended_line: RecommendedLine) -> Record:
        """The game as it would have gone with the moves that the review recommends."""
        record = replace(self.record_at(recommended_line.move_index), notes=[])
        for move in recommended_line.moves:
            record.game.play(move)
        return record

    def describe_move(self, move_count: int, move: Move) -> str:
        """Describe what `move` would have done if played after the first `move_count` moves."""
        past_game = game_after(self.record.game, move_count)
        return TABLES[past_game.rules.name].describe_move(past_game.view(past_game.turn), move)

    async def show_better_move(
        self,
        move_count: int,
        caption: Caption,
        better_move: Move,
        recommended_line: RecommendedLine | None = None,
    ) -> None:
        """Show the earlier table, highlight the better move, and offer to play on from there."""
        session = Session(self.record_at(move_count))
        scene = session.scene(session.game.state.decider, caption)
        path = session.table.path_of_move(scene.view, better_move)
        first_table_target = next(
            (target for target in path if not isinstance(target, ButtonTarget)), None
        )
        scene = scene._replace(
            advised_target=first_table_target,
            advised_move=better_move,
            menu=Menu(question="", choices=[], path=path),
        )
        back_choice = Choice(_("Back"))
        play_on_choice = Choice(_("Play on from here"))
        step_through_choice = Choice(_("Step through"))
        choices = [back_choice, play_on_choice]
        if recommended_line:
            choices.append(step_through_choice)
        picked = choices[await self._front.choose_at_table(session, scene, choices)]
        if picked is play_on_choice:
            practice_session = save_new_game(session.record)
            practice_session.extra_commands = PRACTICE_GAME_COMMANDS
            await self._run_practice_game(practice_session)
        elif recommended_line and picked is step_through_choice:
            await self.step_through(recommended_line)

    async def show_round(self, round_number: int) -> None:
        """Open the replay at the start of a round."""
        replay = Replay(self.record)
        past_games = self.record.game.replay()
        replay.advance_by(
            next(
                len(past_game.steps)
                for past_game in past_games
                if past_game.state.round == round_number
            )
        )
        await self._front.browse(replay)

    async def step_through(self, recommended_line: RecommendedLine) -> None:
        """Open the replay of a recommended line, at the point where it leaves the real game."""
        replay = Replay(self.record_after_recommended_moves(recommended_line))
        replay.advance_by(recommended_line.move_index)
        await self._front.browse(replay)
