"""A Phutball position as a drawing."""

from collections.abc import Sequence
from itertools import pairwise

from printkit.art.grids import Grid
from printkit.art.look import Look
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box
from printkit.drawing.lettering import label
from printkit.drawing.paths import arrow, circle, cross, rect
from printkit.drawing.shapes import Dots, Drawing, Piece, Shape, Stroke
from printkit.drawing.theme import WHITE, Theme
from printkit.games.phutball.notation import LETTERS, name
from printkit.games.phutball.rules import Phutball, State
from printkit.pieces.points import Point


def pitch_lines(grid: Grid, names: Sequence[str], theme: Theme) -> list[Shape]:
    """The pitch, with a band that covers each goal row and the row beyond."""
    box, step = grid.box, grid.pitch
    shapes: list[Shape] = []
    for seat, (edge, out) in enumerate([(box.y, -1), (box.bottom, 1)]):
        band = Box.centred((box.centre[0], edge + out * step / 2), box.width + step * 0.7, step * 1.7)
        words, colour = f"{names[seat]} scores here", theme.players[seat]
        font = Font("sans", max(6, min(10, step * 0.9))).fitted(words, band.width)
        shapes += [
            rect(band, theme.tint(colour), radius=step * 0.3),
            label((box.centre[0], edge + out * step * 0.9), words, font, colour),
        ]
    ruling = Stroke(theme.hue("#8b9088", "#909090"), 0.1 + step / 90)
    return [
        *shapes,
        grid.ruled(box, ruling),
        rect(box, None, theme.line.wide(ruling.width * 2)),
        Dots((box.centre,), step * 0.2, theme.ink),
    ]


def figure(rules: Phutball, state: State, look: Look) -> Drawing:
    theme = look.theme
    grid = Grid(*rules.size, max(3.1, min(6, 76 / rules.size.rows)), LETTERS)
    radius, rows = grid.pitch * 0.42, rules.size.rows
    shapes = pitch_lines(grid, look.names, theme)
    step: Sequence[Point] = look.step or ()
    path = [grid.at(point) for point in step if point.column < grid.columns and -1 <= point.row <= rows]
    shapes += [circle(path[-1], radius * 1.6, look.glow)] if path else []
    men = tuple(map(grid.at, sorted(state.men)))
    shapes += [Dots(men, 2 * radius, theme.ink), Dots(men, 2 * radius - 0.5, WHITE)]
    for man in sorted(look.before.men - state.men) if look.step else ():
        shapes += [
            circle(grid.at(man), radius * 0.8, WHITE, theme.hairline),
            cross(grid.at(man), radius * 0.6, theme.line),
        ]
    shapes.append(circle(grid.at(state.ball), radius, theme.ink))
    shapes += [
        arrow(a, b, look.stroke.wide(0.5), bend=0.22, gap=radius * 0.7, head=1.9)
        for a, b in pairwise(path)
        if a != b
    ]
    shapes += [look.ring(path[-1], radius * 1.5)] if path and look.is_fault else []
    reachable = (Point(column, row) for row in range(-1, rows + 1) for column in range(grid.columns))
    shapes += [Piece(f"tap:{name(point)}", grid.cell(point)) for point in reachable]
    return grid.labelled(shapes, theme, gap=(grid.pitch * 0.55, grid.pitch * 1.45))
