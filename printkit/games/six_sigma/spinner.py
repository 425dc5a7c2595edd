"""A spinner, for those who have no ten-sided die and no time to glue one."""

from printkit.base.language import _
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box, polar
from printkit.drawing.layout import column
from printkit.drawing.lettering import caption, label, paragraph
from printkit.drawing.paths import circle, lines, polygon
from printkit.drawing.shapes import Drawing, Group, Piece, Shape, framed
from printkit.drawing.theme import BODY, STRONG, WHITE, Theme
from printkit.games.six_sigma.position import DIE_SIDES

_RADIUS = 40
_ROUND = (1, 10, 3, 8, 5, 6, 2, 9, 4, 7)
"""High and low alternate, so that a timid flick favours neither."""


def spinner(theme: Theme) -> Drawing:
    centre, share = (0, 0), 360 / DIE_SIDES
    rim = circle(centre, _RADIUS, None, theme.bold)
    edges = [polar(centre, 2 * _RADIUS, share * (index - 0.5)) for index in range(DIE_SIDES)]
    tints = WHITE, theme.tint(theme.blue, 0.14)
    sectors = [polygon([centre, edges[n - 1], edges[n]], tints[n % 2]) for n in range(DIE_SIDES)]
    spokes = lines([(centre, edge) for edge in edges], theme.line)
    shapes: list[Shape] = [
        Group((*sectors, spokes), clip=rim.segments),
        rim,
        circle(centre, 1.6, WHITE, theme.line),
    ]
    for index, number in enumerate(_ROUND):
        shapes.append(
            label(polar(centre, _RADIUS * 0.8, share * index), str(number), Font("serif", 24), theme.ink)
        )
    box = Box.centred(centre, 2 * _RADIUS, 2 * _RADIUS).inset(-0.5)
    advice = _(
        "Stand a pencil on the middle, through one end of a paper clip. Flick the clip, and read the number "
        "that it points to. If it stops on a line, flick it again."
    )
    parts = [
        caption(_("No ten-sided die? Spin instead."), STRONG.sized(11), theme.red),
        framed(box, [*shapes, Piece("spinner", box)]),
        paragraph(advice, BODY, theme.ink, box.width + 8, "centre"),
    ]
    return column(parts, 2)
