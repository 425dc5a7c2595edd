"""The mat for a dungeon game: stairs and four doorways, the hero's gear, a path for health, and markers."""

from functools import cache
from math import pi
from typing import NamedTuple

from printkit.art.cards.pips import pip
from printkit.art.dungeon.armoury import flask, paints, shield, sword
from printkit.art.dungeon.cards import skull
from printkit.art.dungeon.masonry import archway, brickwork, mortar, opening, stairs, stone
from printkit.art.sketch import sketch
from printkit.base.units import Extent
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY, Box, polar
from printkit.drawing.layout import boxed, column, row
from printkit.drawing.lettering import caption, label, paragraph
from printkit.drawing.paths import circle, lines, polygon, rect
from printkit.drawing.shapes import Colour, Dots, Drawing, Group, Path, Piece, Shape, Stroke, Symbol
from printkit.drawing.theme import LABEL, STRONG, WHITE, Theme
from printkit.model.pieces.cards import ACE, HEARTS, Card
from printkit.paper.contents import RULES, Board, Brief, Counters, Item, Supplies
from printkit.paper.cutting import named

SHEET = "donsol"
_MARKER, _STOP = 12.0, 12.6
_PILLAR, _PARAPET = 2.8, 4.0
_PATH_WIDTH, _ROW_GAP = 112.0, 15.5
_SUMMARY_WIDTH = 35.0
_DOORS = 4
_GUIDE_COLUMN, _PICTURE = 50, Extent(87, 29)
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
    """The space for a marker that remembers something."""

    title: str
    until: str


class Keep(NamedTuple):
    """What is particular to one game's mat."""

    health: int
    gear: str
    last_monster: str
    escaped: Reminder
    drank: Reminder
    plain_pack: str
    """The values that an ordinary pack does not show."""
    colour: Colour
    has_gates: bool
    """Portcullises in the doorways, rather than doors."""


def mat(keep: Keep, place: Extent, brief: Brief, theme: Theme) -> Board:
    note = paragraph(keep.plain_pack, Font("italic", 8), theme.ink, _SUMMARY_WIDTH)
    summary = column(
        [caption("Your turn", STRONG, theme.ink), brief.turn_summary(_SUMMARY_WIDTH), note.padded(0, 1.5)],
        0.6,
        align=0,
    )
    reminders = row(
        (_reminder(*each, theme) for each in (("escaped", keep.escaped), ("drank", keep.drank))), 0
    )
    health = column([_health_path(keep.health, theme), reminders], 3)
    hero = row([*_gear_places(keep, place, theme), health.padded(1, 0), summary], 1.5)
    return Board(SHEET, column([_wall(keep, place, theme), hero], 1.5))


