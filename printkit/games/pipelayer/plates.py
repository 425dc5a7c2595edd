"""The pictures that teach Pipelayer."""

from collections.abc import Sequence

from printkit.art.parts import Captioned, forbidden
from printkit.art.pencil.grids import Grid
from printkit.base.language import _
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import Drawing, framed
from printkit.drawing.theme import Theme
from printkit.games.pipelayer.art import REACH, dot, dots, pipes, plumbing, tank, tap
from printkit.model.pieces.points import read_points


def parts(theme: Theme) -> list[Captioned]:
    def pair(seat: int) -> Drawing:
        return Drawing(4, 12, tuple(dot(seat, (2, y), 1.3, theme) for y in (2, 10)))

    barrel = framed(Box(-8, -4, 9, 18), tank(1, [0, 10], 5, theme))
    spout = framed(Box(-1, -4.5, 10.5, 11), [tap(1, theme).at(0, 0, scale=0.6)])
    return [
        (pair(0), _("Cold's dots")),
        (pair(1), _("Hot's dots")),
        (barrel, _("a tank")),
        # Translators: A water tap.
        (spout, _("a tap")),
    ]


def lessons(theme: Theme) -> list[Captioned]:
    cold = [(8.0, 1.5), (8.0, 14.5)]
    hot = [(1.5, 8.0), (14.5, 8.0)]
    ends = (dot(seat, end, 1.3, theme) for seat, own in enumerate((cold, hot)) for end in own)
    crossing = Drawing(21, 16, (*pipes([[cold], [hot]], theme), *ends, forbidden((18, 2.5), theme)))
    return [
        (crossing, _("A pipe may never cross another.")),
        (_cold_wins(theme), _("Cold wins: the solid pipe runs from tank to tap.")),
    ]


def _position(theme: Theme, cold: Sequence[str] = (), hot: Sequence[str] = ()) -> Drawing:
    """Each player's runs of dots, on a board too small for lettering."""
    grid = Grid(7, 7, 3.5)
    laid = [[[grid.at(each) for each in read_points(run)] for run in own] for own in (cold, hot)]
    shapes = [*plumbing(grid, theme), *pipes(laid, theme), *dots(grid, theme)]
    return framed(grid.box.inset(-REACH * grid.pitch), shapes)


def _cold_wins(theme: Theme) -> Drawing:
    return _position(theme, ["d7 d5 d3 f3 f1"], ["a6 c6", "a2 c2 e2"])


PLATES = {"cold-wins": _cold_wins, "set-up": _position}
