"""A Shovelin' Steve position as a drawing."""

from printkit.art.cards.decktet import FIGURE_POINTS
from printkit.art.decktendo.characters import wyrm
from printkit.art.decktendo.controller import small_controller
from printkit.art.look import Look
from printkit.base.language import _
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box
from printkit.drawing.layout import boxed, column, row
from printkit.drawing.lettering import label, paragraph
from printkit.drawing.shapes import Drawing, Piece, Shape, framed
from printkit.drawing.theme import Theme
from printkit.games.steve.art import PITCH, ground, pieces_on
from printkit.games.steve.island import CELLS, SPAN
from printkit.games.steve.notation import Pick
from printkit.games.steve.pictures import PLATES
from printkit.games.steve.position import DRILL_PRESSES, State
from printkit.games.steve.rules import Steve
from printkit.games.steve.scenery import cell_box, shore
from printkit.model.pieces.points import Point

__all__ = ["PLATES", "figure"]

_NOTE = Font("sans", FIGURE_POINTS)


def figure(rules: Steve, state: State, look: Look) -> Drawing:
    theme = look.theme
    island, pad = _island(state, look), small_controller(state.controller, theme)
    room = island.width - pad.width - 2
    progress = paragraph(_progress(state), _NOTE, theme.ink, room, "centre")
    return column([island, row([pad, boxed(progress, room, pad.height)], 1)], 0.6)


def _island(state: State, look: Look) -> Drawing:
    theme, sea = look.theme, Box(0, 0, SPAN * PITCH.width, SPAN * PITCH.height)
    shapes: list[Shape] = [*shore(PITCH, 0.8, theme), *ground(state, CELLS, theme)]
    shapes += [Piece(f"tap:{cell}", cell_box(cell, PITCH)) for cell in CELLS]
    if state.cards:
        if look.step and (marked := _marked(state, look)) in CELLS:
            shapes.append(look.frame(cell_box(marked, PITCH).inset(0.1)))
        shapes += [*pieces_on(state, theme), *_swelling(state, sea, theme)]
    for index in range(SPAN):
        x, y = cell_box(Point(index, index), PITCH).centre
        shapes += [
            label((x, sea.bottom + 2.9), "abcdefg"[index], _NOTE, theme.soft),
            label((-2.9, y), str(index + 1), _NOTE, theme.soft),
        ]
    return framed(Box(-4.2, -1.5, sea.width + 5.8, sea.height + 6.2), shapes)


def _marked(state: State, look: Look) -> Point:
    if isinstance(look.step, Pick):
        return look.step.cell
    return state.hose.tip if state.hose else state.steve


def _swelling(state: State, sea: Box, theme: Theme) -> list[Shape]:
    if not (state.hose and state.hooked):
        return []
    share = (state.hose.pumps or 0) / state.card_at(state.hooked).value
    return [wyrm(share, theme).at(sea.right - 5, sea.bottom - 5.5, scale=0.11)]


def _progress(state: State) -> str:
    """What the board's two tracks would show."""
    if state.drilling:
        return _("drill:\n{done} of {needed}").format(done=state.drilling, needed=DRILL_PRESSES)
    if state.hose and state.hooked:
        needed = state.card_at(state.hooked).value
        return _("pumps:\n{done} of {needed}").format(done=state.hose.pumps, needed=needed)
    return ""
