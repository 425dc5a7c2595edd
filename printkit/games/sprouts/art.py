"""Sprouts as a seed bed: the spots are seeds, and seedlings come up along the edge of the plot."""

from functools import cache

from printkit.art.sketch import sketch
from printkit.base.language import pgettext
from printkit.base.units import Extent
from printkit.drawing.geometry import Box
from printkit.drawing.lettering import label
from printkit.drawing.paths import rect
from printkit.drawing.shapes import Dots, Drawing, Group, Piece, Shape, Stroke, Symbol
from printkit.drawing.theme import SMALL, WHITE, Theme, mix
from printkit.games.sprouts.scatter import scatter

_SPOT = 2.8
_SOIL = 2.6
_TALLEST = 9
_SPACING = 7.5
_BROWN = "#8a6238"

# From a seed to a plant, in millimetres, with the soil's surface at the origin.
_SEED = "seed M -0.9 1.3 C -0.9 0.4 0.9 0.4 0.9 1.3 C 0.9 2.1 -0.9 2.1 -0.9 1.3 Z"
_STAGES = (
    "stem line M 0 0.8 C -0.3 -1 0 -2.2 0.8 -2.1 C 1.4 -2 1.4 -1.3 1.1 -1",
    """stem line M 0 0.8 Q 0.3 -1 0 -2.4
    leaf both M 0 -2.4 C 0.1 -3.8 1.2 -4.3 2.2 -4.1 C 2.1 -3 1.2 -2.3 0 -2.4 Z""",
    """stem line M 0 0.8 Q -0.4 -2 0 -4.6
    leaf both M -0.1 -2 C 0.5 -3.4 2 -3.6 3 -3 C 2.4 -1.8 1 -1.5 -0.1 -2 Z
    leaf M 0 -4.4 C -1 -5.2 -0.7 -6.3 0.3 -6.9 C 1.1 -6 1 -5 0 -4.4 Z""",
    """stem line M 0 0.8 C -0.4 -2 0.3 -4 0 -6.2 C -0.2 -8 1.2 -9 1.9 -8.2 C 2.3 -7.6 1.5 -7.1 1.2 -7.6
    leaf both M -0.1 -1.6 C 0.6 -3.1 2.3 -3.2 3.4 -2.4 C 2.6 -1.2 1.1 -1 -0.1 -1.6 Z
    leaf both M 0 -4.2 C 0.2 -5.6 1.4 -6.2 2.6 -5.9 C 2.3 -4.7 1.3 -4 0 -4.2 Z""",
)


def board(spots: int, room: Extent, theme: Theme) -> Drawing:
    """The numbered starting spots, in a plot that fills the room."""
    places = scatter(spots, Box(0, 0, room.width, room.height - _TALLEST / 2))
    shapes: list[Shape] = [Dots(tuple(places), _SPOT, theme.ink)]
    for number, (x, y) in enumerate(places, 1):
        # A bare number would be taken for the spot's lives.
        name = pgettext("a spot's name", "no. {number}").format(number=number)
        shapes += [
            label((x, y - 3.4), name, SMALL, theme.soft),
            Piece(f"spot {number}", Box.centred((x, y), _SPOT, _SPOT)),
        ]
    return seed_bed(room, theme).plus(*shapes)


def seed_bed(room: Extent, theme: Theme) -> Drawing:
    """A plot that fills the room. The seedlings keep to its corners, out of the way of the lines."""
    plot = Box(0, 0, *room).inset(0.2)
    soil = Box(plot.x, plot.bottom - _SOIL, plot.width, _SOIL)
    edge = rect(plot, None, Stroke(theme.hue(mix(WHITE, theme.green, 0.55), theme.faint), 0.35), radius=2.5)
    ground = rect(plot, WHITE), rect(soil, theme.tint(_earth(theme), 0.22))
    shapes: list[Shape] = [Group(ground, clip=edge.segments), edge]
    for stage in range(min(len(_STAGES), int(plot.width / 3 // _SPACING) + 1)):
        inward = 4.5 + stage * _SPACING
        plant = seedling(len(_STAGES) - 1 - stage, theme)
        shapes += [plant.at(x, soil.y) for x in (plot.x + inward, plot.right - inward)]
    return Drawing(*room, tuple(shapes))


def _earth(theme: Theme) -> str:
    return theme.hue(_BROWN, theme.soft)


@cache
def seedling(stage: int, theme: Theme) -> Symbol:
    green = theme.hue(theme.green, theme.soft)
    paints = {"stem": green, "leaf": theme.tint(green, 0.35), "seed": theme.tint(_earth(theme), 0.6)}
    shapes = (
        *sketch(_STAGES[stage], paints, Stroke(green, 0.22)),
        *sketch(_SEED, paints, Stroke(_earth(theme), 0.15)),
    )
    return Symbol(shapes, Box(-4, -_TALLEST - 0.5, 8, _TALLEST + 3))
