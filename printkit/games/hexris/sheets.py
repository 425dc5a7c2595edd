"""Hexris's well: a brick shaft, with the piles and the score set into its right wall."""

from collections.abc import Iterator

from printkit.art.decktendo.pixels import pixel_title
from printkit.art.mats import card_place
from printkit.art.pencil.grids import Grid
from printkit.base.language import N_, _, ngettext
from printkit.base.units import Extent
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box
from printkit.drawing.layout import column
from printkit.drawing.lettering import label, paragraph
from printkit.drawing.paths import arrow, line, lines, rect
from printkit.drawing.shapes import Drawing, Piece, Shape, Stroke, framed
from printkit.drawing.theme import LABEL, STRONG, WHITE, Theme
from printkit.games.hexris import LEVEL
from printkit.games.hexris.art import walls
from printkit.games.hexris.rules import COLUMNS, POINTS_PER_RANK, ROWS, Hexris
from printkit.games.hexris.well import GROUP_SIZE
from printkit.model.pieces.decktet import CREDIT, DECK
from printkit.paper.card_size import CARDS, CardSize
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf, Sheet

_SCORE_ROW = 7.0
_LEAST_SIDE = 38
_LEFT_WALL, _FLOOR, _JAMB = 6, 6, 3
"""As thick as they can be while the usual well takes four tiles of A4."""
# Translators: The easiest of four levels.
_LEVEL_NAMES = {"novice": N_("Novice"), "easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard")}


def well(level: str, cards: CardSize, theme: Theme) -> Drawing:
    rules = Hexris(level)
    cells = Grid(rules.rows, COLUMNS, cards.place.height)
    inside, side = cells.outer, _side(cards, theme)
    width, height = (
        _LEFT_WALL + inside.width + side.width + 2 * _JAMB,
        max(inside.height, side.height + _JAMB),
    )
    outside = Box(inside.x - _LEFT_WALL, inside.y, width, height + _FLOOR)
    shapes: list[Shape] = [
        cells.ruled(inside, theme.hairline.wide(0.3)),
        walls(inside, outside, Extent(cells.pitch / 5, cells.pitch / 11), theme),
        side.at(inside.right + _JAMB, inside.y + _JAMB),
    ]
    # Each harder level is this well without its top rows, so one board serves for them all.
    entries = {rules.entry._replace(row=rows - 1): name for name, rows in ROWS.items() if rows <= rules.rows}
    for point in cells.points:
        box = cells.cell(point)
        shapes.append(Piece("place:entry" if point == rules.entry else "place:cell", box))
        if point in entries:
            shapes += _level(entries[point], box, inside, cards, theme, is_top=point == rules.entry)
        else:
            shapes.append(label((box.right - 1.5, box.bottom - 2.6), str(point), LABEL, theme.soft, "right"))
    return framed(outside.inset(-0.3), shapes)


def _level(
    name: str, entry: Box, inside: Box, cards: CardSize, theme: Theme, *, is_top: bool
) -> Iterator[Shape]:
    """A line along the top of a level's well, and the cell where its cards enter."""
    card, (x, y) = Box.centred(entry.centre, *cards.extent), entry.centre
    font = Font("sans-bold", max(7, min(11, cards.width * 0.3)))
    level, rows = _(_LEVEL_NAMES[name]), ROWS[name]
    words = ngettext("{level}: {count} row", "{level}: {count} rows", rows).format(level=level, count=rows)
    tab = Box(inside.x, entry.y, font.width(words) + 4, font.size * 1.7)
    yield line(
        (inside.x, entry.y + 0.3), (inside.right, entry.y + 0.3), Stroke(theme.tint(theme.blue, 0.6), 0.6)
    )
    yield rect(tab, theme.tint(theme.blue, 0.2), Stroke(theme.blue, 0.3))
    yield label(tab.centre, words, font, theme.ink)
    ground = theme.tint(theme.blue, 0.1) if is_top else None
    yield rect(card, ground, Stroke(theme.hue(theme.blue, theme.soft), 0.25), radius=cards.width * 0.06)
    sign = column(
        [
            paragraph(level, font, theme.blue, cards.width - 1, "centre"),
            paragraph(_("entry cell"), font._replace(face="sans"), theme.blue, cards.width - 1, "centre"),
        ],
        0,
    )
    yield sign.centred_on((x, y - cards.height * 0.22))
    pen = Stroke(theme.blue, cards.width / 55)
    yield arrow((x, y + cards.height * 0.06), (x, y + cards.height * 0.38), pen)


def _side(cards: CardSize, theme: Theme) -> Drawing:
    """The score comes first, since no seam between tiles passes so near a corner."""
    width = max(cards.place.width, _LEAST_SIDE)
    title = pixel_title("Hexris", width - 6, theme)
    head = column([title, _score_table(width - 4, theme)], 3).padded(2, 3)
    plaque = Drawing(head.width, head.height, (rect(head.box, WHITE, theme.line, radius=1.5), *head.shapes))
    # Translators: The place where the next card waits.
    names = {"docket": _("Docket"), "draw pile": _("Draw pile"), "removed": _("Cleared cards")}
    places = (card_place(name, cards.place, theme, words) for name, words in names.items())
    return column([plaque, *places], max(4, cards.height / 11))


def _score_table(width: float, theme: Theme) -> Drawing:
    """A line for each clearing that one deck allows."""
    names = [
        *(_("group {number}").format(number=number) for number in range(1, len(DECK) // GROUP_SIZE)),
        _("total"),
        f"× {POINTS_PER_RANK}",
    ]
    tops = [_SCORE_ROW * index for index in range(len(names) + 1)]
    shapes: list[Shape] = [
        *(
            label((0, top + _SCORE_ROW * 0.6), name, LABEL, theme.soft, "left")
            for name, top in zip(names, tops, strict=False)
        ),
        lines([((0, top), (width, top)) for top in tops], theme.hairline),
        lines([((0, top), (width, top)) for top in (tops[0], tops[-3])], theme.line),
        Piece("score", Box(0, 0, width, tops[-1])),
    ]
    heading = paragraph(_("Ranks cleared"), STRONG, theme.ink, width, "centre")
    return column([heading, Drawing(width, tops[-1], tuple(shapes))], 0.5)


def _draw(frame: Frame, *, level: str, cards: CardSize) -> list[Leaf]:
    return frame.fit(well(level, cards, frame.theme))


SHEETS = (
    Sheet(
        "hexris",
        # Translators: The board, down which cards fall.
        N_("Well"),
        "The well, with cells that fit a card either way, its piles and a score table.",
        _draw,
        (LEVEL, CARDS),
        example="--level hard --cards travel",
        credit=CREDIT,
    ),
)
