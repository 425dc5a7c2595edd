"""Small square pieces that share their cut lines."""

from collections.abc import Sequence
from math import ceil

from printkit.drawing.geometry import Box
from printkit.drawing.layout import batches, column, how_many_fit
from printkit.drawing.lettering import paragraph
from printkit.drawing.shapes import Drawing, Piece, Shape, Symbol
from printkit.drawing.theme import LABEL, Theme
from printkit.paper.cutting import shared_lines
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf

Counter = tuple[str, Symbol]
"""A piece's name, and its art around the origin."""

_OVERSHOOT = 2
"""Each cut runs on past the block, so that it still has a guide after the others are made."""
_GAP = 7


def counter_block(counters: Sequence[Counter], side: float, most_columns: int, theme: Theme) -> Drawing:
    rows, columns = ceil(len(counters) / most_columns), min(most_columns, len(counters))
    whole = Box(0, 0, columns * side + 2 * _OVERSHOOT, rows * side + 2 * _OVERSHOOT)
    places = (divmod(index, columns) for index in range(len(counters)))
    cells = [Box(_OVERSHOOT + across * side, _OVERSHOOT + down * side, side, side) for down, across in places]
    shapes: list[Shape] = []
    for (name, art), cell in zip(counters, cells, strict=True):
        shapes += [art.at(*cell.centre), Piece(name, cell)]
    return Drawing(whole.width, whole.height, (*shapes, shared_lines(cells, whole, theme)))


def counter_pages(
    frame: Frame, counters: Sequence[Counter], side: float, advice: str, most_columns: int = 99
) -> list[Drawing]:
    """The counters under a line of advice, in blocks that each fit a page."""
    columns = min(most_columns, how_many_fit(frame.tall.width - 2 * _OVERSHOOT, side))
    words = paragraph(advice, LABEL, frame.theme.soft, min(frame.tall.width, 170), "centre")
    rows = max(1, how_many_fit(frame.tall.height - words.height - 1 - 2 * _OVERSHOOT, side))
    blocks = (counter_block(some, side, columns, frame.theme) for some in batches(counters, rows * columns))
    return [column([words, block], 1) for block in blocks]


def with_counters(
    frame: Frame, board: Drawing, counters: Sequence[Counter], side: float, advice: str
) -> list[Leaf]:
    """A board and its pieces: on one page if they fit, and otherwise one after the other."""
    blocks = counter_pages(frame, counters, side, advice)
    both = column([board, *blocks], _GAP)
    if both.width <= frame.tall.width and both.height <= frame.tall.height:
        return [Leaf(both)]
    return [*frame.fit(board), *(Leaf(block, "pieces") for block in blocks)]
