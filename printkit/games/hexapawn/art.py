"""Hexapawn as a courtyard between two castles, and its pawns."""

from functools import cache

from printkit.art.decktendo.standees import standee
from printkit.art.pencil.grids import Grid
from printkit.art.sketch import sketch
from printkit.base.language import N_, _
from printkit.base.units import Extent, Size
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box, placing
from printkit.drawing.lettering import label
from printkit.drawing.paths import lines, outline, polygon, rect
from printkit.drawing.shapes import Colour, Drawing, Group, Shape, Stroke, Symbol, framed
from printkit.drawing.theme import WHITE, Theme

# Translators: The player with the white pawns.
_SIDES = N_("White"), N_("Black")
_MOST_PITCH = 48
_WALL, _TOWER, _LABELS = 0.24, 0.22, 8
"""A castle's depth and how far it stands out at each side, in pitches; and the labels' room in all."""
_ABOVE, _BELOW = 2.1 * _WALL, 0.78 * _WALL
"""The far castle stands behind the court, flags and all. The near one's battlements rise in front of it."""

_PAWN_BODY = (
    "M -3 4.2 L 3 4.2 L 3 3.4 C 3 2.8 2.4 2.5 2 2.2 C 1.3 1.5 1 0.4 0.9 -0.6 L 1.7 -0.6 C 1.9 -1.3 1.3 "
    "-1.5 0.8 -1.6 C 2.4 -2.6 1.7 -4.6 0 -4.6 C -1.7 -4.6 -2.4 -2.6 -0.8 -1.6 C -1.3 -1.5 -1.9 -1.3 -1.7 "
    "-0.6 L -0.9 -0.6 C -1 0.4 -1.3 1.5 -2 2.2 C -2.4 2.5 -3 2.8 -3 3.4 Z"
)
# In tenths of the wall's height, standing on the origin.
_TOWER_ART = """
    ink line M 0 -14 L 0 -20.8
    flag M 0 -20.6 Q 2 -21 3.2 -19.8 Q 4.4 -18.8 6 -19 Q 4.4 -17.4 3 -17.6 Q 1.4 -17.9 0 -17.2 Z
    stone M -4.2 0 L -3.8 -10.5 -5 -11.8 -5 -15.4 -3 -15.4 -3 -13.9 -1 -13.9 -1 -15.4 1 -15.4 1 -13.9 3 -13.9
    L 3 -15.4 5 -15.4 5 -11.8 3.8 -10.5 4.2 0 Z
    ink line M -3.8 -10.5 L 3.8 -10.5
    ink M -0.8 -4.6 L -0.8 -7.4 Q 0 -9 0.8 -7.4 L 0.8 -4.6 Z
"""


@cache
def pawn(seat: int, theme: Theme) -> Symbol:
    """About ten millimetres tall, around the origin."""
    return Symbol(
        (outline(_PAWN_BODY, theme.ink if seat else WHITE, theme.line.wide(0.36)),), Box(-5, -5, 10, 10)
    )


def _figurine(seat: int, theme: Theme) -> Shape:
    """A pawn with a finer outline, and the turner's rings, to be drawn large."""
    rings = [((-2.9, 3.2), (2.9, 3.2)), ((-0.9, -0.6), (0.9, -0.6)), ((-0.8, -1.6), (0.8, -1.6))]
    body = outline(_PAWN_BODY, theme.ink if seat else WHITE, theme.line.wide(0.18))
    return Group((body, lines(rings, Stroke(WHITE if seat else theme.ink, 0.14))))


def pawn_standees(count: int, width: float, theme: Theme) -> list[Drawing]:
    """That many for each side."""
    sides = (
        standee(
            f"pawn:{name}",
            framed(Box(-3.6, -5, 7.2, 9.6), [_figurine(seat, theme)]),
            Extent(width, width * 1.25),
            theme,
            theme.players[seat],
        )
        for seat, name in enumerate(("white", "black"))
    )
    return [each for each in sides for _copy in range(count)]


def squares(cells: Grid, theme: Theme) -> list[Shape]:
    dark = [
        rect(cells.cell(point), theme.hue("#efe6d2", "#ececec"))
        for point in cells.points
        if not sum(point) % 2
    ]
    return [
        *dark,
        cells.ruled(cells.outer, theme.hairline),
        rect(cells.outer, None, theme.line.wide(0.15 + cells.pitch / 120)),
    ]


def board(size: Size, room: Extent, theme: Theme) -> Drawing:
    """With its coordinates, as large as fits. A pale pawn shows where each one starts."""
    pitch = min(
        _MOST_PITCH,
        (room.width - _LABELS) / (size.columns + 2 * _TOWER),
        (room.height - _LABELS) / (size.rows + _ABOVE + _BELOW),
    )
    cells = Grid(*size, int(pitch))
    court = cells.outer
    shapes = [*squares(cells, theme), *cells.marks(cells.points)]
    for seat, row in enumerate((0, size.rows - 1)):
        ghost = outline(_PAWN_BODY, theme.faint if seat else WHITE, Stroke(theme.faint, 0.25))
        shapes += [
            Group((ghost,), placing(*cells.at((column, row)), scale=cells.pitch * 0.04))
            for column in range(size.columns)
        ]
        castle = _castle(seat, court.width, cells.pitch * _WALL, theme)
        foot = court.y if seat else court.bottom + cells.pitch * _BELOW
        shapes.append(Group(castle, placing(court.centre[0], foot)))
    across, above, below = (cells.pitch * (0.5 + each) for each in (_TOWER, _ABOVE, _BELOW))
    labelled = cells.labelled(shapes, theme, gap=(across, below), is_quiet=True)
    return framed(Box(0, below - above, labelled.width, labelled.height + above - below), labelled.shapes)


def _castle(seat: int, width: float, height: float, theme: Theme) -> tuple[Shape, ...]:
    """A wall between two towers, standing on the origin."""
    stone: Colour = theme.hue("#c9ccd3", "#d2d2d2") if seat else WHITE
    pen, merlons = Stroke(theme.ink, height * 0.03), max(2, round(width / height / 0.9))
    step = width / (2 * merlons + 1)
    skyline = [
        (-width / 2 + step * (index + end), -height * (1 if index % 2 else 0.78))
        for index in range(2 * merlons + 1)
        for end in (0, 1)
    ]
    paints = {"stone": stone, "ink": theme.ink, "flag": theme.hue(theme.players[seat], stone)}
    tower = sketch(_TOWER_ART, paints, pen.wide(0.3))
    towers = width / 2 + height * 0.36
    font = Font("serif-bold", max(7, height * 1.45))
    clear = font.width(_(_SIDES[seat])) / 2 + height * 0.5
    joints = [
        ((x - height * 0.22, y), (x + height * 0.22, y))
        for index in range(merlons)
        for x, y in [(-width / 2 + step * (2 * index + 1.5), -height * (0.25 + 0.27 * (index % 2)))]
        if abs(x) > clear
    ]
    return (
        polygon([(-width / 2, 0), *skyline, (width / 2, 0)], stone, pen),
        lines(joints, pen._replace(colour=theme.soft)),
        label((0, -height * 0.39), _(_SIDES[seat]), font, theme.ink),
        *(Group(tower, placing(x, 0, scale=height / 10)) for x in (-towers, towers)),
    )
