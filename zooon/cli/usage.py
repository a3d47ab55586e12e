"""Wraps argparse with custom help and errors, which are the same on every Python version."""

import argparse
import shutil
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import Literal, NoReturn

from rich.cells import cell_len, set_cell_size

from ..engine.core.errors import ZooError
from ..engine.core.message import Message, labelled, one_of
from ..engine.core.text import nearest, quote
from ..shell import zooon_command
from ..terminal.drawing.wrapping import wrap
from ..terminal.language import _, say
from ..terminal.language.choosing import use_language

# The maximum width of the help's column of argument names.
MAX_NAME_WIDTH = 24
# The maximum width of a line of help.
MAX_HELP_WIDTH = 100
# Each of these abbreviations keeps its meaning even if another flag starts with the same letters,
# because scripts may rely on the abbreviation.
_FIXED_ABBREVIATIONS = {"--g": "--games", "--l": "--level"}


class Parser:
    """Parses the arguments of one command.

    `command_words` are the words after `zooon` that name the command. A parser with no command
    words parses the flags that come before a command.
    """

    def __init__(self, about: str, *command_words: str) -> None:
        self._about, self._command_words = about, command_words
        self._parser = argparse.ArgumentParser(
            usage=argparse.SUPPRESS, add_help=False, allow_abbrev=False, exit_on_error=False
        )
        # The help text of each positional argument, keyed by its metavar.
        self._positional_rows: dict[str, str] = {}
        # The help text of each flag, keyed by how the flag is written in the help.
        self._flag_rows = {"-h, --help": _("show this help message and exit")}
        self._synopsis: list[str] = []
        # Maps every declared flag to whether it takes a value.
        self._takes_value = {"--help": False}
        # The metavar of each required positional argument, by its key.
        self._required: dict[str, str] = {}

    def add_positional(
        self, key: str, metavar: str, about: str, count: Literal["1", "?", "*"] = "?"
    ) -> None:
        """Declare a positional argument.

        `count` is "1" for exactly one word, "?" for at most one, or "*" for any number.
        """
        self._parser.add_argument(key, nargs="*" if count == "*" else "?")
        self._synopsis.append({"1": metavar, "?": f"[{metavar}]", "*": f"[{metavar} ...]"}[count])
        self._positional_rows[metavar] = about
        if count == "1":
            self._required[key] = metavar

    def add_switch(self, flag: str, about: str) -> None:
        self._parser.add_argument(flag, action="store_true")
        self._flag_rows[flag] = about
        self._takes_value[flag] = False

    def add_value_flag(self, flag: str, metavar: str, about: str, repeats: bool = False) -> None:
        """Declare a flag that takes a value. With `repeats`, the values are collected in a list."""
        self._parser.add_argument(flag, action="append" if repeats else "store")
        self._flag_rows[f"{flag} {metavar}"] = about
        self._takes_value[flag] = True

    def add_optional_value_flag(self, flag: str, metavar: str, about: str) -> None:
        """Declare a flag with an optional value. The flag alone gives an empty string."""
        self._parser.add_argument(flag, nargs="?", const="")
        self._flag_rows[f"{flag} [{metavar}]"] = about
        self._takes_value[flag] = True

    def add_number_flag(self, flag: str, about: str, default: int | None = None) -> None:
        self._parser.add_argument(flag, type=partial(self._whole_number, flag), default=default)
        self._flag_rows[f"{flag} N"] = about
        self._takes_value[flag] = True

    def read(
        self, words: list[str], into: argparse.Namespace, commands: Mapping[str, str] = {}
    ) -> None:
        """Parse words into a namespace, or print the help and exit.

        Flags may appear anywhere, and may be abbreviated. `commands` are listed in the help.
        """
        flags_end = words.index("--") if "--" in words else len(words)
        words = [*map(self._expand_abbreviation, words[:flags_end]), *words[flags_end:]]
        if {"-h", "--help"} & set(words[:flags_end]):
            print("\n".join(self._help(commands)))
            raise SystemExit(0)
        try:
            _parsed, unrecognised = self._parser.parse_known_intermixed_args(words, into)
        except argparse.ArgumentError as error:
            flag = str(error.argument_name)
            if self._takes_value.get(flag):
                self._refuse(Message("{flag} needs a value after it.", flag=flag))
            self._refuse(Message("{flag} takes no value.", flag=flag))
        if unrecognised:
            closest = nearest(
                unrecognised[0], self._takes_value if unrecognised[0].startswith("-") else commands
            )
            self._refuse(
                Message("{word} is not understood here.", word=quote(unrecognised[0])),
                Message("Did you mean {word}?", word=quote(closest)) if closest else None,
            )
        for key, metavar in self._required.items():
            if getattr(into, key) is None:
                self._refuse(Message("{word} is missing.", word=metavar))

    def _expand_abbreviation(self, word: str) -> str:
        """Expand an abbreviated flag. Any other word is returned as it is."""
        prefix, equals, value = word.partition("=")
        if not prefix.startswith("--") or prefix in self._takes_value:
            return word
        flags = [flag for flag in self._takes_value if flag.startswith(prefix)]
        if _FIXED_ABBREVIATIONS.get(prefix) in flags:
            flags = [_FIXED_ABBREVIATIONS[prefix]]
        if len(flags) > 1:
            unclear = Message("{prefix} could be {words}.", prefix=quote(prefix))
            self._refuse(unclear.fill(words=one_of(flags)))
        return f"{flags[0]}{equals}{value}" if flags else word

    def _whole_number(self, flag: str, text: str) -> int:
        try:
            return int(text)
        except ValueError:
            problem = Message("{flag} needs a whole number, not {text}.", flag=flag)
            self._refuse(problem.fill(text=quote(text)))

    def _refuse(self, problem: Message, advice: Message | None = None) -> NoReturn:
        help_hint = Message("See: {command}", command=zooon_command(*self._command_words, "--help"))
        raise ZooError(problem, advice, help_hint) from None

    def _help(self, commands: Mapping[str, str]) -> Iterator[str]:
        width = max(2 * MAX_NAME_WIDTH, min(shutil.get_terminal_size().columns - 2, MAX_HELP_WIDTH))
        arguments = [_("COMMAND"), "..."] if commands else self._synopsis
        synopsis = " ".join(["zooon", *self._command_words, f"[{_('options')}]", *arguments])
        yield from (_("usage: {synopsis}", synopsis=synopsis), "", *wrap(self._about, width))
        sections = {
            _("commands"): commands,
            _("positional arguments"): self._positional_rows,
            _("options"): self._flag_rows,
        }
        name_width = min(
            max(cell_len(name) for rows in sections.values() for name in rows), MAX_NAME_WIDTH
        )
        for heading, rows in sections.items():
            if rows:
                yield from ("", say(labelled(heading, "")).rstrip())
            for name, about in rows.items():
                lines = [*wrap(about, width - name_width - 4)]
                if cell_len(name) > name_width:
                    yield f"  {name}"
                else:
                    yield f"  {set_cell_size(name, name_width)}  {lines.pop(0)}"
                yield from (" " * (name_width + 4) + line for line in lines)


def apply_language_flag(argv: Sequence[str]) -> None:
    """Switch to the language of `--lang` before parsing, so that errors and help use it."""
    for word, following in pairwise([*argv, None]):
        flag, equals, value = str(word).partition("=")
        if flag in ("--lang", "--lan", "--la") and (equals or following is not None):
            use_language(value if equals else str(following))
