"""Plain maps of the island for puzzles, in which only the wyrms' cards matter."""

from itertools import groupby, pairwise

from printkit.art.decktendo.tokens import token
from printkit.art.pencil.grids import Grid
from printkit.drawing.fonts import Font
from printkit.drawing.lettering import label
from printkit.drawing.paths import arrow, circle, cross, lines, rect
from printkit.drawing.shapes import Drawing, Shape, Stroke, framed
from printkit.drawing.theme import WHITE, Theme
from printkit.games.steve.island import SPAN
from printkit.games.steve.position import State

_LARGE = Grid(SPAN, SPAN, 8.4)
_SMALL = Grid(SPAN, SPAN, 5)
_NUMBER = Font("sans-bold", 9)


def island_map(state: State, theme: Theme) -> Drawing:
    """Each wyrm bears the number of its card."""
    grid = _LARGE
    shapes = [*_ground(grid, state, state, theme), token("steve", grid.at(state.steve), 7.2, theme)]
    for wyrm in sorted(state.wyrms):
        shapes.append(token("wyrm", grid.at(wyrm), 7.2, theme))
    for wyrm in sorted(state.wyrms):
        x, y = grid.at(wyrm)
        corner = x + 2.7, y - 2.7
        shapes += [
            circle(corner, 2.4, theme.ink, Stroke(WHITE, 0.3)),
            label(corner, str(state.card_at(wyrm).value), _NUMBER.sized(8), WHITE),
        ]
    return framed(grid.outer.inset(-1.5), shapes)


def deed_map(number: str, states: list[State], theme: Theme) -> Drawing:
    """A walk through these positions, and the hole or the shot that ends it."""
    grid = _SMALL
    before = states[0]
    after = states[-1]
    shapes = _ground(grid, before, after, theme)
    for hole in sorted(after.drilled & after.land):
        shapes.append(cross(grid.at(hole), grid.pitch * 0.52, theme.line.wide(0.5)))
    if hooked := states[-2].hooked:
        shapes.append(lines([[grid.at(after.steve), grid.at(hooked)]], Stroke(theme.blue, 0.9, (0.01, 1.3))))
    shapes += [circle(grid.at(wyrm), grid.pitch * 0.38, theme.green) for wyrm in sorted(before.wyrms)]
    walk = [grid.at(cell) for cell, _ in groupby(state.steve for state in states)]
    pen = Stroke(theme.red, 0.7)
    shapes += [arrow(*hop, pen, head=2) for hop in pairwise(walk)]
    shapes += [
        circle(walk[0], 1.2, WHITE, pen),
        label(grid.at((0.3, SPAN - 1.3)), number, _NUMBER, theme.ink),
    ]
    return framed(grid.outer.inset(-1.5), shapes)


def _ground(grid: Grid, before: State, after: State, theme: Theme) -> list[Shape]:
    """The sea and the cards. Those that sink are dotted."""
    shapes: list[Shape] = [rect(grid.outer.inset(-1.5), theme.tint(theme.blue, 0.12), radius=2)]
    for cell in sorted(before.land):
        card = grid.cell(cell).inset(0.2)
        if cell in after.land:
            shapes.append(rect(card, theme.hue("#fffaf0", WHITE), theme.line.wide(0.2), radius=0.6))
        else:
            shapes.append(rect(card, None, theme.slot, radius=0.6))
    return shapes
