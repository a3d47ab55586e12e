"""The one place where messages become the player's language."""

import gettext

from ..engine.core.message import Catalogue, Counted, Field, Message, worded

catalogue: Catalogue = gettext.NullTranslations()


def say(field: Field) -> str:
    """A message, or the name of a card."""
    return str(worded(field, catalogue))


def _(template: str, /, **fields: Field) -> str:
    return Message(template, **fields).worded(catalogue)


def _n(one: str, many: str, count: int, /, **fields: Field) -> str:
    return Counted(one, many, count, **fields).worded(catalogue)
