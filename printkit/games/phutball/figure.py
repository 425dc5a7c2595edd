"""A Phutball position as a drawing."""

from collections.abc import Sequence
from itertools import pairwise

from printkit.art.look import Look
from printkit.art.pencil.grids import Grid
from printkit.drawing.paths import arrow, circle, cross
from printkit.drawing.shapes import Dots, Drawing, Piece
from printkit.drawing.theme import WHITE
from printkit.games.phutball.notation import LETTERS, name
from printkit.games.phutball.pitch import ball, pitch
from printkit.games.phutball.rules import Phutball, State
from printkit.model.pieces.points import Point


def figure(rules: Phutball, state: State, look: Look) -> Drawing:
    theme = look.theme
    grid = Grid(*rules.size, max(3.1, min(6, 76 / rules.size.rows)), LETTERS)
    radius, rows = grid.pitch * 0.42, rules.size.rows
    shapes = pitch(grid, look.names, theme)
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
    shapes.append(ball(theme).at(*grid.at(state.ball), scale=radius / 46))
    shapes += [
        arrow(a, b, look.stroke.wide(0.5), bend=0.22, gap=radius * 0.7, head=1.9)
        for a, b in pairwise(path)
        if a != b
    ]
    shapes += [look.ring(path[-1], radius * 1.5)] if path and look.is_fault else []
    reachable = (Point(column, row) for row in range(-1, rows + 1) for column in range(grid.columns))
    shapes += [Piece(f"tap:{name(point)}", grid.cell(point)) for point in reachable]
    return grid.labelled(shapes, theme, gap=(grid.pitch * 0.55, grid.pitch * 1.45))
