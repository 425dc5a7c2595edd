"""Hako's faces as drawings, for figures and sheets alike."""

from printkit.drawing.geometry import Box, polar
from printkit.drawing.layout import grid
from printkit.drawing.lettering import label
from printkit.drawing.paths import lines, polygon, rect
from printkit.drawing.shapes import Colour, Drawing, Shape
from printkit.drawing.theme import LABEL, WHITE, Theme
from printkit.games.hako.faces import FACES, SIDES, spell_face


def paint(theme: Theme) -> Colour:
    return theme.hue(theme.blue, "#5a5a5a")


def triangles(box: Box, face: int, theme: Theme) -> list[Shape]:
    """A face's paint, and the cross that parts its triangles."""
    corners = box.corners
    painted = [
        polygon([corners[index], corners[(index + 1) % 4], box.centre], paint(theme))
        for index, side in enumerate(SIDES)
        if face & side.bit
    ]
    return [*painted, lines([corners[::2], corners[1::2]], theme.hairline.wide(0.15))]


def face_shapes(box: Box, face: int, theme: Theme) -> list[Shape]:
    return [rect(box, WHITE), *triangles(box, face, theme), rect(box, None, theme.line)]


def six_faces(side: float, columns: int, theme: Theme) -> Drawing:
    """The faces by name. With two rows, each stands above the one opposite it on the die."""
    names = ["day", "dusk", "side by side", "night", "dawn", "opposite"] if columns == 3 else list(FACES)
    width = max(side, *map(LABEL.width, names)) + 1

    def named(name: str) -> Drawing:
        shapes = face_shapes(Box((width - side) / 2, 0.2, side, side), FACES[name], theme)
        return Drawing(width, side + 5.5, (*shapes, label((width / 2, side + 3.4), name, LABEL, theme.ink)))

    return grid([named(name) for name in names], columns, side / 5, 2.5)


def compass(face: int, side: float, theme: Theme) -> Drawing:
    """A face with its sides lettered, above the way that a log writes it."""
    width = side + 10
    box = Box(5, 5, side, side)
    letters = [
        label(polar(box.centre, side / 2 + 2.6, 90 * index), each.letter, LABEL, theme.soft)
        for index, each in enumerate(SIDES)
    ]
    word = label((width / 2, width + 2.5), f"m13={spell_face(face)}", LABEL, theme.ink)
    return Drawing(width, width + 5, (*face_shapes(box, face, theme), *letters, word))
