"""The options that say how cards and other pieces are printed."""

import re

from printkit.base.options import FreeText, Length, Switch, choice, require
from printkit.base.units import read_length
from printkit.drawing.geometry import XY

TWO_SIDED = ("long-edge", "short-edge", "manual")
USUAL_BLEED, MOST_BLEED = 3.0, 6.0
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


class Bleed(Length):
    """A length that may be left unsaid: a bare flag, or True, gives the usual one."""

    def read(self, text: str) -> float:
        switched = {"yes": USUAL_BLEED, "true": USUAL_BLEED, "no": 0.0, "false": 0.0}
        return switched[text] if text in switched else super().read(text)


def _read_names(text: str) -> tuple[str, ...]:
    names = tuple(filter(None, (name.strip() for name in text.replace(";", ",").split(","))))
    require(names)
    return names


BLEED = Bleed(
    "bleed",
    0,
    MOST_BLEED,
    default="0mm",
    help=f"Run each piece's border past its edge, and mark only its corners. Alone, it is {USUAL_BLEED:g}mm.",
)
ONLY = FreeText(
    "only",
    _read_names,
    "cards with commas between, such as 7SK,AM or QS,10H",
    help="Print just these cards, to replace lost ones.",
    speller=lambda names: ",".join(name.replace(" ", "-") for name in names).upper(),
)
CUTTER = Switch("cutter", help="Also write FILE-cut.svg for each page of pieces, for a cutting machine.")
PER_CARD = Switch(
    "per-card",
    help="For a print shop: a 300 dpi PNG of each card and of the back, with bleed and no marks, in the "
    "folder that -o names.",
)
TEXTURE = Switch(
    "texture", help="Make Hako playable by touch, with dots to prick or to raise on swell paper."
)
