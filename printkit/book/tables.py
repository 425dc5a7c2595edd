"""Sets a table, a row to a slab."""

from collections.abc import Iterator

from printkit.book.compositor import SMALL_LEADING, SMALL_POINTS, Compositor
from printkit.book.flow import Slab
from printkit.chapters.document import (
    Spans,
    Table,
)
from printkit.drawing.layout import column, row
from printkit.drawing.paths import line
from printkit.drawing.shapes import Drawing


def table_slabs(compositor: Compositor, table: Table, width: float) -> Iterator[Slab]:
    def cell(spans: Spans, index: int, room: float) -> Drawing:
        runs = (
            compositor.runs(spans, SMALL_POINTS)
            if index
            else compositor.runs(spans, 6.5, "sans", compositor.theme.soft)
        )
        return column(compositor.set(runs, room, SMALL_LEADING), 0, align=0)

    natural = [
        max(cell(spans, index, 999).width for index, spans in enumerate(each)) + 4
        for each in zip(*table.rows, strict=True)
    ]
    widths = _share(natural, width)
    for index, cells in enumerate(table.rows):
        parts = [
            cell(spans, index, room - 3)._replace(width=room)
            for spans, room in zip(cells, widths, strict=True)
        ]
        drawing = row(parts, 0, align=0).padded(0, 0.55)
        rule = line(
            (0, drawing.height),
            (width, drawing.height),
            compositor.theme.hairline if index else compositor.theme.line.wide(0.2),
        )
        is_kept = index < len(table.rows) - 1 and (
            len(table.rows) <= 7 or index in (0, 1, len(table.rows) - 2)
        )
        yield Slab(drawing.plus(rule), 0 if index else 2.2, is_kept)


def _share(natural: list[float], width: float) -> list[float]:
    """Column widths: narrow columns get all that they need, and the widest share what is left."""
    widths, left = natural[:], width
    for done, index in enumerate(sorted(range(len(natural)), key=natural.__getitem__)):
        widths[index] = min(natural[index], left / (len(natural) - done))
        left -= widths[index]
    return [*widths[:-1], widths[-1] + left]
