"""Somebody's own bot. It is loaded only by a name from the command line, never from a file."""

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
from ..engine.core.schema import located
from ..engine.core.text import printable, quote, suggestion
from ..shell import typed_path

# An error quotes at most this many characters of what a bot returned, and of what it raised.
LONGEST_VALUE = 60
LONGEST_CAUSE = 300


class Chooser(Protocol):
    """What somebody's own bot must be able to do."""

    def choose(self, view: AnyView) -> Move | str: ...


def names_own_bot(bot: str) -> bool:
    """Whether a bot's name looks like `file.py:Class` or `package.module:Class`, not a level."""
    return ":" in bot or "." in bot


def class_name(bot: str) -> str:
    return bot.rpartition(":")[2]


class OwnClass(NamedTuple):
    """Somebody's bot class once it is loaded, with the file that its errors are traced to."""

    name: str
    make: Callable[[], Chooser]
    file: str


class OwnBot:
    """Somebody's bot at one seat of one game. Each move that it chooses is checked."""

    def __init__(self, own: OwnClass) -> None:
        self._own = own
        with _blaming(own.name, own.file):
            self._chooser = own.make()

    def think(self, view: AnyView, is_abandoned: Callable[[], bool]) -> Move:
        legal = view.legal_moves()
        with _blaming(self._own.name, self._own.file):
            move = self._chooser.choose(view)
            text = str(move) if isinstance(move, Move) else move
        if isinstance(move, Move) and move in legal:
            return legal[legal.index(move)]
        if not isinstance(text, str):
            problem = Message("{bot} returned {value}, which is neither a move nor its text.")
            value = printable(repr(text)[:LONGEST_VALUE])
            raise self._error(problem.fill(bot=self._own.name, value=value))
        try:
            return view.parse(text)
        except ZooError as error:
            problem = Message("{bot} chose {move}, which cannot be played.", bot=self._own.name)
            raise self._error(paragraph(problem.fill(move=quote(text)), error.message)) from None

    def _error(self, problem: Message) -> ZooError:
        """An error that points at the first line of the bot's `choose`."""
        code = getattr(inspect.unwrap(self._chooser.choose), "__code__", None)
        return located(_place(code.co_filename, code.co_firstlineno) if code else "", problem)


@cache
def load(bot: str) -> OwnClass:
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
    return OwnClass(name, classes[name], str(module.__file__))


def _from_file(path: Path, name: str) -> ModuleType:
    if not path.is_file():
        raise ZooError(
            Message("There is no file {path} to take a bot from.", path=printable(str(path)))
        )
    # As for a script, what lies beside it can be imported.
    sys.path.append(str(path.resolve().parent))
    spec = importlib.util.spec_from_file_location(f"_zooon_bot_{len(sys.modules)}", path)
    assert spec and spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    with _blaming(name, str(spec.origin)):
        spec.loader.exec_module(module)
    return module


def _from_module(source: str, name: str) -> ModuleType:
    sys.path.append(str(Path.cwd()))
    with _blaming(name, None):
        return importlib.import_module(source)


@contextmanager
def _blaming(bot: str, file: str | None) -> Iterator[None]:
    """Whatever the bot's code raises becomes one line, with the last place in its own file."""
    try:
        yield
    except (Exception, SystemExit) as error:
        cause = printable(traceback.format_exception_only(error)[-1].strip()[:LONGEST_CAUSE])
        problem = Message("{bot} failed: {cause}.", bot=bot, cause=cause.rstrip("."))
        advice = None
        if isinstance(error, AttributeError) and error.name:
            advice = suggestion(error.name, (name for name in dir(error.obj) if name[0] != "_"))
        raise located(_origin(error, file), paragraph(problem, advice)) from None


def _origin(error: BaseException, file: str | None) -> Message | str:
    """The line of the bot's own file at which an error arose, or failing that the file alone."""
    if isinstance(error, SyntaxError) and error.filename:
        return _place(error.filename, error.lineno)
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if frame.filename == file]
    # A module's file is not known until it has been imported.
    theirs = theirs or [frame for frame in frames if frame.name == "<module>"][:1]
    return _place(theirs[-1].filename, theirs[-1].lineno) if theirs else printable(file or "")


def _place(file: str, line: int | None) -> Message | str:
    return Message("{file}: line {number}", file=printable(file), number=line or 1)
