"""Shovelin' Steve's island, with its tracks in the open sea."""

from collections.abc import Iterator

from printkit.art.decktendo.characters import hero, wyrm
from printkit.art.decktendo.pixels import pixel_title
from printkit.art.decktendo.tokens import token
from printkit.art.mats import TOKEN_PLACE
from printkit.base.language import N_, _
from printkit.base.units import Extent
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box, polar
from printkit.drawing.layout import column, row
from printkit.drawing.lettering import caption, label, paragraph
from printkit.drawing.paths import circle, lines, rect
from printkit.drawing.shapes import Drawing, Piece, Shape, Stroke, framed
from printkit.drawing.theme import LABEL, STRONG, WHITE, Theme
from printkit.games.steve.island import CELLS, CENTRE, SPAN
from printkit.games.steve.position import DRILL_PRESSES, TOKENS
from printkit.games.steve.scenery import cell_box, grass, hose, ripple, shore, sight, tuft
from printkit.model.pieces.decktet import CREDIT, DECK
from printkit.model.pieces.points import Point
from printkit.paper.card_size import CARDS, CardSize
from printkit.paper.cutting import named
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf, Sheet

_PUMPS = max(card.value for card in DECK)
_WIDE_STOP = 24.0
_SIGHTS = {"boat": Point(0, 5), "palm": Point(6, 5), "whale": Point(0, 1)}
_OPEN_WATER = [
    Point(column, row)
    for column, row in ((1, 5), (5, 5), (1, 1), (5, 1), (6, 1), (0, 2), (6, 2), (0, 4), (6, 4))
]


def island(cards: CardSize, theme: Theme) -> Drawing:
    place = cards.place
    sea, beach = Box(0, 0, SPAN * place.width, SPAN * place.height), max(3.6, min(6, place.width / 7.5))
    bay = Extent(3 * place.width - 1.5 * beach - 2, place.height)
    left, right = bay.width / 2, sea.right - bay.width / 2
    top, bottom = bay.height / 2 - beach, sea.bottom - bay.height / 2 + beach
    shapes = [
        *shore(place, beach, theme),
        *(shape for cell in CELLS for shape in _cell(cell, place, theme)),
        *_coordinates(place, beach, theme),
        *(ripple(cell_box(cell, place).centre, place.width * 0.36, theme) for cell in _OPEN_WATER),
        *(
            sight(name, theme).at(
                *cell_box(at, place).centre, scale=min(place.width / 95, place.height / 155)
            )
            for name, at in _SIGHTS.items()
        ),
        _title(bay.width, theme).centred_on((left, top)),
        _press_count(min(bay.width - 2, 90), theme).centred_on((right, top - 0.6)),
        _drill_track(theme).centred_on((left, bottom - 0.5)),
    ]
    board, pumps = framed(sea.inset(-1.5 * beach), shapes), _pump_track(_WIDE_STOP, 2, theme)
    if pumps.width <= bay.width and pumps.height <= bay.height:
        return board.plus(pumps.centred_on((right + 1.5 * beach, bottom + 1.5 * beach)))
    return column([board, _pump_track(TOKEN_PLACE, 1, theme)], 1)


def _title(width: float, theme: Theme) -> Drawing:
    words = (pixel_title(part, width * 0.66, theme) for part in ("Shovelin'", "Steve 2"))
    return row([hero("steve", theme).scaled(width / 280), column(words, width / 50)], width / 30)


def _cell(cell: Point, place: Extent, theme: Theme) -> Iterator[Shape]:
    """Its words lie off centre, since the seams between tiles run through the middle of the island."""
    box = cell_box(cell, place)
    font = Font("serif", max(9, min(15, place.width * 0.45)))

    def at(across: float, down: float) -> tuple[float, float]:
        return box.x + box.width * across, box.y + box.height * down

    yield rect(box.inset(0.7), None, Stroke(grass(theme), 0.25), radius=place.width * 0.06)
    yield from (label(at(0.24, 0.18), str(cell), font, theme.soft), Piece(f"point:{cell}", box))
    tufts = [(0.74, 0.36)]
    if cell == CENTRE:
        yield token("steve", at(0.76, 0.78), place.width * 0.34, theme)
    else:
        tufts += [(0.26, 0.66), (0.7, 0.86)]
    yield from (tuft(at(*foot), place.width * 0.13, theme) for foot in tufts)


