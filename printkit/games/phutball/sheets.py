"""Phutball's pitch, ball and men."""

from printkit.art.counters import with_counters
from printkit.art.grids import Grid
from printkit.art.mats import titled
from printkit.drawing.geometry import Box
from printkit.drawing.paths import circle
from printkit.drawing.shapes import Symbol
from printkit.games.phutball import GAME, SIZE
from printkit.games.phutball.notation import LETTERS
from printkit.games.phutball.pitch import pitch as pitch_lines
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf, Sheet
from printkit.units import Size

_ADVICE = (
    "Cut out the black ball and a few rows of men. There is a man for every point, but few games need fifty."
)


def _draw(frame: Frame, *, size: Size) -> list[Leaf]:
    theme = frame.theme
    grid = Grid(*size, max(10, min(20, 172 // (size.columns - 1), 220 // (size.rows + 1))), LETTERS)
    shapes = [*pitch_lines(grid, ("P1", "P2"), theme), *grid.marks(grid.points)]
    pitch = grid.labelled(shapes, theme, gap=(grid.pitch * 0.35, grid.pitch * 1.35), all_round=True)
    side = grid.pitch - 0.5
    ball, man = (
        Symbol((circle((0, 0), side * 0.4, fill, theme.line.wide(0.4)),), Box.centred((0, 0), side, side))
        for fill in (theme.ink, None)
    )
    counters = [("ball", ball), *[("man", man)] * (size.rows * size.columns - 1)]
    return with_counters(frame, titled(GAME.name, [f"Size: {size}"], pitch, theme), counters, side, _ADVICE)


SHEETS = (
    Sheet(
        "phutball",
        "Pitch and men",
        "A labelled pitch with its goal rows, ball and men.",
        _draw,
        (SIZE,),
        "--size 11x9",
        on_card=True,
    ),
)
