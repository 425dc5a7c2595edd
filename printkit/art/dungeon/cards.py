"""The dungeon decks. A card shows its value in the game first, and its rank and suit under that."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from printkit.art.cards.card_stock import LEGIBLE_POINTS, MARGIN, blank_card, card_back, card_unit
from printkit.art.cards.pips import card_colour, pip
from printkit.art.dungeon.armoury import flask, paints, shield, sword
from printkit.art.dungeon.masonry import archway, brickwork, mortar, opening, stairs, stone
from printkit.art.dungeon.monsters import Monster, monster_of
from printkit.art.sketch import sketch
from printkit.base.language import N_, _
from printkit.base.units import MM_PER_POINT, Extent
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY, Box, placing
from printkit.drawing.lettering import label
from printkit.drawing.paths import lines, polygon, rect, star
from printkit.drawing.shapes import Colour, Drawing, Group, Path, Shape, Stroke, Symbol
from printkit.drawing.theme import WHITE, Theme
from printkit.model.pieces.cards import JOKER, RANKS, Card
from printkit.paper.contents import Deck
from printkit.paper.cutting import named

Roles = Callable[[Card], tuple[str, int]]
"""What a card is in one game, and its value."""

ROLE_NAMES = {
    "monster": N_("Monster"),
    "potion": N_("Potion"),
    "shield": N_("Shield"),
    "weapon": N_("Weapon"),
}
_DOOR = Box(-50, -62, 100, 122)
_JAMB = 7
_FLOOR = 38
_PEN = 1.0
_GEAR_NAMES = {
    # Translators: A potion's name, on a small card. Keep such names under 16 letters.
    "potion": {4: N_("Tonic"), 7: N_("Draught"), 10: N_("Elixir"), 11: N_("Panacea")},
    # Translators: A small shield.
    "shield": {5: N_("Buckler"), 10: N_("Knight’s shield"), 11: N_("Tower shield")},
    "weapon": {4: N_("Dagger"), 7: N_("Sword"), 10: N_("Greatsword")},
}
"""Each name serves up to that value."""
_SKULL = """
    ink flat M -5 0 C -6 -8 6 -8 5 0 Q 5 2 3 2.4 L 3 5 -3 5 -3 2.4 Q -5 2 -5 0 Z
    paper both flat O 2.2 -0.6 1.45 R 0.6 3 0.7 2.1
