"""Pictures of finished dice."""

from functools import cache

from printkit.drawing.geometry import XY, Matrix, between, fitting
from printkit.drawing.paths import circle, lines, polygon, smooth
from printkit.drawing.shapes import Drawing, Group, Shape, Stroke
from printkit.drawing.theme import WHITE, Theme, mix
from printkit.games.hako.die import DIE
from printkit.games.hako.face_art import face_name, paint
from printkit.paper.folding.facets import edges, picture
from printkit.paper.folding.fold_signs import call_out, fold_arrow
from printkit.paper.folding.solids import XYZ, Camera, dot, times, total

_DAY = DIE["A"].normal


def die(camera: Camera, theme: Theme, centre: XYZ = (0, 0, 0)) -> list[Shape]:
    """A die whose edge is 1."""
    shapes: list[Shape] = []
    for face in DIE.values():
        if dot(face.normal, camera.eye) <= 0:
            continue
        corners = [camera(total(centre, corner)) for corner in face.corners(1)]
        middle = between(corners[0], corners[2])
        shade = 0.11 * camera.dimness(face.normal)
        for side, near in zip(edges(corners), face.neighbours, strict=True):
            colour = paint(theme) if face.is_painted(near) else WHITE
            shapes.append(polygon([*side, middle], mix(colour, theme.ink, shade), theme.line.wide(0.12)))
        shapes.append(polygon(corners, None, theme.line.wide(0.35)))
        if face.has_hole:
            shapes.append(circle(middle, 0.6, WHITE if face.pattern else theme.ink))
    return shapes


@cache
def finished_dice(theme: Theme) -> Drawing:
    """Two dice, which between them show all six faces."""
    views = ((0.85, 1, 0.62), (0, 1, 0), (0, 0)), ((-1, -0.85, -0.66), (0, -1, 0), (33, 5))
    dice = [
        Group(tuple(die(Camera.looking_from(eye, up, 21), theme)), Matrix(e=x, f=y))
        for eye, up, (x, y) in views
    ]
    return picture([], theme, dice)


def piercing(theme: Theme) -> Drawing:
    camera = Camera.looking_from((0.9, 0.55, 0.8), (0, 1, 0), 21)
    eye, point, behind, beyond = (camera(times(_DAY, reach)) for reach in (1.75, 0.5, -0.5, -1.75))
    notes = [
        *fold_arrow(behind, beyond, theme, 0),
        *die(camera, theme),
        *needle(eye, point, theme),
        *call_out(face_name("day"), (point[0] - 14, point[1] - 13), (point[0] - 3, point[1] - 4), theme),
    ]
    return picture([], theme, notes)


def needle(eye: XY, point: XY, theme: Theme) -> list[Shape]:
    along = fitting((0, 0), (20, 0), eye, point)
    body = [(0, 0), (0.5, -0.6), (5, -0.55), (16, -0.3), (20, 0), (16, 0.3), (5, 0.55), (0.5, 0.6)]
    return [
        polygon([along(corner) for corner in body], theme.faint, theme.line.wide(0.2)),
        lines([(along((1.2, 0)), along((3.6, 0)))], theme.line.wide(0.4)),
    ]


@cache
def sonozai(theme: Theme) -> Drawing:
    """Four dice on their cord: a knot behind the last, and the needle still on, beyond the first."""
    cord = Stroke(theme.hue(theme.red), 0.7)
    camera = Camera.looking_from((1, 0.5, 0.55), (0, 1, 0), 11.5)

    def on_cord(reach: float, sag: float = 0) -> XY:
        x, y = camera(times(_DAY, reach))
        return x, y + sag

    knot = on_cord(-1.25)
    shapes: list[Shape] = [
        smooth([on_cord(0), knot, on_cord(-1.7), on_cord(-1.65, 8)], cord),
        circle(knot, 1.3, cord.colour, Stroke(WHITE, 0.2)),
    ]
    for index, reach in enumerate((0, 1.04, 2.08, 3.6)):
        spun = camera.turned(_DAY, 90 * index)
        shapes += [
            *die(spun, theme, times(_DAY, reach)),
            lines([(on_cord(reach + 0.5), on_cord(reach + 1.1))], cord),
        ]
    (x, y) = on_cord(4.7)
    shapes += [
        smooth([(x, y), on_cord(5.1), on_cord(5, 8), (x + 9, y + 9)], cord),
        *needle((x + 7.5, y + 9), (x + 24, y + 8), theme),
    ]
    return picture([], theme, shapes)
