"""The pictures that Hako's two chapters ask for by name."""

from collections.abc import Callable
from functools import partial

from printkit.base.units import Extent
from printkit.drawing.geometry import Box, placing
from printkit.drawing.layout import column, row
from printkit.drawing.lettering import caption
from printkit.drawing.shapes import Drawing, Shape, framed
from printkit.drawing.theme import LABEL, Theme
from printkit.games.hako.die import DIE
from printkit.games.hako.die_art import finished_dice
from printkit.games.hako.face_art import compass, face_shapes, six_faces, surround_mark
from printkit.games.hako.faces import FACES, SIDES
from printkit.games.hako.sheets import net
from printkit.games.hako.sheets.steps import sections
from printkit.games.hako.sheets.unit import stages
from printkit.paper.folding import fold_signs
from printkit.paper.folding.facets import picture
from printkit.paper.folding.how_to import Instruction, step_grid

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
"""The first and last step of each."""


def _every_step(theme: Theme) -> list[Instruction]:
    return [step for section in sections(theme) for step in section.steps]


def _steps(first: int, last: int, theme: Theme) -> Drawing:
    return step_grid(_every_step(theme)[first - 1 : last], 2, Extent(_WIDTH, 142), theme, first)


def _surrounds(theme: Theme) -> Drawing:
    def surrounded(middle: int, around: tuple[int, ...], words: str) -> Drawing:
        cell = Box(0, 0, _DIE, _DIE)
        shapes: list[Shape] = face_shapes(cell, middle, theme)
        for side, face in zip(SIDES, around, strict=True):
            shapes += face_shapes(cell._replace(x=side.across * _DIE, y=-side.up * _DIE), face, theme)
        dice = framed(cell.inset(-_DIE - 0.2), [*shapes, *surround_mark(cell, theme)])
        return column([dice, caption(words, LABEL, theme.ink)], 1)

    return row(
        [
            surrounded(15, (3, 7, 14, 9), "Ha: unpainted wins"),
            surrounded(0, (4, 10, 3, 7), "He: painted wins"),
        ],
        3,
    )


def _unit(theme: Theme) -> Drawing:
    """A square, and the unit that it folds into."""
    paper = stages(DIE["C"], theme)
    return row(
        (picture(layers.shown(placing(scale=13)), theme) for layers in (paper.flat, paper.finished)), 6
    )


def _joining(theme: Theme) -> Drawing:
    """A unit coming in, and the needle going through."""
    return row((_every_step(theme)[number - 1].picture for number in (19, 32)), 6).scaled(0.85)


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
    "compass": lambda theme: row((compass(face, 14, theme) for face in (1, 3, 10, 13)), 3),
    "surrounds": _surrounds,
    "dice": lambda theme: finished_dice(theme).scaled(0.7),
    "signs": lambda theme: fold_signs.key(theme, _WIDTH),
    "unit": _unit,
    "joining": _joining,
    "net": lambda theme: row([net.lying_flat(theme).scaled(0.8), net.with_lid_open(theme).scaled(0.7)], 8),
    "textures": _textures,
    **{name: partial(_steps, *span) for name, span in _STEP_PLATES.items()},
}