def with_rules(board: Board, supplies: Supplies) -> list[Item]:
    """The mat and its markers. The rules go along its foot, if both fit one page."""
    frame = supplies.frame
    words = max(_GUIDE_COLUMN, board.drawing.width - _PICTURE.width - 3)
    text = supplies.guide(words, int(words // _GUIDE_COLUMN), picture=False, points=8)
    both = column([board.drawing, row([text, supplies.picture(*_PICTURE)], 3, align=0)], 3)
    if both.width <= frame.wide.width and both.height <= frame.wide.height:
        return [Board(SHEET, both), markers(frame.theme)]
    width = frame.tall.width - 2
    guide = supplies.guide(width, max(1, int(width // _PICTURE.width)))
    return [board, Board(RULES, guide), markers(frame.theme)]


@cache
def markers(theme: Theme) -> Counters:
    faces = []
    for name in ("health", "escaped", "drank"):
        centre = _MARKER / 2, _MARKER / 2
        disc = circle(centre, _MARKER * 0.46, WHITE, Stroke(theme.ink, 0.4))
        face = Drawing(_MARKER, _MARKER, (disc, _sign(name, centre, Stroke(theme.ink, 2.6), theme)))
        faces.append(named(f"marker:{name}", face))
    return Counters(SHEET, faces, radius=_MARKER / 2, cut="3 markers", on_card=False)


def _sign(name: str, centre: XY, pen: Stroke, theme: Theme) -> Shape:
    if name == "health":
        return pip(Card(ACE, HEARTS), (centre[0], centre[1] + 0.4), 7.5, theme)
    art = flask(7, pen, theme) if name == "drank" else _picture(_BOOT, pen, theme)
    return art.at(*centre, scale=0.088)


def _picture(script: str, pen: Stroke, theme: Theme) -> Symbol:
    return Symbol(sketch(script, paints(theme.red, theme), pen), Box(-52, -52, 104, 104))


def _wall(keep: Keep, place: Extent, theme: Theme) -> Drawing:
    """The stairs that the dungeon lies on, and a doorway for each card of the room."""
    pitch, pen = place.width + _PILLAR, mortar(theme, 0.25)
    whole = Box(0, 0, (_DOORS + 1) * pitch + _PILLAR, place.height + _PARAPET + 1.5)
    teeth = round(whole.width / 12) * 2 + 1
    skyline = [
        (whole.width * (tooth + end) / teeth, 2.4 * (tooth % 2)) for tooth in range(teeth) for end in (0, 1)
    ]
    wall = polygon([*skyline, *whole.corners[2:]], stone(theme), pen)
    shapes: list[Shape] = [wall, Group((brickwork(whole, 4.6, pen.wide(0.15)),), clip=wall.segments)]
    for index in range(_DOORS + 1):
        box = Box(_PILLAR + index * pitch, _PARAPET, *place)
        shapes += [
            rect(box, WHITE, pen, radius=1.5),
            *_alcove(box, keep, theme, is_stairs=not index),
            Piece("place:room" if index else "place:dungeon", box),
        ]
    return Drawing(whole.width, whole.height, tuple(shapes))


def _alcove(box: Box, keep: Keep, theme: Theme, *, is_stairs: bool) -> list[Shape]:
    unit = box.width / 46
    pen, middle = mortar(theme, 0.25), box.centre[0]
    door = Box(middle - 12 * unit, box.y + 10 * unit, 24 * unit, box.height - 21 * unit)
    if is_stairs:
        flight = door._replace(y=door.bottom - door.height * 0.62, height=door.height * 0.62)
        inside = [Path(opening(door), theme.tint(theme.soft, 0.3)), *stairs(flight, 7, pen, theme)]
    else:
        inside = (_gate if keep.has_gates else _door)(door, keep.colour, theme)
    torch = _picture(_TORCH, mortar(theme, 1.5), theme)
    words = "Dungeon" if is_stairs else "Room card"
    return [
        Group(tuple(inside), clip=opening(door)),
        *archway(door, 3.2 * unit, pen, theme),
        *(
            torch.at(middle + side * 19 * unit, door.centre[1] - 3 * unit, scale=0.16 * unit)
            for side in (-1, 1)
        ),
        label((middle, box.bottom - 5.5 * unit), words, Font("serif", max(8, 14 * unit)), theme.ink),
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


def _gear_places(keep: Keep, place: Extent, theme: Theme) -> list[Drawing]:
    box, unit, pen = Box(0, 0, *place), place.width / 46, mortar(theme, 1)
    gear = (
        shield(8, keep.colour, pen, theme) if keep.gear == "Shield" else sword(9, keep.colour, pen, theme, 24)
    )
    places = []
    for name, words, art in (
        ("gear", keep.gear, gear.at(0, 0, scale=0.28 * unit)),
        ("last monster", keep.last_monster, skull(stone(theme), theme).at(0, 0, scale=2 * unit)),
    ):
        font = Font("serif", max(8, 14 * unit))
        text = paragraph(words, font, theme.ink, place.width - 2, "centre")
        shapes = (
            rect(box, None, theme.slot, radius=2 * unit),
            Drawing(0, 0, (art,)).at(box.centre[0], place.height * 0.38),
            text.centred_on((box.centre[0], place.height * 0.8)),
        )
        places.append(named(f"place:{name}", Drawing(*place, shapes)))
    return places


def _along_path(share: float) -> XY:
    """A point on a path that runs right, back left and right again."""
    bend = _ROW_GAP / 2
    left, right = _STOP / 2 + bend, _PATH_WIDTH - _STOP / 2 - bend
    straight, turn = right - left, pi * bend
    gone = share * (3 * straight + 2 * turn + 2 * bend) - bend
    lap = min(2, max(0, int(gone // (straight + turn))))
    gone, y = gone - lap * (straight + turn), _STOP / 2 + lap * _ROW_GAP
    start, end, way = (right, left, -1) if lap == 1 else (left, right, 1)
    if gone <= straight or lap == 2:
        return start + way * gone, y
    return polar((end, y + bend), bend, way * 180 * (gone - straight) / turn)


def _health_path(health: int, theme: Theme) -> Drawing:
    """From full health down to the grave."""
    road = [[_along_path(step / 160) for step in range(161)]]
    shapes: list[Shape] = [lines(road, mortar(theme, 6.4)), lines(road, Stroke(stone(theme), 6))]
    for left in range(health + 1):
        x, y = centre = _along_path(1 - left / health)
        rim = Stroke(theme.red, 0.8) if left == health else mortar(theme, 0.3)
        shapes += [
            circle(centre, (_STOP - rim.width) / 2, theme.tint(theme.red, 0.26 * left / health), rim),
            Piece(f"place:health-{left}", Box.centred(centre, _STOP, _STOP)),
        ]
        if left == health:
            shapes.append(pip(Card(ACE, HEARTS), (x, y + 3.6), 2.6, theme))
        shapes.append(
            label((x, y - 0.8 * (left == health)), str(left), Font("serif-bold", 16), theme.ink)
            if left
            else skull(theme.ink, theme).at(x, y + 0.3, scale=0.7)
        )
    return Drawing(_PATH_WIDTH, _STOP + 2 * _ROW_GAP, tuple(shapes))


def _reminder(name: str, reminder: Reminder, theme: Theme) -> Drawing:
    """Its marker's picture stands beside the words, so that the space itself is plainly empty or not."""
    width = _PATH_WIDTH / 2 - _STOP - 3
    ring = circle((_STOP / 2, _STOP / 2), _STOP / 2, None, theme.slot)
    sign = Drawing(0, 0, (_sign(name, (0, 0), Stroke(theme.ink, 3.4), theme),))
    title = row([boxed(sign, 9, 9).scaled(0.55), caption(reminder.title, STRONG, theme.ink)], 0.8)
    words = column([title, paragraph(reminder.until, LABEL, theme.ink, width)], 0, align=0)
    return row([named(f"place:{name}", Drawing(_STOP, _STOP, (ring,))), words.padded(1.5, 0)], 0)
