"""The main loop of a game: bots' turns, hand-overs, and each person's decisions.

A hand-over is the passing of the terminal from one person to the next, with every hand hidden.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Protocol

from ....bots.bot import Bot, strategies_for
from ....bots.strategy import SearchContext
from ....engine.core.errors import AmbiguousMove, ZooError
from ....engine.core.event import TurnEnded
from ....engine.core.generator import Rng
from ....engine.core.message import Message, paragraph
from ....engine.core.move import Move
from ....engine.core.text import MAX_TYPED_LINE_LENGTH
from ...input.decision import Decision
from ...language import _, language_code, say
from ...table.scene import Caption
from ..failures import as_zoo_error, move_or_fallback
from ..front import Back, Front, Suspended
from ..session import Session
from .commands import command_spellings, run_at_hand_over, run_command

# The pause that lets the players see a turn. The "pace" setting scales it, and a key ends it early.
TURN_PAUSE_SECONDS = 1.1
# The shorter pause between the moves within one turn of a bot.
MOVE_PAUSE_SECONDS = 0.5


class Guide(Protocol):
    """Leads a learner through a lesson or a puzzle."""

    @property
    def is_done(self) -> bool: ...

    def instructions(self) -> str:
        """The instructions to display during the next decision."""

    def suggest(self, moves: Sequence[Move]) -> Move | None:
        """The legal move to recommend to the learner, if any."""

    def reason_to_refuse(self, move: Move) -> str | None:
        """Why a legal move should not be played just now, or None to allow it."""


async def play_guided(front: Front, session: Session, guide: Guide) -> None:
    """Play until the guide is done or the game is over, with the guide's instructions on show."""
    try:
        while not (guide.is_done or session.game.is_over):
            front.set_lesson(guide.instructions())
            await play_one_decision(front, session, guide)
    finally:
        front.set_lesson("")


async def play_game(front: Front, session: Session) -> None:
    while not session.game.is_over:
        await play_one_decision(front, session)
    # Ctrl-Z raises `Suspended` to hide the hands. A finished game has nothing to hide.
    with suppress(Suspended):
        await front.show_end(session, TURN_PAUSE_SECONDS)
    await _find_best_score(front, session)
    _show_pending_notices(front, session)


async def _find_best_score(front: Front, session: Session) -> None:
    """After a solo game, search for the best score that was possible from the same start.

    The player sees this score as the "mark to beat". It is stored in the session. The player may
    cancel the search, which raises `Back`.
    """
    game = session.game
    if len(game.players) > 1 or not session.table.are_solo_wins_scored:
        return
    search = strategies_for(game.rules).best_score
    assert search  # A game whose solo wins are scored must provide this search.
    try:
        # A fixed seed, 0, makes the search find the same score every time.
        with suppress(Back, Suspended), as_zoo_error(Message("No mark to beat could be found.")):
            session.best_score = await front.wait(
                lambda is_abandoned: search(game.start.copy(), SearchContext(Rng(0), is_abandoned))
            )
    except ZooError as error:
        session.pending_notices.append(error.message)
    # The full screen shows the solo score with the game's result, so only plain mode prints it
    # here.
    if front.is_plain_mode:
        front.tell(say(paragraph(*session.solo_score_messages())))


async def play_one_decision(front: Front, session: Session, guide: Guide | None = None) -> None:
    """Get the next decision from the bot or the person who is to move, and play it."""
    game = session.game
    seat = game.state.decider
    move_count_before = len(game.steps)
    assert seat is not None
    try:
        if seat in session.bots:
            await _play_bot_decision(front, session, seat)
        elif await _hand_over_if_needed(front, session, seat):
            await _play_person_decision(front, session, seat, guide)
        has_moved = len(game.steps) > move_count_before
        is_guide_done = guide is not None and guide.is_done
        if has_moved and not is_guide_done and _needs_a_pause(session, seat):
            await front.show_turn(session, TURN_PAUSE_SECONDS)
    except Suspended:
        # The process was suspended with Ctrl-Z, and a different person may have resumed it.
        session.holder = None


async def _hand_over_if_needed(front: Front, session: Session, seat: int) -> bool:
    """Hand the terminal to the person in `seat`, unless that person already has it.

    Return False if somebody entered a command, such as `undo`, instead of taking the terminal.
    """
    if session.holder == seat:
        return True
    if command := await front.hand_over(session, seat):
        try:
            await run_at_hand_over(front, session, command)
        except ZooError as error:
            front.refuse(say(error.message))
        # Anybody could be at the keyboard now. So require a new hand-over, even if an undo has
        # returned the turn to the previous holder.
        session.holder = None
        return False
    session.hand_to(seat)
    return True


