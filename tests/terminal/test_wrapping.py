"""Lines break where a reader expects, on the table and on the pages that rich lays out."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len
from rich.markdown import Markdown
from rich.text import Text

from zooon.terminal.drawing.output import sprite_of
from zooon.terminal.drawing.wrapping import wrap

from .tables import as_text


@pytest.mark.parametrize(
    ("width", "lines"),
    [
        (16, ["Tu as gagné, et", "maintenant\xa0?"]),
        (26, ["Tu as gagné, et", "maintenant\xa0?"]),
        (20, ["カードを1枚捨てて、", "動物園に囲いを", "1つ足します。"]),
        (16, ["ゲームは", "終わりました。"]),
        (18, ["ライオン、トラ、", "チンパンジー"]),
        (12, ["ミーア", "キャット"]),
        (12, ["ホッキョク", "ギツネ"]),
    ],
)
def test_a_line_ends_after_a_phrase(width, lines):
    text = ("" if lines[0][-1] > "z" else " ").join(lines)
    assert list(wrap(text, width)) == lines
    for page in (Text(text), Markdown(text)):
        drawn = as_text(sprite_of(page, width).rows)
        assert [line.rstrip(" ") for line in drawn.split("\n")] == lines


@given(st.text("ab \xa0のを、。ャー動（）1", max_size=40), st.integers(2, 20))
def test_no_line_is_too_wide_and_no_character_is_lost(text, width):
    lines = wrap(text, width)
    assert all(0 < cell_len(line) <= width for line in lines)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
