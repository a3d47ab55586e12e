"""The rules and the cards, for the command line and for the prompt."""

import re

from rich.console import Group, RenderableType
from rich.text import Text

from ...engine.core.errors import ZooError
from ...engine.core.message import Message
from ...engine.core.rules import Components
from ...engine.core.text import beginning_with, fold, quote, suggestion
from ...engine.modes import GAMES
from ...files.card_sets import load_components
from ...files.disk import read_text, shipped
from ..games import TABLES
from ..language import say


def _slug(text: str) -> str:
    return fold(text).replace(" ", "-")


def _sections(game: str) -> dict[str, str]:
    """The manual's own pages, cut at their headings. The key of a whole page is its game."""
    page = read_text(shipped("docs", TABLES[game].rules_file))
    parts = re.split(r"^(?=## )", page, flags=re.MULTILINE)[1:]
    return {game: page} | {_slug(part[3:].partition("\n")[0]): part for part in parts}


def rules_page(topic: str, game: str = GAMES[0].name) -> RenderableType:
    """A topic of this game if it has one, and else of another. It may begin with a game's name."""
    from rich.markdown import Markdown  # Slow to import.

    wanted = _slug(topic)
    named = None
    for name, table in TABLES.items():
        for prefix in (_slug(str(table.rules.title)), name):
            if not named and wanted.startswith(prefix):
                game, named, wanted = name, name, wanted.removeprefix(prefix).strip("-")
    games = [game] if named else sorted(TABLES, key=lambda name: name != game)
    for sections in map(_sections, games):
        found = [key for key in sections if wanted in key] if wanted else [game]
        if found:
            text = sections[wanted if wanted in found else found[0]]
            topics = Text(say(_topics([*sections, *TABLES])), "dim")
            return Group(Markdown(text, hyperlinks=False), Text(), topics)
    known = [key for name in games for key in _sections(name)]
    unknown = Message("There are no rules on {topic}.", topic=quote(topic))
    raise ZooError(unknown, suggestion(wanted, known) or _topics(known))


def _topics(known: list[str]) -> Message:
    return Message("Topics: {topics}", topics=list(dict.fromkeys(known)))


def cards_page(
    name: str, game: str = GAMES[0].name, own: Components | None = None
) -> RenderableType:
    """One entry, or all of a game's. `own` is the set in play, if it is not the usual one."""
    sets = {rules.name: load_components(rules) for rules in GAMES}
    sets |= {game: own} if own else {}
    wanted = _slug(name)
    if wanted in TABLES:
        game, wanted = wanted, ""
    books = [TABLES[key].reference(sets[key]) for key in sorted(sets, key=lambda k: k != game)]
    entries = [entry for book in books for entry in book] if wanted else books[0]
    found = [entry for entry in entries if wanted in (fold(entry.name), entry.group)]
    starting = set(beginning_with(wanted, (entry.name for entry in entries)))
    found = found or [entry for entry in entries if entry.name in starting]
    if not found:
        hint = suggestion(wanted, [entry.name for entry in entries])
        raise ZooError(Message("There is no card called {name}.", name=quote(name)), hint)
    rows, group = [], ""
    for entry in found:
        if entry.group != group and len(found) > 1:
            group = entry.group
            rows += [Text(), Text(entry.heading, "bold underline")]
        rows.append(entry.text)
    return Group(*rows)
