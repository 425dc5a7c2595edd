"""The Decktendo controller."""

from printkit.art.controller import controller
from printkit.model.game import Game
from printkit.paper.frame import Frame
from printkit.paper.sheet import GameChoice, Leaf, Sheet
from printkit.pieces.decktet import CREDIT


def _draw(frame: Frame, *, game: Game | None) -> list[Leaf]:
    return frame.fit(controller(frame.theme, game.name, game.buttons) if game else controller(frame.theme))


SHEETS = (
    Sheet(
        "controller",
        "Controller",
        "The Decktendo pad, whose buttons are pressed with tokens.",
        _draw,
        games=GameChoice("Print what each button does in this game.", lambda game: game.buttons),
        example="--game hexris",
        on_card=True,
        credit=CREDIT,
    ),
)
