"""A Pipelayer position as a drawing."""

from collections.abc import Iterator

from printkit.art.grids import Grid
from printkit.art.look import Look
from printkit.drawing.geometry import XY, Box
from printkit.drawing.layout import column, row
from printkit.drawing.lettering import caption
from printkit.drawing.paths import circle, line, lines, rect
from printkit.drawing.shapes import Drawing, Shape, Stroke
from printkit.drawing.theme import SMALL, WHITE, Theme
from printkit.games.pipelayer.rules import GOALS, Pipelayer, State, middle_of


def dot(seat: int, centre: XY, radius: float, theme: Theme) -> Shape:
    """Solid discs for P1 and open squares for P2, so that colour is never needed."""
    if seat == 0:
        return circle(centre, radius, theme.blue)
    return rect(Box.centred(centre, radius * 1.7, radius * 1.7), WHITE, Stroke(theme.red, radius * 0.38))


def key(seat: int, words: str, theme: Theme) -> Drawing:
    return row([Drawing(3, 3, (dot(seat, (1.5, 1.5), 1.2, theme),)), caption(words, SMALL, theme.soft)], 1)


def goals(grid: Grid, theme: Theme) -> Iterator[Shape]:
    """A band along each edge, behind the dots that must be reached."""
    box, half = grid.box, min(grid.pitch * 0.36, 3)
    long = box.width - 2 * grid.pitch + 2 * half
    for y in (box.y, box.bottom):
        yield rect(Box.centred((box.centre[0], y), long, 2 * half), theme.tint(theme.blue, 0.2), radius=half)
    for x in (box.x, box.right):
        yield rect(Box.centred((x, box.centre[1]), 2 * half, long), theme.tint(theme.red, 0.16))


def dots(rules: Pipelayer, grid: Grid, theme: Theme) -> list[Shape]:
    radius = min(1.5, 0.35 + grid.pitch * 0.11)
    return [dot(seat, grid.at(point), radius, theme) for seat in (0, 1) for point in rules.dots[seat]]


def figure(rules: Pipelayer, state: State, look: Look) -> Drawing:
    theme = look.theme
    grid = Grid(rules.span, rules.span, max(3, min(6, 52 / rules.span)))
    shapes = list(goals(grid, theme))
    pipe = look.step and rules.pipes[look.before.mover].get(middle_of(look.step))
    ends = [grid.at(point) for point in (look.step if look.is_fault else pipe) or () if grid.has(point)]
    if len(ends) == 2:
        shapes.append(line(ends[0], ends[1], Stroke(look.glow, grid.pitch * 0.7)))
    first, second = ([tuple(map(grid.at, each)) for each in rules.laid(state, seat)] for seat in (0, 1))
    shapes += [
        lines(first, Stroke(theme.blue, 0.9)),
        lines(second, Stroke(theme.red, 1.1)),
        lines(second, Stroke(WHITE, 0.4)),
    ]
    shapes += dots(rules, grid, theme)
    shapes += [look.ring(end, grid.pitch * 0.5) for end in ends if look.is_fault]
    keys = column((key(seat, f"{look.names[seat]}, {GOALS[seat]}", theme) for seat in (0, 1)), 0, align=0)
    return column([grid.labelled(shapes, theme, gap=grid.pitch * 0.5), keys], 0.5)
