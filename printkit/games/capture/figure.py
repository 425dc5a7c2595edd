"""A Capture position as a drawing."""

from printkit.art.look import Look
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box
from printkit.drawing.layout import column
from printkit.drawing.lettering import caption, label
from printkit.drawing.paths import line, lines, rect
from printkit.drawing.shapes import Drawing, Shape, Stroke
from printkit.drawing.theme import LABEL
from printkit.games.capture.art import dot_grid, flock, grass, posts, verge
from printkit.games.capture.plates import PLATES as PLATES
from printkit.games.capture.rules import Capture, State
from printkit.model.pieces.points import read_points


def figure(rules: Capture, state: State, look: Look) -> Drawing:
    theme = look.theme
    grid = dot_grid(rules.size, max(3.6, min(11, 60 / max(rules.size))))
    initials = _initials(look)
    pens: list[Shape] = []
    letters: list[Shape] = []
    for box, seat in rules.owners(state).items():
        cell = grid.cell(box)._replace(x=grid.at(box)[0], y=grid.at(box.moved(0, 1))[1])
        font = Font("sans-bold" if seat else "sans", max(7, grid.pitch * 0.85))
        colour = theme.players[seat]
        pens.append(rect(cell, theme.tint(colour, 0.22 + 0.08 * seat)))
        letters.append(label(cell.centre, initials[seat], font, colour))
    shapes = [grass(grid, theme), *pens, *flock(grid, theme), *letters, *grid.marks(grid.points, "tap")]
    named = read_points(look.step or "")
    ends = [grid.at(dot) for dot in named if grid.has(dot) and len(named) == 2]
    if len(ends) == 2:
        shapes.append(line(ends[0], ends[1], Stroke(look.glow, grid.pitch * 0.3)))
    shapes += [
        lines([tuple(map(grid.at, each)) for each in rules.drawn(state)], theme.line.wide(0.5)),
        posts(grid, theme),
    ]
    if look.is_fault:
        shapes += [look.ring(end, grid.pitch * 0.25) for end in ends]
    if len(named) == 1 and grid.box.holds(
        middle := Box(*grid.at((named[0].column / 2, named[0].row / 2)), 0, 0)
    ):
        shapes.append(look.ring(middle.centre, grid.pitch * 0.25))
    score = "    ".join(
        f"{name}: {boxes}" for name, boxes in zip(look.names, rules.standing(state).score, strict=True)
    )
    return column(
        [grid.labelled(shapes, theme, gap=verge(grid)), caption(score, LABEL.sized(9), theme.soft)], 0.5
    )


def _initials(look: Look) -> list[str]:
    initials = [name[0].upper() for name in look.names]
    return initials if initials[0] != initials[1] else ["1", "2"]
