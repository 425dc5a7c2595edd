"""Decktendo's cast at full length: Steve, the explorer, and a wyrm that can be pumped up."""

from functools import cache

from printkit.art.sketch import sketch
from printkit.drawing.geometry import Box, placing, polar
from printkit.drawing.paths import circle, polygon
from printkit.drawing.shapes import Drawing, Group, Path, Shape, Stroke, Symbol, framed
from printkit.drawing.theme import WHITE, Theme, mix

_FIELD = Box(-36, 0, 72, 100)
_HEROES = {
    "steve": """
        gold R 24.5 14 3.6 62
        steel M 18 72 L 34.6 72 34.6 86 Q 33 95 26.3 98 Q 19.6 95 18 86 Z
        ink line M 21 6 L 31.6 6 31.6 10 Q 26.3 19 21 10 Z
        paper M -20 48 Q -33 56 -30 68 L -22 68 -16 57 Z M 12 47 L 25 52 23 61 10 58 Z
        skin O -26 70 4.6 O 26 56 4.8
        paper M -20 48 Q -4 41 12 47 L 12 64 -20 64 Z
        red M -14 53 L 6 53 6 62 13 64 12 90 -2 90 -4 77 -6 90 -20 90 -21 64 -14 62 Z
        ink line M -12 53 L -13 46 M 4 53 L 5 46
        gold O -10.5 57 1.7 O 2.5 57 1.7
        ink M -27 98 Q -27 90 -19 89 L -6 89 -6 98 Z M -2 89 L 9 89 Q 16 90 16 98 L -2 98 Z
        skin M -20 24 L -20 34 C -20 53 12 53 12 34 L 12 24 Z
        gold M -23 23 C -23 -3 15 -3 15 23 Z
        gold M -27 27 Q -27 21 -22 21 L 14 21 Q 19 21 19 27 Z
        steel O -4 12.5 5.6
        paper flat O -4 12.5 2.8
        ink flat O -10.5 32.5 2.1 O 2.5 32.5 2.1
        hair M -20 33 Q -15 40 -4 37 Q 7 40 12 33 C 14 58 -22 58 -20 33 Z
        paper M -8.5 41.5 L 0.5 41.5 Q -4 48 -8.5 41.5 Z
    """,
    "explorer": """
        steel M 24 52 L 24 14 28 5 32 14 32 52 Z
        ink line M 28 14 L 28 50
        gold R 20.5 51 15 4
        gold R 26 55 4 13
        ink M -17 98 Q -17 91 -11 90 L -11 82 -3 82 -3 98 Z M 3 82 L 11 82 11 90 Q 17 91 17 98 L 3 98 Z
        blue M 10 46 L 26 56 23 65 8 59 Z
        skin O 27.5 61 4.4
        blue M -13 42 L 13 42 22 85 Q 0 91 -22 85 Z
        gold R -17.5 66 35 5
        blue M -3 2 C 14 8 22 22 19 38 L 21 48 Q 0 56 -21 48 L -19 38 C -21 24 -12 16 -3 2 Z
        skin M 0 17 C 17 24 16 44 0 45 C -16 44 -17 24 0 17 Z
        ink both flat O 5.2 32 2.1
        ink line M -3.5 38 Q 0 41 3.5 38
        gold O 0 51 3
        paper M -35 52 Q -22 53 -21 48 Q -20 53 -7 52 C -6 70 -11 78 -21 84 C -31 78 -36 70 -35 52 Z
        red flat M -21 55 L -13 65 -21 77 -29 65 Z
    """,
}
_WYRM_TAIL = "body M 6 -7 Q -9 0 -13 -13 L -9 -14 -17 -23 -21 -11 -17 -12 Q -14 11 8 9 Z"
_WYRM_FEET = "body both M 4 -8 L 4 5 16 5 Q 16 0 11 -1 L 11 -8 Z"
_WYRM_HEAD = """
    gold M -8 -7 L -11 -19 -1 -11 Z M -1 -10 L 1 -21 7 -9 Z
    body M -11 2 C -13 -15 8 -15 11 -6 Q 23 -6 22 3 Q 21 11 4 11 Q -9 11 -11 2 Z
    paper M 10 5 L 12 10 14.5 4.6 Z
    ink line M 3 4 Q 12 6 21 3
    paper O 1 -3.5 4.4
    ink flat O 2 -3.5 2 O 17 -1.5 1
"""
WYRM_FIELD = Box(-50, -50, 100, 100)


@cache
def hero(kind: str, theme: Theme) -> Drawing:
    """`steve` or `explorer`, 100 units tall."""
    return framed(
        _FIELD, [Symbol(sketch(_HEROES[kind], _paints(theme), Stroke(theme.ink, 1.2)), _FIELD.inset(-1))]
    )


@cache
def wyrm(swelling: float, theme: Theme) -> Symbol:
    """In WYRM_FIELD, from 0 (at rest) to 1 (about to burst)."""
    paints, pen = _paints(theme), Stroke(theme.ink, 1.7)
    paints["body"] = theme.hue(mix("#8cc08f", "#f2a48f", swelling**2), mix("#cfcfcf", WHITE, swelling))
    radius = 17 + 19 * swelling
    centre = 2, 42 - radius

    def part(script: str, angle: float) -> Group:
        return Group(sketch(script, paints, pen), placing(*polar(centre, radius * 0.92, angle)))

    spines: list[Path] = [
        polygon(
            [
                polar(centre, radius + rise, angle + turn * 280 / radius)
                for turn, rise in ((-1, -2), (0, 7), (1, -2))
            ],
            paints["gold"],
            pen,
        )
        for angle in (-62, -34, -6)
    ]
    shapes: tuple[Shape, ...] = (
        part(_WYRM_TAIL, -130),
        part(_WYRM_FEET, 180),
        *spines,
        circle(centre, radius, paints["body"], pen),
        circle(polar(centre, radius * 0.36, 135), radius * 0.52, theme.hue("#fbf3d5", WHITE)),
        part(_WYRM_HEAD, 42),
    )
    return Symbol(shapes, WYRM_FIELD.inset(-4))


def _paints(theme: Theme) -> dict[str, str]:
    return {
        "paper": WHITE,
        "ink": theme.ink,
        "skin": theme.hue("#f3d2b0", WHITE),
        "hair": theme.hue("#85552b", "#6e6e6e"),
        "steel": theme.hue("#dfe3e8", "#ececec"),
        "gold": theme.hue("#e8bd52", "#e2e2e2"),
        "red": theme.hue("#dd6b3a", "#9a9a9a"),
        "blue": theme.hue("#5b8fc4", "#b4b4b4"),
    }
