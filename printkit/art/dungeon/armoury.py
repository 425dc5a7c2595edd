"""Flasks, shields and swords that show their value, and the paints that all dungeon art shares.

Each is drawn about the origin, in a square from -50 to 50.
"""

from functools import cache

from printkit.art.sketch import sketch, trace
from printkit.drawing.geometry import Box, placing, polar
from printkit.drawing.paths import lines, rect
from printkit.drawing.shapes import Colour, Dots, Group, Shape, Stroke, Symbol
from printkit.drawing.theme import WHITE, Theme, mix

FIELD = Box(-50, -50, 100, 100)
_FULLEST = 11
_GLASS = "M -8 -36 L -8 -19 C -42 -8 -40 36 -16 44 L 16 44 C 40 36 42 -8 8 -19 L 8 -36 Z"
_STOPPER = """
    wood M -6 -38 L -8 -49 8 -49 6 -38 Z
    paper R -11.5 -40 23 5
    gold R -9.5 -26 19 4
    ink line M 9 -24 Q 19 -26 23 -20
    paper M 25 -12 C 13 -20 20 -28 25 -22 C 30 -28 37 -20 25 -12 Z
    paper rope M -25 12 Q -25 -2 -15 -9
"""
_BUCKLER = """
    steel O 0 4 37
    wood O 0 4 28
    ink both line M 6 -23 L 6 31 M 17 -18 L 17 26
    steel O 0 4 10.5
    paper rope M -6 3 Q -5 -1 -1 -2
"""
_HEATER = """
    steel M 0 -44 Q 16 -35 36 -36 C 39 8 28 33 0 48 C -28 33 -39 8 -36 -36 Q -16 -35 0 -44 Z
    paper M 0 -34 Q 12 -28 27.5 -27.5 C 29 6 20 26 0 38 C -20 26 -29 6 -27.5 -27.5 Q -12 -28 0 -34 Z
    deep M 0 -34 Q 12 -28 27.5 -27.5 Q 28 -12 26.6 -2 L 0 -2 Z M 0 -2 L 0 38 Q -23 24 -26.6 -2 Z
    gold M 0 -16 L 10 -2 0 12 -10 -2 Z
"""
_AEGIS = """
    gold M 0 -50 Q 12 -38 28 -44 L 41 -30 Q 33 -18 38 2 C 40 28 18 40 0 51 C -18 40 -40 28 -38 2
        Q -33 -18 -41 -30 L -28 -44 Q -12 -38 0 -50 Z
    deep M 0 -38 Q 12 -31 25 -34 L 30 -28 Q 25 -16 29 3 C 30 22 15 32 0 40 C -15 32 -30 22 -29 3
        Q -25 -16 -30 -28 L -25 -34 Q -12 -31 0 -38 Z
    paper M -13 20 L -10 -6 -15 -10 -15 -21 -9 -21 -9 -16 -3 -16 -3 -21 3 -21 3 -16 9 -16 9 -21 15 -21
        L 15 -10 10 -6 13 20 Z
    ink flat M -4.5 20 L -4.5 11 Q 0 3 4.5 11 L 4.5 20 Z R -1.2 -7 2.4 7
"""
_HEATER_STUDS = ((31.6, -31.4), (31.8, -10), (27.6, 12), (17, 31), (16, -33.4))
_HILT = """
    wood R -3.4 0 6.8 17
    ink line M -3.4 5 L 3.4 7 M -3.4 9 L 3.4 11 M -3.4 13 L 3.4 15
    gold O 0 20 5
    gold M -19 -6 Q -10 -1 0 -4 Q 10 -1 19 -6 Q 21 0 16 2 Q 8 4 0 3 Q -8 4 -16 2 Q -21 0 -19 -6 Z
    deep M 0 -6.5 L 4.4 -0.5 0 5.5 -4.4 -0.5 Z
"""


def paints(colour: Colour, theme: Theme) -> dict[str, Colour]:
    """`skin` and `deep` are a light and a dark shade of the subject's own colour."""
    return {
        "paper": WHITE,
        "ink": theme.ink,
        "skin": theme.hue(mix(WHITE, colour, 0.42), "#e4e4e4"),
        "deep": theme.hue(mix(WHITE, colour, 0.82), "#b0b0b0"),
        "gold": theme.hue("#e9c96b", "#dcdcdc"),
        "red": theme.hue("#d9604a", "#a8a8a8"),
        "wood": theme.hue("#c49d70", "#cccccc"),
        "steel": theme.hue("#d3dae1", "#ececec"),
        "bone": theme.hue("#f1e3c8", "#f6f6f6"),
    }


@cache
def flask(value: int, pen: Stroke, theme: Theme) -> Symbol:
    """Filled to the mark for its value."""
    colours = paints(theme.red, theme)
    marks = [44 - 5.4 * mark for mark in range(1, _FULLEST + 1)]
    level = marks[value - 1]
    bubbles = tuple(
        at for at in ((-14, 36), (-8, 26), (-15, 17), (-7, 6), (14, 30), (17, 12)) if at[1] > level + 3
    )
    liquid = rect(Box(-50, level, 100, 60), colours["red"], pen), Dots(bubbles, 3.6, WHITE)
    ticks = [[(0, y), (4 if mark % 5 else 8, y)] for mark, y in enumerate(marks, 1)]
    shapes = (
        *sketch(f"paper flat {_GLASS}", colours, pen),
        Group(liquid, clip=trace(_GLASS)),
        lines(ticks, pen.wide(pen.width * 0.8)),
        *sketch(f"ink line {_GLASS} {_STOPPER}", colours, pen),
    )
    return Symbol(shapes, FIELD)


@cache
def shield(value: int, colour: Colour, pen: Stroke, theme: Theme) -> Symbol:
    """A buckler or a heater, with a stud for each point; or, beyond 10, the best of all."""
    if value > 10:
        script, studs = _AEGIS, []
    elif value > 5:
        script = _HEATER
        studs = [(side * x, y) for x, y in _HEATER_STUDS[: value // 2] for side in (1, -1)]
        studs += [(0, 43)] if value % 2 else []
    else:
        script, studs = _BUCKLER, [polar((0, 4), 32.5, 360 * stud / value) for stud in range(value)]
    return Symbol((*sketch(script, paints(colour, theme), pen), Dots(tuple(studs), 4.6, theme.ink)), FIELD)


@cache
def sword(value: int, colour: Colour, pen: Stroke, theme: Theme, turn: float = 0) -> Symbol:
    """The blade is longer and broader for each point."""
    length, half = 24 + 5.2 * value, 4.6 + 0.3 * value
    blade = f"""
        paper M {-half} 0 L {-half} {12 - length} 0 {-length} {half} {12 - length} {half} 0 Z
        steel M 0 0 L 0 {-length} {half} {12 - length} {half} 0 Z
    """
    shapes: tuple[Shape, ...] = sketch(blade + _HILT, paints(colour, theme), pen)
    return Symbol((Group(shapes, placing(0, (length - 25) / 2).then(placing(turn=turn))),), FIELD)
