"""A Shovelin' Steve position as a drawing."""

from collections.abc import Iterator

from printkit.art.controller import small_controller
from printkit.art.look import Look
from printkit.art.suits import suit_mark
from printkit.art.tokens import token
from printkit.drawing.geometry import XY, Box
from printkit.drawing.lettering import label
from printkit.drawing.paths import circle, line, outline, rect
from printkit.drawing.shapes import Drawing, Piece, Shape, Stroke, framed
from printkit.drawing.theme import SMALL, STRONG, WHITE, Theme
from printkit.games.steve.island import CELLS, SPAN
from printkit.games.steve.notation import Pick
from printkit.games.steve.position import State
from printkit.games.steve.rules import Steve
from printkit.pieces.points import Point
from printkit.units import Extent

_CARD = Extent(8.4, 11.4)
_PITCH = Extent(9.4, 12.2)


def cell_box(cell: Point, pitch: Extent) -> Box:
    return Box(cell.column * pitch.width, (SPAN - 1 - cell.row) * pitch.height, *pitch)


def ripple(centre: XY, width: float, theme: Theme) -> Shape:
    """Three small waves."""
    step = width / 3
    x, y, trough = centre[0] - width / 2, centre[1], centre[1] + step * 0.45
    starts = (x + step * index for index in range(3))
    crests = " ".join(
        f"C {at + step * 0.2} {trough} {at + step * 0.8} {trough} {at + step} {y}" for at in starts
    )
    return outline(f"M {x} {y} {crests}", None, Stroke(theme.hue("#86b2d6", theme.faint), 0.15 + width / 45))


def figure(rules: Steve, state: State, look: Look) -> Drawing:
    theme, sea = look.theme, Box(0, 0, SPAN * _PITCH.width, SPAN * _PITCH.height)
    shapes: list[Shape] = [rect(sea.inset(-0.8), theme.tint(theme.blue, 0.1), radius=2)]
    for cell in CELLS:
        centre = cell_box(cell, _PITCH).centre
        shapes += _card(state, cell, theme) if cell in state.land else [ripple(centre, 5.5, theme)]
        shapes.append(Piece(f"tap:{cell}", cell_box(cell, _PITCH)))
    marked = look.step.cell if isinstance(look.step, Pick) else state.hose.tip if state.hose else state.steve
    if look.step and state.cards and marked in CELLS:
        shapes.append(look.frame(cell_box(marked, _PITCH).inset(0.2)))
    shapes += _pieces(state, theme) if state.cards else []
    shapes.append(small_controller(state.controller, 18, theme).at(0.3, 1.5))
    for index in range(SPAN):
        x, y = cell_box(Point(index, index), _PITCH).centre
        shapes += [
            label((x, sea.bottom + 2.8), "abcdefg"[index], SMALL, theme.soft),
            label((-2.8, y), str(index + 1), SMALL, theme.soft),
        ]
    return framed(Box(-4.5, -1, sea.width + 6, sea.height + 5.5), shapes)


def _card(state: State, cell: Point, theme: Theme) -> Iterator[Shape]:
    """Only a card's rank matters once it is dealt, so that stands clear of any token."""
    box = Box.centred(cell_box(cell, _PITCH).centre, *_CARD)
    ground = theme.hue("#d9c08a", "#cfcfcf") if cell in state.drilled else theme.hue("#fffaf0", WHITE)
    yield rect(box, ground, Stroke(theme.soft, 0.2), radius=0.9)
    if state.cards:
        card, (x, y) = state.card_at(cell), box.centre
        yield label((x, box.y + 2.5), str(card.value), STRONG, theme.ink)
        for index, suit in enumerate(card.suits):
            yield suit_mark(suit, (x + 3.6 * (index - (len(card.suits) - 1) / 2), y + 2.2), 3.1, theme)


def _pieces(state: State, theme: Theme) -> Iterator[Shape]:
    def at(cell: Point) -> XY:
        """Low on the card, to leave its rank showing."""
        x, y = cell_box(cell, _PITCH).centre
        return x, y + 2.6

    for cell in sorted(state.drilled):
        x, y = at(cell)
        is_covered = cell == state.steve or cell in state.wyrms
        yield (
            token("drill", (x - 3.2, y - 4.4), 3.8, theme) if is_covered else token("drill", (x, y), 6, theme)
        )
    if state.hose:
        ends = at(state.steve), at(state.hose.tip)
        yield from (
            line(*ends, Stroke(WHITE, 1.9)),
            line(*ends, Stroke(theme.ink, 1)),
            circle(ends[1], 1.2, theme.ink),
        )
    yield token("steve", at(state.steve), 6.4, theme)
    for cell in sorted(state.wyrms):
        yield from (circle(at(cell), 3.5, theme.ink), token("wyrms", at(cell), 6.4, theme))
    if state.hose and state.hooked:
        words = f"pumps: {state.hose.pumps} of {state.card_at(state.hooked).value}"
        yield label((SPAN * _PITCH.width - 1, 3), words, SMALL, theme.ink, "right")
