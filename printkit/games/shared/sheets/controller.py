"""The Decktendo controller."""

from collections.abc import Mapping

from printkit.art.decktendo.controller import console, controller
from printkit.model.game import Game
from printkit.model.pieces.decktet import CREDIT
from printkit.paper.contents import Brief
from printkit.paper.frame import Frame
from printkit.paper.sheet import GameChoice, Leaf, Sheet


def _draw(frame: Frame, *, game: Game | None, briefs: Mapping[str, Brief]) -> list[Leaf]:
    return frame.fit(console(game, briefs[game.id], frame.theme) if game else controller(frame.theme))


SHEETS = (
    Sheet(
        "controller",
        "Controller",
        "The Decktendo pad, whose buttons are pressed with tokens.",
        _draw,
        games=GameChoice(
            "Print what each button does in this game, and its cartridge.", lambda game: game.buttons
        ),
        example="--game hexris",
        on_card=True,
        credit=CREDIT,
        quotes=lambda game: [game.id] if game else [],
    ),
)
