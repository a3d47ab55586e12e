"""Splits a TOML file into blocks.

A block is a heading, such as `[[check]]`, together with the keys under that heading.
A syntax error in one block does not prevent the other blocks from being read.
"""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ..engine.core.errors import ZooError
from ..engine.core.message import Message, one_per_line
from ..engine.core.proofreading import EntryErrors
from ..engine.core.schema import Entry, EntryError, KeyPath, located_error
from ..engine.core.text import fold, printable, quote
from .disk import parse_toml, read_toml_text
from .toml_lines import LineIndex

# Finds a block's `name = "..."` even in invalid TOML, so that an error can name the block.
_NAME_LINE = re.compile(
    r"""^[ \t]*name[ \t]*=[ \t]*["'](.*?)["']?[ \t]*$""", re.MULTILINE | re.IGNORECASE
)


class BlockKind(NamedTuple):
    """A type of block, such as a check or a puzzle."""

    # The word between the brackets of each block's heading, such as "check" for `[[check]]`.
    heading: str
    # The words that identify a block in an error message, such as "check {name}".
    label_template: Message
    # The error message for a file that has no block of this type.
    no_blocks_message: Message


class BlockError(ZooError):
    """An error that makes a block, or some other part of the file, unreadable."""

    # The block's name, or empty if it could not be determined.
    name = ""
    # The error's line number in the file, counted from 1.
    line = 1


@dataclass
class Excerpt:
    """Text that is parsed as one TOML document.

    It is usually a whole file. A file of invalid TOML is split into excerpts at its headings.
    """

    kind: BlockKind
    file: Path
    text: str
    # How many lines of the file come before `text`.
    lines_before: int = 0

    @cached_property
    def _line_index(self) -> LineIndex:
        return LineIndex(self.text)

    def line_of(self, keys: KeyPath) -> int:
        """The line number, in the whole file, of the value at the path `keys`.

        If the value is not found, this returns the number of the excerpt's first line.
        """
        return self.lines_before + (self._line_index.line_of(keys) or 1)

    def error(
        self, problem: Message, line_number: int | None, block_name: str | None
    ) -> BlockError:
        """Build an error that gives the file, the line and block (if any), and the problem."""
        if block_name is not None:
            block_label = self.kind.label_template.fill(name=quote(block_name))
            problem = located_error(block_label, problem).message
        if line_number:
            problem = located_error(Message("line {number}", number=line_number), problem).message
        block_error = BlockError(located_error(printable(str(self.file)), problem).message)
        block_error.name = block_name or ""
        block_error.line = line_number or self.lines_before + 1
        return block_error


class Block(NamedTuple):
    """One block of a file, parsed as a TOML table. Its keys have not been validated yet."""

    excerpt: Excerpt
    entry: Entry

    @property
    def name(self) -> str:
        """The value of the block's `name` key, or "" if that value is missing or is not text.

        This must never raise, because the errors of a malformed block use the name.
        """
        table = self.entry.value if isinstance(self.entry.value, dict) else {}
        name = next((value for key, value in table.items() if fold(key) == "name"), "")
        return name.strip() if isinstance(name, str) else ""

    @property
    def line(self) -> int:
        return self.excerpt.line_of(self.entry.key_path)

    def with_location(self, error: ZooError) -> ZooError:
        """Return the error with its location added: the file, the line and this block's name."""
        if isinstance(error, EntryErrors):
            return ZooError(one_per_line(self.with_location(each).message for each in error.errors))
        keys = error.key_path if isinstance(error, EntryError) else ()
        line_number = self.excerpt.line_of(keys or self.entry.key_path)
        return self.excerpt.error(error.message, line_number, block_name=self.name or None)


def read_blocks(file: Path, kind: BlockKind) -> list[Block | BlockError]:
    """The blocks of a file, with a BlockError for whatever cannot be read."""
    text = read_toml_text(file)
    try:
        blocks_and_errors = _parse_excerpt(Excerpt(kind, file, text))
    except ZooError:
        blocks_and_errors = _parse_blocks_separately(file, kind, text)
        # If every block parses on its own, the fault shows only in the whole file, so re-raise.
        if all(isinstance(each, Block) for each in blocks_and_errors):
            raise
    if not blocks_and_errors:
        raise ZooError(kind.no_blocks_message)
    return blocks_and_errors


def _parse_blocks_separately(file: Path, kind: BlockKind, text: str) -> list[Block | BlockError]:
    """Split the text at each heading, and parse each piece separately."""
    blocks_and_errors: list[Block | BlockError] = []
    lines_before = 0
    # The pattern accepts `[check]` too, a typo for `[[check]]`.
    heading_start_pattern = rf"^(?=[ \t]*\[\[?[ \t]*{kind.heading}[ \t]*\])"
    for piece in re.split(heading_start_pattern, text, flags=re.MULTILINE | re.IGNORECASE):
        excerpt = Excerpt(kind, file, piece, lines_before)
        try:
            blocks_and_errors += _parse_excerpt(excerpt)
        except ZooError as error:
            name_match = _NAME_LINE.search(piece)
            block_name = name_match[1] if name_match else None
            # The message of a syntax error already includes the line number.
            block_error = excerpt.error(error.message, line_number=None, block_name=block_name)
            blocks_and_errors.append(block_error)
        lines_before += piece.count("\n")
    return blocks_and_errors


def _parse_excerpt(excerpt: Excerpt) -> list[Block | BlockError]:
    """Return the excerpt's errors, followed by its blocks.

    A mistake such as an unknown top-level key becomes a BlockError. ZooError is raised only if the
    text cannot be parsed as TOML.
    """
    document = Entry(parse_toml(excerpt.text, excerpt.lines_before))
    heading = excerpt.kind.heading
    allowed_keys = (heading,)
    errors: list[EntryError] = []
    try:
        top_level = document.section(allowed_keys, on_error=errors.append)
        # TOML puts all `[[check]]` blocks in one list, under the key "check".
        block_entries = top_level.get(heading, []).list_entries()
    except EntryError as error:
        block_entries = []
        errors.append(error)
    block_errors = [
        excerpt.error(error.message, excerpt.line_of(error.key_path), block_name=None)
        for error in errors
    ]
    return [*block_errors, *(Block(excerpt, entry) for entry in block_entries)]
