"""argparse in the player's language, with its errors as ours."""

import argparse
from typing import NoReturn

from ..engine.core.errors import ZooError
from ..engine.core.message import Message
from ..terminal.drawing.wrapping import wrap
from ..terminal.language import say
from ..terminal.language.choosing import use_language

# What argparse itself says to a player. Python comes with no translations of it.
_ITS_WORDS = {
    message.template: message
    for message in (
        Message("usage: "),
        Message("options"),
        Message("positional arguments"),
        Message("show this help message and exit"),
        Message("argument %(argument_name)s: %(message)s"),
        Message("unrecognized arguments: %s"),
        Message("the following arguments are required: %s"),
        Message("expected one argument"),
        Message("ignored explicit argument %r"),
        Message("ambiguous option: %(option)s could match %(matches)s"),
        Message("invalid %(type)s value: %(value)r"),
        Message("invalid choice: %(value)r (choose from %(choices)s)"),
        Message("%(heading)s:"),
    )
}
# By itself it would follow the environment, and not --lang.
vars(argparse)["_"] = lambda text: say(_ITS_WORDS[text]) if text in _ITS_WORDS else text


class Help(argparse.HelpFormatter):
    def _split_lines(self, text: str, width: int) -> list[str]:
        return list(wrap(text, width))

    def _fill_text(self, text: str, width: int, indent: str) -> str:
        return "\n".join(indent + line for line in wrap(text, width - len(indent)))


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ZooError(
            Message("{problem}. See: {command} --help", problem=message[:300], command=self.prog)
        )


def heed_language(argv: list[str]) -> None:
    """Before anything else is read, since that may have an error to tell."""
    parser = Parser("zooon", add_help=False, allow_abbrev=False)
    parser.add_argument("--lang", "--lan", "--la", action="append", default=[])
    for locale in parser.parse_known_args(argv)[0].lang:
        use_language(locale)
