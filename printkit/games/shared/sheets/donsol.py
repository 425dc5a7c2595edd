"""The mat for Donsol, or for Scoundrel."""

from printkit.base.language import N_
from printkit.base.options import choice
from printkit.games.donsol.kit import keep as donsol_keep
from printkit.games.scoundrel.kit import keep as scoundrel_keep
from printkit.games.shared.dungeon_mat import SHEET, markers, mat
from printkit.paper.card_size import CARDS, CardSize
from printkit.paper.frame import Frame
from printkit.paper.packing import pack
from printkit.paper.sheet import Leaf, Sheet

_KEEPS = {"donsol": donsol_keep, "scoundrel": scoundrel_keep}


def _draw(frame: Frame, *, game: str, cards: CardSize) -> list[Leaf]:
    theme = frame.theme
    return pack(frame, [mat(_KEEPS[game](theme), cards.place, frame.wide, theme), markers(theme)])


SHEETS = (
    Sheet(
        SHEET,
        N_("Dungeon mat"),
        "Places for the room, the dungeon, your gear and the discards, with a path for your health.",
        _draw,
        (choice("game", *_KEEPS, help="Whose mat it is."), CARDS),
        example="--game scoundrel --cards poker",
    ),
)
