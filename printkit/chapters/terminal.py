"""A chapter or a rule as plain text."""

from collections.abc import Callable, Iterable
from itertools import groupby
from textwrap import fill, indent

from printkit.chapters.document import (
    Aside,
    Block,
    Code,
    Diagram,
    Heading,
    Item,
    Items,
    Paragraph,
    Spans,
    Table,
    words,
)

WIDTH = 78
Illustrate = Callable[[Diagram], str]


def blocks_text(blocks: Iterable[Block], width: int = WIDTH, illustrate: Illustrate | None = None) -> str:
    """Wrapped text. Without `illustrate`, diagrams are left out."""
    return "\n\n".join(filter(None, (_block(block, width, illustrate) for block in blocks)))


def item_text(item: Item, width: int = WIDTH, illustrate: Illustrate | None = None) -> str:
    marker = "  - " if item.number is None else f"{item.number:>2}. "
    body = indent(blocks_text(item.blocks, width - len(marker), illustrate), " " * len(marker))
    return marker + body[len(marker) :]


def _plain(spans: Spans) -> str:
    """Without italics or colour, a ruling has to say where it starts and ends."""
    runs = groupby(spans, lambda span: span.is_ruling)
    return "".join(f"[our ruling: {words(run)}]" if is_ruling else words(run) for is_ruling, run in runs)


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
        case Diagram() if illustrate:
            log = [block.log.rstrip()] if block.kind == "example" else []
            return indent("\n\n".join([*log, illustrate(block), fill(block.caption, width - 4)]), "    ")
    return ""


def _table(rows: tuple[tuple[Spans, ...], ...], width: int) -> str:
    cells = [[_plain(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    hang = " " * min(sum(widths[:-1]) + 2 * len(widths), width // 2)
    lines = ("  " + "  ".join(map(str.ljust, row, widths)) for row in cells)
    return "\n".join(fill(line, width, subsequent_indent=hang, break_on_hyphens=False) for line in lines)
