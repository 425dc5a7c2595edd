"""A chapter or a rule as plain text."""

from collections.abc import Callable, Iterable
from itertools import groupby
from textwrap import fill, indent

from printkit.documents.chapters.document import (
    RULING_MARK,
    STANDARD_MARK,
    Aside,
    Block,
    Code,
    Diagram,
    Heading,
    Items,
    ListItem,
    Paragraph,
    Plate,
    Spans,
    Table,
    words,
)

WIDTH = 78
_SAID = {RULING_MARK: "our ruling", STANDARD_MARK: "standard rule"}
Illustrate = Callable[[Diagram], str]


def blocks_text(blocks: Iterable[Block], width: int = WIDTH, illustrate: Illustrate | None = None) -> str:
    """Wrapped text. Without `illustrate`, diagrams are left out."""
    return "\n\n".join(filter(None, (_block(block, width, illustrate) for block in blocks)))


def item_text(item: ListItem, width: int = WIDTH, illustrate: Illustrate | None = None) -> str:
    marker = "  - " if item.number is None else f"{item.number:>2}. "
    body = indent(blocks_text(item.blocks, width - len(marker), illustrate), " " * len(marker))
    return marker + body[len(marker) :]


def _plain(spans: Spans) -> str:
    """With no key to hand, a sign is spelled out."""
    runs = groupby(spans, lambda span: span.sign)
    return "".join(f"[{_SAID[sign]}: {words(run)}]" if sign else words(run) for sign, run in runs)


def _block(block: Block, width: int, illustrate: Illustrate | None) -> str:
    match block:
        case Heading(level, spans):
            return f"{words(spans)}\n{('=' if level == 1 else '-') * len(words(spans))}"
        case Paragraph(spans):
            return fill(_plain(spans), width, break_on_hyphens=False)
        case Items(items):
            return "\n".join(item_text(item, width, illustrate) for item in items)
        case Aside(blocks):
            return indent(blocks_text(blocks, width - 2, illustrate), "| ", lambda _: True)
        case Code(text):
            return indent(text, "    ")
        case Table(rows):
            return _table(rows, width)
        case Plate() if illustrate:
            return fill(f"[Picture] {block.caption}", width)
        case Diagram() if illustrate:
            return indent("\n\n".join([illustrate(block), fill(block.caption, width - 4)]), "    ")
    return ""


def _table(rows: tuple[tuple[Spans, ...], ...], width: int) -> str:
    cells = [[_plain(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    hang = " " * min(sum(widths[:-1]) + 2 * len(widths), width // 2)
    lines = ("  " + "  ".join(map(str.ljust, row, widths)) for row in cells)
    return "\n".join(fill(line, width, subsequent_indent=hang, break_on_hyphens=False) for line in lines)