def _coordinates(place: Extent, beach: float, theme: Theme) -> Iterator[Shape]:
    """On the beach, where no card covers them: at both ends of every row and column."""
    font = Font("sans-bold", beach * 1.95)
    for cell in CELLS:
        box = cell_box(cell, place)
        x, y = box.x + box.width * 0.3, box.y + box.height * 0.35
        letter, number = str(cell)[0], str(cell.row + 1)
        ends = {
            (0, 1): (letter, (x, box.y - beach / 2)),
            (0, -1): (letter, (x, box.bottom + beach / 2)),
            (-1, 0): (number, (box.x - beach / 2, y)),
            (1, 0): (number, (box.right + beach / 2, y)),
        }
        yield from (
            label(at, text, font, theme.ink)
            for way, (text, at) in ends.items()
            if cell.moved(*way) not in CELLS
        )


def _pump_track(stop: float, rows: int, theme: Theme) -> Drawing:
    """A wyrm that swells from stop to stop."""
    columns = _PUMPS // rows
    shapes: list[Shape] = []
    for index in range(_PUMPS):
        down, across = divmod(index, columns)
        box = Box(across * stop, down * stop, stop, stop)
        if not across:
            shapes += hose((2, box.bottom - 3), (columns * stop - 2, box.bottom - 3), 1.6, theme)
        shapes += [
            rect(box.inset(0.9), WHITE, theme.hairline, radius=2),
            wyrm(index / (_PUMPS - 1), theme).at(*box.centre, scale=stop / 125),
            label((box.x + 1.8, box.y + 3.6), str(index + 1), STRONG.sized(stop / 2.2), theme.ink, "left"),
            Piece(f"place:pump-{index + 1}", box),
        ]
    stops = Drawing(columns * stop, rows * stop, tuple(shapes))
    return _headed(_("Pump track"), _("Once a wyrm is hooked, move one stop for each B."), stops, theme)


def _drill_track(theme: Theme) -> Drawing:
    """Cracks that spread with each press."""
    stop = TOKEN_PLACE + 1
    shapes: list[Shape] = []
    for index in range(DRILL_PRESSES):
        box = Box(index * stop, 0, stop, stop)
        reach = (index + 2) / (DRILL_PRESSES + 1) * stop * 0.44
        cracks = (
            [
                polar(box.centre, reach * share, angle + turn)
                for share, turn in ((0, 0), (0.55, 14), (0.75, -6), (1, 6))
            ]
            for angle in range(15, 375, 120 // (index + 1))
        )
        shapes += [
            rect(box.inset(0.7), theme.hue("#f3e2b4", "#f1f1f1"), theme.hairline, radius=2),
            lines(cracks, theme.line),
            circle(box.centre, 2.7, WHITE, theme.line),
            label(box.centre, str(index + 1), STRONG.sized(10), theme.ink),
            Piece(f"place:drill-{index + 1}", box),
        ]
    stops = Drawing(DRILL_PRESSES * stop, stop, tuple(shapes))
    return _headed(_("Drill track"), _("Move one stop for each A."), stops, theme)


def _press_count(width: float, theme: Theme) -> Drawing:
    """The presses made by each wipe, to cross off."""
    columns, rows = 8, 2
    cell = Extent(width / columns, min(8, width / 11))
    shapes: list[Shape] = []
    for index in range(columns * rows):
        down, across = divmod(index, columns)
        box = Box(across * cell.width, down * cell.height, *cell)
        shapes += [
            rect(box.inset(0.4), WHITE, theme.hairline, radius=1),
            label(box.centre, str(TOKENS * (index + 1)), LABEL, theme.ink),
        ]
    boxes = Drawing(width, rows * cell.height, tuple(shapes))
    return _headed(_("Press count"), _("Cross off one at each wipe."), named("press-count", boxes), theme)


def _headed(name: str, words: str, stops: Drawing, theme: Theme) -> Drawing:
    advice = paragraph(words, LABEL, theme.ink, stops.width, "centre")
    return column([caption(name, STRONG.sized(11), theme.red), advice, stops], 0.4)


def _draw(frame: Frame, *, cards: CardSize) -> list[Leaf]:
    return frame.fit(island(cards, frame.theme))


SHEETS = (
    Sheet(
        "steve",
        N_("Island"),
        "The island in its sea, with tracks for the pump and the drill, and a count of presses.",
        _draw,
        (CARDS,),
        example="--cards travel",
        credit=CREDIT,
    ),
)
