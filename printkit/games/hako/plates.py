"""The pictures that Hako's two chapters ask for by name."""

from collections.abc import Callable
from functools import partial

from printkit.art.callouts import NOTE, likeness
from printkit.art.parts import Captioned, forbidden
from printkit.art.pencil.grids import Grid
from printkit.base.language import _
from printkit.base.units import Extent
from printkit.drawing.geometry import Box, placing
from printkit.drawing.layout import column, grid, row
from printkit.drawing.lettering import caption, paragraph
from printkit.drawing.shapes import Drawing, Shape, framed
from printkit.drawing.theme import Theme
from printkit.games.hako.die import DIE
from printkit.games.hako.die_art import finished_dice
from printkit.games.hako.face_art import FIGURE_TYPE, compass, face_shapes, six_faces, surround_mark
from printkit.games.hako.faces import FACES, SIDES
from printkit.games.hako.sheets import net
from printkit.games.hako.sheets.mat import paved
from printkit.games.hako.sheets.steps import every_step
from printkit.games.hako.sheets.unit import stages
from printkit.games.hako.step_words import STEPS
from printkit.games.hako.table import MIDDLE
from printkit.paper.folding import fold_signs
from printkit.paper.folding.facets import picture
from printkit.paper.folding.how_to import step_grid

_WIDTH = 116
_DIE = 9.5
_STEP_PLATES = {
    "creasing": (1, 6),
    "tucking": (7, 12),
    "tabs": (13, 16),
    "first-corner": (17, 20),
    "second-corner": (21, 24),
    "lid": (25, 28),
    "closing": (29, 32),
    "threading": (33, 33),
}
"""The first and last step of each, which are drawn with their words."""


def _step(number: int, theme: Theme) -> Drawing:
    return every_step(theme)[number - 1].picture


def _steps(first: int, last: int, theme: Theme) -> Drawing:
    return step_grid(every_step(theme)[first - 1 : last], 2, Extent(_WIDTH, 142), theme, first)


def _surrounded(middle: int, around: tuple[int, ...], theme: Theme) -> Drawing:
    cell = Box(0, 0, _DIE, _DIE)
    shapes: list[Shape] = face_shapes(cell, middle, theme)
    for side, face in zip(SIDES, around, strict=True):
        shapes += face_shapes(cell._replace(x=side.across * _DIE, y=-side.up * _DIE), face, theme)
    return framed(cell.inset(-_DIE - 0.2), [*shapes, *surround_mark(cell, theme)])


def _wins(theme: Theme) -> list[Drawing]:
    """For unpainted, and for painted."""
    return [_surrounded(15, (3, 7, 14, 9), theme), _surrounded(0, (4, 10, 3, 7), theme)]


def _surrounds(theme: Theme) -> Drawing:
    calls = _("Ha: unpainted wins"), _("He: painted wins")
    pairs = zip(_wins(theme), calls, strict=True)
    return row((column([dice, caption(words, FIGURE_TYPE, theme.ink)], 1) for dice, words in pairs), 4)


def _laid(dice: dict[tuple[int, int], int], theme: Theme) -> Drawing:
    """Faces by column and row, from the top left."""
    cells = {Box(x * _DIE, y * _DIE, _DIE, _DIE): face for (x, y), face in dice.items()}
    shapes = [shape for cell, face in cells.items() for shape in face_shapes(cell, face, theme)]
    return framed(Box.around(corner for cell in cells for corner in cell.corners).inset(-0.2), shapes)


def lessons(theme: Theme) -> list[Captioned]:
    unpainted, painted = _wins(theme)
    corner = _laid({(0, 0): 3, (1, 1): 5}, theme).plus(forbidden((_DIE + 0.2, _DIE + 0.2), theme))
    line = _laid({(0, 1): 1, (1, 1): 11, (2, 1): 6, (2, 0): 0, (2, 2): 10}, theme)
    return [
        (corner, _("A corner is not enough: dice must share a whole edge.")),
        (
            line.plus(forbidden((1.5 * _DIE, 1.5 * _DIE), theme)),
            _("You may not lift this die: the one on its left would be alone."),
        ),
        (unpainted, _("Four white triangles touch the middle die. Unpainted wins.")),
        (painted, _("Four painted triangles touch the middle die. Painted wins.")),
    ]


def _empty_mat(theme: Theme) -> Drawing:
    return likeness(paved(Grid(5, 5, 22, first=MIDDLE.moved(-2, -2)), theme), 0.22)


def set_up_with_tiles(theme: Theme) -> Captioned:
    tops = (_laid({(0, 0): face}, theme).scaled(0.6) for face in FACES.values())
    piles = [Drawing(7, 7, tuple(top.at(shift, shift) for shift in (1, 0.5, 0))) for top in tops]
    picture = row([_empty_mat(theme), grid(piles, 3, 1.5, 1.5)], 4)
    return picture, _("The mat starts empty. You share the six piles.")


def _set_up(theme: Theme) -> Drawing:
    """The empty mat, between the players' dice."""

    def hand(words: str) -> Drawing:
        dice = grid([_laid({(0, 0): face}, theme).scaled(0.5) for face in (1, 3, 5, 11)], 2, 1, 1)
        return column([dice, paragraph(words, NOTE, theme.ink, 19, "centre")], 1)

    return row([hand(_("First player: unpainted")), _empty_mat(theme), hand(_("Second player: painted"))], 1)


def _unit(theme: Theme) -> Drawing:
    """A square, and the unit that it folds into."""
    paper = stages(DIE["C"], theme)
    return row(
        (picture(layers.shown(placing(scale=13)), theme) for layers in (paper.flat, paper.finished)), 6
    )


def _joining(theme: Theme) -> Drawing:
    """A unit coming in, and the needle going through."""
    return row((_step(number, theme) for number in (19, 32)), 6)


def _textures(theme: Theme) -> Drawing:
    box = Box(0, 0, 30, 30)
    return row(
        (
            framed(box.inset(-0.2), face_shapes(box, face, theme, texture=True)).scaled(0.55)
            for face in FACES.values()
        ),
        2.5,
    )


PLATES: dict[str, Callable[[Theme], Drawing]] = {
    "faces": lambda theme: six_faces(17, 3, theme),
    "compass": lambda theme: row((compass(face, 12, theme) for face in (1, 3, 10, 13)), 2),
    "surrounds": _surrounds,
    "set-up": _set_up,
    "dice": lambda theme: finished_dice(theme).scaled(0.7),
    "signs": lambda theme: fold_signs.key(theme, _WIDTH),
    "unit": _unit,
    "joining": _joining,
    "net": lambda theme: row([net.lying_flat(theme).scaled(0.8), net.with_lid_open(theme).scaled(0.7)], 8),
    "textures": _textures,
    **{name: partial(_steps, *span) for name, span in _STEP_PLATES.items()},
    **{f"step-{number}": partial(_step, number) for number in range(1, len(STEPS) + 1)},
}
