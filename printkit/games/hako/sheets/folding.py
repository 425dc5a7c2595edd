"""The steps that fold one unit."""

from collections.abc import Iterable

from printkit.drawing.geometry import XY, placing
from printkit.drawing.layout import grid
from printkit.drawing.lettering import caption
from printkit.drawing.paths import lines
from printkit.drawing.shapes import Drawing, Shape, Stroke
from printkit.drawing.theme import BODY, WHITE, Theme
from printkit.games.hako.die import DIE
from printkit.games.hako.sheets.assembly import Assembly
from printkit.games.hako.sheets.layers import Layers
from printkit.games.hako.sheets.unit import stages
from printkit.paper.facets import picture
from printkit.paper.how_to import Instruction, cased_arrow, hidden_outline
from printkit.paper.solids import Camera, times, total

EXAMPLE = DIE["C"]
"""Its two ends differ, which makes it the easiest unit to follow from picture to picture."""

Stretch = tuple[XY, XY]
_ROWS: list[Stretch] = [((0, y), (4, y)) for y in (1, 2, 3)]
_OPEN, _CLOSE_UP = 14.0, 21.0
"""Millimetres to a quarter, while the square is open and once it is half as tall."""


def folding_steps(theme: Theme) -> list[Instruction]:
    paper = stages(EXAMPLE, theme)
    away, toward = (_emphasised(stroke, theme) for stroke in (theme.mountain, theme.valley))

    def view(
        layers: Layers,
        scale: float,
        stroke: Stroke = toward,
        folds: Iterable[Stretch] = (),
        moves: Iterable[Stretch] = (),
        creased: Iterable[Stretch] = (),
        hidden: Iterable[XY] = (),
    ) -> Drawing:
        place = placing(scale=scale)
        fold_lines = [(place(start), place(end)) for start, end in folds]
        notes: list[Shape] = [
            lines([(place(start), place(end)) for start, end in creased], theme.hairline.wide(0.25)),
            lines(fold_lines, Stroke(WHITE, 0.9)),
            lines(fold_lines, stroke),
            *hidden_outline([place(corner) for corner in hidden], theme),
        ]
        ends = [(place(start), place(end)) for start, end in moves]
        for start, end in ends:
            notes += cased_arrow(start, end, theme)
        return picture(layers.shown(place), theme, notes, reach=[point for pair in ends for point in pair])

    return [
        Instruction(
            "With the print facing you and the letter upright, fold the paper away from you along each of "
            "these three lines, and open it again. Two of them are printed only at their ends.",
            view(paper.flat, _OPEN, away, _ROWS),
        ),
        Instruction(
            "In the same way, fold these two corners away from you and open them again. Leave the other "
            "slanting lines for later.",
            view(paper.flat, _OPEN, away, [((0, 1), (1, 0)), ((3, 4), (4, 3))], creased=_ROWS),
        ),
        Instruction(
            "Turn the square over sideways, like a page of a book, so that the print faces the table.",
            view(paper.flat, _OPEN, moves=[((3.5, 1.6), (5.2, 1.6))], creased=_ROWS),
        ),
        Instruction(
            "Fold in the two corners that you creased: top right and bottom left. From now on, press "
            "every fold flat and leave it folded.",
            view(
                paper.turned_over,
                _OPEN,
                toward,
                [((3, 0), (4, 1)), ((0, 3), (1, 4))],
                [((3.9, 0.1), (3.05, 0.95)), ((0.1, 3.9), (0.95, 3.05))],
                _ROWS,
            ),
        ),
        Instruction(
            "Fold the top row down and the bottom row up, so that their edges meet on the middle crease.",
            view(
                paper.corners_in,
                _OPEN,
                toward,
                _ROWS[::2],
                [((1.5, 0.1), (1.5, 1.95)), ((2.5, 3.9), (2.5, 2.05))],
                _ROWS[1:2],
            ),
        ),
        Instruction(
            "Fold the bottom right corner up to the middle of the top edge. The fold starts on the "
            "printed dashes, and runs along the slanting edge.",
            view(paper.rows_in, _CLOSE_UP, toward, [((2, 3), (4, 1))], [((3.92, 2.92), (2.03, 1.03))]),
        ),
        Instruction(
            "The top flap, dotted here, is now hidden under that corner. Lift the corner, and slide its "
            "point under the flap, so that the paper looks like the next picture.",
            view(
                paper.right_up,
                _CLOSE_UP,
                moves=[((2.3, 1.2), (2.7, 1.95))],
                hidden=[(2, 1), (2, 2), (3, 2), (4, 1)],
            ),
        ),
        Instruction(
            "Now the same at the other end: fold the top left corner down to the middle of the bottom edge.",
            view(paper.right_tucked, _CLOSE_UP, toward, [((0, 3), (2, 1))], [((0.08, 1.08), (1.97, 2.97))]),
        ),
        Instruction(
            "Tuck that corner under the bottom flap, which is dotted here. The unit now holds itself shut.",
            view(
                paper.left_down,
                _CLOSE_UP,
                moves=[((1.7, 2.8), (1.3, 2.05))],
                hidden=[(2, 3), (2, 2), (1, 2), (0, 3)],
            ),
        ),
        Instruction(
            "You should see a cross and four numbers. This is the outside. Bend both pointed ends away "
            "from you, along the sides of the middle square.",
            view(paper.finished, _CLOSE_UP, away, [((2, 1), (3, 2)), ((1, 2), (2, 3))]),
        ),
        Instruction(
            "One unit is done. Its pointed ends are tabs. Beside each number on its square is a slit, "
            "which is the mouth of a pocket.",
            _one_unit(theme),
        ),
        Instruction(
            "Fold all six squares of a page in just the same way. Laid flat, they look like this. Each "
            "unit’s letter is on its back.",
            _six_units(theme),
        ),
    ]


def _emphasised(stroke: Stroke, theme: Theme) -> Stroke:
    return Stroke(theme.red, 0.5, tuple(length * 1.25 for length in stroke.dash))


def _one_unit(theme: Theme) -> Drawing:
    eye = total(times(EXAMPLE.normal, 1.1), times(EXAMPLE.up, -0.55), times(EXAMPLE.right, 0.6))
    camera = Camera.looking_from(eye, EXAMPLE.normal, _CLOSE_UP)
    return picture(Assembly([EXAMPLE], 0).facets(camera, theme), theme)


def _six_units(theme: Theme) -> Drawing:
    units = []
    for unit in DIE.values():
        drawing = picture(stages(unit, theme).finished.shown(placing(turn=-45, scale=9.5)), theme)
        units.append(drawing.plus(caption(unit.letter, BODY, theme.ink).at(0, 0)))
    return grid(units, 6, 1.5, 2)
