"""What holds of the source as a whole: whole sentences, and shared code that names no game."""

import ast
import re
from pathlib import Path
from string import Formatter

from zooon.engine.modes import GAMES, MODES, OPTIONS

PACKAGE = Path(__file__).parent.parent / "zooon"
TREES = {path.relative_to(PACKAGE): ast.parse(path.read_text()) for path in PACKAGE.rglob("*.py")}
# What takes a template, and how many.
MESSAGES = {"Message": 1, "_": 1, "Counted": 2, "_n": 2}


def messages(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in MESSAGES:
            yield node, node.args[: MESSAGES[node.func.id]]


def other_strings(tree):
    """The literals that are neither a template nor a docstring."""
    skipped = {id(template) for _, templates in messages(tree) for template in templates}
    skipped |= {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        is_string = isinstance(node, ast.Constant) and isinstance(node.value, str)
        if is_string and id(node) not in skipped:
            yield node.value


def test_every_template_is_a_literal_that_uses_the_fields_it_is_given():
    faults = []
    for path, tree in TREES.items():
        if path.name == "message.py" or path.parts[-2:] == ("language", "__init__.py"):
            continue
        for call, templates in messages(tree):
            if not all(isinstance(template, ast.Constant) for template in templates):
                faults.append((str(path), call.lineno))
                continue
            used = {part[1] for text in templates for part in Formatter().parse(text.value)}
            given = {keyword.arg for keyword in call.keywords}
            # A Message may be filled later, and the others are worded at once.
            missing = set() if call.func.id == "Message" else used - given - {None, "count"}
            if given - used or missing:
                faults.append((str(path), call.lineno))
    # The lessons' sentences are data, which tools/messages.py reads as well.
    assert [Path(path).name for path, _line in faults] == ["puzzle.py"]


def test_no_phrase_stands_outside_a_template():
    # A tutorial's position and moves are notation, and a grammar has its language's small words.
    trees = {it: tree for it, tree in TREES.items() if it.name not in ("lessons.py", "grammar.py")}
    phrases = [
        (path.as_posix(), text)
        for path, tree in trees.items()
        for text in other_strings(tree)
        if re.search(r"[A-Za-z]{2,} [a-z]{2,}|^ [a-z]+ $", text) and not is_style(text)
    ]
    assert phrases == [("files/disk.py", r"at line (\d+)")]


def is_style(text):
    words = "bold dim not italic reverse underline red green on black white blue bright_white"
    return "color(" in text or set(text.split()) <= set(words.split())


def test_shared_code_names_no_game_mode_or_option():
    names = {*(rules.name for rules in GAMES), *MODES, *OPTIONS}
    found = {
        (path.name, name)
        for path, tree in TREES.items()
        # At the top, `new_game` tells a type checker which game each mode is.
        if not {"zoo_on", "new_york"} & set(path.parts) and path != Path("__init__.py")
        for name in names & set(other_strings(tree))
    }
    # `cards` is also a command, and a key of what `simulate` reports.
    assert found == {("parser.py", "cards"), ("commands.py", "cards"), ("simulation.py", "cards")}
