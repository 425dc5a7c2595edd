"""Tokens for the Decktendo games, each in a square so that straight cuts are enough."""

from printkit.art.tokens import TOKEN_DIAMETER, token
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import Theme
from printkit.paper.cutting import cut_apart, named
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf, Sheet
from printkit.pieces.decktet import CREDIT, SUITS

_COUNTS = dict.fromkeys(SUITS, 13) | {"drill": 25, "steve": 1, "explorer": 1}
"""Thirteen make one row across A4 or Letter."""
_CLEAR_OF_CUT = 0.7


def _square(kind: str, theme: Theme) -> Drawing:
    side = TOKEN_DIAMETER
    face = token(kind, (side / 2, side / 2), side - 2 * _CLEAR_OF_CUT, theme)
    return named(f"token:{kind}", Drawing(side, side, (face,)))


def _draw(frame: Frame) -> list[Leaf]:
    squares = [_square(kind, frame.theme) for kind, count in _COUNTS.items() for _ in range(count)]
    return cut_apart(frame, squares, "A token", "cut into strips, then snip")


SHEETS = (
    Sheet(
        "tokens",
        "Tokens",
        "Tokens in the six Decktet suits, with Steve, his drill markers and an explorer.",
        _draw,
        on_card=True,
        credit=CREDIT,
    ),
)
