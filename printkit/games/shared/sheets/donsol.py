"""The mat for Donsol, or for Scoundrel."""

from collections.abc import Mapping

from printkit.base.options import choice
from printkit.games.donsol.kit import mat as donsol_mat
from printkit.games.scoundrel.kit import mat as scoundrel_mat
from printkit.games.shared.dungeon_mat import SHEET, markers
from printkit.paper.card_size import CARDS, CardSize
from printkit.paper.contents import Brief
from printkit.paper.frame import Frame
from printkit.paper.packing import pack
from printkit.paper.sheet import Leaf, Sheet

_MATS = {"donsol": donsol_mat, "scoundrel": scoundrel_mat}


def _draw(frame: Frame, *, game: str, cards: CardSize, briefs: Mapping[str, Brief]) -> list[Leaf]:
    return pack(frame, [_MATS[game](cards.place, briefs[game], frame.theme), markers(frame.theme)])


SHEETS = (
    Sheet(
        SHEET,
        "Dungeon mat",
        "Places for the room, the dungeon and your gear, with a path for your health.",
        _draw,
        (choice("game", *_MATS, help="Whose mat it is."), CARDS),
        example="--game scoundrel --cards poker",
        quotes=lambda game, cards: [game],
    ),
)
