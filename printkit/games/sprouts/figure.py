"""A Sprouts position as a drawing."""

from printkit.art.look import Look
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY, Box
from printkit.drawing.lettering import label
from printkit.drawing.paths import circle
from printkit.drawing.shapes import Drawing, Path, Piece, Shape, Stroke, framed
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
    shapes: list[Shape] = []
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
    return framed(layout.box.inset(-radius - 1.6), shapes)


def _spot(place: XY, number: int, radius: float, theme: Theme, *, is_full: bool) -> list[Shape]:
    font = Font("sans", _LEAST_POINTS if number > 99 else max(_LEAST_POINTS, radius * 3.3))
    if is_full:
        return [circle(place, radius, theme.soft), label(place, str(number), font, WHITE)]
    return [circle(place, radius, WHITE, theme.line.wide(0.35)), label(place, str(number), font, theme.ink)]
