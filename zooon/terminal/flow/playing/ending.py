"""The end of a game: the standings, and what to do next."""

from collections.abc import Awaitable, Callable
from functools import partial

from rich.text import Text

from ....engine.core.errors import ZooError
from ....engine.core.message import Word, all_of, paragraph
from ....engine.core.options import GameOptions
from ....engine.core.players import DEFAULT_PLAYER_NAME
from ....engine.modes import MODES, start_game
from ....files.card_sets import fresh_seed
from ....files.saves import Record
from ...language import _, _n, say
from ...table.menu import Choice
from ...table.scene import Caption, Layout
from ..front import Back, Front
from ..opening_sessions import new_session, save_new_game
from ..session import Session
from .daily import shareable_result


def result_text(session: Session) -> str:
    """The text that says who has won and who has resigned."""
    resigned_names = [session.game.players[seat] for seat in session.game.state.resigned]
    resigned_text = _n(
        "{players} resigned.",
        "{players} resigned.",
        len(resigned_names),
        players=all_of(resigned_names),
    )
    return say(paragraph(_winners_text(session), resigned_text if resigned_names else None))


def _winners_text(session: Session) -> str:
    game, winners = session.game, session.game.winners
    is_assisted_solo = session.record.assisted and len(game.players) == 1
    if not winners:
        return _("Game over: not won this time.")
    is_unnamed_solo_player = game.players == (DEFAULT_PLAYER_NAME,)
    if is_unnamed_solo_player:
        return _("Game over: You win! (assisted)") if is_assisted_solo else _("Game over: You win!")
    if is_assisted_solo:
        return _("Game over: {player} wins! (assisted)", player=winners[0])
    return _n(
        "Game over: {players} wins!",
        "Game over: {players} win!",
        len(winners),
        players=all_of(winners),
    )


def summary_lines(session: Session) -> list[str]:
    """The result and the standings, as lines of plain text."""
    _headers, standings = session.table.standings(session.view(seat=None))
    return [
        result_text(session),
        *(standing.sentence for standing in standings),
        *map(say, session.daily_result_messages()),
        *shareable_result(session.record),
    ]


async def run_end_menu(
    front: Front, session: Session, review: Callable[[Record], Awaitable[None]]
) -> Session | None:
    """Show the menu after a finished game. Returns the next game, or None if the player leaves."""
    record = session.record

    async def start_next_game(options: GameOptions) -> Session:
        occupants, components = record.occupants, record.game.components
        # The options include the seed, so equal options give the same deal.
        is_same_deal = options == record.game.options
        if is_same_deal:
            game = start_game(options, components)
            return save_new_game(
                Record(game, occupants, started_as_practice=True, daily=record.daily)
            )
        return new_session(options, occupants, components, record.open_hands)

    async def show_shareable_result() -> None:
        await front.page(Text("\n".join(shareable_result(record))))

    menu_items: list[tuple[Choice, Callable[[], Awaitable[Session | None]]]] = [
        (choice, partial(start_next_game, options))
        for choice, options in _next_game_offers(session)
    ]
    if not front.is_plain_mode:
        about = _("See every zoo as it stands at the end.")
        menu_items.append(
            (Choice(_("All zoos"), about=about), partial(_show_all_zoos, front, session))
        )
    # A review consists mostly of percentages, which a young child cannot read.
    if not session.is_for_child:
        about = _("See where the game was won or lost, and what could have been done better.")
        menu_items.append((Choice(_("Review"), about=about), partial(review, record)))
    if record.daily:
        menu_items.append(
            (
                Choice(_("Share"), about=_("A few lines to paste to a friend.")),
                show_shareable_result,
            )
        )
    choices = [
        *(choice for choice, _action in menu_items),
        Choice(_("Leave"), about=_("Stop for now.")),
    ]
    while True:
        try:
            picked_index = await front.choose_at_end(session, result_text(session), choices)
        except Back:
            return None
        is_leave_picked = picked_index == len(menu_items)
        if is_leave_picked:
            return None
        _choice, action = menu_items[picked_index]
        try:
            if next_session := await action():
                return next_session
        except ZooError as error:
            front.refuse(say(error.message))


async def _show_all_zoos(front: Front, session: Session) -> None:
    scene = session.scene(seat=None, caption=Caption())
    draw_all_zoos = session.table.draw_all_zoos
    await front.gallery(
        lambda look, width, cursor: Layout(draw_all_zoos(scene._replace(look=look), width)), []
    )


def _next_game_offers(session: Session) -> list[tuple[Choice, GameOptions]]:
    options = session.game.options
    new_deal_options = options._replace(seed=fresh_seed())
    offers = [
        (Choice(_("Rematch"), _("a new deal"), _("Play again, with a new deal.")), new_deal_options)
    ]
    difficulty_option = MODES[options.mode].difficulty_option(len(options.players))
    if difficulty_option and (difficulty := difficulty_option.value_in(options)):
        # After a win, the player can try for a higher score, or for fewer turns in a daily deal.
        can_improve_on_win = bool(session.daily_deal) or session.table.are_solo_wins_scored
        if can_improve_on_win or not session.game.winners:
            choice = Choice(_("Same deal again"), about=_("Try this very deal again."))
            offers.insert(0, (choice, options))
        if session.game.winners and difficulty != difficulty_option.choices[-1]:
            next_difficulty = difficulty_option.choices[
                difficulty_option.choices.index(difficulty) + 1
            ]
            about = _("Play a harder game: {challenge}.", challenge=Word(next_difficulty))
            choice = Choice(
                say(difficulty_option.next_level_label), say(Word(next_difficulty)), about
            )
            offers.insert(
                0, (choice, new_deal_options.with_setting(difficulty_option, next_difficulty))
            )
    return offers
