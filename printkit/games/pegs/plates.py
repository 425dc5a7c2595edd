"""The pictures that teach Peg Solitaire."""

from printkit.art.parts import Captioned, forbidden
from printkit.base.language import _
from printkit.drawing.geometry import Box
from printkit.drawing.layout import column
from printkit.drawing.paths import arrow, circle, line, rect
from printkit.drawing.shapes import Drawing, Group, Shape, Stroke, framed
from printkit.drawing.theme import WHITE, Theme
from printkit.games.pegs.boards import Board
from printkit.games.pegs.woodwork import Plan, counter, hops, marbles, peg, wood_colour
from printkit.model.pieces.points import Point, read_points


def parts(board: Board, theme: Theme) -> list[Captioned]:
    plan = Plan(board, 14)
    ground = plan.ground(theme, 4, [board.usual_empty])
    hole, star = (
        _cropped(Box.centred(plan.at(each), 15, 15), ground) for each in (Point(2, 3), board.usual_empty)
    )
    return [
        (counter(13, theme), _("a peg")),
        (hole, _("a hole and its lines")),
        (star, _("the hole with the star")),
    ]


def jump(theme: Theme) -> Captioned:
    return before_and_after(theme), _("The peg that is jumped over leaves the board.")


def diagonal(board: Board, theme: Theme) -> Captioned:
    """Which only the triangle allows."""
    plan = Plan(board, 7)
    start, over, end = read_points("b5 b4 b3" if board.is_triangle else "c5 d4 e3")
    window = Box.around(map(plan.at, (start, end))).inset(-4)
    hop = hops([plan.at(start), plan.at(end)], plan.pitch, Stroke(theme.red, 0.6))
    picture = _cropped(window, [*plan.ground(theme, 1.6), *marbles(plan, [start, over], theme), *hop])
    if board.is_triangle:
        return picture, _("Here the lines slant too, so a jump may slant.")
    sign = forbidden((picture.width + 3.5, 3), theme)
    return picture._replace(width=picture.width + 6).plus(sign), _(
        "No line runs diagonally, so no jump does."
    )


def set_up(board: Board, theme: Theme) -> Drawing:
    plan = Plan(board, 5)
    pegs = [hole for hole in board.holes if hole != board.usual_empty]
    return framed(plan.box, [*plan.ground(theme, 1.4, [board.usual_empty]), *marbles(plan, pegs, theme)])


def before_and_after(theme: Theme) -> Drawing:
    """Three holes, before a jump and after it."""
    pitch, glass = 11, peg(theme)
    spots = [(index * pitch, 0) for index in range(3)]
    box = Box(-6, -5.5, 2 * pitch + 12, 11)
    wood = [
        rect(box, wood_colour(theme), theme.line.wide(0.25), radius=5.5),
        line(spots[0], spots[2], theme.hairline),
        *(circle(spot, 2.4, WHITE, theme.line.wide(0.2)) for spot in spots),
    ]
    two = [glass.at(*spot, scale=3.9) for spot in spots[:2]]
    before = framed(box, [*wood, *two, *hops(spots[::2], pitch, Stroke(theme.red, 0.7))])
    after = framed(box, [*wood, glass.at(*spots[2], scale=3.9)])
    sign = Drawing(4, 3.5, (arrow((2, 0), (2, 3.5), Stroke(theme.soft, 0.4)),))
    return column([before, sign, after], 0.5)


def _cropped(window: Box, shapes: list[Shape]) -> Drawing:
    return framed(window, [Group(tuple(shapes), clip=rect(window, radius=2).segments)])
