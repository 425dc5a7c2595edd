"""A pack of ordinary playing cards."""

from printkit.art.playing_cards import back, card_face
from printkit.drawing.geometry import XY
from printkit.games.donsol.rules import role_of
from printkit.options import Switch
from printkit.paper.card_sheets import DECK_OPTIONS, deck_leaves
from printkit.paper.card_size import CardSize
from printkit.paper.cutting import named
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf, Sheet
from printkit.pieces.cards import JOKER, PACK, Card

_DONSOL = Switch("donsol", help="Print each card's role and value in Donsol on it.")


def _draw(
    frame: Frame, *, cards: CardSize, backs: str, back_offset: XY, bleed: bool, donsol: bool
) -> list[Leaf]:
    size, theme = cards.extent, frame.theme
    faces = [
        named(f"card:{card}", card_face(card, size, theme, _role(card) if donsol else ""))
        for card in (*PACK, JOKER, JOKER)
    ]
    return deck_leaves(frame, faces, back(size, theme), backs=backs, back_offset=back_offset, bleed=bleed)


def _role(card: Card) -> str:
    role, value = role_of(card)
    return f"{role.capitalize()} {value}"


SHEETS = (
    Sheet(
        "playing-cards",
        "Playing cards",
        "A pack of 52 cards and two jokers.",
        _draw,
        (*DECK_OPTIONS, _DONSOL),
        example="--donsol --backs fold",
        on_card=True,
    ),
)
