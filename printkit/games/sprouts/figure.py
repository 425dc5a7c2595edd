"""A Sprouts position as a drawing."""

from printkit.art.look import Look
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY, Box
from printkit.drawing.lettering import label
from printkit.drawing.paths import circle, rect
from printkit.drawing.shapes import Dots, Drawing, Path, Piece, Shape, Stroke, framed
from printkit.drawing.theme import WHITE, Theme
from printkit.games.sprouts.layout import lay_out, lay_out_live
from printkit.games.sprouts.notation import Step
from printkit.games.sprouts.plates import PLATES
from printkit.games.sprouts.rules import Sprouts, State

__all__ = ["PLATES", "figure", "thumbnail"]

_LEAST_POINTS = 7


def figure(rules: Sprouts, state: State, look: Look) -> Drawing:
    """The whole game is laid out once, so that nothing moves from one step's picture to the next."""
    theme, made = look.theme, len(state.lines)
    last = look.last if look.last and look.last.lines[:made] == state.lines else state
    if look.history is None:
        layout = lay_out(rules.start(), last.lines)
        plot = layout.box.inset(-layout.radius - 2.2)
    else:
        layout = lay_out_live((*look.history, state))
        plot = layout.box.inset(-2.2)
    spots = dict(enumerate(layout.spots[: rules.spot_count(state)], 1))
    radius = layout.radius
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


def thumbnail(states: tuple[State, ...], theme: Theme) -> Drawing:
    """The last line of a game being played, bold enough to be told from others at a fingertip's size."""
    layout = lay_out_live(states)
    plot = layout.box.inset(-2.2)
    pen = plot.width / 70
    *earlier, newest = layout.curves
    shapes: list[Shape] = [
        rect(plot, WHITE, theme.line.wide(pen / 2), radius=4 * pen),
        *(Path(curve, None, Stroke(theme.green, pen)) for curve in earlier),
        Path(newest, None, Stroke(theme.red, 2 * pen)),
        Dots(layout.spots, 4.5 * pen, theme.ink),
    ]
    return framed(plot, shapes)


def _spot(place: XY, number: int, radius: float, theme: Theme, *, is_full: bool) -> list[Shape]:
    font = Font("sans", _LEAST_POINTS if number > 99 else max(_LEAST_POINTS, radius * 3.3))
    if is_full:
        return [circle(place, radius, theme.soft), label(place, str(number), font, WHITE)]
    return [circle(place, radius, WHITE, theme.line.wide(0.35)), label(place, str(number), font, theme.ink)]
