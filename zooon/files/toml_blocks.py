"""Finding the items of a TOML file, such as each `[[check]]`. A faulty one hides no other."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ..engine.core.errors import ZooError
from ..engine.core.message import Message, in_lines
from ..engine.core.proofreading import EntryErrors
from ..engine.core.schema import Entry, EntryError, Keys, located
from ..engine.core.text import fold, printable, quote
from .disk import parse_toml, toml_text
from .toml_lines import Lines

_NAME = re.compile(
    r"""^[ \t]*name[ \t]*=[ \t]*["'](.*?)["']?[ \t]*$""", re.MULTILINE | re.IGNORECASE
)


class BlockKind(NamedTuple):
    # The word in each item's `[[heading]]`.
    heading: str
    # How an error names an item, with a field for its `name`, and what to say if there are none.
    label: Message
    none: Message


class Fault(ZooError):
    """What keeps an item, or a part of its file, from being read."""

    # The item's name, if that could be made out.
    name = ""
    line = 1


@dataclass
class Excerpt:
    """A whole file, or of one that is not valid TOML, a single item."""

    kind: BlockKind
    file: Path
    text: str
    lines_before: int = 0

    @cached_property
    def _lines(self) -> Lines:
        return Lines(self.text)

    def line_of(self, keys: Keys) -> int:
        return self.lines_before + (self._lines.of(keys) or 1)

    def error(self, line: int | None, name: str | None, problem: Message) -> Fault:
        places = (
            name is not None and self.kind.label.fill(name=quote(name)),
            line and Message("line {number}", number=line),
            printable(str(self.file)),
        )
        for place in places:
            problem = located(place or "", problem).message
        fault = Fault(problem)
        fault.name, fault.line = name or "", line or self.lines_before + 1
        return fault


class Block(NamedTuple):
    part: Excerpt
    entry: Entry

    @property
    def name(self) -> str:
        """It is read with care, since errors begin with it."""
        keys = self.entry.value if isinstance(self.entry.value, dict) else {}
        name = next((value for key, value in keys.items() if fold(key) == "name"), "")
        return name.strip() if isinstance(name, str) else ""

    @property
    def line(self) -> int:
        return self.part.line_of(self.entry.keys)

    def placed(self, error: ZooError) -> ZooError:
        """An error that was found in this item, with the file, the line and the item's name."""
        if isinstance(error, EntryErrors):
            return ZooError(in_lines(self.placed(each).message for each in error.found))
        keys = error.keys if isinstance(error, EntryError) else ()
        line = self.part.line_of(keys or self.entry.keys)
        return self.part.error(line, self.name or None, error.message)


def read_blocks(file: Path, kind: BlockKind) -> list[Block | Fault]:
    text = toml_text(file)
    try:
        found = _items_in(Excerpt(kind, file, text))
    except ZooError:
        found, lines_before = [], 0
        heading = rf"^(?=[ \t]*\[\[?[ \t]*{kind.heading}[ \t]*\])"
        for each in re.split(heading, text, flags=re.MULTILINE | re.IGNORECASE):
            found += _read_alone(Excerpt(kind, file, each, lines_before))
            lines_before += each.count("\n")
        if all(isinstance(each, Block) for each in found):
            raise
    if not found:
        raise ZooError(kind.none)
    return found


def _read_alone(part: Excerpt) -> list[Block | Fault]:
    try:
        return _items_in(part)
    except ZooError as error:
        name = _NAME.search(part.text)
        return [part.error(None, name[1] if name else None, error.message)]


def _items_in(part: Excerpt) -> list[Block | Fault]:
    """Raises only if it is not TOML."""
    document, wrong = Entry(parse_toml(part.text, part.lines_before)), list[EntryError]()
    heading = part.kind.heading
    try:
        entries = document.section((heading,), note=wrong.append).get(heading, []).items()
    except EntryError as mistake:
        entries, wrong = [], [*wrong, mistake]
    errors = [part.error(part.line_of(mistake.keys), None, mistake.message) for mistake in wrong]
    return [*errors, *(Block(part, entry) for entry in entries)]
