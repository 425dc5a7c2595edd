"""The operators of a PDF page's content, by name."""

from collections.abc import Iterable
from functools import cache, lru_cache

from printkit.drawing.geometry import XY, Matrix
from printkit.drawing.numbers import brief, spaced
from printkit.drawing.shapes import Colour, Segment, Stroke

SAVE_STATE = "q"
RESTORE_STATE = "Q"
ROUND_CAPS_AND_JOINS = "1 J 1 j"
STROKE = "S"
FILL = "f*"
FILL_AND_STROKE = "B*"
CLIP = "W* n"
_SEGMENTS = {"M": "m", "L": "l", "C": "c", "Z": "h"}


@lru_cache(maxsize=32768)
def transform(matrix: Matrix, places: int = 5) -> str:
    return f"{spaced(*matrix, places=places)} cm"


def upright_at(x: float, y: float) -> str:
    """Moves the origin to a baseline, with y up as fonts have it."""
    return f"1 0 0 -1 {brief(x)} {brief(y)} cm"


def trace(segments: Iterable[Segment]) -> str:
    return " ".join([" ".join([*map(brief, segment[1:]), _SEGMENTS[segment[0]]]) for segment in segments])


def trace_dots(points: Iterable[XY]) -> str:
    # Some viewers stretch a stroke that has no length at all into an oval.
    return " ".join(f"{spaced(x, y)} m {spaced(x + 0.005, y)} l" for x, y in points)


@cache
def set_fill(colour: Colour) -> str:
    return f"{_rgb(colour)} rg"


@cache
def set_pen(stroke: Stroke) -> str:
    return f"{_rgb(stroke.colour)} RG {brief(stroke.width)} w [{spaced(*stroke.dash)}] 0 d"


def set_word_space(width: float) -> str:
    return f"{brief(width)} Tw"


def _rgb(colour: Colour) -> str:
    return spaced(*(channel / 255 for channel in bytes.fromhex(colour[1:])))
