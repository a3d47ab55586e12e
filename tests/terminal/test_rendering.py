"""The table as a rich renderable."""

import io
import subprocess
import sys

import pytest
from rich.cells import cell_len
from rich.console import Console
from rich.panel import Panel

import zooon
from tests.playing import ONE_OF_EACH, after, at, table_id


def printed(renderable, file=None, **settings):
    console = Console(file=file or io.StringIO(), width=200, record=True, **settings)
    console.print(renderable)
    return console.export_text().splitlines()


@pytest.mark.parametrize("table", ONE_OF_EACH, ids=table_id)
@pytest.mark.parametrize("moves", [0, 25, 20_000])
def test_any_view_is_drawn_within_its_window(table, moves):
    game = after(table, moves)
    for player in (None, *game.players):
        for width, height in ((80, 24), (120, 30)):
            rows = printed(zooon.render(game.view(player), width, height), color_system="256")
            assert ({*map(cell_len, rows)}, len(rows) <= height) == ({width}, True)


def test_it_shows_only_what_that_player_sees_and_fits_in_a_panel():
    game = at(hands={"Ann": "walrus", "Ben": "gorilla"}, market=["meat", "meat", "forest"])
    rows = printed(Panel.fit(zooon.render(game.view("Ann"))))
    text = "\n".join(rows)
    assert ("Walrus" in text, "Gorilla" in text, cell_len(rows[0])) == (True, False, 84)


def test_it_suits_its_console_and_a_notebook():
    drawing = zooon.render(at(hands={"Ann": "walrus"}).view("Ann"))
    assert "".join(printed(drawing, io.TextIOWrapper(io.BytesIO(), "ascii"))).isascii()
    assert "Walrus" in drawing._repr_mimebundle_([], [])["text/html"]


def test_drawing_loads_no_prompt_and_leaves_rich_as_it_was():
    program = (
        "import sys, zooon; assert 'rich' not in sys.modules;"
        "import rich.text; before = rich.text.divide_line;"
        "rich.print(zooon.render(zooon.new_game('solo').view(None)));"
        "assert 'prompt_toolkit' not in sys.modules and rich.text.divide_line is before"
    )
    subprocess.run([sys.executable, "-c", program], check=True, capture_output=True)
