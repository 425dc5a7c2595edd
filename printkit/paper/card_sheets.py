"""A deck as a sheet of its own: whole, or a few chosen cards."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from printkit.base.errors import BadOption, listed, quoted
from printkit.drawing.geometry import XY
from printkit.drawing.shapes import Drawing, Piece
from printkit.model.pieces import cards, decktet
from printkit.paper.card_backs import BACK_OFFSET, BACKS, BLEED, ONLY
from printkit.paper.card_size import CARDS
from printkit.paper.contents import Deck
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
) -> list[Leaf]:
    """Pages for faces and a back that are all one size."""
    deck = Deck("", faces, back)
    return pack(frame, [chosen(deck, only) if only else deck], Finish(backs, back_offset, bleed))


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
