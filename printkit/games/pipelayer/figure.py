"""A Pipelayer position as a drawing."""

from printkit.art.look import Look
from printkit.art.pencil.grids import Grid
from printkit.base.language import N_, _
from printkit.drawing.layout import column
from printkit.drawing.paths import line
from printkit.drawing.shapes import Drawing, Stroke
from printkit.drawing.theme import LABEL
from printkit.games.pipelayer.art import REACH, dots, key, pipes, plumbing
from printkit.games.pipelayer.plates import PLATES as PLATES
from printkit.games.pipelayer.rules import Pipelayer, State, middle_of

_GOALS = N_("{name}, top to bottom"), N_("{name}, left to right")


def figure(rules: Pipelayer, state: State, look: Look) -> Drawing:
    theme = look.theme
    grid = Grid(rules.span, rules.span, max(2.8, min(4.8, 56 / rules.span)))
    shapes = [*plumbing(grid, theme), *grid.marks(grid.points, "tap")]
    pipe = look.step and rules.pipes[look.before.mover].get(middle_of(look.step))
    ends = [grid.at(point) for point in (look.step if look.is_fault else pipe) or () if grid.has(point)]
    if len(ends) == 2:
        shapes.append(line(ends[0], ends[1], Stroke(look.glow, grid.pitch * 0.7)))
    shapes += pipes(
        [[tuple(map(grid.at, each)) for each in rules.laid(state, seat)] for seat in (0, 1)], theme
    )
    shapes += dots(grid, theme)
    shapes += [look.ring(end, grid.pitch * 0.5) for end in ends if look.is_fault]
    keys = column(
        (key(seat, _(_GOALS[seat]).format(name=look.names[seat]), LABEL.sized(9), theme) for seat in (0, 1)),
        0,
        align=0,
    )
    return column([grid.labelled(shapes, theme, gap=grid.pitch * REACH), keys], 0.5)
