"""A Hako position as a drawing, and the plates of its chapters."""

from collections.abc import Sequence
from math import ceil
from string import ascii_lowercase

from printkit.art.look import Look
from printkit.art.pencil.grids import Grid
from printkit.base.language import _
from printkit.drawing.geometry import Box
from printkit.drawing.layout import column
from printkit.drawing.lettering import label
from printkit.drawing.paths import arrow, circle, rect
from printkit.drawing.shapes import Drawing, Piece, Shape, framed
from printkit.drawing.theme import WHITE, Theme
from printkit.games.hako.face_art import FIGURE_TYPE, face_shapes, paint, surround_mark
from printkit.games.hako.faces import FACES
from printkit.games.hako.notation import Step
from printkit.games.hako.plates import PLATES
from printkit.games.hako.rules import DICE, Hako, State
from printkit.games.hako.table import CELLS_EACH_WAY, MIDDLE, is_cell
from printkit.model.pieces.points import Point

__all__ = ["PLATES", "figure"]

_SIDE = 50
_FEWEST_CELLS = 5


def figure(rules: Hako, state: State, look: Look) -> Drawing:
    theme, step = look.theme, look.step
    named = [cell for cell in (step.cell, step.lifted) if cell and is_cell(cell)] if step else []
    grid = _window([*state.table, *named] or [MIDDLE])
    shapes: list[Shape] = [rect(grid.outer, theme.wash), grid.ruled(grid.outer, theme.hairline)]
    for cell, face in state.dice:
        shapes += face_shapes(grid.cell(cell).inset(grid.pitch * 0.035), face, theme)
    if not state.dice:
        shapes.append(circle(grid.at(MIDDLE), grid.pitch * 0.25, None, theme.slot))
    if step:
        shapes += _step_marks(grid, step, look)
    for cell, _by_paint in state.surrounded:
        shapes += [
            *surround_mark(grid.cell(cell), theme),
            circle(grid.at(cell), 3.1, WHITE, theme.line),
            label(grid.at(cell), state.call, FIGURE_TYPE, theme.ink),
        ]
    shapes += [Piece(f"tap:{cell}", grid.cell(cell)) for cell in grid.points]
    mat = framed(grid.outer.inset(-5.6), [*shapes, *_labels(grid, theme)])
    return column([mat, *(_player(rules, state, seat, look) for seat in (0, 1))], 0.4)


def _window(cells: Sequence[Point]) -> Grid:
    """A square of the mat that holds these cells and their neighbours. Its cells shrink to fit."""
    box = Box.around(cells)
    count = min(CELLS_EACH_WAY, max(_FEWEST_CELLS, int(max(box.width, box.height)) + 3))
    first = (min(max(0, ceil(middle - count / 2)), CELLS_EACH_WAY - count) for middle in box.centre)
    return Grid(count, count, _SIDE / count, first=Point(*first))


def _labels(grid: Grid, theme: Theme) -> list[Shape]:
    shapes: list[Shape] = []
    for index in range(0, grid.rows, ceil(3.6 / grid.pitch)):
        cell = grid.first.moved(index, index)
        x, y = grid.at(cell)
        shapes += [
            label((x, grid.outer.bottom + 2.8), ascii_lowercase[cell.column], FIGURE_TYPE, theme.soft),
            label((grid.outer.x - 1.2, y), str(cell.row + 1), FIGURE_TYPE, theme.soft, "right"),
        ]
    return shapes


def _step_marks(grid: Grid, step: Step, look: Look) -> list[Shape]:
    marks = [look.frame(grid.cell(step.cell).inset(-0.3))] if is_cell(step.cell) else []
    if step.lifted and step.lifted != step.cell and is_cell(step.lifted):
        start = grid.at(step.lifted)
        marks.append(look.ring(start, grid.pitch * 0.2))
        if is_cell(step.cell):
            marks.append(
                arrow(start, grid.at(step.cell), look.stroke.wide(0.5), bend=0.25, gap=grid.pitch * 0.2)
            )
    return marks


def _player(rules: Hako, state: State, seat: int, look: Look) -> Drawing:
    """Who plays which colour, and the dice still in their hand."""
    theme = look.theme
    swatch = circle((1.5, 2.25), 1.4, paint(theme) if seat == rules.painted else WHITE, theme.line)
    name = look.names[seat] if len(look.names[seat]) <= 9 else f"{look.names[seat][:8]}…"
    text = _("{name}: painted") if seat == rules.painted else _("{name}: unpainted")
    in_hand = (DICE - len(state.dice) + seat) // 2
    faces = list(FACES.values())[1 : 1 + in_hand]
    dice = (
        face_shapes(Box(_SIDE + 7.6 - 4 * index, 0.5, 3.4, 3.4), face, theme)
        for index, face in enumerate(faces)
    )
    words = label((4.2, 2.25), text.format(name=name), FIGURE_TYPE, theme.soft, "left")
    return Drawing(_SIDE + 11, 4.5, (swatch, words, *(shape for die in dice for shape in die)))
