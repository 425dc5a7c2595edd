"""Tokens for the Decktendo games, each in a square so that straight cuts are enough."""

from printkit.art.counters import Counter, counter_pages
from printkit.art.tokens import TOKEN_DIAMETER, token
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import Symbol
from printkit.drawing.theme import Theme
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf, Sheet
from printkit.pieces.decktet import CREDIT, SUITS

_COUNTS = dict.fromkeys(SUITS, 12) | {"drill": 25, "steve": 1, "explorer": 1}
_ADVICE = (
    "Cut into strips, then snip. First come Moons, Suns, Waves, Leaves, Wyrms and Knots: any of them can "
    "press a button. Then come the drill markers and Steve, for Shovelin' Steve, and last the explorer, "
    "for Six Sigma."
)
_CLEAR_OF_CUT = 0.7


def _counter(kind: str, theme: Theme) -> Counter:
    face = token(kind, (0, 0), TOKEN_DIAMETER - 2 * _CLEAR_OF_CUT, theme)
    return f"token:{kind}", Symbol((face,), Box.centred((0, 0), TOKEN_DIAMETER, TOKEN_DIAMETER))


def _draw(frame: Frame) -> list[Leaf]:
    counters = [each for kind, count in _COUNTS.items() for each in [_counter(kind, frame.theme)] * count]
    return [
        Leaf(block) for block in counter_pages(frame, counters, TOKEN_DIAMETER, _ADVICE, _COUNTS[SUITS[0]])
    ]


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
