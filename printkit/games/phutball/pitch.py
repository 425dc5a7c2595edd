"""Phutball's mown pitch, its ball and its philosophers, at any size: for the board and for figures."""

from collections.abc import Sequence
from functools import cache

from printkit.art.pencil.grids import Grid
from printkit.art.sketch import sketch
from printkit.base.language import _
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box, polar
from printkit.drawing.lettering import label
from printkit.drawing.paths import circle, line, lines, polygon, rect
from printkit.drawing.shapes import Dots, Group, Shape, Stroke, Symbol
from printkit.drawing.theme import WHITE, Theme

_DISC = Box(-50, -50, 100, 100)
_GRASS = "#4f9a45"
_FACE = """
    paper both O 21 -4 5.5
    paper M -21 -10 C -23 -42 23 -42 21 -10 L 20 8 -20 8 Z
    grey M -21 -3 Q -12 9 0 4 Q 12 9 21 -3 C 28 20 12 36 0 42 C -12 36 -28 20 -21 -3 Z
    paper both M 0 5 Q 10 3 15 15 Q 5 16 0 10 Z
    ink both flat O 8.5 -9 2.8
    ink line M 0 -9 L -3 0 2 0 M -5 22 L -4 30 M 5 22 L 4 30
"""
_HEADS = (
    "leaf both M 21 -12 Q 32 -16 31 -27 Q 21 -23 21 -12 Z M 19 -21 Q 26 -30 21 -39 Q 14 -31 19 -21 Z"
    " M 13 -27 Q 13 -38 3 -41 Q 3 -31 13 -27 Z",
    "grey both M 20 -8 C 35 -10 34 -26 24 -26 Q 22 -35 14 -30 Q 20 -20 20 -8 Z",
    "ink both line O 9 -9 7.5 M 0 -10 L 2 -10 M -7 -24 Q 0 -26 7 -24",
)
KINDS_OF_MAN = len(_HEADS)


def pitch(grid: Grid, names: Sequence[str], theme: Theme) -> list[Shape]:
    """The markings are white and only for show, so that the dark lines that pieces stand on come first.

    With no names, the nets carry no words.
    """
    box, step = grid.box, grid.pitch
    grass = theme.hue(_GRASS, theme.ink)
    turf = Box.centred(box.centre, box.width + step * 0.7, box.height)
    stripes = (turf._replace(y=step * row, height=step) for row in range(grid.rows - 1))
    light, dark = (0.13, 0.07) if theme.is_mono else (0.21, 0.11)
    chalk = Stroke(WHITE, step * 0.13)
    depth, breadth = step * (grid.rows // 6 + 0.5), step * (grid.columns // 4 * 2 + 1)
    markings = (
        circle(box.centre, step * (min(grid.rows, grid.columns) // 6 + 0.45), None, chalk),
        *(rect(Box.centred((box.centre[0], y), breadth, 2 * depth), None, chalk) for y in (0, box.bottom)),
    )
    ruling = Stroke(theme.hue("#4d7549", "#747474"), 0.08 + step / 80)
    return [
        *(rect(stripe, theme.tint(grass, dark if row % 2 else light)) for row, stripe in enumerate(stripes)),
        Group(markings if grid.rows > 7 else markings[:1], clip=rect(box).segments),
        *(shape for seat in (0, 1) for shape in _goal(grid, seat, theme)),
        *(shape for seat, name in enumerate(names) for shape in _banner(grid, seat, name, theme)),
        grid.ruled(box, ruling),
        rect(box, None, ruling.wide(ruling.width * 2)),
        *(
            line((turf.x, y), (turf.right, y), Stroke(colour, 0.3 + step / 16))
            for y, colour in zip((0, box.bottom), theme.players, strict=False)
        ),
        Dots((box.centre,), step * 0.24, theme.ink),
    ]


def _goal(grid: Grid, seat: int, theme: Theme) -> list[Shape]:
    """The net that a seat shoots at, with a spot for each landing beyond the goal row."""
    step, colour = grid.pitch, theme.players[seat]
    edge, out = (grid.box.bottom, 1) if seat else (0, -1)
    net = Box.around([(-step * 0.35, edge), (grid.box.right + step * 0.35, edge + out * step * 1.35)])
    mesh = max(1.6, step / 3.5)
    strands = [
        [(x, net.y), (x + lean * net.height, net.bottom)]
        for x in (
            net.x - net.height + mesh * knot for knot in range(int((net.width + 2 * net.height) / mesh))
        )
        for lean in (1, -1)
    ]
    landings = tuple((step * column, edge + out * step) for column in range(grid.columns))
    return [
        Group((lines(strands, Stroke(theme.tint(colour, 0.42), 0.12)),), clip=rect(net).segments),
        rect(net, None, Stroke(colour, 0.15 + step / 30)),
        Dots(landings, step * 0.16, colour),
    ]


def _banner(grid: Grid, seat: int, name: str, theme: Theme) -> list[Shape]:
    step = grid.pitch
    words = _("{name} scores here").format(name=name)
    font = Font("sans-bold", max(7, min(9, step * 1.5))).fitted(words, grid.box.width + step * 0.7 - 3)
    # On a small pitch, a ball on the goal row would hide words that were any nearer.
    reach = step * (0.6 if step >= 10 else 0.95)
    y = grid.box.bottom + reach if seat else -reach
    banner = Box.centred((grid.box.centre[0], y), font.width(words) + 2, font.size * 1.25)
    return [
        rect(banner, WHITE, radius=banner.height / 4),
        label(banner.centre, words, font, theme.players[seat]),
    ]


@cache
def ball(theme: Theme) -> Symbol:
    """Black with white patches, the other way from most, so that it stands out among the men."""
    centres = [(0.0, 0.0), *(polar((0, 0), 43, 72 * patch + 36) for patch in range(5))]
    patches = [polygon([polar(centre, 16, 72 * corner) for corner in range(5)], WHITE) for centre in centres]
    seams = [[polar((0, 0), reach, 72 * corner) for reach in (16, 31)] for corner in range(5)]
    seams += [
        [polar((0, 0), 31, 72 * corner), polar((0, 0), 37, 72 * corner + side)]
        for corner in range(5)
        for side in (-20, 20)
    ]
    skin = circle((0, 0), 47, theme.ink, Stroke(theme.ink, 6))
    panels = Group((*patches, lines(seams, Stroke(WHITE, 1.6))), clip=circle((0, 0), 45).segments)
    return Symbol((skin, panels), _DISC)


@cache
def man(kind: int, theme: Theme) -> Symbol:
    """A philosopher's head on a white disc. The kinds all play alike."""
    colours = {
        "paper": WHITE,
        "ink": theme.ink,
        "grey": theme.hue("#e3e0da", "#e6e6e6"),
        "leaf": theme.hue("#8fbf7f", "#cfcfcf"),
    }
    head = sketch(_FACE + _HEADS[kind], colours, Stroke(theme.ink, 2))
    return Symbol((circle((0, 0), 48, WHITE, Stroke(theme.ink, 3.6)), *head), _DISC)
