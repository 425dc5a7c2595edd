"""Tokens for the Decktendo games, each in a square so that straight cuts are enough."""

from printkit.base.language import N_, _
from printkit.drawing.lettering import paragraph
from printkit.drawing.theme import LABEL
from printkit.games.shared.decktendo import tokens
from printkit.model.pieces.decktet import CREDIT, SUITS
from printkit.paper.card_backs import BLEED
from printkit.paper.contents import Board
from printkit.paper.frame import Frame
from printkit.paper.packing import Finish, pack
from printkit.paper.sheet import Leaf, Sheet

_NAME = "tokens"
_COUNTS = dict.fromkeys(SUITS, 12) | {"drill": 25, "wyrm": 5, "hose": 4}
_COUNTS |= dict.fromkeys(("steve", "pump", "explorer", "floor", "weapon", "item"), 1)
_ADVICE = N_(
    "Cut into strips, then snip. First come Moons, Suns, Waves, Leaves, Wyrms and Knots: any of them can "
    "press a button. Then come the drill markers, the wyrms, the hose, Steve and the pump, for Shovelin' "
    "Steve. Last come the explorer and the markers for floor, weapon and item, for Six Sigma."
)


def _draw(frame: Frame, *, bleed: float) -> list[Leaf]:
    advice = paragraph(_(_ADVICE), LABEL, frame.theme.ink, min(frame.tall.width, 180), "centre")
    items = Board(_NAME, advice), tokens(_COUNTS, frame.theme)
    return pack(frame, items, Finish(bleed=bleed))


SHEETS = (
    Sheet(
        _NAME,
        N_("Tokens"),
        "Tokens in the six Decktet suits, with the markers for Steve and Six Sigma.",
        _draw,
        (BLEED,),
        on_card=True,
        credit=CREDIT,
    ),
)
