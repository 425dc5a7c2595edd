"""Steve's cards and pieces drawn small, for the diagrams and the rules' pictures alike."""

from collections.abc import Iterable, Iterator
from functools import cache

from printkit.art.cards.decktet import FIGURE_POINTS
from printkit.art.cards.suits import suit_mark
from printkit.art.decktendo.tokens import token
from printkit.base.units import Extent
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY, Box
from printkit.drawing.lettering import label
from printkit.drawing.paths import circle, rect
from printkit.drawing.shapes import Drawing, Shape, Stroke, framed
from printkit.drawing.theme import WHITE, Theme
from printkit.games.steve.position import State
from printkit.games.steve.scenery import cell_box, hose, ripple, shallows
from printkit.model.pieces.decktet import Card
from printkit.model.pieces.points import Point

PITCH = Extent(6.4, 8.6)
"""Two islands stand side by side in the book at full size."""
_CARD = Extent(5.8, 8)
_RANK = Font("sans-bold", FIGURE_POINTS)


def ground(state: State, cells: Iterable[Point], theme: Theme) -> Iterator[Shape]:
    for cell in cells:
        box = cell_box(cell, PITCH)
        x, y = box.centre
        if cell in state.land:
            card = state.card_at(cell) if state.cards else None
            yield _card(card, cell in state.drilled, _is_under_hose(cell, state), theme).centred_on((x, y))
        else:
            yield rect(box, shallows(theme))
            yield from (ripple((x, y + down), 5, theme) for down in (-2, 0, 2))


def _is_under_hose(cell: Point, state: State) -> bool:
    if not state.hose:
        return False
    first, last = sorted([state.steve, state.hose.tip])
    return first.column <= cell.column <= last.column and first.row <= cell.row <= last.row


@cache
def _card(card: Card | None, is_drilled: bool, is_covered: bool, theme: Theme) -> Drawing:
    """Only a card's rank matters once it is dealt, so that stands clear of any token."""
    box = Box.centred((0, 0), *_CARD)
    paper = theme.hue("#d9c08a", "#cfcfcf") if is_drilled else theme.hue("#fffaf0", WHITE)
    shapes: list[Shape] = [rect(box, paper, Stroke(theme.soft, 0.2), radius=0.7)]
    if card:
        shapes.append(label((0, box.y + 1.7), str(card.value), _RANK, theme.ink))
    if card and not is_covered:
        for index, suit in enumerate(card.suits):
            shapes.append(suit_mark(suit, (2.6 * (index - (len(card.suits) - 1) / 2), 1.5), 2.3, theme))
    return framed(box, shapes)


def standing_place(cell: Point) -> XY:
    """Low on the card, to leave its rank showing."""
    x, y = cell_box(cell, PITCH).centre
    return x, y + 1.7


def pieces_on(state: State, theme: Theme) -> Iterator[Shape]:
    for cell in sorted(state.drilled):
        x, y = standing_place(cell)
        if cell == state.steve or cell in state.wyrms:
            yield token("drill", (x - 2.5, y - 2.6), 2.8, theme)
        else:
            yield token("drill", (x, y), 4.6, theme)
    if state.hose:
        tip = standing_place(state.hose.tip)
        yield from hose(standing_place(state.steve), tip, 1.2, theme)
        yield circle(tip, 0.9, theme.ink)
    yield token("steve", standing_place(state.steve), 4.9, theme)
    for cell in sorted(state.wyrms):
        yield circle(standing_place(cell), 2.6, theme.ink)
        yield token("wyrm", standing_place(cell), 4.8, theme)
