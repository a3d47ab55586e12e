"""The catalogues and the pages of rules are whole, and reach a wheel."""

import re
import subprocess
import sys
import zipfile
from functools import cache

import pytest
from babel.messages.catalog import Catalog

from tools.messages import ROOT, extract_english_catalogue
from tools.translations import (
    catalogue_faults,
    language_codes,
    page_faults,
    pages_folder,
    read_catalogue,
)

source = cache(extract_english_catalogue)


@pytest.mark.parametrize("code", language_codes())
def test_nothing_is_missing_stale_or_has_wrong_fields(code):
    """`python -m tools.translations` brings the catalogues up to date."""
    assert [
        *catalogue_faults(read_catalogue(code), source()),
        *page_faults(pages_folder(code)),
    ] == []


def test_no_japanese_has_strayed_into_the_french():
    assert [it.id for it in read_catalogue("fr") if re.search("[ぁ-龥]", str(it.string))] == []


@pytest.mark.parametrize(
    ("english", "french", "fault"),
    [
        ("Take the {card}.", "Prends {card:le}.", None),
        ("Take the {card}.", "", "missing"),
        ("Take the {card}.", "Prends-la.", "wrong fields"),
        ("Take the {card}.", "Prends {carte}.", "wrong fields"),
        ("Take the {card}.", "Prends {card:la}.", "wrong fields"),
        ("Take the {card}.", "Prends {card.", "wrong fields"),
        ("Take the {card}.", "Prends {card} {}.", "wrong fields"),
        ("{rate:.0%}", "{rate}", "wrong fields"),
        ("unknown: %s", "inconnu", "wrong fields"),
        (("a card", "{count} cards"), ("{count} carte", "{count} cartes"), None),
        (("a card", "{count} cards"), ("une carte", "des cartes"), "wrong fields"),
        (("a card", "{count} cards"), ("une carte", ""), "missing"),
    ],
)
def test_a_faulty_translation_is_found(english, french, fault):
    wanted, catalogue = Catalog(), Catalog("fr")
    wanted.add(english)
    catalogue.add(english, french)
    found = [each.partition(":")[0] for each in catalogue_faults(catalogue, wanted)]
    assert found == [fault] * bool(fault)


def test_a_message_that_has_changed_leaves_its_translation_stale():
    wanted, catalogue = Catalog(), Catalog("fr")
    wanted.add("Draw one card")
    catalogue.add("Draw a card", "Pige une carte")
    faults = [*catalogue_faults(catalogue, wanted)]
    assert faults == ["missing: 'Draw one card'", "stale: 'Draw a card'"]
    catalogue.update(wanted)
    assert [*catalogue_faults(catalogue, wanted)] == ["stale: 'Draw one card'"]


def test_a_page_of_rules_that_is_out_of_date_is_found(tmp_path):
    page = (pages_folder("fr") / "zoo-on-rules.md").read_text("utf-8")
    (tmp_path / "zoo-on-rules.md").write_text(page.replace("<!-- ", "<!-- 0"), "utf-8")
    assert [fault.partition(":")[0] for fault in page_faults(tmp_path)] == [
        "stale",
        *["missing"] * 2,
    ]
    (tmp_path / "zoo-on-rules.md").write_text(page.replace("## Solo", "Solo"), "utf-8")
    assert next(page_faults(tmp_path)).startswith("wrong headings")


def test_a_wheel_has_the_catalogues_and_the_rules_and_needs_no_babel(tmp_path):
    command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        names = wheel.namelist()
        metadata = wheel.read(next(name for name in names if name.endswith("METADATA"))).decode()
    for code in ("fr", "ja"):
        assert f"zooon/locale/{code}/LC_MESSAGES/zooon.mo" in names
        assert f"zooon/docs/languages/{code}/new-york-rules.md" in names
    assert all("extra ==" in line for line in metadata.split("\n") if "Dist: babel" in line)
