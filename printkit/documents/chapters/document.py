"""A chapter once it has been read: the few kinds of block that every form of the book shows."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple


class Span(NamedTuple):
    """Some words in one style."""

    text: str
    is_bold: bool = False
    is_italic: bool = False
    is_code: bool = False
    is_ruling: bool = False
    link: str = ""
    """An address. Within the book it is `#chapter` or `#chapter.rule`, as on the web page."""
    is_standard: bool = False
    """Whether it is a standard rule, from a source other than the designer."""
    is_sign: bool = False
    """Whether `marked` added it."""

    @property
    def sign(self) -> str:
        return RULING_MARK if self.is_ruling else STANDARD_MARK if self.is_standard else ""

    @property
    def target(self) -> tuple[str, str]:
        """The chapter and rule that it links to. Either may be empty."""
        chapter, _, rule = self.link[1:].partition(".")
        return (chapter, rule) if self.link.startswith("#") else ("", "")


Spans = tuple[Span, ...]
RULING_MARK, STANDARD_MARK, END_MARK = "◊", "§", "⌝"


class Heading(NamedTuple):
    level: int
    spans: Spans
    name: str = ""
    """Of the part that it opens, such as `brief`."""


class Paragraph(NamedTuple):
    spans: Spans


class ListItem(NamedTuple):
    """One entry in a list. A rule has its permanent name; a bullet has no number."""

    number: int | None
    name: str
    blocks: tuple["Block", ...]

    @property
    def opening(self) -> str:
        """Its first paragraph as bare words, to quote beside a picture."""
        return " ".join(words(block.spans) for block in self.blocks[:1] if isinstance(block, Paragraph))


class Items(NamedTuple):
    items: tuple[ListItem, ...]


class Aside(NamedTuple):
    blocks: tuple["Block", ...]


class Code(NamedTuple):
    text: str


class Table(NamedTuple):
    """The first row is the heading."""

    rows: tuple[tuple[Spans, ...], ...]


class Diagram(NamedTuple):
    """A log for the referee to play and a figure to draw.

    A `diagram` shows where it ends; a `change`, the positions before and after its last line; an
    `example`, the log itself as well.
    """

    kind: str
    caption: str
    log: str
    line: int
    """Of the fence that opens it."""


class Plate(NamedTuple):
    """A picture drawn by code, named `owner/picture`."""

    name: str
    caption: str
    line: int


Block = Heading | Paragraph | Items | Aside | Code | Table | Diagram | Plate


def walk(blocks: Iterable[Block]) -> Iterator[Block]:
    """Every block, those inside others included, in reading order."""
    for block in blocks:
        yield block
        if isinstance(block, Aside):
            yield from walk(block.blocks)
        elif isinstance(block, Items):
            yield from walk(inner for item in block.items for inner in item.blocks)


def sections(blocks: Sequence[Block]) -> Iterator[Sequence[Block]]:
    """The blocks, parted before each main heading."""
    starts = [index for index, block in enumerate(blocks) if isinstance(block, Heading) and block.level <= 2]
    return (blocks[start:end] for start, end in pairwise(sorted({0, *starts, len(blocks)})))


def reworded(blocks: Iterable[Block], change: Callable[[Spans], Iterable[Span]]) -> tuple[Block, ...]:
    """The blocks with the words of each heading, paragraph and cell changed."""

    def one(block: Block) -> Block:
        match block:
            case Heading() | Paragraph():
                return block._replace(spans=tuple(change(block.spans)))
            case Items(items):
                return Items(tuple(item._replace(blocks=reworded(item.blocks, change)) for item in items))
            case Aside(inner):
                return Aside(reworded(inner, change))
            case Table(rows):
                return Table(tuple(tuple(tuple(change(cell)) for cell in row) for row in rows))
        return block

    return tuple(map(one, blocks))


def spans_in(blocks: Iterable[Block]) -> Iterator[Span]:
    for block in walk(blocks):
        if isinstance(block, Heading | Paragraph):
            yield from block.spans
        elif isinstance(block, Table):
            yield from (span for row in block.rows for cell in row for span in cell)


def marked(spans: Spans) -> Iterator[Span]:
    """The spans with their signs. A sign holds to the end of the paragraph, or to a closing corner."""
    runs = [(sign, list(run)) for sign, run in groupby(spans, lambda span: span.sign)]
    for index, (sign, run) in enumerate(runs):
        if sign:
            yield Span(f"{sign}\N{NO-BREAK SPACE}", is_sign=True)
        yield from run
        if sign and any(char.isalnum() for _, later in runs[index + 1 :] for char in words(later)):
            yield Span(END_MARK, is_sign=True)


def words(spans: Iterable[Span]) -> str:
    return "".join(span.text for span in spans)
