"""A Sprouts position as a drawing."""

from printkit.art.look import Look
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY, Box
from printkit.drawing.layout import column, row
from printkit.drawing.lettering import caption, label
from printkit.drawing.paths import circle, outline, rect
from printkit.drawing.shapes import Dots, Drawing, Path, Piece, Shape, Stroke, framed
from printkit.drawing.theme import WHITE, Theme
from printkit.games.sprouts.layout import lay_out
from printkit.games.sprouts.notation import Step
from printkit.games.sprouts.rules import Sprouts, State

_LEAST_POINTS = 6


def figure(rules: Sprouts, state: State, look: Look) -> Drawing:
    """The whole game is laid out once, so that nothing moves from one step's picture to the next."""
    theme, made = look.theme, len(state.lines)
    last = look.last if look.last and look.last.lines[:made] == state.lines else state
    layout = lay_out(rules.start(), last.lines)
    spots = dict(enumerate(layout.spots[: rules.spot_count(state)], 1))
    radius = layout.radius
    plot = layout.box.inset(-radius - 2.2)
    shapes: list[Shape] = [rect(plot.inset(0.15), None, theme.hairline, radius=2)]
    is_marked = isinstance(look.step, Step)
    if is_marked and made and not look.is_fault:
        shapes += [
            Path(layout.curves[made - 1], None, Stroke(look.glow, radius * 1.1)),
            circle(spots[len(spots)], radius * 1.4, look.glow),
        ]
    pen = Stroke(theme.green, radius * 0.22)
    shapes += [Path(curve, None, pen) for curve in layout.curves[:made]]
    for number, place in spots.items():
        shapes += _spot(place, number, radius, theme, is_full=not state.lives.of(number))
        shapes.append(Piece(f"tap:{number}", Box.centred(place, 2 * radius, 2 * radius)))
    if is_marked and look.is_fault:
        shapes += [look.ring(spots[end], radius + 1) for end in sorted(spots.keys() & look.step[:2])]
    return framed(plot, shapes)


def _spot(place: XY, number: int, radius: float, theme: Theme, *, is_full: bool) -> list[Shape]:
    font = Font("sans", _LEAST_POINTS if number > 99 else max(_LEAST_POINTS, radius * 3.3))
    if is_full:
        return [circle(place, radius, theme.soft), label(place, str(number), font, WHITE)]
    return [circle(place, radius, WHITE, theme.line.wide(0.35)), label(place, str(number), font, theme.ink)]


def _kinds_of_line(theme: Theme) -> Drawing:
    """The summary's picture. Spots are plain dots, as a pencil makes them."""
    pen, font = Stroke(theme.green, 0.5), Font("serif", 9.5)
    glow = Look(theme, ()).glow

    def panel(path: str, old: list[XY], new: list[XY], words: str) -> Drawing:
        halos = [circle(spot, 2.3, glow) for spot in new]
        art = Drawing(18, 17, (*halos, outline(path, None, pen), Dots((*old, *new), 2.2, theme.ink)))
        return column([art, caption(words, font, theme.ink)], 0.5)

    panels = [
        panel("M 2 14 C 2 8 5 6 9 6 C 13 6 16 8 16 14", [(2, 14), (16, 14)], [(9, 6)], "a line"),
        panel("M 9 14 C 2 12 2 3 9 3 C 16 3 16 12 9 14", [(9, 14)], [(9, 3)], "a loop"),
        panel(
            "M 9 9 C 8 6 10 4 9 2 M 9 9 C 6 10 5 13 3 14 M 9 9 C 12 10 13 13 15 14",
            [(9, 9)],
            [],
            "a full spot",
        ),
    ]
    return row(panels, 2.5)


PLATES = {"kinds-of-line": _kinds_of_line}
