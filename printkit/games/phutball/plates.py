"""The pictures that teach Phutball."""

from itertools import pairwise

from printkit.art.parts import Captioned, forbidden
from printkit.art.pencil.grids import Grid
from printkit.base.language import _
from printkit.drawing.geometry import Box
from printkit.drawing.paths import arrow, polygon, rect
from printkit.drawing.shapes import Drawing, Group, Stroke, framed
from printkit.drawing.theme import WHITE, Theme
from printkit.games.phutball.pitch import KINDS_OF_MAN, ball, man, pitch
from printkit.model.pieces.points import read_points

_GRID = Grid(7, 13, 6)
_PIECE = _GRID.pitch * 0.008
"""The scale of a man or the ball."""


def parts(theme: Theme) -> list[Captioned]:
    pen = theme.line.wide(0.25)
    tent = (
        polygon([(10.5, 1), (14.5, 12.5), (12, 14)], theme.tint(theme.gold, 0.45), pen),
        polygon([(2, 1), (10.5, 1), (12, 14), (0.5, 14)], WHITE, pen),
        ball(theme).at(6.25, 8, scale=0.08),
    )
    heads = (
        man(kind, theme).at(x, y, scale=0.075) for kind, (x, y) in enumerate([(8, 4), (4, 11), (12, 11)])
    )
    return [
        (Drawing(15, 15, tent), _("the ball, folded")),
        (Drawing(16, 15, tuple(heads)), _("men, who all play alike")),
        (_close_up(Box(-3, -9, 18, 18), "", "", theme), _("a goal row and its net")),
    ]


def lessons(theme: Theme) -> list[Captioned]:
    twice = _close_up(Box(-3, 14.5, 30, 19), "a2 a4 d4", "a3 b4 c4 e2", theme)
    goal = _close_up(Box(3, -9, 30, 25), "c5 e7", "d6 b6", theme)
    return [
        (twice, _("The ball jumps one man, and then a row of two. All three come off.")),
        (goal, _("Player 1 makes this jump onto the top goal row, and wins.")),
    ]


def edge_lesson(theme: Theme) -> Captioned:
    picture = _close_up(Box(-9, 10, 27, 19), "b4", "a4", theme)
    way = arrow((15, 8), (3, 8), Stroke(theme.red, 0.6), bend=-0.3, gap=0.6, head=2.2)
    return picture.plus(way, forbidden((3, 12), theme)), _("The ball may not jump off the side.")


def _close_up(window: Box, jumps: str, men: str, theme: Theme) -> Drawing:
    """Part of a small pitch, with the ball about to visit those points."""
    path = [_GRID.at(point) for point in read_points(jumps)]
    shapes = [rect(window, WHITE), *pitch(_GRID, (), theme)]
    for number, point in enumerate(read_points(men)):
        shapes.append(man(number % KINDS_OF_MAN, theme).at(*_GRID.at(point), scale=_PIECE))
    shapes += [ball(theme).at(*start, scale=_PIECE) for start in path[:1]]
    shapes += [arrow(*jump, Stroke(theme.red, 0.6), bend=0.3, gap=0.6, head=2.2) for jump in pairwise(path)]
    return framed(window, [Group(tuple(shapes), clip=rect(window, radius=1.5).segments)])


def set_up(theme: Theme) -> Captioned:
    grid = Grid(7, 7, 4)
    heap = (
        man(kind, theme).at(x, y, scale=0.045) for kind, (x, y) in enumerate([(31, 8), (33, 13), (30, 17)])
    )
    shapes = [*pitch(grid, (), theme), ball(theme).at(*grid.box.centre, scale=0.05), *heap]
    return framed(Box(-2, -6, 38, 36), shapes), _("The ball starts in the centre, with no men on the pitch.")
