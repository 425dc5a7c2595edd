"""Sets a table, a row to a slab."""

from collections.abc import Iterator
from itertools import zip_longest
from math import inf

from printkit.documents.book.compositor import SMALL_LEADING, SMALL_POINTS, Compositor
from printkit.documents.book.flow import Slab
from printkit.documents.book.legibility import LEAST_POINTS
from printkit.documents.chapters.document import Spans, Table
from printkit.drawing.layout import batches, column, row
from printkit.drawing.paths import line
from printkit.drawing.shapes import Drawing

_MOST_UNBROKEN = 12
"""Lines. A table with no more stays on one page, and so does a row."""
_PADDING = 0.6


def table_slabs(compositor: Compositor, table: Table, width: float) -> Iterator[Slab]:
    theme = compositor.theme

    def cell(spans: Spans, index: int, room: float) -> list[Drawing]:
        runs = (
            compositor.runs(spans, SMALL_POINTS)
            if index
            else compositor.runs(spans, LEAST_POINTS, "sans", theme.soft)
        )
        return compositor.set(runs, room, SMALL_LEADING)

    natural = [
        max(cell(spans, index, inf)[0].width for index, spans in enumerate(each)) + 3.05
        for each in zip(*table.rows, strict=True)
    ]
    widths = _share(natural, width)
    rows = [
        _lines([cell(spans, index, room - 3) for spans, room in zip(cells, widths, strict=True)], widths)
        for index, cells in enumerate(table.rows)
    ]
    is_short = sum(map(len, rows)) <= _MOST_UNBROKEN
    head = None
    for index, lines in enumerate(rows):
        is_kept = index < len(rows) - 1 and (is_short or index in (0, 1, len(rows) - 2))
        rule = theme.hairline if index else theme.line.wide(0.2)
        # A row too long to keep whole is poured a line at a time.
        *start, end = batches(lines, len(lines) if len(lines) <= _MOST_UNBROKEN else 1)
        yield from (Slab(column(part, 0), head=head) for part in start)
        drawing = column(end, 0).padded(0, _PADDING)
        drawing = drawing.plus(line((0, drawing.height), (width, drawing.height), rule))
        if index == len(rows) - 1:
            drawing = drawing._replace(height=drawing.height + 1)
        slab = Slab(drawing, 0 if index else 2.2, is_kept, head=head)
        yield slab
        if not index and not start:
            head = slab


def _lines(cells: list[list[Drawing]], widths: list[float]) -> list[Drawing]:
    """A row's first lines side by side, then its second lines, and so on."""
    across = zip_longest(*cells, fillvalue=Drawing(0, 0, ()))
    return [
        row((part._replace(width=room) for part, room in zip(parts, widths, strict=True)), 0, align=0)
        for parts in across
    ]


def _share(natural: list[float], width: float) -> list[float]:
    """Column widths: narrow columns get all that they need, and the widest share what is left."""
    widths, left = natural[:], width
    for done, index in enumerate(sorted(range(len(natural)), key=natural.__getitem__)):
        widths[index] = min(natural[index], left / (len(natural) - done))
        left -= widths[index]
    air = min(left / len(widths), 5)
    return [*(each + air for each in widths[:-1]), widths[-1] + left - air * (len(widths) - 1)]
