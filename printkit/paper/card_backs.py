"""The options `--backs` and `--back-offset`."""

import re

from printkit.drawing.geometry import XY
from printkit.options import FreeText, choice, require
from printkit.units import read_length

TWO_SIDED = ("long-edge", "short-edge", "manual")
_MOST_OFFSET = 5


def _read_offset(text: str) -> XY:
    # Beside decimal commas, the two lengths must be parted by something more than a comma.
    parts = (
        text.split(",") if text.count(",") == 1 and ";" not in text else re.split(r";|,\s|(?<=[a-z]),", text)
    )
    x, y = map(read_length, parts)
    require(max(abs(x), abs(y)) <= _MOST_OFFSET)
    return x, y


BACKS = choice(
    "backs",
    "none",
    *TWO_SIDED,
    "fold",
    help="Card backs: for a printer that flips the paper on that edge; manual, for one that prints on one "
    "side only; or beside each card, to fold and glue.",
)
BACK_OFFSET = FreeText(
    "back-offset",
    _read_offset,
    f"X,Y such as 1.5,-0.5, each from -{_MOST_OFFSET}mm to {_MOST_OFFSET}mm",
    default="0,0",
    help="Moves the backs right and down as you look at them, and trims any that reach the margin. "
    "The calibration sheet measures it.",
    speller=lambda offset: "{:g},{:g}".format(*offset),
)
