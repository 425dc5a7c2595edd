"""A Six Sigma position as a drawing: the floor so far, the tokens and the controller."""

from collections import Counter

from printkit.art.controller import small_controller
from printkit.art.decktet import small_back, small_card
from printkit.art.look import Look
from printkit.art.suits import suit_mark
from printkit.art.tokens import token
from printkit.drawing.geometry import Box
from printkit.drawing.layout import boxed, column, grid, row
from printkit.drawing.lettering import caption
from printkit.drawing.paths import circle, lines, rect
from printkit.drawing.shapes import Drawing, Piece, Shape, framed
from printkit.drawing.theme import LABEL, SMALL, WHITE, Theme
from printkit.games.six_sigma.rules import STAIRS, SixSigma, State
from printkit.pieces.points import Point
from printkit.units import Extent

_CARD = Extent(10, 14)
_GAP = 1.6
_MAP = Extent(62, 50)
_SIDE = 28


def figure(rules: SixSigma, state: State, look: Look) -> Drawing:
    theme = look.theme
    held = [_held(suit, count, theme) for suit, count in Counter(state.tokens).items()]
    is_climbing = state.floor < rules.floors
    side = [
        caption(f"Floor {state.floor + 1}" if is_climbing else "The top", LABEL, theme.ink),
        caption(f"find {STAIRS[state.floor].name}" if is_climbing else "", SMALL, theme.soft),
        small_controller(state.presses, _SIDE, theme),
        grid(held, 3, 1.5, 1) if held else caption("no tokens", SMALL, theme.soft),
    ]
    floor = _floor(state, look).fitted(*_MAP)
    # A lone picture needs no room for the floor to grow.
    room = _MAP if look.last is not None else Extent(floor.width, floor.height)
    notes = column(side, 1.5)
    return row([boxed(floor, *room), boxed(notes, _SIDE + 2, notes.height)], 3)


def _cell(point: Point) -> Box:
    return Box(point.column * (_CARD.width + _GAP), -point.row * (_CARD.height + _GAP), *_CARD)


def _floor(state: State, look: Look) -> Drawing:
    theme, here = look.theme, _cell(state.at)
    shapes: list[Shape] = [rect(here.inset(-1.1), look.glow, radius=1.6)] if look.step else []
    shapes += [] if state.card_at(state.at) else [small_back(_CARD, theme).at(here.x, here.y)]
    for point, card in state.laid:
        box = _cell(point)
        shapes += [small_card(card, _CARD, theme).at(box.x, box.y), Piece(f"tap:{card}", box)]
        if card in state.beaten:
            x, y = box.x + 0.8, box.bottom - 0.8
            shapes += [
                circle((x, y), 1.9, theme.green),
                lines(
                    [[(x - 1, y), (x - 0.2, y + 0.8), (x + 1, y - 0.8)]],
                    theme.line._replace(colour=WHITE, width=0.45),
                ),
            ]
    shapes += [
        *([look.frame(here.inset(-1.1))] if look.is_fault else []),
        token("explorer", (here.right - 0.6, here.bottom - 0.8), 5.5, theme),
    ]
    corners = [corner for point in (state.at, *dict(state.laid)) for corner in _cell(point).corners]
    return framed(Box.around(corners).inset(-2.5), shapes)


def _held(suit: str, count: int, theme: Theme) -> Drawing:
    return row(
        [
            Drawing(4.5, 4.5, (suit_mark(suit, (2.25, 2.25), 4.2, theme),)),
            caption(str(count), LABEL, theme.ink),
        ],
        0.5,
    ).plus(Piece(f"tap:{suit}", Box(0, 0, 7, 4.5)))
