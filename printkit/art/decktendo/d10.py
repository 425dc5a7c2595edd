"""A ten-sided die to cut and glue: ten kites, five round each of two points."""

from functools import cache
from itertools import pairwise
from math import atan2, cos, degrees, radians, sin

from printkit.base.language import _
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import between, placing
from printkit.drawing.lettering import label
from printkit.drawing.paths import line, polygon
from printkit.drawing.shapes import Drawing, Group, Shape
from printkit.drawing.theme import WHITE, Theme
from printkit.paper.folding.facets import Mark, Print
from printkit.paper.folding.how_to import Instruction
from printkit.paper.folding.net_pictures import folded
from printkit.paper.folding.nets import Net, Panel, Solid, unfold
from printkit.paper.folding.solids import XYZ, Camera

SIDES = 10
_RADIUS = 24.0
"""From the middle of the die to each of its points, and to the zigzag round its waist."""
_ODD = (1, 7, 3, 9, 5)
"""Round one point, high and low mixed. Each even number lies opposite the one that makes it up to 11."""


@cache
def paper_die(theme: Theme) -> tuple[Drawing, list[Instruction]]:
    """Its net at true size, and how to make it up."""
    net = _net()
    art = _printed(net, theme)
    return net.piece("d10", art, theme), _steps(net, art, theme)


def _solid() -> Solid:
    """In the order of gluing: the odd faces, and then the even."""
    # Only at this height is each kite flat.
    zigzag = _RADIUS * (1 - cos(radians(36))) / (1 + cos(radians(36)))
    waist = [
        (_RADIUS * sin(radians(36 * i)), _RADIUS * cos(radians(36 * i)), zigzag * (-1) ** i)
        for i in range(SIDES)
    ]

    def kite(point: XYZ, *corners: int) -> list[XYZ]:
        return [point, *(waist[corner % SIDES] for corner in corners)]

    odd = {str(n): kite((0, 0, _RADIUS), 2 * i, 2 * i + 1, 2 * i + 2) for i, n in enumerate(_ODD)}
    even = {
        str(SIDES + 1 - n): kite((0, 0, -_RADIUS), 2 * i + 7, 2 * i + 6, 2 * i + 5)
        for i, n in enumerate(_ODD)
    }
    return odd | even


def _net() -> Net:
    """Two fans of five kites, which meet at one short edge."""
    solid = _solid()
    odd, even = list(solid)[:5], list(solid)[5:]
    hinges = [*pairwise(odd), (odd[-1], even[2]), *pairwise(even[2::-1]), *pairwise(even[2:])]
    return unfold(solid, hinges, tab=5)


def _printed(net: Net, theme: Theme) -> Print:
    tints = WHITE, theme.tint(theme.blue, 0.14)
    faces = [polygon(face.outline, tints[int(name) % 2]) for name, face in net.faces.items()]
    return net.printed(faces, theme, (_number(name, face, theme) for name, face in net.faces.items()))


def _number(name: str, face: Panel, theme: Theme) -> Mark:
    """Its head is toward the kite's sharp point."""
    point, foot = face.outline[0], face.outline[2]
    shapes: list[Shape] = [label((0, 0), name, Font("serif", 34), theme.ink)]
    if name in "69":
        shapes.append(line((-2.6, 5.3), (2.6, 5.3), theme.bold))
    centre = between(point, foot, 0.62)
    turn = degrees(atan2(point[0] - foot[0], foot[1] - point[1]))
    return Mark(centre, Group(tuple(shapes), placing(*centre, turn=turn)))


def _steps(net: Net, art: Print, theme: Theme) -> list[Instruction]:
    def seen(eye: XYZ, scale: float, share: float = 1) -> Drawing:
        # Half folded, some faces are seen so aslant that their numbers could not be read.
        shown = art if share == 1 else art._replace(marks=())
        return folded(net, shown, Camera.looking_from(eye, (0, 1, 0), scale), theme, share=share)

    return [
        Instruction(
            _(
                "Cut round the solid outline. Score each broken line with an empty ballpoint, and fold it "
                "away from you."
            ),
            seen((0, 0, 1), 0.6, share=0.45),
        ),
        Instruction(
            _(
                "Glue the tabs one by one, each inside the face that it meets. Close face {number} last."
            ).format(number=net.lid),
            seen((0.1, -0.15, 1), 0.85, share=0.88),
        ),
        Instruction(
            _("Roll it and read the top face. The 6 and the 9 are underlined."),
            seen((0.1, -0.15, 1), 0.95),
        ),
    ]
