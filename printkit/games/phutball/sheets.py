"""Phutball's pitch, ball and men."""

from printkit.art.decktendo.standees import standee
from printkit.art.mats import titled
from printkit.art.pencil.forms import player_name
from printkit.art.pencil.grids import Grid
from printkit.base.language import N_, _, ngettext
from printkit.base.units import Extent, Size
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import Theme
from printkit.games.phutball import GAME, SIZE
from printkit.games.phutball.notation import LETTERS
from printkit.games.phutball.pitch import KINDS_OF_MAN, ball, man, pitch
from printkit.paper.contents import Board, Counters, Cutouts, Item
from printkit.paper.cutting import named
from printkit.paper.frame import Frame
from printkit.paper.packing import pack
from printkit.paper.sheet import Leaf, Sheet

NAME = "phutball"
_PIECE_SHARE = 0.8
"""Of the distance between points, so that one man can be lifted out of a row."""


def board(grid: Grid, theme: Theme) -> Drawing:
    shapes = [*pitch(grid, (player_name(0), player_name(1)), theme), *grid.marks(grid.points)]
    return grid.labelled(
        shapes, theme, gap=(grid.pitch * 0.35 + 1, grid.pitch * 1.35 + 0.3), all_round=True, is_quiet=True
    )


def players(grid: Grid, men: int, theme: Theme) -> list[Item]:
    """The ball, which stands up so that it shows in a crowd, and the men."""
    side = grid.pitch * _PIECE_SHARE
    picture = Drawing(100, 100, (ball(theme).at(50, 50),))
    faces = [
        named(
            "man",
            Drawing(
                side, side, (man(number % KINDS_OF_MAN, theme).at(side / 2, side / 2, scale=side / 110),)
            ),
        )
        for number in range(men)
    ]
    tent = standee("ball", picture, Extent(side, side * 1.2), theme, theme.gold)
    return [
        Counters(
            NAME, faces, radius=side / 2, cut=ngettext("{count} man", "{count} men", men).format(count=men)
        ),
        Cutouts(NAME, [tent], cut=_("the ball"), on_card=True),
    ]


def _draw(frame: Frame, *, size: Size) -> list[Leaf]:
    theme = frame.theme
    grid = Grid(*size, max(10, min(20, 172 // (size.columns - 1), 220 // (size.rows + 1))), LETTERS)
    whole = Board(NAME, titled(GAME.name, [f"Size: {size}"], board(grid, theme), theme))
    return pack(frame, [whole, *players(grid, size.rows * size.columns - 1, theme)])


SHEETS = (
    Sheet(
        NAME,
        N_("Pitch and men"),
        "A labelled pitch with its nets, a ball that stands up, and a man for every point.",
        _draw,
        (SIZE,),
        "--size 11x9",
        on_card=True,
    ),
)
