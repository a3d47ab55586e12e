"""The pages that show the players' statistics and albums.

An album shows every animal that a player has ever housed in Zoo On.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from rich.console import Group, RenderableType
from rich.text import Text

from ....engine.core.errors import ZooError
from ....engine.core.message import Item, Message, Word, all_of, labelled, series
from ....engine.core.players import seat_of
from ....engine.core.rules import Components
from ....engine.core.text import printable
from ....engine.modes import CARD_GAME
from ....files.chosen_set import default_components
from ....files.player_statistics import Category, PlayerStatistics, Tally, statistics_by_player
from ....files.results import Result, read_results
from ....files.reviews import read_reviews
from ...drawing.grid import grid
from ...drawing.look import Look
from ...drawing.sprite import Span, Target, sprite_from_rows, stacked
from ...games import TABLES
from ...language import _, _n, say
from ...table.contract import Picture
from ...table.menu import Choice
from ...table.scene import Layout
from ..front import Back, Front
from .daily_records import daily_statistics
from .habits import describe_habits

# Only Zoo On has an album.
_ALBUM_DISPLAY = next(table.album for table in TABLES.values() if table.album)


def _select_players(
    stats_by_player: dict[str, PlayerStatistics], name: str
) -> list[PlayerStatistics]:
    """The statistics of the player with this name, or of everyone if the name is empty."""
    names, all_stats = list(stats_by_player), list(stats_by_player.values())
    if not name:
        return all_stats
    # Here `seat_of` only finds the name's index. It raises ZooError for an unknown name.
    return [all_stats[seat_of(name, names)]]


def stats_page(name: str = "") -> RenderableType:
    """The page of statistics for the player with this name, or for everyone by default."""
    results, unreadable_count = read_results()
    reviews = read_reviews()
    parts: list[RenderableType] = []
    for stats in _select_players(statistics_by_player(results), name):
        habit_sentences = describe_habits(stats.name, results, reviews)
        parts += [Text(), *_player_section(stats, habit_sentences)]
    if not any(result.has_outcome for result in results):
        parts += [Text(), Text(_("No game has been finished yet."))]
    if daily_results := [result for result in results if result.daily_date and result.has_outcome]:
        parts += [Text(), *daily_statistics(daily_results)]
    if unreadable_count:
        warning = _n(
            "{count} record could not be read: damaged, or newer.",
            "{count} records could not be read: damaged, or newer.",
            unreadable_count,
        )
        parts += [Text(), Text(warning)]
    # Each section begins with `Text()`, a blank line. Drop the blank line at the top of the page.
    return Group(*parts[1:])


def _player_section(
    stats: PlayerStatistics, habit_sentences: Iterable[Message]
) -> Iterator[RenderableType]:
    """Yield one player's part of the page: a heading, some sentences, and grids of results."""
    standard_games = stats.standard_games
    facts: list[Item] = [
        _n("{count} game", "{count} games", stats.games),
        _n("{count} win", "{count} wins", stats.wins),
    ]
    # If a custom card set fails to load, leave the album's progress out of the heading.
    with suppress(ZooError):
        progress = _ALBUM_DISPLAY.progress_text(
            default_components(CARD_GAME), stats.collected_animals
        )
        facts.append(_("album {progress}", progress=progress))
    name = printable(say(stats.name))
    # The heading reads like "Ann: 3 games, 1 win". The name has its own style, so `labelled` gets
    # an empty label, and supplies only the colon and the facts.
    yield Text.assemble((name, "bold underline"), say(labelled("", facts)))
    if standard_games.best_streak:
        template = Message("Wins in a row: {now} now, and {longest} at most.")
        yield Text(
            say(template.fill(now=standard_games.streak, longest=standard_games.best_streak))
        )
    for template, result in (
        (Message("Fastest win: {game}."), stats.fastest_win),
        (Message("Best game: {game}."), standard_games.best_result),
    ):
        if result:
            yield Text(printable(say(template.fill(game=_game_in_words(result)))))
    yield from (Text(say(sentence)) for sentence in habit_sentences)
    for has_house_rules, first_header in ((False, _("Game")), (True, _("With house rules"))):
        category_rows = [
            (_category_in_words(category), *_tally_columns(tally))
            for category, tally in sorted(stats.by_category.items())
            if category.has_house_rules == has_house_rules and tally.games
        ]
        opponent_rows = [
            (
                printable(_opponent_in_words(opponent.name, opponent.is_bot)),
                head_to_head.games,
                head_to_head.won,
                head_to_head.lost,
            )
            for opponent, head_to_head in sorted(stats.head_to_head.items())
            if opponent.has_house_rules == has_house_rules
        ]
        if category_rows:
            headers = first_header, _("Games"), _("Wins"), _("Best"), _("Streak"), _("Longest")
            yield from (Text(), grid(headers, category_rows))
        if opponent_rows:
            yield from (
                Text(),
                grid((_("Against"), _("Games"), _("Won"), _("Lost")), opponent_rows),
            )


