"""The rules and the cards, for the command line and for the prompt."""

import re

from rich.console import Group, RenderableType
from rich.text import Text

from ...engine.core.errors import ZooError
from ...engine.core.rules import Components
from ...engine.core.text import fold, quote, suggestion
from ...engine.modes import MODES
from ...files.card_sets import load_components
from ...files.disk import read_text, shipped
from ..games import SCREENS


def _slug(text: str) -> str:
    return fold(text).replace(" ", "-")


def _sections(game: str) -> dict[str, str]:
    """The manual's own pages, cut at their headings. The key of a whole page is its game."""
    page = read_text(shipped("docs", SCREENS[game].rules_file))
    parts = re.split(r"^(?=## )", page, flags=re.MULTILINE)[1:]
    return {game: page} | {_slug(part[3:].partition("\n")[0]): part for part in parts}


def rules_page(topic: str, game: str = "zoo-on") -> RenderableType:
    """A topic of this game if it has one, and else of the other. `new-york solo` names both."""
    from rich.markdown import Markdown  # Slow to import.

    wanted = _slug(topic)
    if named := next((name for name in SCREENS if wanted.startswith(name)), None):
        game, wanted = named, wanted.removeprefix(named).removeprefix("-zoo").strip("-")
    games = [game] if named else sorted(SCREENS, key=lambda name: name != game)
    for sections in map(_sections, games):
        found = [key for key in sections if wanted in key] if wanted else [game]
        if found:
            text = sections[wanted if wanted in found else found[0]]
            topics = Text(f"\nTopics: {', '.join({**sections, **SCREENS})}", "dim")
            return Group(Markdown(text, hyperlinks=False), topics)
    known = [key for name in games for key in _sections(name)]
    hint = suggestion(wanted, known) or f" Topics: {', '.join(dict.fromkeys(known))}."
    raise ZooError(f"There are no rules on {quote(topic)}.{hint}")


def cards_page(name: str, game: str = "zoo-on", own: Components | None = None) -> RenderableType:
    """One entry, or all of a game's. `own` is the set in play, if it is not the usual one."""
    sets = {mode.rules.name: load_components(mode.rules) for mode in MODES.values()}
    sets |= {game: own} if own else {}
    wanted = _slug(name)
    if wanted in SCREENS:
        game, wanted = wanted, ""
    books = [SCREENS[key].reference(sets[key]) for key in sorted(sets, key=lambda k: k != game)]
    entries = [entry for book in books for entry in book] if wanted else books[0]
    found = [entry for entry in entries if wanted in (fold(entry.name), _slug(entry.group))]
    found = found or [entry for entry in entries if fold(entry.name).startswith(wanted)]
    if not found:
        hint = suggestion(wanted, [entry.name for entry in entries])
        raise ZooError(f"There is no card called {quote(name)}.{hint}")
    rows, group = [], ""
    for entry in found:
        if entry.group != group and len(found) > 1:
            group = entry.group
            rows += [Text(), Text(group, "bold underline")]
        rows.append(entry.text)
    return Group(*rows)
