"""Reference pages on the rules and the cards, for the command line and the in-game prompt."""

import re

from rich.console import Group, RenderableType
from rich.text import Text

from ....engine.core.errors import ZooError
from ....engine.core.message import Message
from ....engine.core.rules import Components
from ....engine.core.text import (
    beginning_with,
    fold_ignoring_accents,
    matching_name,
    quote,
    slug,
    suggestion,
)
from ....engine.modes import GAMES
from ....files.card_sets import load_components
from ....files.disk import read_text, shipped
from ...games import TABLES
from ...language import language_code, say
from ...language.translator import ENGLISH
from ...table.contract import ReferenceEntry
from ...table.scene import Layout
from ..front import Front


def _sections(game: str, language: str) -> dict[str, str]:
    """Map each topic of a game's rules to its text in one language.

    The result also maps the game's name to the whole main page of the rules.
    """
    folder = [] if language == ENGLISH.code else ["languages", language]
    page, *other_pages = (
        read_text(shipped("docs", *folder, name)) for name in TABLES[game].rules_files
    )
    parts = [*re.split(r"^(?=## )", page, flags=re.MULTILINE)[1:], *other_pages]
    return {game: page} | {slug(part.lstrip("# ").partition("\n")[0]): part for part in parts}


def rules_page(
    topic: str, game: str = GAMES[0].name, components: Components | None = None
) -> RenderableType:
    """The rules on a topic: from `game` if it has that topic, and otherwise from another game.

    The topic may begin with a game's name. `components` is the card set to list for `game`, or None
    for the built-in set.
    """
    from rich.markdown import Markdown  # Slow to import.

    named_game, wanted = _split_off_game(slug(topic))
    games = [named_game] if named_game else _game_names_with_first(game)
    # With no topic, the whole page is wanted.
    search_text = fold_ignoring_accents(wanted or named_game or game)
    by_game = {name: _sections(name, language_code()) for name in games}
    for game_name, sections in by_game.items():
        # A translation has the same topics in the same order, so pair the English topic names with
        # the translated sections. A topic can then be typed in either language.
        texts = (
            dict(zip(_sections(game_name, ENGLISH.code), sections.values(), strict=True)) | sections
        )
        if found := [key for key in texts if search_text in fold_ignoring_accents(key)]:
            section = texts[matching_name(wanted, found) or found[0]]
            topics = Text(say(_topics_message([*sections, *TABLES])), "dim")
            # Demote the title to a level-2 heading: some versions of rich draw a box round a
            # level-1 heading, and a screen reader reads out the box characters.
            text = re.sub(r"\A# ", "## ", section)
            # If the topic is also a group of cards, such as the boosts, list those cards too.
            english_topic = next(key for key, candidate in texts.items() if candidate is section)
            all_entries = _entries_of(game_name, components if game_name == game else None)
            card_texts = [entry.text for entry in all_entries if entry.group == english_topic]
            card_list = [Text(), *card_texts] if card_texts else []
            return Group(Markdown(text, hyperlinks=False), *card_list, Text(), topics)
    known = [key for sections in by_game.values() for key in sections]
    unknown = Message("There are no rules on {topic}.", topic=quote(topic))
    raise ZooError(unknown, suggestion(wanted, known) or _topics_message(known))


def _split_off_game(topic: str) -> tuple[str | None, str]:
    """Split a leading game name or title off a topic. Return (game or None, rest of the topic)."""
    for name, table in TABLES.items():
        for prefix in (slug(say(table.rules.title)), slug(str(table.rules.title)), name):
            if topic.startswith(prefix):
                return name, topic.removeprefix(prefix).strip("-")
    return None, topic


def _game_names_with_first(first: str) -> list[str]:
    """The names of all the games, with this one moved to the front."""
    return sorted(TABLES, key=lambda name: name != first)


def _topics_message(known: list[str]) -> Message:
    return Message("Topics: {topics}", topics=list(dict.fromkeys(known)))


def _entries_of(game: str, components: Components | None) -> list[ReferenceEntry]:
    return TABLES[game].reference(components or load_components(TABLES[game].rules))


async def show_cards(front: Front, name: str, game: str, components: Components) -> None:
    """Show the cards that match a name. A single match is shown with its picture."""
    found = _find_entries(name, game, components)
    if len(found) == 1 and (picture := found[0].picture):
        await front.gallery(
            lambda look, width, cursor: Layout(picture(look, width, 0)), [found[0].text]
        )
    else:
        await front.page(_entries_page(found))


def cards_page(
    name: str, game: str = GAMES[0].name, components: Components | None = None
) -> RenderableType:
    return _entries_page(_find_entries(name, game, components))


def _find_entries(name: str, game: str, components: Components | None) -> list[ReferenceEntry]:
    """Find the entries for one card, a group of cards, or a whole game. `game` is listed first.

    `components` is the card set to use for `game`, or None for the built-in set.
    """
    wanted = slug(name)
    first_game = game
    if wanted in TABLES:
        first_game = wanted
        wanted = ""
    by_game = [
        _entries_of(key, components if key == game else None)
        for key in _game_names_with_first(first_game)
    ]
    entries = (
        [entry for game_entries in by_game for entry in game_entries] if wanted else by_game[0]
    )
    groups = {*(entry.group for entry in entries), *(slug(entry.heading) for entry in entries)}
    names = dict.fromkeys(word for entry in entries for word in (entry.name, slug(entry.shown)))
    best_match = matching_name(wanted, [*names, *groups])
    matches = {best_match} if best_match else set(beginning_with(wanted, names))
    found = [
        entry
        for entry in entries
        if matches & {entry.name, slug(entry.shown), entry.group, slug(entry.heading)}
    ]
    if not found:
        hint = suggestion(wanted, names)
        raise ZooError(Message("There is no card called {name}.", name=quote(name)), hint)
    return found


def _entries_page(found: list[ReferenceEntry]) -> RenderableType:
    rows = []
    group = ""
    for entry in found:
        if entry.group != group and len(found) > 1:
            group = entry.group
            rows += [Text(), Text(entry.heading, "bold underline")]
        rows.append(entry.text)
    return Group(*rows)
