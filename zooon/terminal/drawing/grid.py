"""Rows and columns of plain text."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.table import Table
from rich.text import Text


def grid(
    headers: Sequence[str], rows: Iterable[Sequence[object]], left_aligned_count: int = 1
) -> Table:
    """Lay out the rows under the headers, with only the first few columns aligned left.

    Each header and value is wrapped in `Text`, so that rich does not read it as markup.
    """
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for column_index, header in enumerate(headers):
        table.add_column(
            Text(header),
            justify="left" if column_index < left_aligned_count else "right",
            overflow="fold",
        )
    for row in rows:
        table.add_row(*(Text(str(cell)) for cell in row))
    return table
