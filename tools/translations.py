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

from zooon.files.catalogues import LOCALE_FOLDER, catalogue_path
from zooon.terminal.games import TABLES
from zooon.terminal.language.translator import GRAMMARS, split_template

from .messages import ROOT, extract_english_catalogue


def language_codes() -> list[str]:
    """The codes of the languages that have a catalogue."""
    return sorted(path.parent.parent.name for path in LOCALE_FOLDER.glob("*/LC_MESSAGES/zooon.po"))


def read_catalogue(code: str) -> Catalog:
    with catalogue_path(code).with_suffix(".po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def update_catalogue(code: str, english_catalogue: Catalog) -> Catalog:
    """Update a language's catalogue from the English messages, then save and compile it.

    A reworded message keeps its old translation, which is marked "fuzzy" (in need of review).
    """
    catalogue = read_catalogue(code) if code in language_codes() else Catalog(code, fuzzy=False)
    catalogue.update(english_catalogue, update_creation_date=False)
    mo_path = catalogue_path(code)
    mo_path.parent.mkdir(parents=True, exist_ok=True)
    with mo_path.with_suffix(".po").open("wb") as po_file, mo_path.open("wb") as mo_file:
        write_po(po_file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
        write_mo(mo_file, catalogue)
    return catalogue


def catalogue_faults(catalogue: Catalog, english_catalogue: Catalog) -> Iterator[str]:
    """Report each translation that is missing or stale, or has the wrong fields."""
    english_keys = {(message.context, message.id) for message in english_catalogue if message.id}
    message_by_key = {(message.context, message.id): message for message in catalogue if message.id}
    yield from (f"missing: {text!r}" for _context, text in english_keys - message_by_key.keys())
    for key, message in message_by_key.items():
        if key not in english_keys or message.fuzzy:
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

    If the English singular omits a field, as "a card" omits `count`, a translated singular may omit
    that field too. The last translated text is the plural. It needs every field of the English
    plural.
    """
    grammatical_forms = GRAMMARS[code].forms if code in GRAMMARS else ()

    def fields_in(text: str) -> set[str]:
        # A translation may add a format spec that selects a grammatical form. Ignore such a spec.
        named_fields = {
            f"{name}:{'' if spec in grammatical_forms else spec}"
            for _, name, spec in split_template(text)
            if name
        }
        percent_or_unnamed_fields = set(re.findall(r"%(?:\(\w+\))?[sr]|\{\}", text))
        return named_fields | percent_or_unnamed_fields

    english_field_sets = [fields_in(text) for text in _as_list(message.id)]
    try:
        translated_field_sets = [fields_in(text) for text in _as_list(message.string)]
    except ValueError:  # The translation has a malformed field.
        return False
    required = set.intersection(*english_field_sets)
    allowed = set.union(*english_field_sets)
    plural_has_all_fields = english_field_sets[-1] <= translated_field_sets[-1]
    return plural_has_all_fields and all(
        required <= fields <= allowed for fields in translated_field_sets
    )


def page_faults(folder: Path) -> Iterator[str]:
    """Report each translated rules page that is missing or stale, or has wrong headings.

    A translated page ends with a hash of its English original. A stale page has an old hash.
    """
    for name in (name for table in TABLES.values() for name in table.rules_files):
        english_page = (ROOT / "docs" / name).read_text("utf-8")
        path = folder / name
        hash_line = f"<!-- {hashlib.sha256(english_page.encode()).hexdigest()[:12]} -->"
        translated_page = path.read_text("utf-8") if path.exists() else ""
        if not translated_page.rstrip().endswith(hash_line):
            problem = "stale" if translated_page else "missing"
            yield f"{problem}: {name}. Translate it, and end it with {hash_line}"
        elif translated_page.count("\n## ") != english_page.count("\n## "):
            yield f"wrong headings: {name}"


def pages_folder(code: str) -> Path:
    return ROOT / "docs" / "languages" / code


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.translations", description=__doc__)
    parser.add_argument(
        "codes",
        nargs="*",
        default=language_codes(),
        help="languages to update (default: all); a new code, such as de, creates a catalogue",
    )
    english_catalogue = extract_english_catalogue()
    faults: list[str] = []
    for code in parser.parse_args().codes:
        catalogue = update_catalogue(code, english_catalogue)
        language_faults = [
            *catalogue_faults(catalogue, english_catalogue),
            *page_faults(pages_folder(code)),
        ]
        faults += [f"{code}: {fault}" for fault in language_faults]
    print("\n".join(faults) or "Everything is translated.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
