"""Instructions: numbered steps with a picture each, and a key to the lines."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from printkit.base.language import _, pgettext
from printkit.base.units import Extent
from printkit.drawing.layout import batches, boxed, column, how_many_fit, row
from printkit.drawing.lettering import caption, paragraph
from printkit.drawing.paths import line
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import BODY, HEADING, LABEL, Theme
from printkit.paper.folding.solids import Tile
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf

_LEAST = Extent(58, 46)
_GAP = 5
_LEAST_ROW_GAP = 3.5
_NUMERAL = 6.5
_UNDER_PICTURE = 1.5


class Shown(NamedTuple):
    """An instruction without its words."""

    picture: Drawing
    motion: Callable[[float], Drawing] | None = None
    solid: Callable[[], list[Tile]] | None = None


class Instruction(NamedTuple):
    """One thing to do, and how the paper looks."""

    words: str
    picture: Drawing
    title: str = ""
    motion: Callable[[float], Drawing] | None = None
    """The paper at a share of the way through the step, from 0 to 1, always at one size."""
    solid: Callable[[], list[Tile]] | None = None
    """What the step leaves, for a screen to turn round."""


def key(theme: Theme, width: float) -> Drawing:
    """What each kind of line asks for."""
    kinds = [(theme.cut, pgettext("kind of line", "cut")), (theme.mountain, _("fold away from you"))]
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


def _legends(steps: Sequence[Instruction], first: int | None, width: float, theme: Theme) -> list[Drawing]:
    """Each number and title above its words, or with no title, the number beside them."""
    bold = BODY._replace(face="serif-bold")

    def legend(index: int, step: Instruction) -> Drawing:
        numerals = [caption(str(first + index), bold.sized(12), theme.red)] if first else []
        if not step.title:
            return row([*numerals, paragraph(step.words, BODY, theme.ink, width - _NUMERAL)], 2, align=0)
        room = width - sum(each.width + 1.8 for each in numerals)
        title = caption(step.title, bold.sized(11), theme.ink)
        if title.width > room:
            title = paragraph(step.title, bold.sized(11), theme.ink, room)
        heading = row([*numerals, title], 1.8)
        return column([heading, paragraph(step.words, BODY, theme.ink, width)], 0, align=0)

    return [legend(index, step) for index, step in enumerate(steps)]


def _panel(picture: Drawing, legend: Drawing, room: float) -> Drawing:
    return column([boxed(picture, legend.width, room), legend], _UNDER_PICTURE)


def panels(steps: Sequence[Instruction], size: Extent, theme: Theme, first: int = 1) -> list[Drawing]:
    """Each step's picture above its number and words, all of one size."""
    legends = _legends(steps, first, size.width, theme)
    room = size.height - max(legend.height for legend in legends) - _UNDER_PICTURE
    return [
        _panel(step.picture.fitted(size.width, room), legend, room)._replace(height=size.height)
        for step, legend in zip(steps, legends, strict=True)
    ]


def step_columns(width: float, most: int) -> int:
    return max(1, min(most, how_many_fit(width, _LEAST.width, _GAP)))


def step_grid(
    steps: Sequence[Instruction], columns: int, size: Extent, theme: Theme, first: int | None = 1
) -> Drawing:
    """Steps in rows, within a size. Each row is as tall as it needs, and all the pictures shrink alike.

    With no first number, they are choices and not steps.
    """
    width = (size.width + _GAP) / columns - _GAP
    legends = _legends(steps, first, width, theme)
    pictures = [step.picture.fitted(width, size.height) for step in steps]
    talls = [max(picture.height for picture in each) for each in batches(pictures, columns)]
    words = sum(max(legend.height for legend in each) + _UNDER_PICTURE for each in batches(legends, columns))
    spare = size.height - words - (len(talls) - 1) * _LEAST_ROW_GAP
    scale = min(1, spare / sum(talls))
    gap = min(2 * _GAP, _LEAST_ROW_GAP + (spare - scale * sum(talls)) / len(talls))
    cells = [
        _panel(picture.scaled(scale), legend, talls[index // columns] * scale)
        for index, (picture, legend) in enumerate(zip(pictures, legends, strict=True))
    ]
    top, *lower = (row(each, _GAP, align=0) for each in batches(cells, columns))
    # A rule between rows shows that words belong to the picture above them.
    rule = line((0, -gap / 2), (top.width, -gap / 2), theme.hairline)
    return column([top, *(each.plus(rule) for each in lower)], gap, align=0)


def instruction_pages(
    frame: Frame, heading: str, steps: Sequence[Instruction], *, first: int = 1, columns: int = 2
) -> list[Leaf]:
    """As few pages as give every step room to be read."""
    theme, (width, height) = frame.theme, frame.tall
    title = caption(heading, HEADING.fitted(heading, width), theme.ink)
    room = Extent(width, height - title.height - _GAP / 2)
    columns, rows = step_columns(width, columns), how_many_fit(room.height, _LEAST.height)
    if not rows:
        raise frame.too_small("A step of the instructions", _LEAST)
    grids = (
        step_grid(steps[start : start + columns * rows], columns, room, theme, first + start)
        for start in range(0, len(steps), columns * rows)
    )
    return [Leaf(column([title, grid], _GAP / 2), is_to_scale=False) for grid in grids]
