"""Loads and runs a user's custom bot.

A custom bot's name has the form `file.py:Class` or `package.module:Class`.
Loading a bot runs its code. The bot's name must therefore come from the command line, and never
from a save or another data file.
"""

import importlib
import importlib.util
import inspect
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import NamedTuple, Protocol

from ..engine.core.errors import ZooError
from ..engine.core.game import AnyView
from ..engine.core.message import Message, paragraph
from ..engine.core.move import Move
from ..engine.core.schema import located_error
from ..engine.core.text import printable, quote, suggestion
from ..shell import path_from_user_input

# In an error message, a bot's invalid return value is cut to this many characters.
MAX_RETURN_VALUE_LENGTH = 60
# In an error message, the text of a bot's exception is cut to this many characters.
MAX_EXCEPTION_LENGTH = 300


class Chooser(Protocol):
    """The interface that a custom bot must implement."""

    def choose(self, view: AnyView) -> Move | str: ...


def is_custom_bot(bot_name: str) -> bool:
    """Whether the name looks like a custom bot's, and not like a built-in level such as `easy`."""
    return ":" in bot_name or "." in bot_name


def short_bot_name(bot_name: str) -> str:
    """The `Class` part of a custom bot's name. A built-in level is returned unchanged."""
    return bot_name.rpartition(":")[2]


class CustomBotClass(NamedTuple):
    """A loaded custom bot class, with its name and its source file for use in error messages."""

    class_name: str
    make_instance: Callable[[], Chooser]
    source_file: str


class CustomBot:
    """Wraps a custom bot for one seat of one game, and checks that its moves are legal."""

    def __init__(self, bot_class: CustomBotClass) -> None:
        self._bot_class = bot_class
        with _convert_bot_errors(bot_class.class_name, bot_class.source_file):
            self._chooser = bot_class.make_instance()

    def think(self, view: AnyView, is_abandoned: Callable[[], bool]) -> Move:
        """Return the bot's move. Raise ZooError if the bot fails or chooses no legal move.

        `is_abandoned` is unused, because a custom bot cannot be interrupted.
        """
        class_name = self._bot_class.class_name
        legal_moves = view.legal_moves()
        with _convert_bot_errors(class_name, self._bot_class.source_file):
            answer = self._chooser.choose(view)
            move_text = str(answer) if isinstance(answer, Move) else answer
        if isinstance(answer, Move) and answer in legal_moves:
            # Return the engine's own Move, in case the bot built an equal one itself.
            return legal_moves[legal_moves.index(answer)]
        # A bot that ignores the `Chooser` interface can return a value of any type.
        if not isinstance(move_text, str):
            problem = Message("{bot} returned {value}, which is neither a move nor its text.")
            value_text = printable(repr(move_text)[:MAX_RETURN_VALUE_LENGTH])
            raise self._error_in_choose_method(problem.fill(bot=class_name, value=value_text))
        # The answer is text or an illegal Move. Parsing says why an illegal move is refused.
        try:
            return view.parse(move_text)
        except ZooError as error:
            problem = Message("{bot} chose {move}, which cannot be played.", bot=class_name)
            explanation = paragraph(problem.fill(move=quote(move_text)), error.message)
            raise self._error_in_choose_method(explanation) from None

    def _error_in_choose_method(self, problem: Message) -> ZooError:
        """An error that gives the file and the first line number of the bot's `choose` method."""
        # `choose` can be any callable, and some callables have no code object.
        code_object = getattr(inspect.unwrap(self._chooser.choose), "__code__", None)
        location = (
            _file_and_line(code_object.co_filename, code_object.co_firstlineno)
            if code_object
            else ""
        )
        return located_error(location, problem)


