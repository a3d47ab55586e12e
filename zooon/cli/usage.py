"""A parser of command-line arguments, built on argparse.

The parser writes its own help and error messages, because those of argparse differ between Python
versions.
"""

import argparse
import shutil
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import Literal, NoReturn

from rich.cells import cell_len, set_cell_size

from ..engine.core.errors import ZooError
from ..engine.core.message import Message, labelled, one_of
from ..engine.core.text import nearest_name, quote
from ..shell import zooon_command
from ..terminal.drawing.wrapping import wrap
from ..terminal.language import _, say
from ..terminal.language.choosing import use_language

# The limit for the help's left column, which holds the names of arguments and commands.
MAX_NAME_WIDTH = 24
# The help is wrapped to the terminal's width, within these limits.
MIN_HELP_WIDTH = 2 * MAX_NAME_WIDTH
MAX_HELP_WIDTH = 100
# Scripts might rely on these abbreviations, so they stay valid even when they match several flags.
_FIXED_ABBREVIATIONS = {"--g": "--games", "--l": "--level"}


class Parser:
    """Parses the arguments of one command.

    `command_words` are the words after `zooon` that name the command. A parser with no command
    words parses the flags that come before a command.
    """

    def __init__(self, description: str, *command_words: str) -> None:
        self._description, self._command_words = description, command_words
        self._argparse_parser = argparse.ArgumentParser(
            usage=argparse.SUPPRESS, add_help=False, allow_abbrev=False, exit_on_error=False
        )
        # The help text of each positional argument, keyed by its metavar (its name in the help).
        self._help_by_positional: dict[str, str] = {}
        # The help text of each flag, under a key such as `--seed N`.
        self._help_by_flag = {"-h, --help": _("show this help message and exit")}
        # How the usage line writes each positional argument, such as `[FILE]`.
        self._positional_usages: list[str] = []
        # Every declared flag is a key here.
        self._takes_value_by_flag = {"--help": False}
        # The metavar of each required positional argument, keyed by its attribute in the namespace.
        self._required_metavars: dict[str, str] = {}

    def add_positional(
        self, attribute: str, metavar: str, help_text: str, count: Literal["1", "?", "*"] = "?"
    ) -> None:
        """Declare a positional argument. `attribute` is its name in the namespace.

        `count` is "1" for exactly one word, "?" for at most one, or "*" for any number.
        """
        # `read` reports a missing argument itself, so tell argparse that every one is optional.
        self._argparse_parser.add_argument(attribute, nargs="*" if count == "*" else "?")
        self._positional_usages.append(
            {"1": metavar, "?": f"[{metavar}]", "*": f"[{metavar} ...]"}[count]
        )
        self._help_by_positional[metavar] = help_text
        if count == "1":
            self._required_metavars[attribute] = metavar

    def add_switch(self, flag: str, help_text: str) -> None:
        """Declare a flag that takes no value."""
        self._argparse_parser.add_argument(flag, action="store_true")
        self._help_by_flag[flag] = help_text
        self._takes_value_by_flag[flag] = False

    def add_value_flag(
        self, flag: str, metavar: str, help_text: str, repeats: bool = False
    ) -> None:
        """Declare a flag that takes a value.

        If `repeats` is true, the flag may be given several times, and its values form a list.
        """
        self._argparse_parser.add_argument(flag, action="append" if repeats else "store")
        self._help_by_flag[f"{flag} {metavar}"] = help_text
        self._takes_value_by_flag[flag] = True

    def add_optional_value_flag(self, flag: str, metavar: str, help_text: str) -> None:
        """Declare a flag with an optional value. An omitted value is read as an empty string."""
        self._argparse_parser.add_argument(flag, nargs="?", const="")
        self._help_by_flag[f"{flag} [{metavar}]"] = help_text
        self._takes_value_by_flag[flag] = True

    def add_number_flag(self, flag: str, help_text: str, default: int | None = None) -> None:
        self._argparse_parser.add_argument(
            flag, type=partial(self._parse_whole_number, flag), default=default
        )
        self._help_by_flag[f"{flag} N"] = help_text
        self._takes_value_by_flag[flag] = True

    def read(
        self,
        words: list[str],
        namespace: argparse.Namespace,
        command_summaries: Mapping[str, str] = {},
    ) -> None:
        """Parse the words into `namespace`. If the words ask for help, print the help and exit.

        Flags may appear anywhere before a `--`, and may be abbreviated. `command_summaries` holds
        the commands for the help to list, each with its description.
        """
        flags_end = words.index("--") if "--" in words else len(words)
        words = [*map(self._expand_abbreviation, words[:flags_end]), *words[flags_end:]]
        if {"-h", "--help"} & set(words[:flags_end]):
            print("\n".join(self._help_lines(command_summaries)))
            raise SystemExit(0)
        try:
            _namespace, unknown_words = self._argparse_parser.parse_known_intermixed_args(
                words, namespace
            )
        except argparse.ArgumentError as error:
            flag = str(error.argument_name)
            if self._takes_value_by_flag.get(flag):
                self._raise_error(Message("{flag} needs a value after it.", flag=flag))
            self._raise_error(Message("{flag} takes no value.", flag=flag))
        if unknown_words:
            word = unknown_words[0]
            known_words = self._takes_value_by_flag if word.startswith("-") else command_summaries
            suggestion = nearest_name(word, known_words)
            self._raise_error(
                Message("{word} is not understood here.", word=quote(word)),
                Message("Did you mean {word}?", word=quote(suggestion)) if suggestion else None,
            )
        for attribute, metavar in self._required_metavars.items():
            if getattr(namespace, attribute) is None:
                self._raise_error(Message("{word} is missing.", word=metavar))

    def _expand_abbreviation(self, word: str) -> str:
        """Expand an abbreviated flag. Any other word is returned as it is."""
        prefix, equals_sign, value = word.partition("=")
        if not prefix.startswith("--") or prefix in self._takes_value_by_flag:
            return word
        matching_flags = [flag for flag in self._takes_value_by_flag if flag.startswith(prefix)]
        if _FIXED_ABBREVIATIONS.get(prefix) in matching_flags:
            matching_flags = [_FIXED_ABBREVIATIONS[prefix]]
        if len(matching_flags) > 1:
            problem = Message("{prefix} could be {words}.", prefix=quote(prefix))
            self._raise_error(problem.fill(words=one_of(matching_flags)))
        return f"{matching_flags[0]}{equals_sign}{value}" if matching_flags else word

    def _parse_whole_number(self, flag: str, text: str) -> int:
        try:
            return int(text)
        except ValueError:
            problem = Message("{flag} needs a whole number, not {text}.", flag=flag)
            self._raise_error(problem.fill(text=quote(text)))

    def _raise_error(self, problem: Message, advice: Message | None = None) -> NoReturn:
        help_hint = Message("See: {command}", command=zooon_command(*self._command_words, "--help"))
        raise ZooError(problem, advice, help_hint) from None

    def _help_lines(self, command_summaries: Mapping[str, str]) -> Iterator[str]:
        width = max(MIN_HELP_WIDTH, min(shutil.get_terminal_size().columns - 2, MAX_HELP_WIDTH))
        arguments = [_("COMMAND"), "..."] if command_summaries else self._positional_usages
        synopsis = " ".join(["zooon", *self._command_words, f"[{_('options')}]", *arguments])
        yield from (_("usage: {synopsis}", synopsis=synopsis), "", *wrap(self._description, width))
        rows_by_heading = {
            _("commands"): command_summaries,
            _("positional arguments"): self._help_by_positional,
            _("options"): self._help_by_flag,
        }
        name_width = min(
            max(cell_len(name) for rows in rows_by_heading.values() for name in rows),
            MAX_NAME_WIDTH,
        )
        # Each name has two spaces before it and two spaces after it.
        help_text_indent = name_width + 4
        for heading, rows in rows_by_heading.items():
            if rows:
                # `labelled` adds a colon to the heading, in the style of the current language.
                yield from ("", say(labelled(heading, "")).rstrip())
            for name, help_text in rows.items():
                lines = [*wrap(help_text, width - help_text_indent)]
                if cell_len(name) > name_width:
                    yield f"  {name}"
                else:
                    yield f"  {set_cell_size(name, name_width)}  {lines.pop(0)}"
                yield from (" " * help_text_indent + line for line in lines)


def apply_language_flag(argv: Sequence[str]) -> None:
    """Switch to the language given by `--lang`. The flag may be abbreviated.

    Call this before parsing, so that the parser's errors and help are in that language.
    """
    for word, next_word in pairwise([*argv, None]):
        flag, equals_sign, value = str(word).partition("=")
        if flag in ("--lang", "--lan", "--la") and (equals_sign or next_word is not None):
            use_language(value if equals_sign else str(next_word))
