"""Draw docs/game.svg: bots play some way into a game, and the real table is exported."""

import re
from html import escape
from pathlib import Path

from rich.cells import cell_len
from rich.console import Console
from rich.style import Style

import zooon

COLUMNS, ROWS = 120, 30
# A cell, and the margin round the table, in pixels.
WIDE, HIGH, MARGIN = 8, 16, 10
PAPER, INK = "#1c1c1c", "#dadada"
# The part of its cell that each block covers: left, top, width and height.
BLOCKS = {"▀": (0, 0, 1, 0.5), "▌": (0, 0, 0.5, 1), "▐": (0.5, 0, 0.5, 1)}


def table_rows():
    game, bot = zooon.new_game("advanced", ["Ann", "Ben"], seed=5), zooon.make_bot("normal")
    while True:
        move = bot.choose(game.view(game.turn))
        is_housing = move.verb == "play" and game.view("Ann").card(move.card).kind == "animal"
        if is_housing and game.turn == "Ann" and min(game.scores.values()) >= 20:
            break
        game.play(move)
    console = Console(width=COLUMNS, color_system="256", no_color=False)
    return console.render_lines(zooon.render(game.view("Ann"), COLUMNS, ROWS))


def box(x, y, width, height, colour):
    place = f'x="{x * WIDE:g}" y="{y * HIGH:g}" width="{width * WIDE:g}" height="{height * HIGH:g}"'
    return f'<rect {place} fill="{colour}"/>'


def shapes(span, x, y):
    """Blocks are drawn as boxes and letters are placed one by one, so that any font will do."""
    style = span.style or Style()
    ink = style.color.get_truecolor().hex if style.color else "#8a8a8a" if style.dim else INK
    if style.bgcolor:
        yield box(x, y, cell_len(span.text), 1, style.bgcolor.get_truecolor().hex)
    if span.text and span.text[0] in BLOCKS:
        left, top, width, height = BLOCKS[span.text[0]]
        yield box(x + left, y + top, width * len(span.text), height, ink)
        return
    weight = ' font-weight="bold"' if style.bold else ""
    # Browsers disagree on how many places an emoji takes in a list, so each stands alone.
    for word in re.finditer(r"[!-~]+|\S", span.text):
        starts = ((x + cell_len(span.text[:n])) * WIDE for n in range(*word.span()))
        place = f'x="{" ".join(map(str, starts))}" y="{y * HIGH + 12}"'
        yield f'<text {place} fill="{ink}"{weight}>{escape(word[0])}</text>'


def picture(rows):
    width, height = COLUMNS * WIDE + 2 * MARGIN, len(rows) * HIGH + 2 * MARGIN
    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{-MARGIN} {-MARGIN} {width} {height}" '
        'font-family="monospace" font-size="13" shape-rendering="crispEdges">'
        f'<rect x="{-MARGIN}" y="{-MARGIN}" width="100%" height="100%" rx="8" fill="{PAPER}"/>'
    )
    for y, row in enumerate(rows):
        starts = (sum(cell_len(span.text) for span in row[:n]) for n in range(len(row)))
        yield "".join(
            shape for span, x in zip(row, starts, strict=True) for shape in shapes(span, x, y)
        )
    yield "</svg>\n"


Path(__file__).with_name("game.svg").write_text("\n".join(picture(table_rows())), encoding="utf-8")
