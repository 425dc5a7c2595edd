"""The pictures that teach Shovelin' Steve. Each is played out by the rules' own moves."""

from collections.abc import Callable, Sequence
from functools import reduce

from printkit.art.callouts import likeness
from printkit.art.cards.suits import suit_mark
from printkit.art.decktendo.controller import keys_pressed, small_controller
from printkit.art.decktendo.teaching import PICTURE_WIDTH, called_out, explained, note
from printkit.base.language import _
from printkit.drawing.geometry import Box
from printkit.drawing.layout import column, row
from printkit.drawing.paths import arrow
from printkit.drawing.shapes import Drawing, Shape, Stroke, framed
from printkit.drawing.theme import Theme
from printkit.games.steve.art import PITCH, ground, pieces_on, standing_place
from printkit.games.steve.island import CELLS, CENTRE, SPAN
from printkit.games.steve.position import State, press, wiped
from printkit.games.steve.rules import PLAIN_CARDS
from printkit.games.steve.scenery import cell_box, shore
from printkit.model.pieces.buttons import RIGHT, SELECT, A, B
from printkit.model.pieces.decktet import BY_CODE
from printkit.model.pieces.points import Point

_EAST = [CENTRE.moved(across, 0) for across in range(SPAN // 2 + 1)]
"""From the middle of the island to its tip."""
_NECK, _TIP = _EAST[-2:]


def _dealt(wyrms: dict[Point, str]) -> State:
    """With wyrms on these cells, and on the cards with these codes."""
    plain = PLAIN_CARDS[::-1]
    cards = (BY_CODE[wyrms[cell]] if cell in wyrms else plain[n] for n, cell in enumerate(CELLS))
    return State(tuple(cards), wyrms=frozenset(wyrms))


def _window(state: State, cells: Sequence[Point], theme: Theme, *more: Shape) -> Drawing:
    box = Box.around(corner for cell in cells for corner in cell_box(cell, PITCH).corners)
    return framed(box.inset(-0.2), [*ground(state, cells, theme), *pieces_on(state, theme), *more])


def _set_up(theme: Theme) -> Drawing:
    north = CENTRE.moved(1, 2)
    state, scale = _dealt({north: "3LY", CENTRE.moved(-2, -1): "9WY"}), 0.56
    sea = Box(0, 0, SPAN * PITCH.width, SPAN * PITCH.height).inset(-1.5)
    island = framed(sea, [*shore(PITCH, 1, theme), *ground(state, CELLS, theme), *pieces_on(state, theme)])

    def edge(cell: Point) -> tuple[float, float]:
        x, y = standing_place(cell)
        return (x + 3 - sea.x) * scale, (y - sea.y) * scale

    corner = 23, 2.8
    notes = [
        (_("The Wyrms suit"), (corner[0] + 3.4, corner[1])),
        (_("A wyrm on each such card"), edge(north)),
        (_("Steve, in the middle"), edge(CENTRE)),
        (_("A card on every place"), edge(CENTRE.moved(1, -2))),
    ]
    return called_out(likeness(island, scale).plus(suit_mark("wyrms", corner, 5.4, theme)), notes, theme)


def wiping(theme: Theme) -> Drawing:
    words = _("Right twice and A three times make five presses, so wipe.")
    return explained(small_controller([RIGHT, RIGHT, A, A, A], theme), words, theme)


def bursting(theme: Theme) -> Drawing:
    shot = [B, RIGHT, RIGHT, RIGHT]
    state = reduce(press, shot, _dealt({_TIP: "3LY"}))
    pumps = [B] * state.card_at(_TIP).value
    steps = [
        (shot, _("These presses hook the wyrm.")),
        (pumps, _("On a 3, these then burst it.")),
    ]
    lines = (
        row([keys_pressed(keys, theme), note(words, PICTURE_WIDTH - 21, theme)], 2) for keys, words in steps
    )
    return column([_window(state, _EAST, theme).scaled(1.9), column(lines, 1, align=0)], 2)


def sinking(theme: Theme) -> Drawing:
    before, drill = _dealt({_TIP: "9WY"})._replace(steve=_NECK), [A] * 3
    cells = [cell for cell in CELLS if cell.column >= _NECK.column - 1 and abs(cell.row - _NECK.row) <= 1]
    pair = [
        _window(before, cells, theme).scaled(1.15),
        keys_pressed(drill, theme),
        _window(reduce(press, drill, before), cells, theme).scaled(1.15),
    ]
    words = _("Steve drills, and the tip of the island is cut off. It sinks with its wyrm.")
    return column([row(pair, 3), note(words, PICTURE_WIDTH, theme)], 1)


def chasing(theme: Theme) -> Drawing:
    start = CENTRE.moved(2, 1)
    before = State(wyrms=frozenset([start]))
    (end,) = wiped(reduce(press, [SELECT] * 5, before), chase=2).wyrms
    cells = [CENTRE.moved(across, up) for across in range(3) for up in range(2)]
    x, y = standing_place(start)
    path = arrow((x - 2.8, y), standing_place(end), Stroke(theme.red, 0.5))
    art = _window(before, cells, theme, path)
    words = _("Left and down both lead nearer to Steve. Left comes first, so this wyrm goes left twice.")
    return explained(art.scaled(1.5), words, theme)


def _ways(theme: Theme) -> Drawing:
    return column([bursting(theme), sinking(theme)], 4)


PLATES: dict[str, Callable[[Theme], Drawing]] = {"ways": _ways, "set-up": _set_up}