@cache
def load(bot_name: str) -> CustomBotClass:
    """Import the class that `file.py:Class` or `package.module:Class` names."""
    file_or_module, _colon, class_name = bot_name.rpartition(":")
    is_file = file_or_module.lower().endswith(".py")
    is_module = all(part.isidentifier() for part in file_or_module.split("."))
    if not class_name.isidentifier() or not (is_file or is_module):
        usage = Message("{bot} names no bot. Write bot:file.py:Class or bot:package.module:Class.")
        raise ZooError(usage.fill(bot=quote(bot_name)))
    if is_file:
        module = _import_from_file(path_from_user_input(file_or_module), class_name)
    else:
        module = _import_by_module_name(file_or_module, class_name)
    class_by_name = {name: value for name, value in vars(module).items() if isinstance(value, type)}
    bot_class_names = [
        name for name, cls in class_by_name.items() if callable(getattr(cls, "choose", None))
    ]
    if class_name in class_by_name and class_name not in bot_class_names:
        raise ZooError(Message("The class {name} has no method choose(view).", name=class_name))
    if class_name not in bot_class_names:
        problem = Message("{source} has no class {name}.")
        raise ZooError(
            problem.fill(source=printable(file_or_module), name=class_name),
            suggestion(class_name, bot_class_names),
        )
    return CustomBotClass(class_name, class_by_name[class_name], str(module.__file__))


def _import_from_file(path: Path, class_name: str) -> ModuleType:
    """Import a bot's file as a module. `class_name` is used only in error messages."""
    if not path.is_file():
        raise ZooError(
            Message("There is no file {path} to take a bot from.", path=printable(str(path)))
        )
    # Let the bot import modules from its own folder, as a script can.
    sys.path.append(str(path.resolve().parent))
    unique_module_name = f"_zooon_bot_{len(sys.modules)}"
    spec = importlib.util.spec_from_file_location(unique_module_name, path)
    assert spec and spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    with _convert_bot_errors(class_name, source_file=str(spec.origin)):
        spec.loader.exec_module(module)
    return module


def _import_by_module_name(module_name: str, class_name: str) -> ModuleType:
    """Import a bot's module. `class_name` is used only in error messages."""
    # Let the module be found in the current folder too.
    sys.path.append(str(Path.cwd()))
    with _convert_bot_errors(class_name, source_file=None):
        return importlib.import_module(module_name)


@contextmanager
def _convert_bot_errors(class_name: str, source_file: str | None) -> Iterator[None]:
    """Turn an exception from the bot's code into a short ZooError that says where it arose.

    `source_file` is the bot's file, or None if that file is not yet known.
    """
    try:
        yield
    except (Exception, SystemExit) as error:
        exception_text = traceback.format_exception_only(error)[-1].strip()
        cause = printable(exception_text[:MAX_EXCEPTION_LENGTH])
        problem = Message("{bot} failed: {cause}.", bot=class_name, cause=cause.rstrip("."))
        advice = None
        if isinstance(error, AttributeError) and error.name:
            public_attribute_names = (name for name in dir(error.obj) if name[0] != "_")
            advice = suggestion(error.name, public_attribute_names)
        location = _error_location(error, source_file)
        raise located_error(location, paragraph(problem, advice)) from None


def _error_location(error: BaseException, source_file: str | None) -> Message | str:
    """The file and line at which the bot's code failed, as far as they are known."""
    if isinstance(error, SyntaxError) and error.filename:
        return _file_and_line(error.filename, error.lineno)
    frames = traceback.extract_tb(error.__traceback__)
    bot_frames = [frame for frame in frames if frame.filename == source_file]
    if not bot_frames:
        # `source_file` is None while a bot is being imported by module name, so no frame matches.
        # Use the outermost frame that is running a module's top-level code instead.
        bot_frames = [frame for frame in frames if frame.name == "<module>"][:1]
    if not bot_frames:
        return printable(source_file or "")
    innermost_frame = bot_frames[-1]
    return _file_and_line(innermost_frame.filename, innermost_frame.lineno)


def _file_and_line(file_name: str, line_number: int | None) -> Message | str:
    return Message("{file}: line {number}", file=printable(file_name), number=line_number or 1)
