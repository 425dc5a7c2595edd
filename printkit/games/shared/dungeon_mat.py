"""The mat for a dungeon game: four doorways, a path for health, and places for the piles and the markers."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from printkit.art.cards.pips import pip
from printkit.art.dungeon.armoury import flask, paints, shield, sword
from printkit.art.dungeon.cards import ROLE_NAMES, Roles, skull
from printkit.art.dungeon.figures import Fight
from printkit.art.dungeon.masonry import archway, brickwork, mortar, opening, stairs, stone
from printkit.art.sketch import sketch
from printkit.base.language import _
from printkit.base.units import Extent
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY, Box
from printkit.drawing.layout import column, row
from printkit.drawing.lettering import caption, label, paragraph
from printkit.drawing.paths import circle, lines, polygon, rect
from printkit.drawing.shapes import Colour, Dots, Drawing, Group, Path, Piece, Shape, Stroke, Symbol
from printkit.drawing.theme import WHITE, Theme
from printkit.model.pieces.cards import ACE, HEARTS, Card
from printkit.paper.contents import Board, Counters
from printkit.paper.cutting import named

SHEET = "donsol"
_MARKER = 15.0
_PARAPET, _GAP = 4.0, 2.5
_DOORS = 4
_STOPS_ACROSS = 11
_LEAST_WIDTH, _WIDEST_STOP = 196.0, 20.0
_PILLAR = 0.9
_UPRIGHT_WIDTH = 200
"""A mat that is wider than this lies on its side."""
_LEAST_DEPTH = 15.0
_STOP_NUMBER = Font("serif-bold", 19)
_HINT = Font("italic", 9)
_FIELD = Box(-52, -52, 104, 104)
_BONES = """
    paper both M -30 -22 C -46 -20 -46 -40 -35 -37 C -38 -48 -18 -48 -21 -31 L 30 22 C 46 20 46 40 35 37
        C 38 48 18 48 21 31 Z
"""
_BOOT = """
    wood M -16 -30 L 12 -30 10 6 Q 18 14 32 17 Q 41 20 39 32 L -20 32 Q -22 14 -15 4 Z
    ink M -20 31 L 39 31 39 36 -2 36 -4 39 -20 39 Z
    gold M -20 -38 L 16 -38 14 -23 -18 -23 Z
    paper M -10 6 Q -22 -16 -43 -18 Q -42 -8 -34 -5 L -40 -3 Q -36 5 -28 5 L -31 9 Q -20 15 -10 6 Z
"""
_TORCH = """
    wood M -5 -4 L 5 -4 2.4 46 -2.4 46 Z
    gold M 0 -50 C 3 -36 17 -32 15 -18 Q 13 -6 0 -6 Q -13 -6 -15 -18 Q -15 -27 -9 -33
        L -7 -26 Q -8 -40 0 -50 Z
    red flat M 1 -29 Q 10 -18 6 -9 L -5 -9 Q -9 -18 1 -29 Z
    steel M -12 -9 L 12 -9 7 3 -7 3 Z R -7 22 14 6
