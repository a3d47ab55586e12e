"""Collects all translatable text, from the source code, the puzzles and the default cards."""

import ast
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog

from zooon.bots.bot import LEVELS
from zooon.engine.core.options import DifficultyOption
from zooon.engine.core.players import DEFAULT_PLAYER_NAME
from zooon.engine.modes import MODES, OPTIONS
from zooon.engine.new_york.notation.parsing import ARGUMENT_WORDS
from zooon.engine.zoo_on.cards import AVIARY, BABY, CHEF, FLEA, FOODS_BY_DIET, MEAT, VEGETABLES
from zooon.engine.zoo_on.house_rules import ATTACKS
from zooon.engine.zoo_on.options import TEAMS
from zooon.files.puzzles import built_in_puzzles
from zooon.terminal.drawing.symbols import ANIMEEPLES
from zooon.terminal.flow.playing.commands import COMMANDS
from zooon.terminal.flow.puzzles.puzzle import PUZZLE_COMMAND_NAMES
from zooon.terminal.flow.review.past_positions import PRACTICE_GAME_COMMANDS
from zooon.terminal.games import TABLES
from zooon.terminal.zoo_on.drawing.art import built_in_cards

ROOT = Path(__file__).parent.parent
# The gettext context of a card's name or a game term.
NAME_CONTEXT = "name"
# The gettext context of a verb or a command that the player types.
TYPED_CONTEXT = "typed"
# For each function that takes translatable text, the number of leading arguments to translate.
_TEXT_ARGUMENT_COUNTS = {"Message": 1, "_": 1, "Word": 1, "Counted": 2, "_n": 2}


def extract_english_catalogue() -> Catalog:
    """A catalogue of every English text, with no translations."""
    catalogue = Catalog()
    for path in sorted(path.relative_to(ROOT).as_posix() for path in ROOT.glob("zooon/**/*.py")):
        for function_name, texts in _translatable_calls(ast.parse((ROOT / path).read_bytes())):
            context = NAME_CONTEXT if function_name == "Word" else None
            has_plural = len(texts) > 1
            catalogue.add(texts if has_plural else texts[0], locations=[(path, 0)], context=context)
    for puzzle in built_in_puzzles():
        for text in filter(None, (puzzle.chapter, puzzle.text)):
            catalogue.add(text, locations=[("data/puzzles", 0)])
    for name in _names_from_data():
        catalogue.add(name, context=NAME_CONTEXT)
    # The keys of `table.pages` are commands, such as `hand`.
    game_verbs_and_commands = (
        word for table in TABLES.values() for word in (*table.verbs, *table.synonyms, *table.pages)
    )
    for word in (
        *COMMANDS,
        *PRACTICE_GAME_COMMANDS,
        *PUZZLE_COMMAND_NAMES,
        *game_verbs_and_commands,
    ):
        catalogue.add(word, context=TYPED_CONTEXT)
    return catalogue


def _translatable_calls(module: ast.Module) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Yield (function name, texts) for each call with translatable text.

    Babel's own extractor is not used, because it misses calls inside f-strings.
    """
    calls = (node for node in ast.walk(module) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        function_name = getattr(call.func, "id", "")
        arguments = call.args[: _TEXT_ARGUMENT_COUNTS.get(function_name, 0)]
        if texts := tuple(str(node.value) for node in arguments if isinstance(node, ast.Constant)):
            yield function_name, texts


def _names_from_data() -> Iterator[str]:
    """Yield the names that `_translatable_calls` misses because they are not literal arguments."""
    card_set = built_in_cards()
    all_cards = card_set.count_by_card.keys()
    capitalised_titles = map(str, (*all_cards, *card_set.projects.values()))
    yield from capitalised_titles
    # Sentences also use the lower-case names of these cards.
    yield from (
        card.name for card in (*card_set.habitats, AVIARY, MEAT, VEGETABLES, CHEF, BABY, FLEA)
    )
    yield from (*FOODS_BY_DIET, "bird", "habitat", "food", ATTACKS, TEAMS.name, DEFAULT_PLAYER_NAME)
    yield from (*MODES, *LEVELS, *ANIMEEPLES, *ARGUMENT_WORDS)
    for option in OPTIONS.values():
        if isinstance(option, DifficultyOption):
            yield from option.choices