def _category_in_words(category: Category) -> str:
    """The category's name, such as "family" or "solo expert"."""
    name = " ".join(say(Word(word)) for word in (category.mode, category.solo_difficulty) if word)
    # An "assisted" game is a solo game in which the player used a hint or an undo.
    return printable(_("{game}, assisted", game=name) if category.assisted else name)


def _tally_columns(tally: Tally) -> tuple[object, ...]:
    """The values for the columns Games, Wins, Best, Streak and Longest."""
    best_score_text = _score_in_words(tally.best_result) if tally.best_result else ""
    return tally.games, tally.wins, best_score_text, tally.streak, tally.best_streak


def _score_in_words(result: Result) -> str:
    return _n(
        "{score} in {count} turn", "{score} in {count} turns", result.rounds, score=result.score
    )


def _opponent_in_words(name: str, is_bot: bool) -> str:
    """`name` is a person's name, or the level of a bot."""
    return _("{level} bot", level=Word(name)) if is_bot else say(name)


def _game_in_words(result: Result) -> Message:
    facts: list[Item] = [_score_in_words(result), _category_in_words(Category.of(result))]
    # `dict.fromkeys` removes repeats, so that two hard bots give one "hard bot".
    rival_texts = dict.fromkeys(
        _opponent_in_words(rival.name, rival.is_bot) for rival in result.rivals
    )
    if rival_texts:
        facts.append(Message("against {rivals}", rivals=all_of(rival_texts)))
    if result.saved_on:
        facts.append(result.saved_on.isoformat())
    return series(facts)


def album_owners(name: str) -> list[PlayerStatistics]:
    """The statistics of the player with this name, or of everyone if the name is empty.

    A player's statistics include their album. Raises ZooError if nobody has played yet.
    """
    results, _unreadable_count = read_results()
    stats_by_player = statistics_by_player(results)
    if not stats_by_player:
        raise ZooError(Message("Nobody has an album yet. It fills as you play."))
    return _select_players(stats_by_player, name)


async def show_album(front: Front, card_set: Components, owner: PlayerStatistics) -> None:
    progress = _ALBUM_DISPLAY.progress_text(card_set, owner.collected_animals)
    title = _("Album of {player}: {progress}", player=printable(owner.name), progress=progress)

    def draw(look: Look, width: int, cursor: Target) -> Layout:
        layout = _ALBUM_DISPLAY.draw(card_set, owner.collected_animals, look, width, cursor)
        # The heading has two rows: the title, and a blank row.
        heading = sprite_from_rows([[" ", Span(title, "bold")], []], width)
        return layout._replace(body=stacked(heading, layout.body))

    await front.gallery(
        draw, in_words=[title, *_ALBUM_DISPLAY.in_words(card_set, owner.collected_animals)]
    )


async def browse_albums(
    front: Front, owners: list[PlayerStatistics], banner: Picture | None = None
) -> None:
    """Show the owners' albums. If a menu asks whose album to show, `banner` is drawn above it."""
    card_set = default_components(CARD_GAME)
    if not front.is_interactive or len(owners) <= 1:
        for owner in owners:
            await show_album(front, card_set, owner)
        return
    choices = [
        Choice(
            printable(say(owner.name)),
            _ALBUM_DISPLAY.progress_text(card_set, owner.collected_animals),
        )
        for owner in owners
    ]
    owner_index = 0
    with suppress(Back):
        while True:
            owner_index = await front.choose(
                _("Whose album?"), choices, banner, default=owner_index
            )
            await show_album(front, card_set, owners[owner_index])
