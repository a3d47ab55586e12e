"""Reference pages on the rules and the cards, for the command line and the in-game prompt."""

import re

from rich.console import Group, RenderableType
from rich.text import Text

from ....engine.core.errors import ZooError
from ....engine.core.message import Message
from ....engine.core.rules import Components
from ....engine.core.text import (
    fold_ignoring_accents,
    matching_name,
    names_beginning_with,
    quote,
    slug,
    suggestion,
)
from ....engine.modes import GAMES
from ....files.card_sets import load_components
from ....files.disk import read_text, shipped_path
from ...games import TABLES
from ...language import language_code, say
from ...language.translator import ENGLISH
from ...table.contract import ReferenceEntry
from ...table.scene import Layout
from ..front import Front


def _sections_by_topic(game_name: str, language: str) -> dict[str, str]:
    """Map each topic of a game's rules to its Markdown text in one language.

    Each `## ` section of the game's main page of rules is a topic. Each of the game's other pages
    is one topic too. The game's name is also a key, and maps to the whole main page.
    """
    subfolders = [] if language == ENGLISH.code else ["languages", language]
    main_page, *other_pages = (
        read_text(shipped_path("docs", *subfolders, file_name))
        for file_name in TABLES[game_name].rules_files
    )
    _introduction, *main_sections = re.split(r"^(?=## )", main_page, flags=re.MULTILINE)
    sections = [*main_sections, *other_pages]
    return {game_name: main_page} | {_topic_of(section): section for section in sections}


def _topic_of(section: str) -> str:
    """The section's heading, in the form in which a player types it."""
    heading = section.lstrip("# ").partition("\n")[0]
    return slug(heading)


def rules_page(
    typed_topic: str, current_game: str = GAMES[0].name, components: Components | None = None
) -> RenderableType:
    """The page of rules on a topic. The current game is searched first, and then the other games.

    If `typed_topic` begins with a game's name, only that game is searched. `components` is the card
    set of the current game, or None for the built-in set.
    """
    from rich.markdown import Markdown  # Slow to import.

    typed_game, wanted_topic = _split_off_game(slug(typed_topic))
    game_names = [typed_game] if typed_game else _all_game_names(first=current_game)
    # If no topic was typed, search for a game's name, which is the key of its whole main page.
    search_text = fold_ignoring_accents(wanted_topic or typed_game or current_game)
    sections_by_game = {name: _sections_by_topic(name, language_code()) for name in game_names}
    for game_name, section_by_translated_topic in sections_by_game.items():
        # Accept English topics as well as translated ones. Every translation has its sections in
        # the same order as the English, so `zip` can pair them.
        english_topics = _sections_by_topic(game_name, ENGLISH.code).keys()
        section_by_english_topic = dict(
            zip(english_topics, section_by_translated_topic.values(), strict=True)
        )
        section_by_any_topic = section_by_english_topic | section_by_translated_topic
        matching_topics = [
            topic for topic in section_by_any_topic if search_text in fold_ignoring_accents(topic)
        ]
        if matching_topics:
            exact_topic = matching_name(wanted_topic, matching_topics)
            section = section_by_any_topic[exact_topic or matching_topics[0]]
            list_of_topics = Text(
                say(_topics_message([*section_by_translated_topic, *TABLES])), "dim"
            )
            # Some versions of rich draw a box round a level-1 heading, and a screen reader reads
            # out the box characters. So change a level-1 title to level 2.
            markdown = re.sub(r"\A# ", "## ", section)
            # A topic such as "boosts" also lists its cards. Groups of cards have English names, so
            # find the English topic.
            english_topic = next(
                topic for topic, text in section_by_english_topic.items() if text is section
            )
            all_entries = _entries_of(game_name, components if game_name == current_game else None)
            card_texts = [entry.text for entry in all_entries if entry.group == english_topic]
            card_list = [Text(), *card_texts] if card_texts else []
            return Group(Markdown(markdown, hyperlinks=False), *card_list, Text(), list_of_topics)
    known_topics = [topic for sections in sections_by_game.values() for topic in sections]
    problem = Message("There are no rules on {topic}.", topic=quote(typed_topic))
    raise ZooError(problem, suggestion(wanted_topic, known_topics) or _topics_message(known_topics))


