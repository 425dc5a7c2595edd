"""A Shovelin' Steve position as a drawing."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache

from printkit.art.cards.suits import suit_mark
from printkit.art.decktendo.characters import wyrm
from printkit.art.decktendo.controller import small_controller
from printkit.art.decktendo.tokens import token
from printkit.art.look import Look
from printkit.base.units import Extent
from printkit.drawing.geometry import XY, Box
from printkit.drawing.layout import column, row
from printkit.drawing.lettering import caption, label
from printkit.drawing.paths import circle, rect
from printkit.drawing.shapes import Drawing, Piece, Shape, Stroke, Symbol, framed
from printkit.drawing.theme import LABEL, SMALL, STRONG, WHITE, Theme
from printkit.games.steve.island import CELLS, CENTRE, SPAN
from printkit.games.steve.notation import Pick
from printkit.games.steve.position import DRILL_PRESSES, Hose, State
from printkit.games.steve.rules import PLAIN_CARDS, Steve
from printkit.games.steve.scenery import cell_box, hose, ripple, shore
from printkit.model.pieces.buttons import RIGHT
from printkit.model.pieces.decktet import Card
from printkit.model.pieces.points import Point

_CARD = Extent(8.4, 10.8)
_PITCH = Extent(9.4, 11.6)


def figure(rules: Steve, state: State, look: Look) -> Drawing:
    theme, sea = look.theme, Box(0, 0, SPAN * _PITCH.width, SPAN * _PITCH.height)
    shapes: list[Shape] = [*shore(_PITCH, 1.1, theme), *_ground(state, CELLS, theme)]
    shapes += [Piece(f"tap:{cell}", cell_box(cell, _PITCH)) for cell in CELLS]
    marked = look.step.cell if isinstance(look.step, Pick) else state.hose.tip if state.hose else state.steve
    if look.step and state.cards and marked in CELLS:
        shapes.append(look.frame(cell_box(marked, _PITCH).inset(0.2)))
    shapes += [*_pieces(state, theme), *_progress(state, theme)] if state.cards else []
    shapes.append(small_controller(state.controller, 22, theme).at(0, 0))
    for index in range(SPAN):
        x, y = cell_box(Point(index, index), _PITCH).centre
        shapes += [
            label((x, sea.bottom + 3.6), "abcdefg"[index], SMALL, theme.soft),
            label((-3.4, y), str(index + 1), SMALL, theme.soft),
        ]
    return framed(Box(-5, -2, sea.width + 7, sea.height + 7.4), shapes)


def _ground(state: State, cells: Iterable[Point], theme: Theme) -> Iterator[Shape]:
    for cell in cells:
        x, y = cell_box(cell, _PITCH).centre
        if cell in state.land:
            yield _card(state.card_at(cell) if state.cards else None, cell in state.drilled, theme).at(x, y)
        else:
            yield from (ripple((x, y + down), 6.5, theme) for down in (-2.4, 0, 2.4))


@cache
def _card(card: Card | None, is_drilled: bool, theme: Theme) -> Symbol:
    """Only a card's rank matters once it is dealt, so that stands clear of any token."""
    box = Box.centred((0, 0), *_CARD)
    ground = theme.hue("#d9c08a", "#cfcfcf") if is_drilled else theme.hue("#fffaf0", WHITE)
    shapes: list[Shape] = [rect(box, ground, Stroke(theme.soft, 0.2), radius=0.9)]
    if card:
        shapes.append(label((0, box.y + 2.2), str(card.value), STRONG, theme.ink))
        for index, suit in enumerate(card.suits):
            shapes.append(suit_mark(suit, (3.6 * (index - (len(card.suits) - 1) / 2), 2.2), 3.1, theme))
    return Symbol(tuple(shapes), box.inset(-0.2))


def _pieces(state: State, theme: Theme) -> Iterator[Shape]:
    def at(cell: Point) -> XY:
        """Low on the card, to leave its rank showing."""
        x, y = cell_box(cell, _PITCH).centre
        return x, y + 2.3

    for cell in sorted(state.drilled):
        x, y = at(cell)
        is_covered = cell == state.steve or cell in state.wyrms
        yield (
            token("drill", (x - 3.2, y - 4.4), 3.8, theme) if is_covered else token("drill", (x, y), 6, theme)
        )
    if state.hose:
        ends = at(state.steve), at(state.hose.tip)
        yield from (*hose(*ends, 1.5, theme), circle(ends[1], 1.2, theme.ink))
    yield token("steve", at(state.steve), 6.4, theme)
    for cell in sorted(state.wyrms):
        yield from (circle(at(cell), 3.7, theme.ink), token("wyrm", at(cell), 6.8, theme))


def _progress(state: State, theme: Theme) -> Iterator[Shape]:
    """What the board's two tracks would show."""
    if state.drilling:
        words = f"drill: {state.drilling} of {DRILL_PRESSES}"
        yield label((SPAN * _PITCH.width - 1, 3), words, SMALL, theme.ink, "right")
    if state.hose and state.hooked:
        needed = state.card_at(state.hooked).value
        yield wyrm((state.hose.pumps or 0) / needed, theme).at(SPAN * _PITCH.width - 8, 11, scale=0.13)
        words = f"pumps: {state.hose.pumps} of {needed}"
        yield label((SPAN * _PITCH.width - 1, 3), words, SMALL, theme.ink, "right")


def _ways_plate(theme: Theme) -> Drawing:
    """The east end of the middle row, twice."""
    cells = [CENTRE.moved(across, 0) for across in range(SPAN // 2 + 1)]
    *_, neck, tip = cells
    cards = PLAIN_CARDS[: len(CELLS)][::-1]
    dealt = State(cards, wyrms=frozenset([tip]))
    scenes = [
        (
            dealt._replace(hose=Hose(tip, RIGHT, 0)),
            "Hook it and pump",
            f"B → → →, then B × {dealt.card_at(tip).value}",
        ),
        (
            State(cards, frozenset(cells[:-1]), frozenset([neck]), dealt.wyrms, neck),
            "Cut it off and sink it",
            "→ →, then A A A",
        ),
    ]
    window = Box.around(corner for cell in cells for corner in cell_box(cell, _PITCH).corners).inset(-0.8)

    def shown(state: State, name: str, presses: str) -> Drawing:
        strip = framed(window, [*_ground(state, cells, theme), *_pieces(state, theme)]).scaled(1.1)
        return column([strip, caption(name, STRONG, theme.ink), caption(presses, LABEL, theme.ink)], 0.2)

    return row((shown(*scene) for scene in scenes), 3)


PLATES: dict[str, Callable[[Theme], Drawing]] = {"ways": _ways_plate}
