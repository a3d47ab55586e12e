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
from zooon.terminal.flow.review.moments import BRANCH_COMMANDS
from zooon.terminal.games import TABLES
from zooon.terminal.zoo_on.drawing.art import usual_cards

ROOT = Path(__file__).parent.parent
# A message's context sets apart the name of a thing, and a word that is typed at the prompt.
NAME, TYPED = "name", "typed"
# These calls take texts to translate, as their first one or two arguments.
_CALLS = {"Message": 1, "_": 1, "Word": 1, "Counted": 2, "_n": 2}


def template() -> Catalog:
    """A catalogue of every English text, with no translations."""
    catalogue = Catalog()
    for path in sorted(path.relative_to(ROOT).as_posix() for path in ROOT.glob("zooon/**/*.py")):
        for call, texts in _calls(ast.parse((ROOT / path).read_bytes())):
            context = NAME if call == "Word" else None
            has_plural = len(texts) > 1
            catalogue.add(texts if has_plural else texts[0], locations=[(path, 0)], context=context)
    for puzzle in course():
        for text in filter(None, (puzzle.chapter, puzzle.text)):
            catalogue.add(text, locations=[("data/puzzles", 0)])
    for name in _names():
        catalogue.add(name, context=NAME)
    games_words = (
        word for table in TABLES.values() for word in (*table.verbs, *table.synonyms, *table.pages)
    )
    for word in (*COMMANDS, *BRANCH_COMMANDS, *PUZZLE_COMMANDS, *games_words):
        catalogue.add(word, context=TYPED)
    return catalogue


def _calls(module: ast.Module) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each call that takes texts, with those texts. Babel's reader misses one in an f-string."""
    calls = (node for node in ast.walk(module) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", "")
        arguments = call.args[: _CALLS.get(name, 0)]
        if texts := tuple(str(node.value) for node in arguments if isinstance(node, ast.Constant)):
            yield name, texts


def _names() -> Iterator[str]:
    """The names that come from data, and so stand in no call."""
    cards = usual_cards()
    # A card's name has capitals, and the same word in a sentence has none.
    yield from map(str, (*cards.copies, *cards.projects.values()))
    yield from (card.name for card in (*cards.habitats, AVIARY, MEAT, VEGETABLES, CHEF, BABY, FLEA))
    yield from (*DIETS, "bird", "habitat", "food", ATTACKS, TEAMS.name, NAMELESS)
    yield from (*MODES, *LEVELS, *ANIMEEPLES, *WORDS)
    for option in OPTIONS.values():
        if isinstance(option, Ladder):
            yield from option.rungs
