"""The rules and the cards, for the command line and for the prompt."""

import re

from rich.console import Group, RenderableType
from rich.text import Text

from ....engine.core.errors import ZooError
from ....engine.core.message import Message
from ....engine.core.rules import Components
from ....engine.core.text import beginning_with, loosen, meant, quote, slug, suggestion
from ....engine.modes import GAMES
from ....files.card_sets import load_components
from ....files.disk import read_text, shipped
from ...games import TABLES
from ...language import language_code, say
from ...language.translator import ENGLISH
from ...table.contract import ReferenceEntry
from ...table.scene import Layout
from ..front import Front


def _sections(game: str, code: str) -> dict[str, str]:
    """The manual's own pages, cut at their headings. The key of a whole page is its game."""
    folder = [] if code == ENGLISH.code else ["languages", code]
    page, *others = (read_text(shipped("docs", *folder, name)) for name in TABLES[game].rules_files)
    parts = [*re.split(r"^(?=## )", page, flags=re.MULTILINE)[1:], *others]
    return {game: page} | {slug(part.lstrip("# ").partition("\n")[0]): part for part in parts}


def rules_page(
    topic: str, game: str = GAMES[0].name, own: Components | None = None
) -> RenderableType:
    """A topic of this game if it has one, and else of another. It may begin with a game's name."""
    from rich.markdown import Markdown  # Slow to import.

    wanted = slug(topic)
    named, playing = None, game
    for name, table in TABLES.items():
        for prefix in (slug(say(table.rules.title)), slug(str(table.rules.title)), name):
            if not named and wanted.startswith(prefix):
                game, named, wanted = name, name, wanted.removeprefix(prefix).strip("-")
    games = [game] if named else sorted(TABLES, key=lambda name: name != game)
    books = {name: _sections(name, language_code()) for name in games}
    for name, sections in books.items():
        # A translation has the same topics in the same order, so the English ones find it too.
        texts = dict(zip(_sections(name, ENGLISH.code), sections.values(), strict=True)) | sections
        if found := [key for key in texts if loosen(wanted or game) in loosen(key)]:
            section = texts[meant(wanted, found) or found[0]]
            topics = Text(say(_topics([*sections, *TABLES])), "dim")
            # Some versions of rich draw a box round a title, which a screen reader spells out.
            text = re.sub(r"\A# ", "## ", section)
            # A topic that is a group of cards, such as the boosts, is followed by them.
            english = next(key for key, same in texts.items() if same is section)
            entries = [
                e for e in _book(name, own if name == playing else None) if e.group == english
            ]
            cards = [Text(), *(entry.text for entry in entries)] if entries else []
            return Group(Markdown(text, hyperlinks=False), *cards, Text(), topics)
    known = [key for sections in books.values() for key in sections]
    unknown = Message("There are no rules on {topic}.", topic=quote(topic))
    raise ZooError(unknown, suggestion(wanted, known) or _topics(known))


def _topics(known: list[str]) -> Message:
    return Message("Topics: {topics}", topics=list(dict.fromkeys(known)))


def _book(game: str, own: Components | None) -> list[ReferenceEntry]:
    return TABLES[game].reference(own or load_components(TABLES[game].rules))


async def show_cards(front: Front, name: str, game: str, own: Components) -> None:
    """One card is shown with its picture."""
    found = _entries_called(name, game, own)
    if len(found) == 1 and (picture := found[0].picture):
        await front.gallery(
            lambda look, width, cursor: Layout(picture(look, width, 0)), [found[0].text]
        )
    else:
        await front.page(_listed(found))


def cards_page(
    name: str, game: str = GAMES[0].name, own: Components | None = None
) -> RenderableType:
    return _listed(_entries_called(name, game, own))


def _entries_called(name: str, game: str, own: Components | None) -> list[ReferenceEntry]:
    """One entry, a group, or all of a game's. `own` is the set in play, if it is not the usual."""
    sets, wanted = {game: own}, slug(name)
    if wanted in TABLES:
        game, wanted = wanted, ""
    books = [_book(key, sets.get(key)) for key in sorted(TABLES, key=lambda key: key != game)]
    entries = [entry for book in books for entry in book] if wanted else books[0]
    groups = {*(entry.group for entry in entries), *(slug(entry.heading) for entry in entries)}
    names = dict.fromkeys(word for entry in entries for word in (entry.name, slug(entry.shown)))
    word = meant(wanted, [*names, *groups])
    words = {word} if word else set(beginning_with(wanted, names))
    found = [e for e in entries if words & {e.name, slug(e.shown), e.group, slug(e.heading)}]
    if not found:
        hint = suggestion(wanted, names)
        raise ZooError(Message("There is no card called {name}.", name=quote(name)), hint)
    return found


def _listed(found: list[ReferenceEntry]) -> RenderableType:
    rows, group = [], ""
    for entry in found:
        if entry.group != group and len(found) > 1:
            group = entry.group
            rows += [Text(), Text(entry.heading, "bold underline")]
        rows.append(entry.text)
    return Group(*rows)
