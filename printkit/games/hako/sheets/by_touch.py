"""The page for dice that can be read by touch: ways to raise their paint, and patches to cut."""

from printkit.base.language import _
from printkit.base.units import Extent
from printkit.drawing.geometry import Box, Matrix, centroid, placing
from printkit.drawing.layout import batches, column, how_many_fit, row
from printkit.drawing.lettering import caption, paragraph
from printkit.drawing.paths import polygon, rect, smooth
from printkit.drawing.shapes import Drawing, Group, Outline, Piece, Shape, Stroke
from printkit.drawing.theme import BODY, TITLE, Theme
from printkit.games.hako.die import DIE
from printkit.games.hako.die_art import needle
from printkit.games.hako.face_art import face_shapes, quarters
from printkit.games.hako.faces import FACES
from printkit.games.hako.texture import inner
from printkit.paper.contents import Board, Cutouts, Item
from printkit.paper.folding.facets import picture
from printkit.paper.folding.fold_signs import fold_arrow
from printkit.paper.folding.how_to import Instruction, step_columns, step_grid
from printkit.paper.frame import Frame

_PATCH_MARGIN = 1.2
"""Bare paper round each patch, so that a finger finds a groove between two of them."""
_PATCHES = sum(face.pattern.bit_count() for face in DIE.values())
_FACE = Box(0, 0, 30, 30)
_ON_THE_TABLE = Matrix(1.15, 0, -0.5, 0.55)


def touch_items(sheet: str, frame: Frame, dice: int, edge: float) -> list[Item]:
    theme, (width, height) = frame.theme, frame.tall
    words = _(
        "Hako’s dice are meant to be read by touch too, in poor light or with no sight at all. Here every "
        "painted triangle is dotted. Make the dotted triangles rough, in any one of these three ways, and "
        "leave the rest smooth."
    )
    heading = _("Dice for the fingers")
    title = caption(heading, TITLE.fitted(heading, width), theme.ink)
    head = column([title, paragraph(words, BODY, theme.ink, width)], 1.5, align=0)
    room = Extent(width, height - head.height - 4)
    ways = step_grid(_ways(theme), step_columns(width, 3), room, theme, first=None)
    strip = _patches(edge, theme)
    rows = [row(each, 3) for each in batches([strip] * dice, max(1, how_many_fit(width, strip.width, 3)))]
    return [
        Board(sheet, column([head, ways], 4).fitted(width, height)),
        Cutouts(sheet, rows, cut=_("the patches, if you use them")),
    ]


def _patches(edge: float, theme: Theme) -> Drawing:
    """The pattern for one die: a strip of squares, each of four patches, so that no felt is wasted."""
    left, right, _middle = inner(quarters(Box(0, 0, edge, edge))[0], _PATCH_MARGIN)
    side = right[0] - left[0]
    squares = [Box(index * side, 0, side, side) for index in range(_PATCHES // 4)]
    shapes: list[Shape] = []
    for triangle in (each for square in squares for each in quarters(square)):
        patch = polygon(triangle, theme.wash, theme.guide)
        shapes += [patch, Outline(patch.segments), Piece("patch", Box.around(triangle))]
    return Drawing(len(squares) * side, side, tuple(shapes))


def _ways(theme: Theme) -> list[Instruction]:
    def lying(shapes: list[Shape], notes: list[Shape]) -> Drawing:
        return picture([], theme, [Group(tuple(shapes), _ON_THE_TABLE), *notes])

    dotted = face_shapes(_FACE, FACES["side by side"], theme, texture=True)
    towel = rect(_FACE.inset(-4), theme.tint(theme.gold, 0.3), theme.hairline, radius=3)
    prick = _ON_THE_TABLE(centroid(quarters(_FACE)[1]))
    top, right, *_others = (inner(triangle, _PATCH_MARGIN) for triangle in quarters(_FACE))
    held = [placing(5, -13)(_ON_THE_TABLE(corner)) for corner in right]
    felt = theme.hue(theme.blue, theme.soft)
    heat = [
        smooth([(x, -11), (x - 2, -8.5), (x + 2, -5), (x, -2.5)], Stroke(theme.red, 0.45))
        for x in (8, 16, 24)
    ]
    return [
        Instruction(
            _(
                "Before you fold, lay the page on a towel and prick every dot with a pin. Turn it over, and "
                "push a thick needle a little way back through each hole, to raise a rough rim on the print. "
                "Press folds with care."
            ),
            lying([towel, *dotted], needle((prick[0] + 9, prick[1] - 20), prick, theme)),
            _("Prick the dots"),
        ),
        Instruction(
            _(
                "Each strip of triangles is a pattern for one die’s {count} patches. Paste it to the "
                "back of fine sandpaper or thin felt, and cut along every line. When the die is made, glue a "
                "patch to each dotted triangle."
            ).format(count=_PATCHES),
            lying(
                [*dotted, polygon(top, felt, theme.line)],
                [
                    polygon(held, felt, theme.line),
                    *fold_arrow((held[0][0] + 1, held[0][1] + 5), (prick[0] + 2, prick[1]), theme, 0.4),
                ],
            ),
            _("Or glue on patches"),
        ),
        Instruction(
            _(
                "Print on swell paper with black carbon ink, and heat it in a fuser as its maker says: the "
                "dots rise. That paper is thick, so use the dice to glue (hako-net), not those to fold."
            ),
            lying(dotted, list(heat)),
            _("Or use swell paper"),
        ),
    ]
