"""The pictures that teach Capture."""

from collections.abc import Sequence

from printkit.art.look import Look
from printkit.art.parts import Captioned, then
from printkit.base.language import _
from printkit.base.units import Size
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY
from printkit.drawing.lettering import label
from printkit.drawing.paths import lines
from printkit.drawing.shapes import Dots, Drawing, Shape, Stroke, framed
from printkit.drawing.theme import Theme
from printkit.games.capture.art import dot_grid, flock, grass, posts, verge
from printkit.model.pieces.points import read_points


def parts(theme: Theme) -> list[Captioned]:
    dots = (2, 2), (12, 2)
    post = Drawing(4, 4, (Dots(dots[:1], 2, theme.ink),))
    fence = Drawing(14, 4, (lines([dots], theme.line.wide(0.6)), Dots(dots, 2, theme.ink)))
    return [
        (post, _("a dot")),
        (fence, _("a line")),
        (_meadow(Size(1, 1), 10, theme), _("a box, with its sheep")),
    ]


def lessons(theme: Theme) -> list[Captioned]:
    both = _meadow(Size(1, 2), 11, theme, "a1 c1 c2 a2 a1", "b1 b2", [(0.5, 0.5), (1.5, 0.5)])
    one = _meadow(Size(2, 2), 8.2, theme, "b1 a1 a2 b2", "b1 b2", [(0.5, 0.5)])
    return [
        (one, _("Bo draws a fourth side. He writes B, and draws again.")),
        (both, _("One line can capture two boxes.")),
    ]


def _meadow(
    size: Size, pitch: float, theme: Theme, fence: str = "", newest: str = "", captured: Sequence[XY] = ()
) -> Drawing:
    """`fence` and `newest` are each a run of dots. Bo has the boxes with those centres."""
    grid = dot_grid(size, pitch)
    old, new = ([grid.at(dot) for dot in read_points(run)] for run in (fence, newest))
    shapes: list[Shape] = [grass(grid, theme), *flock(grid, theme)]
    if new:
        shapes += [lines([new], Stroke(Look(theme, ()).glow, 2.6)), lines([old, new], theme.line.wide(0.6))]
    elif old:
        shapes.append(lines([old], theme.line.wide(0.6)))
    shapes += [label(grid.at(box), "B", Font("serif-bold", 12), theme.red) for box in captured]
    return framed(grid.box.inset(-verge(grid)), [*shapes, posts(grid, theme)])


def _fourth_side(theme: Theme) -> Drawing:
    before = _meadow(Size(2, 2), 12, theme, "b1 a1 a2 b2")
    return then(before, _meadow(Size(2, 2), 12, theme, "b1 a1 a2 b2", "b1 b2", [(0.5, 0.5)]), theme)


PLATES = {"fourth-side": _fourth_side, "set-up": lambda theme: _meadow(Size(3, 3), 8, theme)}
