"""Decktendo's lettering, drawn from square pixels. It has only the letters that its titles need."""

from itertools import groupby

from printkit.drawing.geometry import Box
from printkit.drawing.paths import rect
from printkit.drawing.shapes import Drawing, Path, Segment, Stroke
from printkit.drawing.theme import Theme

_ROWS = 7
_LETTERS = {
    "A": ".####. ##..## ##..## ###### ##..## ##..## ##..##",
    "C": ".##### ##.... ##.... ##.... ##.... ##.... .#####",
    "D": "#####. ##..## ##..## ##..## ##..## ##..## #####.",
    "E": ".##### ##.... ##.... #####. ##.... ##.... .#####",
    "G": ".##### ##.... ##.... ##.### ##..## ##..## .#####",
    "H": "##..## ##..## ##..## ###### ##..## ##..## ##..##",
    "I": "## ## ## ## ## ## ##",
    "K": "##..## ##..## ##.##. ####.. ##.##. ##..## ##..##",
    "L": "##... ##... ##... ##... ##... ##... .####",
    "M": "##...## ###.### ####### ##.#.## ##...## ##...## ##...##",
    "N": "##..## ###.## ###### ##.### ##..## ##..## ##..##",
    "O": ".####. ##..## ##..## ##..## ##..## ##..## .####.",
    "R": "#####. ##..## ##..## #####. ##.##. ##..## ##..##",
    "S": ".##### ##.... ##.... .####. ....## ....## #####.",
    "T": "###### ..##.. ..##.. ..##.. ..##.. ..##.. ..##..",
    "V": "##..## ##..## ##..## ##..## ##..## .####. ..##..",
    "X": "##..## ##..## .####. ..##.. .####. ##..## ##..##",
    "2": "#####. ....## ....## .####. ##.... ##.... ######",
    "'": "## ## .# .. .. .. ..",
    " ": ".. .. .. .. .. .. ..",
}


def pixel_title(text: str, width: float, theme: Theme) -> Drawing:
    """Capitals with a drop shadow, as wide as that."""
    letters = [_LETTERS[letter].split() for letter in text.upper()]
    rows = [".".join(parts) for parts in zip(*letters, strict=True)]
    pixel = width / (len(rows[0]) + 0.5)
    shadow = theme.hue(theme.tint(theme.gold, 0.6), theme.faint)
    # The thin stroke hides the joins between rows, which screens would show.
    shapes = tuple(
        Path(_runs(rows, pixel, shift), colour, Stroke(colour, pixel / 10))
        for shift, colour in ((pixel / 2, shadow), (0, theme.red))
    )
    return Drawing(width, (_ROWS + 0.5) * pixel, shapes)


def _runs(rows: list[str], pixel: float, shift: float) -> tuple[Segment, ...]:
    segments: list[Segment] = []
    for down, row in enumerate(rows):
        across = 0
        for mark, run in groupby(row):
            length = len(list(run))
            if mark == "#":
                segments += rect(
                    Box(across * pixel + shift, down * pixel + shift, length * pixel, pixel)
                ).segments
            across += length
    return tuple(segments)
