"""Stickers that make Hako dice of plain cubes, under a guide to which goes where."""

from printkit.base.language import _, numeral
from printkit.drawing.geometry import Box
from printkit.drawing.layout import batches, column, grid, how_many_fit, row
from printkit.drawing.lettering import caption, paragraph
from printkit.drawing.paths import rect
from printkit.drawing.shapes import Drawing, Piece, framed
from printkit.drawing.theme import BODY, LABEL, TITLE, Theme
from printkit.games.hako.die import DIE, Face
from printkit.games.hako.die_art import finished_dice
from printkit.games.hako.face_art import face_shapes, triangles
from printkit.games.hako.faces import SIDES
from printkit.paper.contents import Board, Item
from printkit.paper.folding.fold_signs import letter_tag
from printkit.paper.frame import Frame
from printkit.paper.packing import pack
from printkit.paper.sheet import Leaf

SHEET = "hako-stickers"
_SHARE = 0.875
"""Of a cube's edge. The rest is left bare, for rounded corners and so that no sticker peels."""
_GAP, _BETWEEN_DICE = 1.0, 8
_PICTURED = 14
_PICTURES_WIDTH = 122


def draw(frame: Frame, *, dice: int, edge: float, texture: bool) -> list[Leaf]:
    return pack(frame, items(frame, dice, edge, texture=texture))


def items(frame: Frame, dice: int, edge: float, *, texture: bool) -> list[Item]:
    theme, width = frame.theme, frame.tall.width
    side = edge * _SHARE
    one_die = [_sticker(number, face, side, theme, texture=texture) for number, face in _faces().items()]
    columns = next((count for count in (6, 3, 2) if how_many_fit(width, side, _GAP) >= count), 1)
    block = grid(one_die, columns, _GAP, _GAP)
    cubes = _("cubes of {edge} mm").format(edge=numeral(edge))
    # Boards are never turned, and the guide relies on which way up a sticker is printed.
    rows = batches([block] * dice, max(1, how_many_fit(width, block.width, _BETWEEN_DICE)))
    blocks = [Board(SHEET, row(some, _BETWEEN_DICE), cut=_("the stickers"), needs=(cubes,)) for some in rows]
    return [Board(SHEET, _guide(edge, width, theme)), *blocks]


def _faces() -> dict[str, int]:
    """With day on top: that, the four sides from left to right as they stand, and night."""
    top, bottom = DIE["A"], DIE["F"]
    sides = top.neighbours[::-1]

    def upright(index: int, face: Face) -> int:
        around = top, sides[(index + 1) % 4], bottom, sides[index - 1]
        return sum(side.bit for side, near in zip(SIDES, around, strict=True) if face.is_painted(near))

    patterns = top.pattern, *(upright(index, face) for index, face in enumerate(sides)), bottom.pattern
    return {str(number): pattern for number, pattern in enumerate(patterns, 1)}


def _sticker(number: str, face: int, side: float, theme: Theme, *, texture: bool) -> Drawing:
    box = Box(0, 0, side, side)
    shapes = (
        *triangles(box, face, theme, texture=texture),
        rect(box, None, theme.cut),
        Piece(f"sticker:{number}", box),
    )
    return column([caption(number, LABEL, theme.soft), Drawing(side, side, shapes)], 0)


def _guide(edge: float, width: float, theme: Theme) -> Drawing:
    words = (
        _(
            "Each set of six stickers covers one cube of {edge} mm. Print on label paper, or use glue. "
            "Cut out each sticker only when you are ready for it, so that you know which way up it goes."
        ).format(edge=numeral(edge)),
        _(
            "Put sticker 1 on top of the cube, and sticker 2 on the side that faces you. Put 3 on the "
            "side to the right of 2, then 4 to the right of 3, and 5 to the right of 4. Keep each of these "
            "four the same way up as it is printed. Put 6 underneath."
        ),
    )
    pictures = [_unwrapped(theme), finished_dice(theme).scaled(0.8)]
    heading = _("Stickers for your own cubes")
    return column(
        [
            caption(heading, TITLE.fitted(heading, width), theme.ink),
            *(paragraph(text, BODY, theme.ink, width) for text in words),
            row(pictures, 10) if width >= _PICTURES_WIDTH else pictures[0],
        ],
        2,
    )


def _unwrapped(theme: Theme) -> Drawing:
    """The cube's faces laid flat, each with its sticker's number."""
    places = (0, 0), (0, 1), (1, 1), (2, 1), (3, 1), (0, 2)
    shapes = []
    for (x, y), (number, face) in zip(places, _faces().items(), strict=True):
        box = Box(x * _PICTURED, y * _PICTURED, _PICTURED, _PICTURED)
        shapes += [*face_shapes(box, face, theme), *letter_tag(box.centre, number, theme)]
    return framed(Box(0, 0, 4 * _PICTURED, 3 * _PICTURED).inset(-0.3), shapes)
