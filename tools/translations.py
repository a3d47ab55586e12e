"""Brings each catalogue in line with the source, compiles it, and says what is left to do."""

import argparse
import hashlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from zooon.files.catalogues import LOCALE, catalogue_path
from zooon.terminal.games import TABLES
from zooon.terminal.language.translator import GRAMMARS, parts_of

from .messages import ROOT, template


def codes() -> list[str]:
    """The codes of the languages that have a catalogue."""
    return sorted(path.parent.parent.name for path in LOCALE.glob("*/LC_MESSAGES/zooon.po"))


def read_catalogue(code: str) -> Catalog:
    with catalogue_path(code).with_suffix(".po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def update(code: str, source: Catalog) -> Catalog:
    """Rewrite and compile a catalogue. A changed message keeps its translation, marked as fuzzy."""
    catalogue = read_catalogue(code) if code in codes() else Catalog(code, fuzzy=False)
    catalogue.update(source, update_creation_date=False)
    compiled = catalogue_path(code)
    compiled.parent.mkdir(parents=True, exist_ok=True)
    with compiled.with_suffix(".po").open("wb") as po, compiled.open("wb") as mo:
        write_po(po, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
        write_mo(mo, catalogue)
    return catalogue


def catalogue_faults(catalogue: Catalog, source: Catalog) -> Iterator[str]:
    """Report each translation that is missing or stale, or has the wrong fields."""
    wanted = {(message.context, message.id) for message in source if message.id}
    found = {(message.context, message.id): message for message in catalogue if message.id}
    yield from (f"missing: {text!r}" for _context, text in wanted - found.keys())
    for key, message in found.items():
        if key not in wanted or message.fuzzy:
            yield f"stale: {message.id!r}"
        elif not all(_as_list(message.string)):
            yield f"missing: {message.id!r}"
        elif not _has_matching_fields(message, str(catalogue.locale)):
            yield f"wrong fields: {message.id!r}"


def _as_list(texts: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """A message's singular and plural texts as a list. With no plural, the list has one text."""
    return [texts or ""] if isinstance(texts, str | None) else list(texts)


def _has_matching_fields(message: Message, code: str) -> bool:
    """Whether a translation has the same format fields as the English text.

    For a plural message, each translated text must use every field that the English singular and
    plural share, and no field that both lack. The last translated text must use all the fields of
    the English plural.
    """
    grammatical_forms = GRAMMARS[code].forms if code in GRAMMARS else ()

    def fields(text: str) -> set[str]:
        # Ignore a format spec that names one of the language's grammatical forms.
        named = {
            f"{name}:{'' if form in grammatical_forms else form}"
            for _, name, form in parts_of(text)
            if name
        }
        placeholders = set(re.findall(r"%(?:\(\w+\))?[sr]|\{\}", text))
        return named | placeholders

    english = [fields(text) for text in _as_list(message.id)]
    try:
        translated = [fields(text) for text in _as_list(message.string)]
    except ValueError:
        return False
    required = set.intersection(*english)
    allowed = set.union(*english)
    return all(required <= used <= allowed for used in translated) and english[-1] <= translated[-1]


def page_faults(folder: Path) -> Iterator[str]:
    """Report each translated rules page that is missing or stale, or has wrong headings.

    A translated page ends with a hash of the English page, so an outdated translation is detected.
    """
    for name in (name for table in TABLES.values() for name in table.rules_files):
        english = (ROOT / "docs" / name).read_text("utf-8")
        path = folder / name
        stamp = f"<!-- {hashlib.sha256(english.encode()).hexdigest()[:12]} -->"
        page = path.read_text("utf-8") if path.exists() else ""
        if not page.rstrip().endswith(stamp):
            yield f"{'stale' if page else 'missing'}: {name}. Translate it, and end it with {stamp}"
        elif page.count("\n## ") != english.count("\n## "):
            yield f"wrong headings: {name}"


def pages_folder(code: str) -> Path:
    return ROOT / "docs" / "languages" / code


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.translations", description=__doc__)
    parser.add_argument("codes", nargs="*", default=codes(), help="such as de, to begin German")
    source = template()
    faults: list[str] = []
    for code in parser.parse_args().codes:
        catalogue = update(code, source)
        found = [*catalogue_faults(catalogue, source), *page_faults(pages_folder(code))]
        faults += [f"{code}: {fault}" for fault in found]
    print("\n".join(faults) or "Everything is translated.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
