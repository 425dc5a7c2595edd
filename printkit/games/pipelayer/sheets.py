"""Pipelayer's board."""

from printkit.art.forms import blank
from printkit.art.grids import Grid
from printkit.art.pencil_pad import PER_PAGE, STRIP, PencilGame, pad
from printkit.drawing.layout import row
from printkit.drawing.shapes import Drawing
from printkit.games.pipelayer import GAME, SIZE
from printkit.games.pipelayer.figure import dots, goals, key
from printkit.games.pipelayer.rules import GOALS, Pipelayer
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf, Sheet
from printkit.units import Extent

_LEAST_PITCH, _MOST_PITCH = 3.5, 15
_LABELS = 18
"""The most room that the labels take, on both sides together."""


def _draw(frame: Frame, *, size: int, per_page: int, strip: bool) -> list[Leaf]:
    theme, rules = frame.theme, Pipelayer(size)

    def board(room: Extent) -> Drawing:
        pitch = int(2 * min((min(room) - _LABELS) / (2 * size), _MOST_PITCH)) / 2
        grid = Grid(rules.span, rules.span, pitch)
        shapes = [*goals(grid, theme), *dots(rules, grid, theme), *grid.marks(rules.dots[0] + rules.dots[1])]
        return grid.labelled(shapes, theme, gap=min(4, 1 + pitch * 0.36), all_round=True)

    def player(seat: int, width: float) -> Drawing:
        goal = key(seat, GOALS[seat], theme)
        return row([blank(f"P{seat + 1}", width - goal.width - 2, theme), goal], 2, align=1)

    least = 2 * size * _LEAST_PITCH + _LABELS
    # Enough for every pipe that can matter; those along a player's own border never do.
    moves = size**2 + (size - 1) ** 2
    game = PencilGame(GAME.name, (f"Size: {size}",), board, Extent(least, least), player, moves)
    return pad(frame, game, per_page, strip)


SHEETS = (
    Sheet(
        "pipelayer",
        "Dot grids",
        "Two interlocking grids of dots, with the goals marked and a move strip.",
        _draw,
        (SIZE, PER_PAGE, STRIP),
        example="--size 4 --per-page 2",
    ),
)
