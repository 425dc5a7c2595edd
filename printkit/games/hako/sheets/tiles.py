"""Flat tiles that stand in for the dice. An ordinary die says which face was rolled."""

from printkit.art.parts import Captioned, captioned_row
from printkit.base.language import _
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box
from printkit.drawing.layout import column
from printkit.drawing.lettering import label, paragraph
from printkit.drawing.paths import circle, rect
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import BODY, WHITE, Theme
from printkit.games.hako.face_art import face_name, triangles
from printkit.games.hako.faces import FACES
from printkit.games.hako.rules import DICE
from printkit.paper.contents import Board, Counters
from printkit.paper.cutting import named
from printkit.paper.frame import Frame
from printkit.paper.packing import pack
from printkit.paper.sheet import Leaf

SHEET = "hako-tiles"
PICTURED = 14
_NUMBER = Font("sans-bold", 9)


def draw(frame: Frame, *, edge: float, texture: bool) -> list[Leaf]:
    theme, width = frame.theme, frame.tall.width
    words = _(
        "Roll an ordinary die, and set a tile that has that number. "
        "A lifted tile goes back on its pile before you roll."
    )
    key = [
        captioned_row(pictured(theme), width, PICTURED, theme),
        paragraph(words, BODY, theme.ink, width, "centre"),
    ]
    return pack(frame, [Board(SHEET, column(key, 2)), tiles(edge, theme, texture=texture)])


def tiles(edge: float, theme: Theme, *, texture: bool) -> Counters:
    """Every die might show the same face, so there are as many of each as there are dice."""
    kinds = [named(f"tile:{name}", _tile(name, edge, theme, texture=texture)) for name in FACES]
    faces = [kind for kind in kinds for _copy in range(DICE)]
    cut = _("{count} tiles").format(count=len(faces))
    return Counters(SHEET, faces, cut=cut, needs=(_("an ordinary die"),))


def pictured(theme: Theme) -> list[Captioned]:
    outline = rect(Box(0, 0, PICTURED, PICTURED), None, theme.line)
    return [(_tile(name, PICTURED, theme).plus(outline), face_name(name)) for name in FACES]


def _tile(name: str, edge: float, theme: Theme, *, texture: bool = False) -> Drawing:
    box, number = Box(0, 0, edge, edge), list(FACES).index(name) + 1
    shapes = (
        rect(box, WHITE),
        *triangles(box, FACES[name], theme, texture=texture),
        circle(box.centre, 2.2, WHITE, theme.hairline),
        label(box.centre, str(number), _NUMBER, theme.ink),
    )
    return Drawing(edge, edge, shapes)
