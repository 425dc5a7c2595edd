"""The box on a record form that says how to fill it in."""

from collections.abc import Iterator, Sequence
from typing import Any

from printkit.base.options import Option
from printkit.drawing.fonts import Font
from printkit.drawing.layout import column, row
from printkit.drawing.lettering import paragraph
from printkit.drawing.paths import rect
from printkit.drawing.shapes import Colour, Drawing, Piece
from printkit.drawing.theme import STRONG, Theme
from printkit.model.form import Form
from printkit.model.game import Game

_TEXT = Font("serif", 9)
_PADDING = 3
_LEAST_INDENT = 22
_CHECKING = (
    "Leave blank what you do not need. To have a game checked, type up all but this box, for printkit check."
)


def asked_for(game: Game | None) -> list[Option[Any]]:
    """The options that a form has a line for. The number of seats follows from the names."""
    return [option for option in (game.options if game else ()) if option.name != "seats"]


def help_box(game: Game | None, form: Form, width: float, theme: Theme) -> Drawing:
    room = width - 2 * _PADDING
    parts = [paragraph(form.advice, _TEXT, theme.ink, room)]
    if game and form.plate:
        plate: Drawing = game.module("figure").PLATES[form.plate](theme)
        parts.append(plate.fitted(room, room))
    if game:
        parts.append(_key(game.words, theme.hue(theme.blue), room, theme))
    parts.append(_key(list(_blanks(game, form)), theme.soft, room, theme))
    parts.append(paragraph(_CHECKING, _TEXT._replace(face="italic"), theme.soft, room))
    inside = column(parts, 1.5).padded(_PADDING, _PADDING - 1)
    ground = rect(inside.box, theme.wash, radius=2), Piece("guide", inside.box)
    return inside._replace(shapes=(*ground, *inside.shapes))


def _key(entries: Sequence[tuple[str, str]], colour: Colour, width: float, theme: Theme) -> Drawing:
    indent = max(_LEAST_INDENT, *(STRONG.width(name) + 2 for name, _ in entries))
    rows = (
        row(
            [paragraph(name, STRONG, colour, indent), paragraph(words, _TEXT, theme.ink, width - indent)],
            0,
            align=0,
        )
        for name, words in entries
    )
    return column(rows, 0, align=0)


def _blanks(game: Game | None, form: Form) -> Iterator[tuple[str, str]]:
    """What goes on each line that does not explain itself."""
    is_solo = game is not None and game.players[-1] == 1
    if not is_solo:
        yield "Players", "Your names in order of play, with commas between them. P1 goes first."
    for option in asked_for(game):
        yield option.header, f"{option.help} Write {option.accepts.rstrip(' .')}."
    if is_solo:
        yield "Result", "Write won, lost or unfinished; or ended, if there is only a score."
    else:
        yield "Result", "Write the winner's name, draw or unfinished."
    if game and form.checkpoint:
        yield "Score", f"So far: {game.score}."
