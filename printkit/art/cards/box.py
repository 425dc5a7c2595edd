"""What is printed on a tuck box."""

from typing import NamedTuple

from printkit.art.callouts import likeness
from printkit.art.cards.card_stock import LEGIBLE_POINTS, card_unit
from printkit.base.language import ngettext
from printkit.base.units import Extent
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box, placing
from printkit.drawing.layout import column
from printkit.drawing.lettering import label, paragraph, turned_label
from printkit.drawing.paths import polygon, rect
from printkit.drawing.shapes import Colour, Drawing, Group, Shape, Stroke
from printkit.drawing.theme import WHITE, Theme
from printkit.paper.folding.facets import Print
from printkit.paper.folding.tuck_box import TuckBox


class Cover(NamedTuple):
    """What a box says of the cards in it."""

    name: str
    cards: int
    face: Drawing
    back: Drawing
    summary: str = ""
    facts: str = ""
    credit: str = ""


def plain_art(box: TuckBox, theme: Theme) -> Print:
    """Its colours alone, which is enough for the pictures of folding it."""
    return box.net().printed(_grounds(box, theme), theme)


def box_art(box: TuckBox, cover: Cover, theme: Theme) -> Print:
    net, walls = box.net(), box.walls
    unit = card_unit(Extent(box.width, box.height))
    shapes = [
        *_grounds(box, theme),
        *_front(walls["front"], box.notch, cover, unit, theme),
        *_back(walls["back"], cover, unit, theme),
    ]
    # The lid hangs from the back, so this way up it reads from the front.
    edges = [("left", -90, cover.name), ("right", 90, cover.name), ("lid", 180, cover.name)]
    count = ngettext("{count} card", "{count} cards", cover.cards).format(count=cover.cards)
    for name, turn, words in [*edges, ("foot", 0, count)]:
        panel = Box.around(net.faces[name].outline)
        length = panel.height if name in walls else panel.width
        font = Font("serif", min(max(8, (9 if name == "foot" else 16) * unit), 1.8 * box.depth)).fitted(
            words, 0.88 * length
        )
        shapes.append(turned_label(panel.centre, words, font, theme.hue(WHITE), turn))
    return net.printed(shapes, theme)


def box_bleed(box: TuckBox, bleed: float, theme: Theme) -> list[Shape]:
    """To lie under the net: each face's colour, run on past the cut. The bare flaps stay white."""
    faces = box.net().faces
    colours = _colours(theme)
    spread = [polygon(faces[name].outline, None, Stroke(colours[name], 2 * bleed)) for name in colours]
    bare = [polygon(face.outline, WHITE) for name, face in faces.items() if name not in colours]
    # On white, or the cut line would be lost in the dark colour.
    return [*spread, *bare, polygon(box.net().outline, None, Stroke(WHITE, 0.45))]


def _band(theme: Theme) -> Colour:
    return theme.hue(theme.blue, "#e2e2e2")


def _colours(theme: Theme) -> dict[str, Colour]:
    colours = dict.fromkeys(("left", "right", "lid", "foot", "tuck"), _band(theme))
    return colours | dict.fromkeys(("front", "back"), theme.wash)


def _grounds(box: TuckBox, theme: Theme) -> list[Shape]:
    faces = box.net().faces
    return [polygon(faces[name].outline, colour) for name, colour in _colours(theme).items()]


def _front(wall: Box, notch: float, cover: Cover, unit: float, theme: Theme) -> list[Shape]:
    """A hand of cards over the name."""
    middle, plate = wall.centre[0], Box(wall.x, wall.bottom - 14 * unit, wall.width, 14 * unit)
    room = plate.y - wall.y - notch
    scale = min(0.8 * room / cover.face.height, 0.55 * wall.width / cover.face.width)
    pivot = middle, wall.y + notch + (room + scale * cover.face.height) / 2

    def held(card: Drawing, turn: float) -> Shape:
        card = likeness(card, scale)
        edge = rect(card.box, None, Stroke(theme.soft, 0.18), radius=3 * unit * scale)
        shapes = Group((edge._replace(fill=WHITE), *card.shapes), clip=edge.segments), edge
        upright = Group(shapes, placing(-card.width / 2, -card.height))
        return Group((upright,), placing(*pivot, turn=turn))

    font = Font("serif", 22 * unit).fitted(cover.name, wall.width - 6 * unit)
    return [
        *(held(cover.back, turn) for turn in (-12, 12)),
        held(cover.face, 0),
        rect(plate, _band(theme)),
        label(plate.centre, cover.name, font, theme.hue(WHITE)),
    ]


def _back(wall: Box, cover: Cover, unit: float, theme: Theme) -> list[Shape]:
    """A small box drops words rather than shrink them, but never its credit."""
    width = wall.width - 7 * unit
    height = wall.height - 8 * unit
    wanted = [
        (cover.summary, Font("italic", max(LEGIBLE_POINTS, 10.5 * unit)), theme.ink),
        (cover.facts, Font("sans", max(LEGIBLE_POINTS, 6.5 * unit)), theme.ink),
        (cover.credit.replace(", ", ",\n"), Font("serif", max(LEGIBLE_POINTS, 5.5 * unit)), theme.soft),
    ]
    parts = [paragraph(text, font, colour, width, "centre") for text, font, colour in wanted if text]
    fewest = 1 if cover.credit else 0
    while len(parts) > fewest and column(parts, 3 * unit).height > height:
        del parts[0]
    pen = Stroke(theme.hue(theme.gold, theme.soft), 0.25)
    shapes: list[Shape] = [rect(wall.inset(2.5 * unit), None, pen, radius=unit)]
    if parts:
        shapes.append(column(parts, 3 * unit).centred_on(wall.centre))
    return shapes
