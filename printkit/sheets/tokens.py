"""Tokens for the Decktendo games, each in a square so that straight cuts are enough."""

from printkit.art.tokens import TOKEN_DIAMETER, token
from printkit.drawing.geometry import Box
from printkit.drawing.lettering import paragraph
from printkit.drawing.shapes import Drawing, Piece
from printkit.drawing.theme import LABEL, Theme
from printkit.paper.card_backs import BLEED
from printkit.paper.contents import Board, Counters
from printkit.paper.frame import Frame
from printkit.paper.packing import Finish, pack
from printkit.paper.sheet import Leaf, Sheet
from printkit.pieces.decktet import CREDIT, SUITS

_NAME = "tokens"
_COUNTS = dict.fromkeys(SUITS, 12) | {"drill": 25, "steve": 1, "explorer": 1}
_ADVICE = (
    "Cut into strips, then snip. First come Moons, Suns, Waves, Leaves, Wyrms and Knots: any of them can "
    "press a button. Then come the drill markers and Steve, for Shovelin' Steve, and last the explorer, "
    "for Six Sigma."
)
_CLEAR_OF_CUT = 0.7


def _face(kind: str, theme: Theme) -> Drawing:
    box = Box(0, 0, TOKEN_DIAMETER, TOKEN_DIAMETER)
    art = token(kind, box.centre, TOKEN_DIAMETER - 2 * _CLEAR_OF_CUT, theme)
    return Drawing(box.width, box.height, (art, Piece(f"token:{kind}", box)))


def _draw(frame: Frame, *, bleed: float) -> list[Leaf]:
    faces = [_face(kind, frame.theme) for kind, count in _COUNTS.items() for _ in range(count)]
    advice = paragraph(_ADVICE, LABEL, frame.theme.ink, min(frame.tall.width, 180), "centre")
    items = Board(_NAME, advice), Counters(_NAME, faces, radius=TOKEN_DIAMETER / 2)
    return pack(frame, items, Finish(bleed=bleed))


SHEETS = (
    Sheet(
        _NAME,
        "Tokens",
        "Tokens in the six Decktet suits, with Steve, his drill markers and an explorer.",
        _draw,
        (BLEED,),
        on_card=True,
        credit=CREDIT,
    ),
)
