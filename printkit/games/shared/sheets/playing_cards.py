"""A pack of ordinary playing cards, or one game's own."""

from typing import Any

from printkit.art.cards.playing_cards import back, card_face
from printkit.base.language import N_
from printkit.base.units import Extent
from printkit.drawing.theme import Theme
from printkit.model.game import Game
from printkit.model.pieces.cards import JOKER, PACK
from printkit.paper.card_backs import ONLY
from printkit.paper.card_sheets import DECK_OPTIONS, deck_leaves
from printkit.paper.card_size import CardSize
from printkit.paper.contents import OWN_DECK, Deck
from printkit.paper.cutting import named
from printkit.paper.frame import Frame
from printkit.paper.sheet import GameChoice, Leaf, Sheet

_NAME = "playing-cards"


def _plain(size: Extent, theme: Theme) -> Deck:
    faces = [named(f"card:{card}", card_face(card, size, theme)) for card in (*PACK, JOKER, JOKER)]
    return Deck(_NAME, faces, back(size, theme))


def _draw(frame: Frame, *, game: Game | None, cards: CardSize, **layout: Any) -> list[Leaf]:
    deck = (game.part(OWN_DECK) if game else _plain)(cards.extent, frame.theme)
    return deck_leaves(frame, deck.faces, deck.back, **layout)


SHEETS = (
    Sheet(
        _NAME,
        N_("Playing cards"),
        "A plain pack of 52 cards and two jokers, or a game's own deck.",
        _draw,
        (*DECK_OPTIONS, ONLY),
        example="--game donsol --backs fold",
        on_card=True,
        games=GameChoice(
            "Print this game's own deck, with its values and pictures.",
            lambda game: any(need.sheet == _NAME for need in game.needs),
        ),
    ),
)
