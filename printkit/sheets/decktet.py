"""The Decktet."""

from printkit.art.decktet import back, card_face
from printkit.drawing.geometry import XY
from printkit.paper.card_sheets import DECK_OPTIONS, deck_leaves
from printkit.paper.card_size import CardSize
from printkit.paper.cutting import named
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf, Sheet
from printkit.pieces.decktet import CREDIT, DECK, EXCUSE


def _draw(frame: Frame, *, cards: CardSize, backs: str, back_offset: XY, bleed: bool) -> list[Leaf]:
    size, theme = cards.extent, frame.theme
    faces = [named(f"decktet:{card}", card_face(card, size, theme)) for card in (*DECK, EXCUSE)]
    return deck_leaves(frame, faces, back(size, theme), backs=backs, back_offset=back_offset, bleed=bleed)


SHEETS = (
    Sheet(
        "decktet",
        "Decktet",
        "The 36 cards of the Decktet, and the Excuse.",
        _draw,
        DECK_OPTIONS,
        example="--cards poker --backs long-edge",
        on_card=True,
        credit=CREDIT,
    ),
)
