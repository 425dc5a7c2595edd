"""A Pipelayer position as a drawing."""

from collections.abc import Sequence

from printkit.art.look import Look
from printkit.art.pencil.grids import Grid
from printkit.drawing.geometry import XY
from printkit.drawing.layout import column
from printkit.drawing.paths import line, lines
from printkit.drawing.shapes import Drawing, Shape, Stroke, framed
from printkit.drawing.theme import SMALL, WHITE, Theme
from printkit.games.pipelayer.art import REACH, dots, key, plumbing
from printkit.games.pipelayer.rules import GOALS, Pipelayer, State, middle_of
from printkit.model.pieces.points import read_points


def figure(rules: Pipelayer, state: State, look: Look) -> Drawing:
    theme = look.theme
    grid = Grid(rules.span, rules.span, max(2.8, min(4.8, 56 / rules.span)))
    shapes = [*plumbing(grid, theme), *grid.marks(grid.points, "tap")]
    pipe = look.step and rules.pipes[look.before.mover].get(middle_of(look.step))
    ends = [grid.at(point) for point in (look.step if look.is_fault else pipe) or () if grid.has(point)]
    if len(ends) == 2:
        shapes.append(line(ends[0], ends[1], Stroke(look.glow, grid.pitch * 0.7)))
    shapes += _pipes(
        [[tuple(map(grid.at, each)) for each in rules.laid(state, seat)] for seat in (0, 1)], theme
    )
    shapes += dots(grid, theme)
    shapes += [look.ring(end, grid.pitch * 0.5) for end in ends if look.is_fault]
    keys = column(
        (key(seat, f"{look.names[seat]}, {GOALS[seat]}", SMALL, theme) for seat in (0, 1)), 0, align=0
    )
    return column([grid.labelled(shapes, theme, gap=grid.pitch * REACH), keys], 0.5)


def _pipes(laid: Sequence[Sequence[Sequence[XY]]], theme: Theme) -> list[Shape]:
    """Cold pipes are solid, and hot ones hollow, as their dots are."""
    cold, hot = laid
    return [
        lines(cold, Stroke(theme.blue, 0.9)),
        lines(hot, Stroke(theme.red, 1.1)),
        lines(hot, Stroke(WHITE, 0.4)),
    ]


def _cold_wins(theme: Theme) -> Drawing:
    """The summary's picture, which needs no letters or numbers."""
    grid = Grid(7, 7, 4)
    paths = ("d7 d5 d3 f3 f1",), ("a6 c6", "a2 c2 e2")
    laid = [[[grid.at(dot) for dot in read_points(path)] for path in own] for own in paths]
    shapes = [*plumbing(grid, theme), *_pipes(laid, theme), *dots(grid, theme)]
    return framed(grid.box.inset(-REACH * grid.pitch), shapes)


PLATES = {"cold-wins": _cold_wins}
