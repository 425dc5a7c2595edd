"""Letters as outlines, because SVG viewers ignore embedded fonts."""

from functools import cache
from typing import Any, NamedTuple

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

from printkit.drawing.fonts import LOCK, Face, font_file
from printkit.drawing.numbers import brief

UNITS_PER_EM = 2048


class Glyph(NamedTuple):
    """SVG path data with y up, and how far it moves the pen, both in UNITS_PER_EM."""

    data: str
    advance: float


@cache
def glyph(face: Face, char: str) -> Glyph:
    with LOCK:
        names, outlines = _tables(face)
        pen = SVGPathPen(outlines, ntos=brief)
        found = outlines[names[ord(char)]]
        found.draw(pen)
    return Glyph(pen.getCommands(), found.width)


@cache
def _tables(face: Face) -> tuple[Any, Any]:
    font = TTFont(font_file(face))
    assert font["head"].unitsPerEm == UNITS_PER_EM
    return font.getBestCmap(), font.getGlyphSet()
