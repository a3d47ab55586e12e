"""Splitting a TOML file into blocks, such as each `[[check]]`.

A syntax error in one block does not prevent the other blocks from being read.
"""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ..engine.core.errors import ZooError
from ..engine.core.message import Message, in_lines
from ..engine.core.proofreading import EntryErrors
from ..engine.core.schema import Entry, EntryError, Keys, located_error
from ..engine.core.text import fold, printable, quote
from .disk import parse_toml, toml_text
from .toml_lines import LineIndex

# Finds the `name = ...` line in the text of a block that is not valid TOML.
_NAME = re.compile(
    r"""^[ \t]*name[ \t]*=[ \t]*["'](.*?)["']?[ \t]*$""", re.MULTILINE | re.IGNORECASE
)


class BlockKind(NamedTuple):
    """A type of block, such as a check or a puzzle."""

    # The word in each block's `[[heading]]`.
    heading: str
    # The template that identifies a block in an error. It has a `name` field.
    label: Message
    # The error for a file that has no such block.
    none_found: Message


class Fault(ZooError):
    """An error that makes a block, or some other part of the file, unreadable."""

    # The block's name, or empty if it could not be determined.
    name = ""
    line = 1


@dataclass
class Excerpt:
    """A unit of text to parse: a whole file, or a single block if the file is not valid TOML."""

    kind: BlockKind
    file: Path
    text: str
    lines_before: int = 0

    @cached_property
    def _lines(self) -> LineIndex:
        return LineIndex(self.text)

    def line_of(self, keys: Keys) -> int:
        return self.lines_before + (self._lines.line_of(keys) or 1)

    def error(self, line: int | None, name: str | None, problem: Message) -> Fault:
        """Build a Fault that names the file. The line and the block are named too, if known."""
        if name is not None:
            problem = located_error(self.kind.label.fill(name=quote(name)), problem).message
        if line:
            problem = located_error(Message("line {number}", number=line), problem).message
        fault = Fault(located_error(printable(str(self.file)), problem).message)
        fault.name = name or ""
        fault.line = line or self.lines_before + 1
        return fault


class Block(NamedTuple):
    """One `[[heading]]` table of a file. Its keys have not been validated yet."""

    excerpt: Excerpt
    entry: Entry

    @property
    def name(self) -> str:
        """The block's name, or "". This never raises, since it is used to report errors."""
        table = self.entry.value if isinstance(self.entry.value, dict) else {}
        name = next((value for key, value in table.items() if fold(key) == "name"), "")
        return name.strip() if isinstance(name, str) else ""

    @property
    def line(self) -> int:
        return self.excerpt.line_of(self.entry.keys)

    def with_location(self, error: ZooError) -> ZooError:
        """Return the error with its location added: the file, the line and this block's name."""
        if isinstance(error, EntryErrors):
            return ZooError(in_lines(self.with_location(each).message for each in error.found))
        keys = error.keys if isinstance(error, EntryError) else ()
        line = self.excerpt.line_of(keys or self.entry.keys)
        return self.excerpt.error(line, self.name or None, error.message)


def read_blocks(file: Path, kind: BlockKind) -> list[Block | Fault]:
    """The blocks of a file, with a Fault for whatever cannot be read."""
    text = toml_text(file)
    try:
        found = _blocks_in(Excerpt(kind, file, text))
    except ZooError:
        found = _read_one_by_one(file, kind, text)
        # The file can be invalid TOML although each block is valid alone. In that case no block
        # can be blamed, so re-raise the error from parsing the whole file.
        if all(isinstance(each, Block) for each in found):
            raise
    if not found:
        raise ZooError(kind.none_found)
    return found


def _read_one_by_one(file: Path, kind: BlockKind, text: str) -> list[Block | Fault]:
    """Split the text at each heading, and parse each piece separately."""
    found: list[Block | Fault] = []
    lines_before = 0
    heading = rf"^(?=[ \t]*\[\[?[ \t]*{kind.heading}[ \t]*\])"
    for piece in re.split(heading, text, flags=re.MULTILINE | re.IGNORECASE):
        excerpt = Excerpt(kind, file, piece, lines_before)
        try:
            found += _blocks_in(excerpt)
        except ZooError as error:
            name = _NAME.search(piece)
            found.append(excerpt.error(None, name[1] if name else None, error.message))
        lines_before += piece.count("\n")
    return found


def _blocks_in(excerpt: Excerpt) -> list[Block | Fault]:
    """Return the excerpt's Faults, then its Blocks. Raises only if the text is not valid TOML."""
    document = Entry(parse_toml(excerpt.text, excerpt.lines_before))
    heading = excerpt.kind.heading
    errors: list[EntryError] = []
    try:
        entries = document.section((heading,), on_error=errors.append).get(heading, []).items()
    except EntryError as error:
        entries = []
        errors.append(error)
    faults = [excerpt.error(excerpt.line_of(error.keys), None, error.message) for error in errors]
    return [*faults, *(Block(excerpt, entry) for entry in entries)]
