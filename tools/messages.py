"""Everything that a catalogue has to translate, from the source and from the usual cards."""

import ast
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog

from zooon.bots.bot import LEVELS
from zooon.engine.core.options import Ladder
from zooon.engine.core.players import NAMELESS
from zooon.engine.modes import MODES, OPTIONS
from zooon.engine.new_york.notation.parsing import WORDS
from zooon.engine.zoo_on.cards import AVIARY, BABY, CHEF, DIETS, FLEA, MEAT, VEGETABLES
from zooon.engine.zoo_on.house_rules import ATTACKS
from zooon.engine.zoo_on.options import TEAMS
from zooon.files.puzzles import course
from zooon.terminal.drawing.symbols import ANIMEEPLES
from zooon.terminal.flow.playing.commands import COMMANDS
from zooon.terminal.flow.puzzles.puzzle import PUZZLE_COMMANDS
from zooon.terminal.flow.review.moments import ASIDE_COMMANDS
from zooon.terminal.games import TABLES
from zooon.terminal.zoo_on.drawing.art import usual_cards

ROOT = Path(__file__).parent.parent
NAME, TYPED = "name", "typed"
# What takes a text, and how many.
_CALLS = {"Message": 1, "_": 1, "Word": 1, "Counted": 2, "_n": 2}


def template() -> Catalog:
    catalogue = Catalog()
    for path in sorted(path.relative_to(ROOT).as_posix() for path in ROOT.glob("zooon/**/*.py")):
        for call, texts in _calls(ast.parse((ROOT / path).read_bytes())):
            context = NAME if call == "Word" else None
            catalogue.add(texts if texts[1:] else texts[0], locations=[(path, 0)], context=context)
    for text in filter(None, (text for it in course() for text in (it.chapter, it.text))):
        catalogue.add(text, locations=[("data/puzzles", 0)])
    for name in _names():
        catalogue.add(name, context=NAME)
    of_games = (
        word for table in TABLES.values() for word in (*table.verbs, *table.synonyms, *table.pages)
    )
    for word in (*COMMANDS, *ASIDE_COMMANDS, *PUZZLE_COMMANDS, *of_games):
        catalogue.add(word, context=TYPED)
    return catalogue


def _calls(module: ast.Module) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Babel's own reader misses a call inside an f-string."""
    calls = (node for node in ast.walk(module) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", "")
        given = call.args[: _CALLS.get(name, 0)]
        if texts := tuple(str(each.value) for each in given if isinstance(each, ast.Constant)):
            yield name, texts


def _names() -> Iterator[str]:
    """Those that are data. A card has capitals, and the same word in a sentence has none."""
    cards = usual_cards()
    yield from map(str, (*cards.copies, *cards.projects.values()))
    yield from (card.name for card in (*cards.habitats, AVIARY, MEAT, VEGETABLES, CHEF, BABY, FLEA))
    yield from (*DIETS, "bird", "habitat", "food", ATTACKS, TEAMS.name, NAMELESS)
    yield from (*MODES, *LEVELS, *ANIMEEPLES, *WORDS)
    yield from (rung for it in OPTIONS.values() if isinstance(it, Ladder) for rung in it.rungs)
