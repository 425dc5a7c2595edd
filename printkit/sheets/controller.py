"""The Decktendo controller."""

from printkit.art.controller import controller
from printkit.catalog import shelf
from printkit.errors import listed
from printkit.options import Option
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf, Sheet
from printkit.pieces.decktet import CREDIT
from printkit.referee.game import Game
from printkit.units import Misread


def _read_game(text: str) -> Game:
    game = shelf().get(text)
    if game is None:
        raise ValueError(text)
    if not game.buttons:
        raise Misread(f"{game.name} is not played with the controller")
    return game


_GAME = Option(
    "game",
    _read_game,
    listed(game.id for game in shelf() if game.buttons),
    None,
    "Print what each button does in this game.",
    spell=lambda game: game.id,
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
