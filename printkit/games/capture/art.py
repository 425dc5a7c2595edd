"""Capture as a meadow: the dots are fence posts, and each box holds a sheep to be fenced in."""

from functools import cache

from printkit.art.pencil.grids import Grid
from printkit.art.sketch import trace
from printkit.base.units import Extent, Size
from printkit.drawing.geometry import XY, Box, Matrix, polar
from printkit.drawing.paths import rect
from printkit.drawing.shapes import Dots, Drawing, Group, Path, Segment, Shape, Stroke, Symbol
from printkit.drawing.theme import WHITE, Theme, mix

LABELS = 15
"""The room that a board's labels take, on both sides together."""
_MOST_PITCH = 29
_LEAST_FOR_SHEEP = 7
_VERGE = 0.28
"""The grass beyond the outermost posts, as a share of the pitch."""
_CURLS = 10
_LEGS = "M -1.3 1.4 L -1.3 2.9 M -0.6 1.6 L -0.6 2.9 M 0.6 1.6 L 0.6 2.9 M 1.3 1.4 L 1.3 2.9"
_HEAD = (
    "M 2.2 -1.5 C 2.8 -2 3.5 -1.4 3.8 -0.4 C 4 0.3 3.3 0.6 2.8 0.2 C 2.4 -0.1 2.2 -0.5 2.15 -0.9 "
    "C 1.8 -0.5 1.4 -0.5 1.3 -0.6 C 1.4 -1.1 1.8 -1.5 2.2 -1.5 Z"
)
_GRAZING = (
    "M 2.4 0 C 3.1 -0.2 3.6 0.6 3.5 1.7 C 3.45 2.4 2.7 2.4 2.4 1.8 C 2.2 1.4 2.1 1 2.15 0.6 "
    "C 1.8 0.8 1.4 0.7 1.3 0.5 C 1.6 0.1 2 -0.1 2.4 0 Z"
)


def dot_grid(size: Size, pitch: float) -> Grid:
    return Grid(size.rows + 1, size.columns + 1, pitch)


def posts(grid: Grid, theme: Theme) -> Shape:
    return Dots(tuple(map(grid.at, grid.points)), min(2.4, 0.6 + grid.pitch * 0.095), theme.ink)


def verge(grid: Grid) -> float:
    return min(grid.pitch * _VERGE, 3.5)


def grass(grid: Grid, theme: Theme) -> Shape:
    return rect(grid.box.inset(-verge(grid)), theme.tint(theme.green, 0.07), radius=verge(grid))


def flock(grid: Grid, theme: Theme) -> list[Shape]:
    """Pale enough for a pencilled initial to stand out on each fleece, and clear of every fence."""
    if grid.pitch < _LEAST_FOR_SHEEP:
        return []
    boxes = [point for point in grid.points if grid.has(point.moved(1, 1))]
    return [
        sheep((column * column + 3 * row + column * row) % 4, theme).at(
            *grid.at((column + 0.5, row + 0.5)), scale=grid.pitch / 10.5
        )
        for column, row in boxes
    ]


def board(size: Size, room: Extent, theme: Theme) -> Drawing:
    """The meadow with its coordinates, as large as fits."""
    pitch = min((room.width - LABELS) / size.columns, (room.height - LABELS) / size.rows, _MOST_PITCH)
    grid = dot_grid(size, int(pitch * 2) / 2)
    shapes = [grass(grid, theme), *flock(grid, theme), posts(grid, theme), *grid.marks(grid.points)]
    return grid.labelled(shapes, theme, gap=verge(grid), is_quiet=True)


@cache
def sheep(pose: int, theme: Theme, *, is_pale: bool = True) -> Symbol:
    """Eight millimetres long, around the origin. It faces either way, and looks up or grazes."""
    faces_left, is_grazing = divmod(pose, 2)
    shade = theme.hue(mix(WHITE, theme.green, 0.42), theme.faint) if is_pale else theme.ink
    parts = (
        Path(trace(_LEGS), None, Stroke(shade, 0.3)),
        Path(_fleece(), WHITE, Stroke(shade, 0.17)),
        Path(trace(_GRAZING if is_grazing else _HEAD), shade),
    )
    return Symbol((Group(parts, Matrix(a=-1 if faces_left else 1)),), Box(-4.2, -3, 8.4, 6.2))


def _fleece() -> tuple[Segment, ...]:
    def oval(radius: float, turn: float) -> XY:
        x, y = polar((0, 0), radius, 360 * turn / _CURLS)
        return x, y * 0.72

    curls = (
        ("C", *oval(3.1, curl + 0.08), *oval(3.1, curl + 0.92), *oval(2.35, curl + 1))
        for curl in range(_CURLS)
    )
    return (("M", *oval(2.35, 0)), *curls, ("Z",))
