"""A chapter or a rule as plain text."""

from collections.abc import Callable, Iterable
from textwrap import fill, indent

from printkit.rulebook.document import (
    RULING_MARK,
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
    marked,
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


def with_key(text: str) -> str:
    """The text, saying what the ruling mark means if it has one."""
    return (
        f"{text}\n({RULING_MARK} marks printkit's ruling, to the end of its sentence.)"
        if RULING_MARK in text
        else text
    )


def _block(block: Block, width: int, illustrate: Illustrate | None) -> str:
    match block:
        case Heading(level, spans):
            return f"{words(spans)}\n{('=' if level == 1 else '-') * len(words(spans))}"
        case Paragraph(spans):
            return _wrapped(spans, width)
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


def _wrapped(spans: Spans, width: int, hang: int = 0) -> str:
    text = fill(words(marked(spans)), width, subsequent_indent=" " * hang, break_on_hyphens=False)
    return text.replace("\N{NO-BREAK SPACE}", " ")


def _table(rows: tuple[tuple[Spans, ...], ...], width: int) -> str:
    cells = [[words(marked(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    hang = " " * min(sum(widths[:-1]) + 2 * len(widths), width // 2)
    lines = ("  " + "  ".join(map(str.ljust, row, widths)) for row in cells)
    return "\n".join(fill(line, width, subsequent_indent=hang, break_on_hyphens=False) for line in lines)
