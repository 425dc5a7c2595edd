"""A deck as a sheet of its own: whole, or a few chosen cards."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from printkit.base.errors import BadOption, listed, quoted
from printkit.drawing.geometry import XY
from printkit.drawing.shapes import Drawing, Piece, framed
from printkit.drawing.theme import Theme
from printkit.model.pieces import cards, decktet
from printkit.paper.card_backs import BACK_OFFSET, BACKS, BLEED, ONLY
from printkit.paper.card_size import CARDS
from printkit.paper.contents import Deck
from printkit.paper.cutting import named, with_bleed
from printkit.paper.frame import Frame
from printkit.paper.packing import Finish, pack
from printkit.paper.sheet import Leaf

_READERS: dict[str, Callable[[str], object]] = {"card": cards.read_card, "decktet": decktet.read_card}


DECK_OPTIONS = (CARDS, BACKS, BACK_OFFSET, BLEED)


def deck_leaves(
    frame: Frame,
    faces: Sequence[Drawing],
    back: Drawing,
    *,
    backs: str,
    back_offset: XY,
    bleed: float,
    only: Sequence[str] | None = None,
    per_card: bool = False,
) -> list[Leaf]:
    """Pages for faces and a back that are all one size; or `per_card`, a leaf for each, with no frame."""
    deck = Deck("", faces, back)
    if only:
        deck = chosen(deck, only)
    if per_card:
        return [_alone(card, bleed, frame.theme) for card in (*deck.faces, named("back", back))]
    return pack(frame, [deck], Finish(backs, back_offset, bleed))


def _alone(card: Drawing, bleed: float, theme: Theme) -> Leaf:
    """Its note is the card's code."""
    names = (shape.name for shape in card.shapes if isinstance(shape, Piece))
    art = with_bleed(card.at(0, 0), card.box, bleed, theme)
    kind, _, code = next(names, "card").partition(":")
    if kind not in _READERS:
        code = f"{kind} {code}"
    return Leaf(framed(card.box.inset(-bleed), [art]), "-".join(re.findall(r"\w+", code or kind)))


def chosen(deck: Deck, names: Sequence[str], whose: str = "this") -> Deck:
    """The named cards, by any spelling that a log takes. One named twice comes twice."""
    by_name = {shape.name: face for face in deck.faces for shape in face.shapes if isinstance(shape, Piece)}

    def find(name: str) -> Drawing:
        for kind, read in _READERS.items():
            try:
                return by_name[f"{kind}:{read(name.replace(' ', '-'))}"]
            except (ValueError, KeyError):
                continue
        codes = [code for kind, _, code in (each.partition(":") for each in by_name) if kind in _READERS]
        raise BadOption(
            ONLY.name, f"names {quoted(name.upper())}, which is not in {whose} deck: use {listed(codes)}."
        )

    return replace(deck, faces=[find(name) for name in names])
