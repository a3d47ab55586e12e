"""Text for people: whole sentences with named fields, so that they can be translated."""

from collections.abc import Iterable
from typing import Protocol


class Catalogue(Protocol):
    """Translations, as gettext has them."""

    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, one: str, many: str, count: int, /) -> str: ...

    def pgettext(self, context: str, message: str, /) -> str: ...


class _English:
    def gettext(self, message: str) -> str:
        return message

    def ngettext(self, one: str, many: str, count: int) -> str:
        return one if count == 1 else many

    def pgettext(self, context: str, message: str) -> str:
        return message


ENGLISH = _English()


class Named:
    """A card or a word of a game. It has an identifier, and `str()` is what English shows."""

    __slots__ = ()


class Word(Named):
    """A word of a game that is shown as it is typed, such as `savanna` or `fox`."""

    __slots__ = ("name",)

    def __init__(self, name: str) -> None:
        self.name = name

    def __str__(self) -> str:
        return self.name


class Message:
    """A template and what fills it. `str()` gives English.

    A field that is a plain string is somebody's own text, or notation, and is never translated.
    """

    __slots__ = ("fields", "template")

    def __init__(self, template: str, /, **fields: "Field") -> None:
        self.template, self.fields = template, fields

    def fill(self, **fields: "Field") -> "Message":
        """For a template that was written before its fields were known."""
        return Message(self.template, **self.fields, **fields)

    def worded(self, catalogue: Catalogue) -> str:
        fields = {name: worded(value, catalogue) for name, value in self.fields.items()}
        return self._template_in(catalogue).format(**fields)

    def _template_in(self, catalogue: Catalogue) -> str:
        return catalogue.gettext(self.template)

    def __str__(self) -> str:
        return self.worded(ENGLISH)

    def __repr__(self) -> str:
        return f"<Message {self.template!r}>"


class Counted(Message):
    """A message with a plural form. Its templates may use `{count}`."""

    __slots__ = ("count", "plural")

    def __init__(self, one: str, many: str, count: int, /, **fields: "Field") -> None:
        super().__init__(one, **fields, count=count)
        self.plural, self.count = many, count

    def _template_in(self, catalogue: Catalogue) -> str:
        return catalogue.ngettext(self.template, self.plural, self.count)


Item = str | int | float | Named | Message
# A list is written with commas.
Field = Item | list[Item]


def worded(value: Field, catalogue: Catalogue) -> object:
    """A number stays one, since a template may format it."""
    if isinstance(value, Message):
        return value.worded(catalogue)
    if isinstance(value, Named):
        return catalogue.pgettext("name", str(value))
    if isinstance(value, list):
        return catalogue.gettext(", ").join(str(worded(item, catalogue)) for item in value)
    return value


def series(items: Iterable[Item]) -> Message:
    """`a, b, c`."""
    return Message("{items}", items=list(items))


def all_of(items: Iterable[Item]) -> Message:
    """`a, b and c`."""
    return _listing(list(items), Message("{others} and {last}"))


def one_of(items: Iterable[Item]) -> Message:
    """`a, b or c`."""
    return _listing(list(items), Message("{others} or {last}"))


def _listing(items: list[Item], several: Message) -> Message:
    return several.fill(others=items[:-1], last=items[-1]) if items[1:] else series(items)


def in_lines(lines: Iterable[Item]) -> Message:
    """One under another."""
    numbered = {f"line{number}": line for number, line in enumerate(lines)}
    return _Layout("\n".join(f"{{{name}}}" for name in numbered), **numbered)


class _Layout(Message):
    """Its template has no words."""

    __slots__ = ()

    def _template_in(self, catalogue: Catalogue) -> str:
        return self.template


def paragraph(first: Message, *sentences: Message | None) -> Message:
    """Whole sentences, one after another."""
    for second in filter(None, sentences):
        first = Message("{first} {second}", first=first, second=second)
    return first
