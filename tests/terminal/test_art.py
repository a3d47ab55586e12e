"""The pictures and the emoji."""

import unicodedata

import pytest
from prompt_toolkit.utils import get_cwidth
from rich.cells import cell_len

import zooon
from tests.playing import FIRST_CARDS, at
from zooon.terminal.drawing import pictures, symbols
from zooon.terminal.zoo_on.drawing.art import Art

from .tables import FULL, screen

CARDS = at().components


@pytest.mark.parametrize("size", [pictures.SMALL, pictures.LARGE], ids=lambda size: size.key)
def test_every_card_has_a_picture_of_its_own(size):
    drawn = {name: tuple(pictures.pixels(name, size)) for name in CARDS.card_by_name}
    assert len(set(drawn.values())) == len(CARDS.count_by_card)
    for name, rows in drawn.items():
        assert [len(row) for row in rows] == [size.width] * 2 * size.height, name
        assert set("".join(rows)) <= {".", *pictures.palette()}, name


def test_every_card_has_an_emoji_on_whose_width_terminals_agree():
    for card in CARDS.count_by_card:
        emoji = Art(CARDS, FULL).emoji(card)
        assert emoji not in "🐾🌍⭐", card
        assert emoji == CARDS.emoji.get(card.name, emoji), card
        # These five are among those that came after Unicode 12.
        assert emoji not in "🪶🪨🥷🦭🦬", card
        assert (unicodedata.east_asian_width(emoji), cell_len(emoji), get_cwidth(emoji)) == (
            "W",
            2,
            2,
        )


def test_every_symbol_has_a_stand_in_as_wide():
    for symbol, stand_in in symbols._ASCII_BY_SYMBOL.items():
        assert (
            cell_len(symbol) == len(stand_in) == 1 + (unicodedata.east_asian_width(symbol) == "W")
        )


def owners_game(tmp_path, lion):
    text = FIRST_CARDS.read_text().replace('"lion"', lion).replace('"savanna"', '"Great Plains"')
    (tmp_path / "mine.toml").write_text(text)
    position = {"hands": {"Ann": "oryx-d'arabie tiger"}}
    return zooon.new_game("family", ["Ann", "Ben"], cards=tmp_path / "mine.toml", position=position)


@pytest.mark.parametrize(("key", "emoji"), [("", "🐾"), (', emoji = " 🦏\ufe0f"', "🦏")])
def test_an_owners_card_has_its_name_as_written_and_a_face_without_a_picture(key, emoji, tmp_path):
    text = screen(owners_game(tmp_path, f'"Oryx d\'Arabie"{key}'), (120, 36))
    assert ("Oryx d'Arabie" in text, f"{emoji} {emoji} {emoji}" in text) == (True, True)
    # The set names no emoji for the Tiger, which we know.
    assert "🐯" in screen(owners_game(tmp_path, f'"Oryx d\'Arabie"{key}'))


@pytest.mark.parametrize("emoji", ["", "x", "🐻\u200d❄️", "🏜️", "🦁🦁"])
def test_an_emoji_that_would_break_the_table_is_refused(emoji, tmp_path):
    with pytest.raises(zooon.ZooError, match=r"emoji: terminals disagree on the width"):
        owners_game(tmp_path, f'"lion", emoji = "{emoji}"')


def test_a_set_of_a_release_shows_no_emoji_that_came_after_unicode_12(tmp_path):
    released = zooon.load(FIRST_CARDS.parent.parent / "v4/save-house-rules.json").components
    assert released.emoji["walrus"] == "🦭"
    assert Art(released, FULL).emoji(released.card_by_name["walrus"]) == CARDS.emoji["walrus"]
    assert "🦣" not in screen(owners_game(tmp_path, '"Oryx d\'Arabie", emoji = "🦣"'))
