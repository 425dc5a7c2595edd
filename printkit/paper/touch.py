"""Printing for the fingers. Black rises on swell paper, and on any other shows where to prick."""

from string import ascii_lowercase

from printkit.drawing.geometry import XY
from printkit.drawing.shapes import Colour, Dots

RISING: Colour = "#000000"
"""Swell paper rises where carbon takes up heat, and pure black has the most."""
DOT = 1.5
"""The width of a dot of Braille."""

_BRAILLE = dict(zip(f"{ascii_lowercase}#1234567890", "⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚⠅⠇⠍⠝⠕⠏⠟⠗⠎⠞⠥⠧⠺⠭⠽⠵⠼⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚", strict=True))
_DOT_PITCH, _CELL_PITCH = 2.5, 6.0


def braille(centre: XY, text: str) -> Dots:
    """Small letters, or a number, at Braille's own size."""
    cells = f"#{text}" if text.isdecimal() else text
    left, top = centre[0] - ((len(cells) - 1) * _CELL_PITCH + _DOT_PITCH) / 2, centre[1] - _DOT_PITCH
    points = (
        (left + index * _CELL_PITCH + dot // 3 * _DOT_PITCH, top + dot % 3 * _DOT_PITCH)
        for index, cell in enumerate(cells)
        for dot in range(6)
        # Unicode gives each dot a bit, down the left column and then the right.
        if ord(_BRAILLE[cell]) >> dot & 1
    )
    return Dots(tuple(points), DOT, RISING)
