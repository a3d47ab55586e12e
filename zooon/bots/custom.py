"""Loads and runs a user's custom bot.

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
from ..shell import typed_path

# In an error message, a bot's invalid return value is cut to this many characters.
MAX_VALUE_LENGTH = 60
# In an error message, the text of a bot's exception is cut to this many characters.
MAX_EXCEPTION_LENGTH = 300


class Chooser(Protocol):
    """The interface that a custom bot must implement."""

    def choose(self, view: AnyView) -> Move | str: ...


def is_custom_bot(bot: str) -> bool:
    """Whether `bot` looks like `file.py:Class` or `package.module:Class`, rather than `easy`."""
    return ":" in bot or "." in bot


def short_bot_name(bot: str) -> str:
    return bot.rpartition(":")[2]


class CustomBotClass(NamedTuple):
    """A loaded custom bot class, with its source file for use in error messages."""

    name: str
    make: Callable[[], Chooser]
    file: str


class CustomBot:
    """Wraps a custom bot for one seat of one game, and checks that its moves are legal."""

    def __init__(self, bot_class: CustomBotClass) -> None:
        self._bot_class = bot_class
        with _reporting_errors(bot_class.name, bot_class.file):
            self._chooser = bot_class.make()

    def think(self, view: AnyView, is_abandoned: Callable[[], bool]) -> Move:
        legal = view.legal_moves()
        with _reporting_errors(self._bot_class.name, self._bot_class.file):
            move = self._chooser.choose(view)
            text = str(move) if isinstance(move, Move) else move
        if isinstance(move, Move) and move in legal:
            return legal[legal.index(move)]
        if not isinstance(text, str):
            problem = Message("{bot} returned {value}, which is neither a move nor its text.")
            value = printable(repr(text)[:MAX_VALUE_LENGTH])
            raise self._error(problem.fill(bot=self._bot_class.name, value=value))
        try:
            return view.parse(text)
        except ZooError as error:
            problem = Message(
                "{bot} chose {move}, which cannot be played.", bot=self._bot_class.name
            )
            raise self._error(paragraph(problem.fill(move=quote(text)), error.message)) from None

    def _error(self, problem: Message) -> ZooError:
        """An error that points at the first line of the bot's `choose`."""
        code = getattr(inspect.unwrap(self._chooser.choose), "__code__", None)
        return located_error(
            _file_and_line(code.co_filename, code.co_firstlineno) if code else "", problem
        )


@cache
def load(bot: str) -> CustomBotClass:
    """Import the class that `file.py:Class` or `package.module:Class` names."""
    source, _colon, name = bot.rpartition(":")
    is_file = source.lower().endswith(".py")
    is_module = all(part.isidentifier() for part in source.split("."))
    if not name.isidentifier() or not (is_file or is_module):
        usage = Message("{bot} names no bot. Write bot:file.py:Class or bot:package.module:Class.")
        raise ZooError(usage.fill(bot=quote(bot)))
    module = _from_file(typed_path(source), name) if is_file else _from_module(source, name)
    classes = {key: value for key, value in vars(module).items() if isinstance(value, type)}
    choosers = [key for key, cls in classes.items() if callable(getattr(cls, "choose", None))]
    if name in classes and name not in choosers:
        raise ZooError(Message("The class {name} has no method choose(view).", name=name))
    if name not in choosers:
        missing = Message("{source} has no class {name}.")
        raise ZooError(
            missing.fill(source=printable(source), name=name), suggestion(name, choosers)
        )
    return CustomBotClass(name, classes[name], str(module.__file__))


def _from_file(path: Path, name: str) -> ModuleType:
    if not path.is_file():
        raise ZooError(
            Message("There is no file {path} to take a bot from.", path=printable(str(path)))
        )
    # Let the bot import modules from its own folder, as a script can.
    sys.path.append(str(path.resolve().parent))
    spec = importlib.util.spec_from_file_location(f"_zooon_bot_{len(sys.modules)}", path)
    assert spec and spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    with _reporting_errors(name, str(spec.origin)):
        spec.loader.exec_module(module)
    return module


def _from_module(source: str, name: str) -> ModuleType:
    sys.path.append(str(Path.cwd()))
    with _reporting_errors(name, file=None):
        return importlib.import_module(source)


@contextmanager
def _reporting_errors(bot: str, file: str | None) -> Iterator[None]:
    """Turn an exception from the bot's code into a short ZooError that points into its file."""
    try:
        yield
    except (Exception, SystemExit) as error:
        cause = printable(traceback.format_exception_only(error)[-1].strip()[:MAX_EXCEPTION_LENGTH])
        problem = Message("{bot} failed: {cause}.", bot=bot, cause=cause.rstrip("."))
        advice = None
        if isinstance(error, AttributeError) and error.name:
            advice = suggestion(error.name, (name for name in dir(error.obj) if name[0] != "_"))
        raise located_error(_origin(error, file), paragraph(problem, advice)) from None


def _origin(error: BaseException, file: str | None) -> Message | str:
    """Where an error arose: the innermost line in the bot's file, or else just the file name."""
    if isinstance(error, SyntaxError) and error.filename:
        return _file_and_line(error.filename, error.lineno)
    frames = traceback.extract_tb(error.__traceback__)
    bot_frames = [frame for frame in frames if frame.filename == file]
    # `file` is None for a bot that is being imported by module name. No frame matches in that
    # case, so use the first frame that is running a module's top-level code.
    bot_frames = bot_frames or [frame for frame in frames if frame.name == "<module>"][:1]
    return (
        _file_and_line(bot_frames[-1].filename, bot_frames[-1].lineno)
        if bot_frames
        else printable(file or "")
    )


def _file_and_line(file: str, line: int | None) -> Message | str:
    return Message("{file}: line {number}", file=printable(file), number=line or 1)
