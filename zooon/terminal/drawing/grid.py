"""Rows and columns of plain text."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.table import Table
from rich.text import Text


def grid(
    headers: Sequence[str], rows: Iterable[Sequence[object]], left_aligned_columns: int = 1
) -> Table:
    """A table of plain text. The first columns align left, and the rest align right."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for column, header in enumerate(headers):
        table.add_column(
            Text(header),
            justify="left" if column < left_aligned_columns else "right",
            overflow="fold",
        )
    for row in rows:
        table.add_row(*(Text(str(cell)) for cell in row))
    return table
