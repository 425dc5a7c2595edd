"""Hexris's well."""

from printkit.art.forms import log_note
from printkit.art.grids import Grid
from printkit.art.mats import card_place
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box
from printkit.drawing.layout import column, row
from printkit.drawing.lettering import caption, label
from printkit.drawing.paths import arrow, cross, lines, rect
from printkit.drawing.shapes import Drawing, Piece, Shape, Stroke, framed
from printkit.drawing.theme import LABEL, SMALL, TITLE, Theme
from printkit.games.hexris import GAME, LEVEL
from printkit.games.hexris.figure import walls
from printkit.games.hexris.rules import COLUMNS, POINTS_PER_RANK, ROWS, Hexris
from printkit.games.hexris.well import GROUP_SIZE
from printkit.paper.card_size import CARDS, CardSize
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf, Sheet
from printkit.pieces.decktet import CREDIT, DECK

_SCORE_ROW = 7.5


def _draw(frame: Frame, *, level: str, cards: CardSize) -> list[Leaf]:
    theme, width = frame.theme, max(cards.place.width, 44)
    side = [
        column([caption(GAME.name, TITLE, theme.ink), caption(level, LABEL, theme.soft)], 0),
        *(card_place(name, cards.place, theme) for name in ("docket", "draw pile", "removed")),
        _score_table(width, theme),
        log_note(GAME.name, [f"Level: {level}"], width, theme),
    ]
    return frame.fit(row([_well(level, cards, theme), column(side, cards.height / 9)], 5, align=0))


def _well(level: str, cards: CardSize, theme: Theme) -> Drawing:
    rules = Hexris(level)
    cells = Grid(rules.rows, COLUMNS, cards.place.height)
    shapes: list[Shape] = [
        rect(cells.cell(point), theme.wash) for point in cells.points if not sum(point) % 2
    ]
    entry, font = (
        Box.centred(cells.at(rules.entry), *cards.extent),
        Font("serif", min(16, cards.width * 0.45)),
    )
    x, y = entry.centre
    shapes += [
        rect(entry, theme.tint(theme.blue), Stroke(theme.blue, 0.4), radius=cards.width * 0.06),
        label((x, y - cards.height * 0.2), "Enter", font, theme.blue),
        arrow(
            (x, y - cards.height * 0.04), (x, y + cards.height * 0.3), Stroke(theme.blue, cards.width / 55)
        ),
    ]
    # Each harder level is this well without its top rows, so one board serves for them all.
    harder = {rules.entry._replace(row=rows - 1): name for name, rows in ROWS.items() if rows < rules.rows}
    for point in cells.points:
        shapes.append(Piece("place:entry" if point == rules.entry else "place:cell", cells.cell(point)))
        if point in harder:
            shapes.append(label(cells.at(point), f"{harder[point]} enters here", SMALL, theme.soft))
        elif point != rules.entry:
            shapes.append(cross(cells.at(point), 1.2, theme.hairline, turn=0))
    shapes += [cells.ruled(cells.outer, theme.hairline.wide(0.3)), walls(cells, theme, 1.2)]
    return framed(cells.outer.inset(-0.6), shapes)


def _score_table(width: float, theme: Theme) -> Drawing:
    """A line for each clearing that one deck allows."""
    names = [
        *(f"clear {number + 1}" for number in range(len(DECK) // GROUP_SIZE - 1)),
        "total",
        f"× {POINTS_PER_RANK}",
    ]
    tops = [_SCORE_ROW * (index + 0.6) for index in range(len(names) + 1)]
    shapes: list[Shape] = [
        label((width, 2), "ranks removed", SMALL, theme.soft, "right"),
        *(
            label((0, top + _SCORE_ROW * 0.6), name, SMALL, theme.soft, "left")
            for name, top in zip(names, tops, strict=False)
        ),
        lines([((0, top), (width, top)) for top in tops], theme.hairline),
        lines([((0, top), (width, top)) for top in (tops[0], tops[-3])], theme.line),
    ]
    return Drawing(width, tops[-1], tuple(shapes))


SHEETS = (
    Sheet(
        "hexris",
        "Well",
        "The well, with cells that fit a card either way, its piles and a score table.",
        _draw,
        (LEVEL, CARDS),
        example="--level hard --cards travel",
        credit=CREDIT,
    ),
)