"""


class Encounter(NamedTuple):
    """A card, and what it is in one game: a monster, potion, shield or weapon of some value."""

    card: Card
    role: str
    value: int

    @property
    def name(self) -> str:
        if self.role == "monster":
            return _(monster_of(self.card).name)
        return next(_(name) for most, name in _GEAR_NAMES[self.role].items() if self.value <= most)


def card_face(encounter: Encounter, size: Extent, theme: Theme) -> Drawing:
    box, unit = Box(0, 0, *size), card_unit(size)
    panel, colour = box.inset(MARGIN * unit), _colour(encounter.role, theme)
    value_font = Font("serif-bold", 31 * unit)
    role_font = Font("sans-bold", max(LEGIBLE_POINTS, 7.5 * unit))
    name_font = Font("serif", max(LEGIBLE_POINTS, 11 * unit))
    index_points = max(LEGIBLE_POINTS, 8 * unit)
    left, right, top = panel.x + 1.8 * unit, panel.right - 2 * unit, panel.y
    scale = 0.282 * unit
    foot = panel.bottom - 7.4 * unit - (panel.height - 58.2 * unit) / 2
    shapes = [
        rect(panel, None, Stroke(colour, 0.45 * unit), radius=2 * unit),
        _scene(encounter, theme).at(box.centre[0], foot - _DOOR.bottom * scale, scale=scale),
        label((left, top + 5.4 * unit), str(encounter.value), value_font, colour, "left"),
        *_index(
            encounter.card, (left + 0.3 * unit, top + 11.3 * unit + index_points / 5), index_points, theme
        ),
    ]
    if name_font.width(encounter.name) < panel.width - unit:
        shapes.append(label((box.centre[0], foot + 3.6 * unit), encounter.name, name_font, theme.ink))
    role = _(ROLE_NAMES[encounter.role])
    if left + value_font.width("21") < right - role_font.width(role):
        shapes.append(label((right, top + 3.4 * unit), role, role_font, colour, "right"))
    if encounter.role == "monster":
        shapes += [
            skull(theme.ink, theme).at(right - (1.5 + 3.5 * tier) * unit, top + 7.6 * unit, scale=0.29 * unit)
            for tier in range(monster_of(encounter.card).tier)
        ]
    return blank_card(size, panel, theme).plus(*shapes)


def small_card(encounter: Encounter, size: Extent, theme: Theme) -> Drawing:
    """For diagrams: the rank and suit, as a log names the card, over its picture."""
    box = Box(0, 0, *size)
    paper = rect(box, WHITE, theme.line.wide(0.2), radius=size.width * 0.08)
    scale = size.width / 112
    picture = _subject(encounter, Stroke(theme.ink, 1.5), theme).at(
        box.centre[0], box.bottom - 58 * scale, scale=scale
    )
    points = max(9, size.width * 0.22 / MM_PER_POINT)
    index = _index(encounter.card, (size.width * 0.09, size.width * 0.17), points, theme)
    return Drawing(*size, (paper, Group((picture,), clip=paper.segments), paper._replace(fill=None), *index))


def deck(cards: Iterable[Card], role_of: Roles, size: Extent, colour: Colour, theme: Theme) -> Deck:
    """The colour is for the backs."""
    faces = [named(f"card:{card}", card_face(Encounter(card, *role_of(card)), size, theme)) for card in cards]
    return Deck("playing-cards", faces, _back(size, colour, theme))


def _back(size: Extent, colour: Colour, theme: Theme) -> Drawing:
    """The stairs down."""
    radius, pen = 13 * card_unit(size), mortar(theme, _PEN * 1.2)
    door = (
        Path(opening(_DOOR), theme.tint(colour, 0.3)),
        *stairs(Box(-50, -14, 100, 74), 6, pen, theme),
        *archway(_DOOR, 14, pen, theme),
    )
    device = Group(door, placing(radius, radius * 1.03, scale=radius / 98))
    return card_back(size, colour, Drawing(2 * radius, 2 * radius, (device,)), theme)


def _colour(role: str, theme: Theme) -> Colour:
    return {"monster": theme.ink, "potion": theme.red}.get(role, theme.blue)


def _index(card: Card, at: XY, points: float, theme: Theme) -> list[Shape]:
    """Rank and suit on one line, from its left end."""
    font = Font("sans-bold", points)
    rank = "JK" if card == JOKER else RANKS[card.rank - 1]
    centre = at[0] + font.width(rank) + font.size * 0.52, at[1]
    sign = (
        polygon(star(centre, font.size * 0.45, font.size * 0.2, 5), theme.ink)
        if card == JOKER
        else pip(card, centre, font.size * 0.85, theme)
    )
    return [label(at, rank, font, card_colour(card, theme), "left"), sign]


def _scene(encounter: Encounter, theme: Theme) -> Symbol:
    room, frame = _doorway(_colour(encounter.role, theme), theme)
    subject = Group((_subject(encounter, Stroke(theme.ink, _PEN), theme),), clip=opening(_DOOR))
    return Symbol((room, subject, frame), _DOOR.inset(-2 * _JAMB))


def _subject(encounter: Encounter, pen: Stroke, theme: Theme) -> Symbol:
    if encounter.role == "monster":
        return creature(monster_of(encounter.card), pen, theme)
    if encounter.role == "weapon":
        return sword(encounter.value, theme.blue, pen, theme, 24)
    if encounter.role == "shield":
        return shield(encounter.value, theme.blue, pen, theme)
    return flask(encounter.value, pen, theme)


@cache
def creature(monster: Monster, pen: Stroke, theme: Theme) -> Symbol:
    return Symbol(sketch(monster.script, paints(monster.colour, theme), pen), _DOOR.inset(-8))


@cache
def _doorway(colour: Colour, theme: Theme) -> tuple[Symbol, Symbol]:
    """What lies behind a card's subject, and the stones in front of it."""
    wall = _DOOR._replace(height=_FLOOR - _DOOR.y)
    joints = Stroke(theme.tint(colour, 0.24), 0.7)
    flags = [[(x, _FLOOR), (x * 1.7, _DOOR.bottom)] for x in (-30, -10, 10, 30)]
    room = (
        rect(wall, theme.tint(colour, 0.07)),
        brickwork(wall, 12.5, joints),
        rect(Box(_DOOR.x, _FLOOR, _DOOR.width, _DOOR.bottom - _FLOOR), stone(theme)),
        lines([*flags, *([(-50, y), (50, y)] for y in (_FLOOR, _FLOOR + 9))], mortar(theme, 0.5)),
    )
    frame = archway(_DOOR, _JAMB, Stroke(theme.ink, 0.8), theme)
    return Symbol((Group(room, clip=opening(_DOOR)),), _DOOR), Symbol(tuple(frame), _DOOR.inset(-2 * _JAMB))


@cache
def skull(colour: Colour, theme: Theme) -> Symbol:
    return Symbol(sketch(_SKULL, {"ink": colour, "paper": WHITE}, theme.line), Box(-7, -7, 14, 14))