def _split_off_game(topic: str) -> tuple[str | None, str]:
    """Split "new-york-solo" into "new-york" and "solo". With no such prefix, the game is None."""
    for game_name, table in TABLES.items():
        translated_title, english_title = say(table.rules.title), str(table.rules.title)
        for prefix in (slug(translated_title), slug(english_title), game_name):
            if topic.startswith(prefix):
                return game_name, topic.removeprefix(prefix).strip("-")
    return None, topic


def _all_game_names(first: str) -> list[str]:
    return sorted(TABLES, key=lambda name: name != first)


def _topics_message(topics: list[str]) -> Message:
    return Message("Topics: {topics}", topics=list(dict.fromkeys(topics)))


def _entries_of(game_name: str, components: Components | None) -> list[ReferenceEntry]:
    """An entry for each card or tile of a game. If `components` is None, use the built-in set."""
    table = TABLES[game_name]
    return table.reference(components or load_components(table.rules))


async def show_cards(
    front: Front, typed_name: str, current_game: str, components: Components
) -> None:
    """Show the cards that match a name. A single match is shown with its picture."""
    entries = _find_entries(typed_name, current_game, components)
    if len(entries) == 1 and (draw_picture := entries[0].picture):
        # An entry's picture is as tall as it needs to be, whatever height it is given.
        ignored_height = 0
        await front.gallery(
            lambda look, width, cursor: Layout(draw_picture(look, width, ignored_height)),
            in_words=[entries[0].text],
        )
    else:
        await front.page(_entries_page(entries))


def cards_page(
    typed_name: str, current_game: str = GAMES[0].name, components: Components | None = None
) -> RenderableType:
    """The page that lists the cards that match a name, without pictures."""
    return _entries_page(_find_entries(typed_name, current_game, components))


def _find_entries(
    typed_name: str, current_game: str, components: Components | None
) -> list[ReferenceEntry]:
    """Find the entries for `typed_name`, which can be a card, a group of cards or a game.

    An empty name finds every entry of the current game. A card or a group is searched for in every
    game, and the current game's entries come first. `components` is the card set of the current
    game, or None for the built-in set.
    """
    wanted_name = slug(typed_name)
    first_game = current_game
    if wanted_name in TABLES:
        first_game = wanted_name
        wanted_name = ""
    entries_per_game = [
        _entries_of(game_name, components if game_name == current_game else None)
        for game_name in _all_game_names(first=first_game)
    ]
    entries = (
        [entry for game_entries in entries_per_game for entry in game_entries]
        if wanted_name
        else entries_per_game[0]
    )
    group_names = {
        *(entry.group for entry in entries),
        *(slug(entry.group_heading) for entry in entries),
    }
    card_names = dict.fromkeys(
        name for entry in entries for name in (entry.name, slug(entry.display_name))
    )
    exact_name = matching_name(wanted_name, [*card_names, *group_names])
    # Without an exact match, treat `wanted_name` as a prefix. An empty prefix matches all cards.
    matching_names = (
        {exact_name} if exact_name else set(names_beginning_with(wanted_name, card_names))
    )
    matching_entries = [
        entry
        for entry in entries
        if matching_names
        & {entry.name, slug(entry.display_name), entry.group, slug(entry.group_heading)}
    ]
    if not matching_entries:
        advice = suggestion(wanted_name, card_names)
        raise ZooError(Message("There is no card called {name}.", name=quote(typed_name)), advice)
    return matching_entries


def _entries_page(entries: list[ReferenceEntry]) -> RenderableType:
    """List the entries under the headings of their groups. A single entry gets no heading."""
    rows = []
    current_group = ""
    for entry in entries:
        if entry.group != current_group and len(entries) > 1:
            current_group = entry.group
            rows += [Text(), Text(entry.group_heading, "bold underline")]
        rows.append(entry.text)
    return Group(*rows)
