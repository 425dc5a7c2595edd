"""The mat: cells of a die's size, named as a log names them."""

from printkit.art.forms import log_note
from printkit.art.grids import Grid
from printkit.drawing.layout import column, how_many_fit
from printkit.drawing.lettering import label, paragraph
from printkit.drawing.paths import circle, rect
from printkit.drawing.shapes import Shape
from printkit.drawing.theme import LABEL, SMALL
from printkit.games.hako import GAME, PAINTED
from printkit.games.hako.table import CELLS_EACH_WAY, MIDDLE
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf

_FEWEST_CELLS = 5
_GAP = 4
_LABELS = 14
"""The room that the labels take, on both sides together."""


def draw(frame: Frame, *, edge: float) -> list[Leaf]:
    theme = frame.theme

    def cells(room: float) -> int:
        return min(CELLS_EACH_WAY - 1, max(_FEWEST_CELLS, how_many_fit(room - _LABELS, edge)))

    columns = cells(frame.tall.width)
    width = columns * edge
    north = paragraph("↑  North  ↑", LABEL, theme.ink, width, "centre")
    words = (
        f"Write a die as its cell and its painted sides, N, E, S or W: {MIDDLE}=NE. "
        "Past the mat’s edge, keep counting."
    )
    notes = [
        paragraph(words, SMALL, theme.soft, width, "centre"),
        log_note(GAME.name, [f"{PAINTED.header}: {PAINTED.default}"], width, theme),
    ]
    rows = cells(frame.tall.height - sum(part.height for part in (north, *notes)) - _GAP)
    grid = Grid(rows, columns, edge, first=MIDDLE.moved(-((columns - 1) // 2), -((rows - 1) // 2)))
    shapes: list[Shape] = [
        *(rect(grid.cell(cell), theme.wash) for cell in grid.points if sum(cell) % 2),
        grid.ruled(grid.outer, theme.hairline),
        rect(grid.outer, None, theme.line),
        circle(grid.at(MIDDLE), 6.5, None, theme.line._replace(colour=theme.gold)),
        *(label(grid.at(cell), str(cell), LABEL, theme.soft) for cell in grid.points),
        *grid.marks(grid.points),
    ]
    mat = grid.labelled(shapes, theme, gap=edge / 2 + 1, all_round=True).padded(0, _GAP / 2)
    return frame.fit(column([north, mat, *notes], 0))
