"""A floor of the tower drawn small, for the diagrams and the rules' pictures alike."""

from printkit.art.cards.decktet import event_mark, small_back, small_card
from printkit.art.decktendo.tokens import token
from printkit.base.units import Extent
from printkit.drawing.geometry import Box
from printkit.drawing.paths import circle, lines
from printkit.drawing.shapes import Piece, Shape, Stroke
from printkit.drawing.theme import WHITE, Theme
from printkit.games.six_sigma.position import State
from printkit.model.pieces.points import Point

CARD = Extent(10, 14)
_GAP = 1.6


def cell(point: Point) -> Box:
    return Box(point.column * (CARD.width + _GAP), -point.row * (CARD.height + _GAP), *CARD)


def bounds(state: State) -> Box:
    corners = [corner for point in (state.at, *dict(state.laid)) for corner in cell(point).corners]
    return Box.around(corners).inset(-2.5)


def floor_shapes(state: State, theme: Theme) -> list[Shape]:
    """The cards that are laid, with marks for Events and beaten cards, and the explorer."""
    here = cell(state.at)
    shapes: list[Shape] = []
    if not state.card_at(state.at):
        shapes.append(small_back(CARD, theme).at(here.x, here.y))
    for point, card in state.laid:
        box = cell(point)
        shapes += [small_card(card, CARD, theme).at(box.x, box.y), Piece(f"tap:{card}", box)]
        if state.is_ambush(card):
            shapes += event_mark((box.right - 1, box.y + 1), theme)
        if card in state.beaten:
            x, y = box.x + 0.8, box.bottom - 0.8
            tick = [(x - 1, y), (x - 0.2, y + 0.8), (x + 1, y - 0.8)]
            shapes += [circle((x, y), 1.9, theme.green), lines([tick], Stroke(WHITE, 0.45))]
    return [*shapes, token("explorer", (here.right - 0.6, here.bottom - 0.8), 5.5, theme)]
