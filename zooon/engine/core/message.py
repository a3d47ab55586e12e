"""Text for people: whole sentences with named fields, so that they can be translated."""

from collections.abc import Iterable
from typing import Protocol


class Catalogue(Protocol):
    """A source of translations, with the interface of gettext's translation classes."""

    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, one: str, many: str, count: int, /) -> str: ...


class _English:
    def gettext(self, message: str) -> str:
        return message

    def ngettext(self, one: str, many: str, count: int) -> str:
        return one if count == 1 else many


_ENGLISH = _English()


# The French definite articles. Each includes any space that comes before the noun.
ARTICLES = ("le ", "la ", "l'", "les ")


def split_article(name: str) -> tuple[str, str]:
    """Split a translated name into its French article ("" if it has none) and the rest."""
    article = next((each for each in ARTICLES if name.startswith(each)), "")
    return article, name.removeprefix(article)


class Named:
    """A card or game term whose name is looked up for display. `str()` is the English name."""

    __slots__ = ()
    # A name from a custom card set. It is never translated. If it is empty, the card's identifier
    # is used to look up a name.
    custom_name: str
    # The French article of `custom_name`: one of ARTICLES, or empty.
    article: str


class Word(Named):
    """A game term, such as `savanna` or `fox`, whose English name is the same as its identifier."""

    __slots__ = ("name",)
    custom_name = article = ""

    def __init__(self, name: str) -> None:
        self.name = name

    def __str__(self) -> str:
        return self.name


class Message:
    """A translatable template and the values of its fields. `str()` formats it in English.

    A plain string in a field, such as a player's name or a move's notation, is never translated.
    """

    __slots__ = ("fields", "template")

    def __init__(self, template: str, /, **fields: "Field") -> None:
        self.template, self.fields = template, fields

    def fill(self, **fields: "Field") -> "Message":
        """Return a copy of the message with these fields added."""
        return Message(self.template, **self.fields, **fields)

    def template_in(self, catalogue: Catalogue) -> str:
        return catalogue.gettext(self.template)

    def __str__(self) -> str:
        fields = {name: _in_english(value) for name, value in self.fields.items()}
        return self.template_in(_ENGLISH).format(**fields)

    def __repr__(self) -> str:
        return f"<Message {self.template!r}>"


class Counted(Message):
    """A message with a plural form. Its templates may use `{count}`."""

    __slots__ = ("count", "plural")

    def __init__(self, one: str, many: str, count: int, /, **fields: "Field") -> None:
        super().__init__(one, **fields, count=count)
        self.plural, self.count = many, count

    def template_in(self, catalogue: Catalogue) -> str:
        return catalogue.ngettext(self.template, self.plural, self.count)


Item = str | int | float | Named | Message
# The value of a template's field. A list is formatted with commas between its items.
Field = Item | list[Item]


COMMA = Message(", ")


def _in_english(value: Field) -> Item:
    return COMMA.template.join(map(str, value)) if isinstance(value, list) else value


def series(items: Iterable[Item]) -> Message:
    """List the items as `a, b, c`."""
    return _Arrangement("{items}", items=list(items))


def clauses(items: Iterable[Item]) -> Message:
    """List the items as `a; b; c`."""
    semicolon = Message("; ")
    parts: list[Item] = []
    for item in items:
        if parts:
            parts.append(semicolon)
        parts.append(item)
    return joined(parts, separator="")


def labelled(label: Item, text: Field) -> Message:
    return Message("{label}: {text}", label=label, text=text)


def with_note(text: Item, note: Field) -> Message:
    return Message("{text} ({note})", text=text, note=note)


def with_full_stop(text: Field) -> Message:
    return Message("{text}.", text=text)


def all_of(items: Iterable[Item]) -> Message:
    """List the items as `a, b and c`."""
    return _list_with_conjunction(list(items), Message("{others} and {last}"))


def one_of(items: Iterable[Item]) -> Message:
    """List the items as `a, b or c`."""
    return _list_with_conjunction(list(items), Message("{others} or {last}"))


def _list_with_conjunction(items: list[Item], template: Message) -> Message:
    if len(items) > 1:
        return template.fill(others=items[:-1], last=items[-1])
    return series(items)


def one_per_line(lines: Iterable[Item]) -> Message:
    return joined(lines, "\n")


def joined(items: Iterable[Item], separator: str) -> Message:
    """Join the items with a separator that is the same in every language."""
    fields = {f"item{number}": item for number, item in enumerate(items)}
    return _Arrangement(separator.join(f"{{{name}}}" for name in fields), **fields)


class _Arrangement(Message):
    """A message that only arranges its fields, and so has no words to translate."""

    __slots__ = ()

    def template_in(self, catalogue: Catalogue) -> str:
        return self.template


def paragraph(first: Message | str, *later_sentences: Message | str | None) -> Message:
    """Join whole sentences. Any later sentence that is None or empty is skipped."""
    text = first if isinstance(first, Message) else series([first])
    for sentence in filter(None, later_sentences):
        text = Message("{first} {second}", first=text, second=sentence)
    return text