"""


class Reminder(NamedTuple):
    """The place for a marker that remembers something."""

    title: str
    when: str


class Keep(NamedTuple):
    """What is particular to one game. Its words are already translated."""

    cards: Sequence[Card]
    role_of: Roles
    health: int
    gear: str
    """The role of the diamonds."""
    escaped: Reminder
    drank: Reminder
    plain_pack: str
    """Which cards of an ordinary pack are used, and their values."""
    first_room: str
    story: Sequence[Fight]
    rules_points: float
    colour: Colour
    has_gates: bool
    """Portcullises in the doorways, rather than doors."""


def mat(keep: Keep, place: Extent, wide_page: Extent | None, theme: Theme) -> Board:
    """Where that saves joining pages, the last places run off the foot, and their cards overhang it."""
    width = max(_LEAST_WIDTH, _DOORS * (place.width + _PILLAR) + _PILLAR)
    stop = min(_WIDEST_STOP, width / _STOPS_ACROSS - 1)
    reminders = [
        _reminder("escaped", keep.escaped, width / 2 - _GAP, stop, theme),
        _reminder("drank", keep.drank, width / 2 - _GAP, stop, theme),
    ]
    upper = column(
        [
            _wall(keep, place, width, theme),
            row(reminders, _GAP),
            _health_path(keep.health, width, stop, theme),
        ],
        _GAP,
    )
    depth = place.height
    if wide_page and _UPRIGHT_WIDTH < width <= wide_page.width:
        left = wide_page.height - upper.height - _GAP
        if _LEAST_DEPTH <= left < depth:
            depth = left
    piles = row(_piles(keep, place, depth, theme), _pillar(place, width))
    return Board(SHEET, column([upper, piles], _GAP))


@cache
def marker(name: str, theme: Theme) -> Drawing:
    centre = _MARKER / 2, _MARKER / 2
    disc = circle(centre, _MARKER * 0.46, WHITE, Stroke(theme.ink, 0.4))
    return named(f"marker:{name}", Drawing(_MARKER, _MARKER, (disc, _sign(name, centre, theme))))


def markers(theme: Theme) -> Counters:
    faces = [marker(name, theme) for name in ("health", "escaped", "drank")]
    return Counters(SHEET, faces, radius=_MARKER / 2, cut=_("3 markers"), on_card=False)


def _sign(name: str, centre: XY, theme: Theme) -> Shape:
    if name == "health":
        return pip(Card(ACE, HEARTS), (centre[0], centre[1] + 0.5), 9.4, theme)
    pen = Stroke(theme.ink, 2.4)
    art = flask(7, pen, theme) if name == "drank" else _picture(_BOOT, pen, theme)
    return art.at(*centre, scale=0.11)


def _picture(script: str, pen: Stroke, theme: Theme) -> Symbol:
    return Symbol(sketch(script, paints(theme.red, theme), pen), _FIELD)


def _pillar(place: Extent, width: float) -> float:
    return (width - _DOORS * place.width) / (_DOORS + 1)


def _wall(keep: Keep, place: Extent, width: float, theme: Theme) -> Drawing:
    """A doorway for each card of the room."""
    pillar, pen = _pillar(place, width), mortar(theme, 0.25)
    whole = Box(0, 0, width, place.height + _PARAPET + 1.5)
    teeth = round(whole.width / 12) * 2 + 1
    skyline = [
        (whole.width * (tooth + end) / teeth, 2.4 * (tooth % 2)) for tooth in range(teeth) for end in (0, 1)
    ]
    wall = polygon([*skyline, *whole.corners[2:]], stone(theme), pen)
    shapes: list[Shape] = [wall, Group((brickwork(whole, 4.6, pen.wide(0.15)),), clip=wall.segments)]
    for index in range(_DOORS):
        box = Box(pillar + index * (place.width + pillar), _PARAPET, *place)
        shapes += [rect(box, WHITE, pen, radius=1.5), *_alcove(box, keep, theme), Piece("place:room", box)]
    return Drawing(whole.width, whole.height, tuple(shapes))


def _alcove(box: Box, keep: Keep, theme: Theme) -> list[Shape]:
    unit = box.width / 46
    pen, middle = mortar(theme, 0.25), box.centre[0]
    door = Box(middle - 12 * unit, box.y + 10 * unit, 24 * unit, box.height - 21 * unit)
    inside = (_gate if keep.has_gates else _door)(door, keep.colour, theme)
    torch = _picture(_TORCH, mortar(theme, 1.5), theme)
    font = Font("serif", max(8, 14 * unit))
    return [
        Group(tuple(inside), clip=opening(door)),
        *archway(door, 3.2 * unit, pen, theme),
        *(
            torch.at(middle + side * 19 * unit, door.centre[1] - 3 * unit, scale=0.16 * unit)
            for side in (-1, 1)
        ),
        label((middle, box.bottom - 5.5 * unit), _("Room card"), font, theme.ink),
    ]


def _door(door: Box, colour: Colour, theme: Theme) -> list[Shape]:
    pen, unit = mortar(theme, 0.2), door.width / 24
    planks = [[(door.x + 4.8 * unit * n, y) for y in (door.y, door.bottom)] for n in range(1, 5)]
    straps = [Box(door.x, door.y + door.height * share, door.width, 2.4 * unit) for share in (0.3, 0.78)]
    nails = tuple((door.x + unit * (2.4 + 4.8 * n), strap.centre[1]) for strap in straps for n in range(5))
    return [
        rect(door, theme.tint(theme.gold, 0.17)),
        lines(planks, pen),
        *(rect(strap, theme.tint(colour, 0.3), pen) for strap in straps),
        Dots(nails, 0.8 * unit, pen.colour),
        circle((door.right - 5 * unit, door.y + door.height * 0.58), 2 * unit, None, pen.wide(0.5 * unit)),
    ]


def _gate(door: Box, colour: Colour, theme: Theme) -> list[Shape]:
    """Half raised, with something watching from under it."""
    unit, foot = door.width / 24, door.y + door.height * 0.6
    pen = mortar(theme, 0.7 * unit)
    xs = [door.x + 4 * unit * n for n in range(1, 6)]
    bars = [[(x, door.y), (x, foot)] for x in xs]
    bars += [[(door.x, y), (door.right, y)] for y in (foot - unit * (3 + 6 * n) for n in range(4))]
    x, y = door.centre[0], (foot + door.bottom) / 2 + unit
    eyes = [
        [(x + side * a * unit, y + b * unit) for a, b in ((1, 0.6), (5, -1.4), (4, 1.2))] for side in (-1, 1)
    ]
    return [
        rect(door, theme.tint(colour, 0.16)),
        lines(bars, pen),
        *(polygon([(x - unit, foot), (x + unit, foot), (x, foot + 3 * unit)], pen.colour) for x in xs),
        *(polygon(eye, WHITE, pen.wide(0.2)) for eye in eyes),
    ]


def _piles(keep: Keep, place: Extent, depth: float, theme: Theme) -> list[Drawing]:
    """Only the top `depth` of each place is drawn, and its picture only if all of it is."""
    box, unit, pen = Box(0, 0, *place), place.width / 46, mortar(theme, 1)
    gear = (
        shield(8, keep.colour, pen, theme) if keep.gear == "shield" else sword(9, keep.colour, pen, theme, 24)
    )
    piles = (
        ("dungeon", _("Dungeon"), _stairway(theme)),
        ("gear", _(ROLE_NAMES[keep.gear]), gear),
        ("last monster", _("Last monster"), Symbol((skull(theme.faint, theme).at(0, 0, scale=7),), _FIELD)),
        ("discards", _("Discards"), _picture(_BONES, pen, theme)),
    )
    shown = box._replace(height=depth)
    places = []
    for name, words, art in piles:
        text = paragraph(
            words, Font("serif", max(8, min(16, 14 * unit))), theme.ink, place.width - 2, "centre"
        )
        outline = rect(box.inset(0.2), theme.wash, theme.slot, radius=2 * unit)
        shapes: list[Shape] = [Group((outline,), clip=rect(shown).segments), text.at(1, 2.5 * unit)]
        if depth == place.height:
            shapes.append(art.at(box.centre[0], place.height * 0.58, scale=0.28 * unit))
        else:
            hint = paragraph(_("Cards may hang over the edge."), _HINT, theme.soft, place.width - 2, "centre")
            shapes.append(hint.at(1, 2.5 * unit + text.height))
        places.append(named(f"place:{name}", Drawing(place.width, depth, tuple(shapes))))
    return places


def _stairway(theme: Theme) -> Symbol:
    door, pen = Box(-40, -52, 80, 110), mortar(theme, 0.9)
    inside = Path(opening(door), theme.tint(theme.soft, 0.3)), *stairs(Box(-40, -10, 80, 68), 7, pen, theme)
    return Symbol((Group(inside, clip=opening(door)), *archway(door, 11, pen, theme)), door.inset(-14))


def _health_path(health: int, width: float, stop: float, theme: Theme) -> Drawing:
    """Two rows, from full health at the top left, round a bend and back to the grave."""
    pitch = (width - stop) / (_STOPS_ACROSS - 1)
    upper, lower = stop / 2, stop * 1.5 + 1.5
    across = [stop / 2 + pitch * index for index in range(_STOPS_ACROSS)]
    centres = [*((x, lower) for x in across), *((x, upper) for x in reversed(across))][: health + 1]
    shapes: list[Shape] = [lines([centres], mortar(theme, 7.4)), lines([centres], Stroke(stone(theme), 7))]
    for left, (x, y) in enumerate(centres):
        rim = Stroke(theme.red, 0.8) if left == health else mortar(theme, 0.3)
        shapes += [
            circle((x, y), (stop - rim.width) / 2, theme.tint(theme.red, 0.26 * left / health), rim),
            Piece(f"place:health-{left}", Box.centred((x, y), stop, stop)),
        ]
        if 0 < left < health:
            shapes.append(label((x, y), str(left), _STOP_NUMBER, theme.ink))
        else:
            shapes.append(label((x, y - 2.6), str(left), _STOP_NUMBER, theme.ink))
    (x, y), (grave_x, grave_y) = centres[-1], centres[0]
    shapes += [
        label((x, y + 2.8), _("Health"), Font("serif-bold", 8.5), theme.red),
        skull(theme.ink, theme).at(grave_x, grave_y + 3.8, scale=0.5),
    ]
    return Drawing(width, lower + stop / 2, tuple(shapes))


def _reminder(name: str, reminder: Reminder, width: float, stop: float, theme: Theme) -> Drawing:
    """Its marker's picture stands beside the words, so that the place itself is plainly empty or not."""
    ring = Drawing(stop, stop, (circle((stop / 2, stop / 2), stop / 2 - 0.2, theme.wash, theme.slot),))
    sign = Drawing(11, 11, (_sign(name, (5.5, 5.5), theme),)).scaled(0.5)
    title = row([sign, caption(reminder.title, Font("serif-bold", 11), theme.ink)], 1)
    when = paragraph(reminder.when, Font("serif", 9.5), theme.ink, width - stop - 2.5)
    return row([named(f"place:{name}", ring), column([title, when], 0, align=0)], 2.5)
