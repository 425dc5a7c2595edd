"""Instructions: numbered steps with a picture each, and a key to the lines."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.drawing.geometry import XY
from printkit.drawing.layout import batches, boxed, column, grid, how_many_fit, row
from printkit.drawing.lettering import caption, label, paragraph
from printkit.drawing.paths import arrow, line, polygon
from printkit.drawing.shapes import Drawing, Path, Shape, Stroke
from printkit.drawing.theme import BODY, HEADING, LABEL, WHITE, Theme
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf
from printkit.units import Extent

_LEAST_WIDTH, _MOST_WIDTH = 88, 110
_LEAST_HEIGHT = 58
_GAP = 5
_NUMBER_WIDTH = 8


class Instruction(NamedTuple):
    """One thing to do, and how the paper looks."""

    words: str
    picture: Drawing


def cased_arrow(start: XY, end: XY, theme: Theme, bend: float = 0.3) -> list[Shape]:
    """An arrow that shows what to move, edged with white so that it can be seen on paint."""
    drawn = arrow(start, end, Stroke(theme.red, 0.55), bend=bend, head=3)
    casing = (
        Path(part.segments, None, Stroke(WHITE, 1.1)) for part in drawn.shapes if isinstance(part, Path)
    )
    return [*casing, drawn]


def hidden_outline(corners: Sequence[XY], theme: Theme) -> list[Shape]:
    """Dots round something that lies under other paper."""
    strokes = Stroke(WHITE, 1.1), Stroke(theme.red, 0.7, (0.01, 1.3))
    return [polygon(corners, None, stroke) for stroke in strokes if corners]


def key(theme: Theme, width: float, *, has_valley: bool = True) -> Drawing:
    """What each kind of line asks for."""
    kinds = [(theme.cut, "cut"), (theme.mountain, "fold away from you")]
    if has_valley:
        kinds.append((theme.valley, "fold toward you"))
    entries = [
        row(
            [
                Drawing(12, 3, (line((0, 1.5), (12, 1.5), stroke.pictured),)),
                caption(words, LABEL, theme.soft),
            ],
            2,
        )
        for stroke, words in kinds
    ]
    in_line = row(entries, 7)
    return in_line if in_line.width <= width else column(entries, 0.5, align=0)


def panels(steps: Sequence[Instruction], size: Extent, theme: Theme, first: int = 1) -> list[Drawing]:
    """Each step's picture above its number and words, all of one size."""
    texts = [paragraph(step.words, BODY, theme.ink, size.width - _NUMBER_WIDTH) for step in steps]
    room = size.height - max(text.height for text in texts) - 3
    return [
        Drawing(
            *size,
            (
                *boxed(step.picture.fitted(size.width, room), size.width, room).shapes,
                label((_NUMBER_WIDTH - 2, room + 4.7), str(number), HEADING, theme.red, "right"),
                text.at(_NUMBER_WIDTH, room + 3),
            ),
        )
        for number, (step, text) in enumerate(zip(steps, texts, strict=True), first)
    ]


def instruction_pages(
    frame: Frame, heading: str, steps: Sequence[Instruction], *, first: int = 1, tall: float = 72
) -> list[Leaf]:
    """As many pages as it takes to give each step about this much height."""
    theme, (width, height) = frame.theme, frame.tall
    title = caption(heading, HEADING.fitted(heading, width), theme.ink)
    height -= title.height + _GAP
    columns = max(1, how_many_fit(width, _LEAST_WIDTH, _GAP))
    rows = max(1, how_many_fit(height, tall, _GAP))
    size = Extent(
        min(_MOST_WIDTH, (width + _GAP) / columns - _GAP), min(tall * 1.25, (height + _GAP) / rows - _GAP)
    )
    if size.height < _LEAST_HEIGHT:
        raise frame.too_small("A step of the instructions", Extent(size.width, _LEAST_HEIGHT))
    pages = batches(panels(steps, size, theme, first), columns * rows)
    return [Leaf(column([title, grid(page, columns, _GAP, _GAP)], _GAP), is_to_scale=False) for page in pages]
