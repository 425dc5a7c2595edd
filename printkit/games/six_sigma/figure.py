"""A Six Sigma position as a drawing: the floor so far, the tokens and the controller."""

from collections import Counter

from printkit.art.cards.decktet import FIGURE_POINTS
from printkit.art.cards.decktet_names import CARD_NAMES
from printkit.art.cards.suits import suit_mark
from printkit.art.decktendo.controller import small_controller
from printkit.art.look import Look
from printkit.base.language import _
from printkit.base.units import Extent
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box
from printkit.drawing.layout import boxed, column, grid, row
from printkit.drawing.lettering import caption, label
from printkit.drawing.paths import rect
from printkit.drawing.shapes import Drawing, Piece, Shape, framed
from printkit.drawing.theme import WHITE, Theme
from printkit.games.six_sigma.art import bounds, cell, floor_shapes
from printkit.games.six_sigma.gear import GEAR, WEAPONS, guard
from printkit.games.six_sigma.gear_card import NAMES
from printkit.games.six_sigma.notation import EQUIP, PICK, Choice
from printkit.games.six_sigma.pictures import PLATES
from printkit.games.six_sigma.position import STAIRS, State
from printkit.games.six_sigma.rules import SixSigma

__all__ = ["PLATES", "figure"]

_MAP = Extent(100, 50)
_STATUS_WIDTH = 51
"""Two figures stand side by side in the book at full size."""
_GEAR_CELL = Extent(16, 6)
_NOTE = Font("sans", FIGURE_POINTS)


def figure(rules: SixSigma, state: State, look: Look) -> Drawing:
    theme = look.theme
    room = _room(look.last or state, look)
    pad = small_controller(state.presses, theme)
    held = [_held(suit, count, theme) for suit, count in Counter(state.tokens).items()]
    hand = grid(held, 2, 0.6, 0.2) if held else caption(_("none"), _NOTE, theme.soft)
    quest = caption(_quest(rules, state), _NOTE, theme.ink)
    parts = [
        boxed(_floor(state, look).fitted(*room), *room),
        boxed(quest, _STATUS_WIDTH, quest.height),
        row([pad, boxed(hand, _STATUS_WIDTH - pad.width - 1.5, pad.height)], 1).padded(0.25, 0.2),
    ]
    if rules.has_gear:
        parts.append(_gear(state, look))
    return column(parts, 1)


def _quest(rules: SixSigma, state: State) -> str:
    if state.floor == rules.floors:
        return _("The top")
    words = _("Floor {floor} (+{guard}): {ace}") if rules.has_gear else _("Floor {floor}: find {ace}")
    ace = _(CARD_NAMES[STAIRS[state.floor].code])
    return words.format(floor=state.floor + 1, guard=guard(state.floor), ace=ace)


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
    for suit in GEAR:
        is_held, is_marked = suit in state.tokens, suit in (state.weapon, state.item)
        edge = theme.bold.wide(0.5) if is_marked else theme.hairline
        shapes = (
            rect(box, look.glow if is_marked and is_held else WHITE, edge, radius=1),
            suit_mark(suit, (2.7, box.height / 2), 3.6 if is_held else 2, theme),
            label((5.2, box.height / 2), _(NAMES[suit]), _NOTE, theme.ink if is_held else theme.soft, "left"),
            Piece(f"tap:{Choice(EQUIP if suit in WEAPONS else PICK, suit)}", box),
        )
        cells.append(Drawing(*_GEAR_CELL, shapes))
    return grid(cells, len(WEAPONS), 1.2, 1.2).padded(0.3, 0.3)


def _floor(state: State, look: Look) -> Drawing:
    here = cell(state.at).inset(-1.1)
    shapes: list[Shape] = [rect(here, look.glow, radius=1.6)] if look.step else []
    shapes += floor_shapes(state, look.theme)
    if look.is_fault:
        shapes.append(look.frame(here))
    return framed(bounds(state), shapes)


def _held(suit: str, count: int, theme: Theme) -> Drawing:
    return row(
        [
            Drawing(4.5, 4.5, (suit_mark(suit, (2.25, 2.25), 4.2, theme),)),
            caption(str(count), _NOTE, theme.ink),
        ],
        0.5,
    ).plus(Piece(f"tap:{suit}", Box(0, 0, 7, 4.5)))
