"""Hako's faces as drawings, for figures and sheets alike."""

from printkit.base.language import pgettext
from printkit.drawing.geometry import XY, Box, polar
from printkit.drawing.layout import column, grid
from printkit.drawing.lettering import label, paragraph
from printkit.drawing.paths import lines, polygon, rect
from printkit.drawing.shapes import Colour, Drawing, Shape, Stroke
from printkit.drawing.theme import LABEL, WHITE, Theme
from printkit.games.hako.faces import FACES, SIDES, spell_face
from printkit.games.hako.texture import ground, stipple
from printkit.paper.folding.facets import edges
from printkit.paper.folding.fold_signs import cased

FIGURE_TYPE = LABEL.sized(9)
"""It stays legible when the book reduces a figure."""


def paint(theme: Theme) -> Colour:
    """Midway between paper and ink, so that both black and white lines show on it."""
    return theme.hue("#4484c4", "#858585")


def face_name(name: str) -> str:
    """As it is printed."""
    names = {
        "day": pgettext("face of a die", "day"),
        "dusk": pgettext("face of a die", "dusk"),
        "side by side": pgettext("face of a die", "side by side"),
        "opposite": pgettext("face of a die", "opposite"),
        "dawn": pgettext("face of a die", "dawn"),
        "night": pgettext("face of a die", "night"),
    }
    return names[name]


def quarters(box: Box) -> list[tuple[XY, XY, XY]]:
    """A face's triangles, clockwise from the north, each with its long side first."""
    return [(*side, box.centre) for side in edges(box.corners)]


def triangles(box: Box, face: int, theme: Theme, *, texture: bool = False) -> list[Shape]:
    """A face's paint, and the cross that parts its triangles."""
    painted = [triangle for triangle, side in zip(quarters(box), SIDES, strict=True) if face & side.bit]
    return [
        *(polygon(triangle, ground(theme) if texture else paint(theme)) for triangle in painted),
        *(stipple(triangle) for triangle in painted if texture),
        lines([box.corners[::2], box.corners[1::2]], theme.hairline.wide(0.15)),
    ]


def face_shapes(box: Box, face: int, theme: Theme, *, texture: bool = False) -> list[Shape]:
    return [rect(box, WHITE), *triangles(box, face, theme, texture=texture), rect(box, None, theme.line)]


def surround_mark(cell: Box, theme: Theme) -> list[Shape]:
    """The four triangles that touch a die make a diamond round it."""
    diamond = [polar(cell.centre, cell.width, 90 * quarter) for quarter in range(4)]
    return cased([polygon(diamond, None, Stroke(theme.red, 0.4))])


def six_faces(side: float, columns: int, theme: Theme) -> Drawing:
    """The faces by name. With two rows, each stands above the one opposite it on the die."""
    names = ["day", "dusk", "side by side", "night", "dawn", "opposite"] if columns == 3 else list(FACES)
    words = [word for name in names for word in face_name(name).split(" ")]
    width = max(side + 3, *map(FIGURE_TYPE.width, words))

    def named(name: str) -> Drawing:
        shapes = face_shapes(Box((width - side) / 2, 0.2, side, side), FACES[name], theme)
        legend = paragraph(face_name(name), FIGURE_TYPE, theme.ink, width, "centre")
        return column([Drawing(width, side + 1.2, tuple(shapes)), legend], 0)

    return grid([named(name) for name in names], columns, 1, 2.5)


def compass(face: int, side: float, theme: Theme) -> Drawing:
    """A face with its sides lettered, above the way that a log writes it."""
    width = side + 10
    box = Box(5, 5, side, side)
    letters = [
        label(polar(box.centre, side / 2 + 2.6, 90 * index), each.letter, FIGURE_TYPE, theme.soft)
        for index, each in enumerate(SIDES)
    ]
    word = label((width / 2, width + 2.5), f"m13={spell_face(face)}", FIGURE_TYPE, theme.ink)
    return Drawing(width, width + 5, (*face_shapes(box, face, theme), *letters, word))