def _needs_a_pause(session: Session, mover_seat: int) -> bool:
    """Whether to pause so that the latest move can be seen.

    The end screen, a bot's turn and a hand-over all show the move, so they need no pause first.
    """
    decider = session.game.state.decider
    is_game_over = decider is None
    is_hand_over_next = session.hides_hands and decider != session.holder
    if is_game_over or decider in session.bots or is_hand_over_next:
        return False
    # Some moves, such as housing an animal in Zoo On, get a pause even if the same seat moves next.
    onlookers_presentation = session.presentation(seat=None)
    return mover_seat != decider or onlookers_presentation.should_pause_after_move


def _show_pending_notices(front: Front, session: Session) -> None:
    while session.pending_notices:
        front.tell(say(session.pending_notices.pop(0)))


def _is_new_turn(session: Session, seat: int) -> bool:
    """Whether the seat's next move is its first in this turn."""
    steps = session.game.steps
    return (
        not steps
        or steps[-1].seat != seat
        or any(isinstance(event, TurnEnded) for event in steps[-1].events)
    )


async def _play_bot_decision(front: Front, session: Session, seat: int) -> None:
    pause_seconds = TURN_PAUSE_SECONDS if _is_new_turn(session, seat) else MOVE_PAUSE_SECONDS
    has_every_person_resigned = bool(session.human_seats) and not session.active_human_seats
    if has_every_person_resigned:
        pause_seconds = 0
    bot, view = session.bots[seat], session.view(seat)
    if not isinstance(bot, Bot):
        # This is a custom bot. Its author should notice any error, so an error ends the program.
        # The game is already saved.
        session.play(await front.wait_for_bot(session, pause_seconds, partial(bot.think, view)))
        return
    # If a built-in bot fails, a simpler bot chooses the move, and the players get a warning.
    move, warning = await front.wait_for_bot(
        session, pause_seconds, partial(move_or_fallback, bot, view)
    )
    if warning and str(warning) not in map(str, session.pending_notices):
        session.pending_notices.append(warning)
    session.play(move)


async def _play_person_decision(
    front: Front, session: Session, seat: int, guide: Guide | None
) -> None:
    game = session.game
    legal_moves = tuple(game.legal_moves())
    moves_to_play: tuple[Move, ...] = ()
    if len(legal_moves) == 1 and front.is_interactive:
        moves_to_play = legal_moves
        # Announce a forced move that starts a turn, or the turn would seem to be skipped. If hands
        # are hidden, the hand-over announces the turn instead.
        if _is_new_turn(session, seat) and not session.hides_hands:
            move_text = session.table.describe_move(session.view(seat), legal_moves[0])
            await front.show_forced_move(session, move_text, seconds=3 * TURN_PAUSE_SECONDS)
        session.add_note("forced", seat)
    else:
        # The scene starts with an empty caption. `Decision` writes the caption for each menu.
        decision = Decision(
            session.table, session.scene(seat, Caption()), command_spellings(session)
        )
        if guide and (suggested_move := guide.suggest(legal_moves)):
            decision.preselect_move(suggested_move)
        language = language_code()
        while not moves_to_play:
            _show_pending_notices(front, session)
            moves_to_play = await _read_moves(front, session, decision)
            if session.game is not game or session.holder != seat or language != language_code():
                # A command changed the game, the holder or the language, so this decision is out of
                # date. The caller's loop builds a new decision.
                return
            if moves_to_play and guide and (reason := guide.reason_to_refuse(moves_to_play[0])):
                front.refuse(reason)
                decision.start_over()
                moves_to_play = ()
    for move in moves_to_play:
        session.play(move)
    has_new_cards = any(event.adds_new_cards_to_hand for event in game.steps[-1].events)
    is_another_seat_next = game.state.decider not in (seat, None)
    # Let the person see any new cards before their hand is hidden for the next player's turn.
    if has_new_cards and session.hides_hands and is_another_seat_next:
        await front.show_new_cards(session, seat)


async def _read_moves(front: Front, session: Session, decision: Decision) -> tuple[Move, ...]:
    """Wait for the person to pick from a menu or to type a line, and return the moves to play.

    The line can be a command, a move or a button's label. A command is run here. The result is
    empty if there is no move to play, such as after a command or a refused line.
    """
    line_or_moves = await front.ask_for_move(session, decision)
    if not isinstance(line_or_moves, str):
        return line_or_moves
    line = line_or_moves
    try:
        if len(line) > MAX_TYPED_LINE_LENGTH:
            front.refuse(
                _("A line is at most {limit:,} characters long.", limit=MAX_TYPED_LINE_LENGTH)
            )
        elif decision.try_move_cursor_to_button(line):
            return decision.pick()
        elif line.strip():
            was_command = await run_command(front, session, decision, line)
            if not was_command:
                return (
                    decision.line_parser.interpret(
                        line, decision.implied_first_words, decision.commands
                    ),
                )
    except AmbiguousMove as error:
        if front.is_interactive:
            decision.offer_only(error.moves)
        else:
            front.refuse(say(error.message))
    except ZooError as error:
        front.refuse(say(error.message))
    return ()
