"""The main loop of a game: bots' turns, hand-overs, and each person's decisions."""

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
from ....engine.core.text import MAX_LINE_LENGTH
from ...input.decision import Decision
from ...language import _, language_code, say
from ...table.scene import Caption
from ..failures import as_zoo_error, move_or_fallback
from ..front import Back, Front, Suspended
from ..session import Session
from .commands import command_names, run_at_hand_over, run_command

# How long the game pauses so that the players can see a turn, when the pace setting has its default
# value. A key press ends any pause early.
PACE_SECONDS = 1.1
# The shorter pause between the moves within one turn of a bot.
STEP_SECONDS = 0.5


class Guide(Protocol):
    """Leads a learner through a lesson or a puzzle."""

    @property
    def is_done(self) -> bool: ...

    def text(self) -> str:
        """The instructions to display during the next decision."""

    def suggest(self, moves: Sequence[Move]) -> Move | None:
        """The legal move to recommend to the learner, if any."""

    def objection(self, move: Move) -> str | None:
        """Why a legal move should not be played just now, if there is a reason."""


async def play_guided(front: Front, session: Session, guide: Guide) -> None:
    try:
        while not (guide.is_done or session.game.is_over):
            front.set_lesson(guide.text())
            await play_one_decision(front, session, guide)
    finally:
        front.set_lesson("")


async def play_game(front: Front, session: Session) -> None:
    while not session.game.is_over:
        await play_one_decision(front, session)
    with suppress(Suspended):
        await front.show_end(session, PACE_SECONDS)
    await _find_best_score(front, session)
    _show_pending_notices(front, session)


async def _find_best_score(front: Front, session: Session) -> None:
    """After a solo game, search for the best score for the same deal. The player may cancel."""
    game = session.game
    if len(game.players) > 1 or not session.table.solo_score_words:
        return
    search = strategies_for(game.rules).best_score
    assert search
    try:
        with suppress(Back, Suspended), as_zoo_error(Message("No mark to beat could be found.")):
            session.best_score = await front.wait(
                lambda is_abandoned: search(game.start.copy(), SearchContext(Rng(0), is_abandoned))
            )
    except ZooError as error:
        session.pending_notices.append(error.message)
    if front.is_plain_mode:
        front.tell(say(paragraph(*session.solo_score_messages())))


async def play_one_decision(front: Front, session: Session, guide: Guide | None = None) -> None:
    """Get the next decision from the bot or the person who is to move, and play it."""
    game = session.game
    seat = game.state.decider
    moves_before = len(game.steps)
    assert seat is not None
    try:
        if seat in session.bots:
            await _bot_decides(front, session, seat)
        elif await _hand_over_if_needed(front, session, seat):
            await _person_decides(front, session, seat, guide)
        has_moved = len(game.steps) > moves_before
        is_lesson_over = guide is not None and guide.is_done
        if has_moved and not is_lesson_over and _needs_a_pause(session, seat):
            await front.show_turn(session, PACE_SECONDS)
    except Suspended:
        session.holder = None


async def _hand_over_if_needed(front: Front, session: Session, seat: int) -> bool:
    """Hand the terminal over if needed. Returns False if a command was entered instead."""
    if session.holder == seat:
        return True
    if command := await front.hand_over(session, seat):
        try:
            await run_at_hand_over(front, session, command)
        except ZooError as error:
            front.refuse(say(error.message))
        # Anybody could have entered the command, so require a new hand-over. This applies even if
        # the command was an undo that returned the turn to the previous holder.
        session.holder = None
        return False
    session.hand_to(seat)
    return True


def _needs_a_pause(session: Session, mover: int) -> bool:
    """Whether to pause so that the latest move can be seen.

    The end screen, a bot's turn and a hand-over all show the move, so they need no extra pause.
    Otherwise, pause if another player decides next. Also pause if the game celebrates the move,
    which Zoo On does when a person has just housed an animal.
    """
    decider = session.game.state.decider
    if (
        decider is None
        or decider in session.bots
        or (session.hides_hands and decider != session.holder)
    ):
        return False
    return mover != decider or session.presentation(seat=None).is_celebrated


def _show_pending_notices(front: Front, session: Session) -> None:
    while session.pending_notices:
        front.tell(say(session.pending_notices.pop(0)))


def _is_new_turn(session: Session, seat: int) -> bool:
    steps = session.game.steps
    return (
        not steps
        or steps[-1].seat != seat
        or any(isinstance(event, TurnEnded) for event in steps[-1].events)
    )


async def _bot_decides(front: Front, session: Session, seat: int) -> None:
    seconds = PACE_SECONDS if _is_new_turn(session, seat) else STEP_SECONDS
    if session.people and not session.active_people:
        # Every person has resigned, so finish the game without pauses.
        seconds = 0
    bot, view = session.bots[seat], session.view(seat)
    if not isinstance(bot, Bot):
        # A custom bot gets no fallback move. An error in the bot ends the program with a failure
        # status, so that the bot's author notices. The game is already saved.
        session.play(await front.wait_for_bot(session, seconds, partial(bot.think, view)))
        return
    move, failure = await front.wait_for_bot(session, seconds, partial(move_or_fallback, bot, view))
    if failure and str(failure) not in map(str, session.pending_notices):
        session.pending_notices.append(failure)
    session.play(move)


async def _person_decides(front: Front, session: Session, seat: int, guide: Guide | None) -> None:
    game = session.game
    moves = tuple(game.legal_moves())
    if len(moves) == 1 and front.is_interactive:
        # The only legal move is played automatically. Show the move first, so that the person's
        # turn does not seem to have been skipped.
        if _is_new_turn(session, seat) and not session.hides_hands:
            text = session.table.describe_move(session.view(seat), moves[0])
            await front.show_only_choice(session, text, 3 * PACE_SECONDS)
        session.add_note("forced", seat)
    else:
        decision = Decision(session.table, session.scene(seat, Caption()), command_names(session))
        if guide and (suggested := guide.suggest(moves)):
            decision.preselect_move(suggested)
        language = language_code()
        moves = ()
        while not moves:
            _show_pending_notices(front, session)
            moves = await _read_moves(front, session, decision)
            if session.game is not game or session.holder != seat or language != language_code():
                # A command changed the game, the holder or the language, so this decision is out of
                # date. The caller's loop builds a new decision.
                return
            if moves and guide and (reason := guide.objection(moves[0])):
                front.refuse(reason)
                decision.start_over()
                moves = ()
    for move in moves:
        session.play(move)
    has_new_cards = any(event.adds_cards_to_hand for event in game.steps[-1].events)
    if has_new_cards and session.hides_hands and game.state.decider not in (seat, None):
        await front.show_new_cards(session, seat)


async def _read_moves(front: Front, session: Session, decision: Decision) -> tuple[Move, ...]:
    """Read one input and return its moves. The tuple is empty for a command or a refused line."""
    line_or_moves = await front.read_line_or_moves(session, decision)
    if not isinstance(line_or_moves, str):
        return line_or_moves
    line = line_or_moves
    try:
        if len(line) > MAX_LINE_LENGTH:
            front.refuse(_("A line is at most {limit:,} characters long.", limit=MAX_LINE_LENGTH))
        elif decision.go_to_button(line):
            return decision.pick()
        elif line.strip() and not await run_command(front, session, decision, line):
            return (decision.reader.interpret(line, decision.implied_words, decision.commands),)
    except AmbiguousMove as error:
        if front.is_interactive:
            decision.offer_only(error.moves)
        else:
            front.refuse(say(error.message))
    except ZooError as error:
        front.refuse(say(error.message))
    return ()
