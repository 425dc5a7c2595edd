"""The Decktendo controller."""

from printkit.art.controller import controller
from printkit.catalog import shelf
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf, Sheet
from printkit.pieces.decktet import CREDIT
from printkit.referee.game import Game
from printkit.sheets import game_option

_GAME = game_option(
    [game for game in shelf() if game.buttons], help="Print what each button does in this game."
)


def _draw(frame: Frame, *, game: Game | None) -> list[Leaf]:
    return frame.fit(controller(frame.theme, game.name, game.buttons) if game else controller(frame.theme))


SHEETS = (
    Sheet(
        "controller",
        "Controller",
        "The Decktendo pad, whose buttons are pressed with tokens.",
        _draw,
        (_GAME,),
        example="--game hexris",
        on_card=True,
        credit=CREDIT,
    ),
)
