"""Shovelin' Steve's island."""

from collections.abc import Iterator
from itertools import product

from printkit.art.forms import log_note
from printkit.art.mats import TOKEN_PLACE, card_place, track
from printkit.art.tokens import token
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY, Box
from printkit.drawing.layout import column
from printkit.drawing.lettering import label, paragraph
from printkit.drawing.paths import polygon, rect
from printkit.drawing.shapes import Piece, Shape, Stroke, framed
from printkit.drawing.theme import WHITE, Theme
from printkit.games.steve import GAME
from printkit.games.steve.figure import cell_box, ripple
from printkit.games.steve.island import CELLS, CENTRE, SPAN
from printkit.paper.card_size import CARDS, CardSize
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf, Sheet
from printkit.pieces.decktet import CREDIT, DECK
from printkit.pieces.points import Point
from printkit.units import Extent

_PUMPS = range(1, max(card.value for card in DECK) + 1)
_SHORE = 7


def _draw(frame: Frame, *, cards: CardSize) -> list[Leaf]:
    theme, place = frame.theme, cards.place
    sea = Box(0, 0, SPAN * place.width, SPAN * place.height)
    corner = Extent(2 * place.width - _SHORE, 2 * place.height - _SHORE)
    left, top = corner.width / 2, corner.height / 2
    title = paragraph(
        GAME.name, Font("serif", min(40, corner.width * 0.56)), theme.ink, corner.width, "centre"
    )
    shapes = [
        *_island(place, theme),
        column([title, log_note(GAME.name, [], corner.width, theme)], 2).centred_on((left, top)),
        card_place("enemy deck", place, theme).centred_on((sea.right - left, top)),
        *_sea(place, theme),
    ]
    in_corner = corner.width >= TOKEN_PLACE * len(_PUMPS) / 2
    pumps = track(
        "pump", "Pumps on the hooked wyrm", _PUMPS, len(_PUMPS) // (1 + in_corner), theme, theme.red
    )
    if in_corner:
        shapes.append(pumps.centred_on((sea.right - left, sea.bottom - top)))
    shapes += [] if in_corner else [ripple((sea.right - left, sea.bottom - top), place.width / 2, theme)]
    island = framed(sea.inset(-_SHORE), shapes)
    return frame.fit(island if in_corner else column([island, pumps], 2))


def _coast(place: Extent) -> list[XY]:
    ends = [max(cell for cell in CELLS if cell.row == row) for row in reversed(range(SPAN))]
    east = [corner for cell in ends for corner in cell_box(cell, place).corners[1:3]]
    return [*east, *((SPAN * place.width - x, y) for x, y in east[::-1])]


def _island(place: Extent, theme: Theme) -> Iterator[Shape]:
    sand, coast = theme.hue("#f3e6c4", "#f3f3f3"), _coast(place)
    yield polygon(coast, None, Stroke(theme.tint(theme.blue, 0.13), 2 * _SHORE))
    yield polygon(coast, None, Stroke(theme.hue("#86b2d6", theme.soft), 5.6))
    yield polygon(coast, sand, Stroke(sand, 5))
    font = Font("serif", min(18, place.width * 0.55))
    for cell in CELLS:
        box = cell_box(cell, place)
        x, y = box.centre
        yield rect(
            box.inset(0.7),
            WHITE,
            theme.hairline._replace(colour=theme.hue("#cdb983", theme.faint)),
            radius=place.width * 0.06,
        )
        # Off centre, since the seams between tiles run through the middle of the island.
        left, high, low = x - place.width * 0.24, y - place.height * 0.3, y + place.height * 0.28
        yield from (label((left, high), str(cell), font, theme.soft), Piece(f"point:{cell}", box))
        if cell == CENTRE:
            yield token("steve", (x + place.width * 0.24, low), place.width * 0.36, theme)
            yield label((left, low), "start", font.sized(font.points * 0.85), theme.ink)


def _sea(place: Extent, theme: Theme) -> Iterator[Shape]:
    """Ripples in the open water that the title, the deck and the track leave free."""
    for across, up in product(range(SPAN), repeat=2):
        is_corner = min(across, SPAN - 1 - across) < 2 and min(up, SPAN - 1 - up) < 2
        if Point(across, up) not in CELLS and (not is_corner or max(across, up) < 2):
            yield ripple(cell_box(Point(across, up), place).centre, place.width * 0.3, theme)


SHEETS = (
    Sheet(
        "steve",
        "Island",
        "The island in its sea, with the enemy deck and a pump track.",
        _draw,
        (CARDS,),
        example="--cards travel",
        credit=CREDIT,
    ),
)
