"""The players' statistics, and their albums of the animals that they have housed."""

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
from ....files.chosen_set import chosen_components
from ....files.player_statistics import Category, PlayerStatistics, Tally, statistics_by_player
from ....files.results import Result, read_results
from ....files.reviews import read_reviews
from ...drawing.grid import grid
from ...drawing.look import Look
from ...drawing.sprite import Span, Target, lines, stacked
from ...games import TABLES
from ...language import _, _n, say
from ...table.contract import Picture
from ...table.menu import Choice
from ...table.scene import Layout
from ..front import Back, Front
from .daily_records import daily_statistics
from .habits import habits

_ALBUM = next(table.album for table in TABLES.values() if table.album)


def _select_players(everyone: dict[str, PlayerStatistics], name: str) -> list[PlayerStatistics]:
    """The statistics of the player with this name, or of everyone if the name is empty."""
    names, all_stats = list(everyone), list(everyone.values())
    return [all_stats[seat_of(name, names)]] if name else all_stats


def stats_page(name: str = "") -> RenderableType:
    results, unreadable_count = read_results()
    reviews = read_reviews()
    parts: list[RenderableType] = []
    for stats in _select_players(statistics_by_player(results), name):
        parts += [Text(), *_player_section(stats, habits(stats.name, results, reviews))]
    if not any(result.has_outcome for result in results):
        parts += [Text(), Text(_("No game has been finished yet."))]
    if dailies := [result for result in results if result.daily and result.has_outcome]:
        parts += [Text(), *daily_statistics(dailies)]
    if unreadable_count:
        warning = _n(
            "{count} record could not be read: damaged, or newer.",
            "{count} records could not be read: damaged, or newer.",
            unreadable_count,
        )
        parts += [Text(), Text(warning)]
    # A blank line was added before each section. Drop the one at the top of the page.
    return Group(*parts[1:])


def _player_section(
    stats: PlayerStatistics, habit_sentences: Iterable[Message]
) -> Iterator[RenderableType]:
    overall = stats.overall
    facts: list[Item] = [
        _n("{count} game", "{count} games", stats.games),
        _n("{count} win", "{count} wins", stats.wins),
    ]
    # If the user's custom card set cannot be loaded, leave out only the album's progress.
    with suppress(ZooError):
        progress = _ALBUM.progress(chosen_components(CARD_GAME), stats.album)
        facts.append(_("album {progress}", progress=progress))
    name = printable(say(stats.name))
    yield Text.assemble((name, "bold underline"), say(labelled("", facts)))
    if overall.best_streak:
        streak = Message("Wins in a row: {now} now, and {longest} at most.")
        yield Text(say(streak.fill(now=overall.streak, longest=overall.best_streak)))
    for template, result in (
        (Message("Fastest win: {game}."), stats.fastest),
        (Message("Best game: {game}."), overall.best),
    ):
        if result:
            yield Text(printable(say(template.fill(game=_game_in_words(result)))))
    yield from (Text(say(sentence)) for sentence in habit_sentences)
    for has_house_rules, heading in ((False, _("Game")), (True, _("With house rules"))):
        category_rows = [
            (_category_in_words(category), *_tally_cells(tally))
            for category, tally in sorted(stats.by_category.items())
            if category.has_house_rules == has_house_rules and tally.games
        ]
        rival_rows = [
            (printable(_rival_in_words(rival.name, rival.is_bot)), duel.games, duel.won, duel.lost)
            for rival, duel in sorted(stats.duels.items())
            if rival.has_house_rules == has_house_rules
        ]
        if category_rows:
            headers = heading, _("Games"), _("Wins"), _("Best"), _("Streak"), _("Longest")
            yield from (Text(), grid(headers, category_rows))
        if rival_rows:
            yield from (Text(), grid((_("Against"), _("Games"), _("Won"), _("Lost")), rival_rows))


def _category_in_words(category: Category) -> str:
    name = " ".join(say(Word(word)) for word in (category.mode, category.solo_difficulty) if word)
    return printable(_("{game}, assisted", game=name) if category.assisted else name)


def _tally_cells(tally: Tally) -> tuple[object, ...]:
    best = _score_in_words(tally.best) if tally.best else ""
    return tally.games, tally.wins, best, tally.streak, tally.best_streak


def _score_in_words(result: Result) -> str:
    return _n(
        "{score} in {count} turn", "{score} in {count} turns", result.rounds, score=result.score
    )


def _rival_in_words(name: str, is_bot: bool) -> str:
    return _("{level} bot", level=Word(name)) if is_bot else say(name)


def _game_in_words(result: Result) -> Message:
    facts: list[Item] = [_score_in_words(result), _category_in_words(Category.of(result))]
    rivals = dict.fromkeys(_rival_in_words(rival.name, rival.is_bot) for rival in result.rivals)
    if rivals:
        facts.append(Message("against {rivals}", rivals=all_of(rivals)))
    if result.day:
        facts.append(result.day.isoformat())
    return series(facts)


def album_owners(name: str) -> list[PlayerStatistics]:
    """The statistics of the named player, or of everyone. Raises if nobody has played."""
    results, _unreadable_count = read_results()
    everyone = statistics_by_player(results)
    if not everyone:
        raise ZooError(Message("Nobody has an album yet. It fills as you play."))
    return _select_players(everyone, name)


async def show_album(front: Front, cards: Components, owner: PlayerStatistics) -> None:
    progress = _ALBUM.progress(cards, owner.album)
    title = _("Album of {player}: {progress}", player=printable(owner.name), progress=progress)

    def draw(look: Look, width: int, cursor: Target) -> Layout:
        album = _ALBUM.draw(cards, owner.album, look, width, cursor)
        heading = lines([[" ", Span(title, "bold")], []], width)
        return album._replace(body=stacked(heading, album.body))

    await front.gallery(draw, [title, *_ALBUM.in_words(cards, owner.album)])


async def browse_albums(
    front: Front, owners: list[PlayerStatistics], banner: Picture | None = None
) -> None:
    cards = chosen_components(CARD_GAME)
    if not front.is_interactive or len(owners) <= 1:
        for owner in owners:
            await show_album(front, cards, owner)
        return
    choices = [
        Choice(printable(say(each.name)), _ALBUM.progress(cards, each.album)) for each in owners
    ]
    picked = 0
    with suppress(Back):
        while True:
            picked = await front.choose(_("Whose album?"), choices, banner, picked)
            await show_album(front, cards, owners[picked])
