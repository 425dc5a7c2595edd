"""The frame round a chapter's summary, which makes it easy to find at a flick of the pages."""

from printkit.documents.book.compositor import Style
from printkit.documents.book.flow import Slab, height_of, kept_together
from printkit.drawing.geometry import Box
from printkit.drawing.paths import rect
from printkit.drawing.shapes import Drawing, Group, Shape, Stroke

MARGIN = 4
_PADDING = 3
_RADIUS = 2.5
_OVERLAP = 0.1
"""Or a viewer would show the joins."""


def panel(slabs: list[Slab], style: Style) -> list[Slab]:
    """On one page if any could hold it. Otherwise its sides run on overleaf."""
    for level in range(3):
        squeezed = [slab.squeezed(level) for slab in slabs]
        if height_of(squeezed) + 2 * _PADDING <= style.size.height:
            return kept_together(_framed(squeezed, style))
    return _framed(slabs, style)


def _framed(slabs: list[Slab], style: Style) -> list[Slab]:
    """Each slab takes in the space above it, so that the frame has no gaps."""
    framed = []
    for index, slab in enumerate(slabs):
        is_first, is_last = index == 0, index == len(slabs) - 1
        above = _PADDING if is_first else slab.space
        drawing, *smaller = (
            _slice(each, above, is_first, is_last, style) for each in (slab.drawing, *slab.smaller)
        )
        head = None
        if slab.head:
            head = Slab(_slice(slab.head.drawing, 0, False, False, style))
        space = 5 if is_first else 0
        framed.append(
            slab._replace(drawing=drawing, smaller=tuple(smaller), space=space, floats=False, head=head)
        )
    return framed


def _slice(inside: Drawing, above: float, is_first: bool, is_last: bool, style: Style) -> Drawing:
    theme, width = style.theme, style.size.width
    height = above + inside.height + (_PADDING if is_last else 0)
    # The frame's ends lie outside every slice but the first and the last.
    top = 0.15 if is_first else -2 * _RADIUS
    bottom = height - 0.15 if is_last else height + 2 * _RADIUS
    fill = theme.tint(theme.gold, 0.16) if is_first else None
    pen = Stroke(theme.hue(theme.gold, theme.soft), 0.3)
    frame: Shape = rect(Box(0.15, top, width - 0.3, bottom - top), fill, pen, radius=_RADIUS)
    frame = Group((frame,), clip=rect(Box(0, 0, width, height).inset(-_OVERLAP)).segments)
    return Drawing(width, height, (frame, inside.at(MARGIN, above)))
