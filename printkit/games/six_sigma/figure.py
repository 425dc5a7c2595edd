"""A Six Sigma position as a drawing: the floor so far, the tokens and the controller."""

from collections import Counter
from collections.abc import Callable

from printkit.art.cards.decktet import card_face, small_back, small_card
from printkit.art.cards.suits import suit_mark
from printkit.art.decktendo.controller import small_controller
from printkit.art.decktendo.tokens import token
from printkit.art.look import Look
from printkit.base.units import Extent
from printkit.drawing.geometry import Box
from printkit.drawing.layout import boxed, column, grid, row
from printkit.drawing.lettering import caption, label
from printkit.drawing.paths import circle, cross, lines, rect
from printkit.drawing.shapes import Drawing, Piece, Shape, Stroke, framed
from printkit.drawing.theme import LABEL, SMALL, STRONG, WHITE, Theme
from printkit.games.six_sigma.gear import GEAR, WEAPONS, guard
from printkit.games.six_sigma.notation import EQUIP, PICK, Choice
from printkit.games.six_sigma.position import DIE_SIDES, STAIRS, START_TOKENS, State
from printkit.games.six_sigma.rules import SixSigma
from printkit.model.pieces.decktet import BY_CODE
from printkit.model.pieces.points import Point

_CARD = Extent(10, 14)
_GAP = 1.6
_MAP = Extent(62, 50)
_SIDE = 28
_GEAR_CELL = Extent(16, 6)


def figure(rules: SixSigma, state: State, look: Look) -> Drawing:
    theme = look.theme
    held = [_held(suit, count, theme) for suit, count in Counter(state.tokens).items()]
    is_climbing = state.floor < rules.floors
    side = [
        caption(f"Floor {state.floor + 1}" if is_climbing else "The top", LABEL, theme.ink),
        caption(f"find {STAIRS[state.floor].name}" if is_climbing else "", SMALL, theme.soft),
        *([caption(f"ranks +{guard(state.floor)}", SMALL, theme.soft)] if rules.has_gear else []),
        small_controller(state.presses, _SIDE, theme),
        grid(held, 3, 1.5, 1) if held else caption("no tokens", SMALL, theme.soft),
    ]
    room = _room(look.last or state, look)
    floor = _floor(state, look).fitted(*room)
    notes = column(side, 1.5)
    both = row([boxed(floor, *room), boxed(notes, _SIDE + 2, notes.height)], 3)
    return column([both, _gear(state, look)], 2) if rules.has_gear else both


def _room(last: State, look: Look) -> Extent:
    """A floor only grows, so the last position is the largest, unless there were floors before it."""
    if last.floor and look.last:
        return _MAP
    floor = _floor(last, look).fitted(*_MAP)
    return Extent(floor.width, floor.height)


def _gear(state: State, look: Look) -> Drawing:
    """The gear card in short: what is held is named in ink, and what is marked has a frame."""
    theme, box = look.theme, Box(0, 0, *_GEAR_CELL)
    cells = []
    for suit, gear in GEAR.items():
        is_held, is_marked = suit in state.tokens, suit in (state.weapon, state.item)
        edge = theme.bold.wide(0.5) if is_marked else theme.hairline
        shapes = (
            rect(box, look.glow if is_marked and is_held else WHITE, edge, radius=1),
            suit_mark(suit, (3, box.height / 2), 3.6 if is_held else 2, theme),
            label((5.8, box.height / 2), gear.name, SMALL, theme.ink if is_held else theme.soft, "left"),
            Piece(f"tap:{Choice(EQUIP if suit in WEAPONS else PICK, suit)}", box),
        )
        cells.append(Drawing(*_GEAR_CELL, shapes))
    return grid(cells, len(WEAPONS), 1.2, 1.2).padded(0.3, 0.3)


def _cell(point: Point) -> Box:
    return Box(point.column * (_CARD.width + _GAP), -point.row * (_CARD.height + _GAP), *_CARD)


def _floor(state: State, look: Look) -> Drawing:
    theme, here = look.theme, _cell(state.at)
    shapes: list[Shape] = [rect(here.inset(-1.1), look.glow, radius=1.6)] if look.step else []
    shapes += [] if state.card_at(state.at) else [small_back(_CARD, theme).at(here.x, here.y)]
    for point, card in state.laid:
        box = _cell(point)
        shapes += [small_card(card, _CARD, theme).at(box.x, box.y), Piece(f"tap:{card}", box)]
        if state.is_ambush(card):
            corner = box.right - 1, box.y + 1
            shapes += [circle(corner, 1.9, theme.red), label(corner, "!", STRONG, WHITE)]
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


def _fight_plate(theme: Theme) -> Drawing:
    """Both ends of one fight."""
    card = BY_CODE["4YK"]
    won, lost = (token(suit, (4.5, 4.5), 9, theme) for suit in (card.lower, START_TOKENS[0]))
    ends = [
        ([won], f"Roll {card.value} to {DIE_SIDES}: win", "a token of its lower suit."),
        (
            [lost, cross((4.5, 4.5), 4, Stroke(theme.red, 0.7))],
            f"Roll 1 to {card.value - 1}: lose",
            "a token, and retreat.",
        ),
    ]
    rows = (
        row(
            [
                Drawing(9, 9, tuple(art)),
                column([caption(first, STRONG, theme.ink), caption(second, LABEL, theme.ink)], 0, align=0),
            ],
            2,
        )
        for art, first, second in ends
    )
    return row([card_face(card, Extent(19, 27), theme), column(rows, 3, align=0)], 4)


PLATES: dict[str, Callable[[Theme], Drawing]] = {"fight": _fight_plate}
