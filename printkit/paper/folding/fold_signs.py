"""The signs of origami diagrams, after Yoshizawa and Randlett, and a key to them.

Whatever is drawn over paper is edged with white, so that it can be seen on paint too.
"""

from collections.abc import Iterable, Sequence
from math import atan2, degrees

from printkit.base.language import _
from printkit.drawing.geometry import XY, Box, between, bowed, polar
from printkit.drawing.layout import boxed, grid, how_many_fit, row
from printkit.drawing.lettering import caption, label
from printkit.drawing.paths import arc, arrow, circle, line, lines, outline, polygon, rect, smooth
from printkit.drawing.shapes import Colour, Drawing, Path, Shape, Stroke
from printkit.drawing.theme import LABEL, STRONG, WHITE, Theme

LETTERING = STRONG.sized(9.5)
"""Large enough to be read when a picture is reduced to fit a page."""
_HEAD = 2.6
_DOTTED = 0.01, 1.0


def _pen(theme: Theme) -> Stroke:
    return Stroke(theme.red, 0.45)


def moving_tab(theme: Theme) -> Colour:
    return theme.hue("#fbe3a4", WHITE)


def cased(paths: Iterable[Shape]) -> list[Shape]:
    """The paths, on a white edging."""
    drawn = [path for path in paths if isinstance(path, Path)]
    widths = (path.stroke.width if path.stroke else 0 for path in drawn)
    casing = [
        Path(path.segments, None, Stroke(WHITE, width + 0.5))
        for path, width in zip(drawn, widths, strict=True)
    ]
    return [*casing, *drawn]


def valley_lines(folds: Iterable[Sequence[XY]], theme: Theme) -> list[Shape]:
    return cased([lines(folds, Stroke(theme.ink, 0.4, (1.7, 1.2)))])


def hidden_outline(corners: Sequence[XY], theme: Theme) -> list[Shape]:
    """Dots along an edge that lies under other paper."""
    return cased([lines([corners], Stroke(theme.ink, 0.45, _DOTTED))])


def _barbs(point: XY, behind: XY) -> list[XY]:
    back = degrees(atan2(behind[0] - point[0], point[1] - behind[1]))
    return [point, polar(point, _HEAD, back - 24), polar(point, _HEAD, back + 24)]


def fold_arrow(start: XY, end: XY, theme: Theme, bend: float = 0.3) -> list[Shape]:
    return cased(arrow(start, end, _pen(theme), bend=bend, head=_HEAD).shapes)


def crease_arrow(start: XY, end: XY, theme: Theme, bend: float = 0.3) -> list[Shape]:
    """Fold and unfold: a solid head where the paper goes, and a hollow one where it comes back to."""
    hollow = polygon(_barbs(start, bowed(start, end, bend)), WHITE, _pen(theme).wide(0.3))
    return cased([*arrow(start, end, _pen(theme), bend=bend, head=_HEAD).shapes, hollow])


def tuck_arrow(start: XY, apex: XY, mouth: XY, end: XY, theme: Theme) -> list[Shape]:
    """It curves by the apex to the mouth of a pocket, and there turns to dots, as it goes out of sight."""
    pen = _pen(theme).wide(0.55)
    point, left, right = _barbs(end, mouth)
    unseen = line(mouth, between(left, right), pen._replace(dash=_DOTTED))
    return cased([smooth([start, apex, mouth], pen), unseen, polygon([point, left, right], pen.colour)])


def gaping(start: XY, end: XY, lip: XY, theme: Theme) -> list[Shape]:
    """A slit held open, with its upper edge drawn toward the lip."""
    return cased([smooth([start, lip, end], theme.line, theme.ink)])


def number_tag(at: XY, number: int, theme: Theme) -> list[Shape]:
    return [circle(at, 2.9, WHITE, _pen(theme)), label(at, str(number), LETTERING, theme.red)]


def letter_tag(at: XY, letter: str, theme: Theme) -> list[Shape]:
    box = Box.centred(at, 4.6, 4.6)
    return [rect(box, theme.ink, Stroke(WHITE, 0.25), radius=0.7), label(at, letter, LETTERING, WHITE)]


def call_out(words: str, at: XY, target: XY, theme: Theme) -> list[Shape]:
    """A word above or below a thing, with a line to it."""
    foot = at[0], at[1] + (2 if target[1] > at[1] else -2)
    pointer = [line(foot, target, theme.line.wide(0.2)), circle(target, 0.45, theme.ink)]
    return [*cased(pointer), label(at, words, LETTERING, theme.ink)]


def turn_over(theme: Theme) -> Drawing:
    loop = outline("M0.5 7 C5 8.5 9.5 6 9.5 3 C9.5 0 5 0 5 3 C5 6 8.5 7.8 12.5 7.3", None, _pen(theme))
    return Drawing(15, 8.5, (loop, polygon(_barbs((14.8, 6.8), (12.5, 7.3)), theme.red)))


def half_turn(theme: Theme) -> Drawing:
    centre = 5, 5
    shapes: list[Shape] = [label(centre, "½", STRONG.sized(11.5), theme.red)]
    for start in (15, 195):
        head = _barbs(polar(centre, 4, start + 160), polar(centre, 4, start + 125))
        shapes += [arc(centre, 4, start, start + 130, _pen(theme)), polygon(head, theme.red)]
    return Drawing(10, 10, tuple(shapes))


def zoom(theme: Theme) -> Drawing:
    swelling = [(0.3, 3), (7, 1.8), (7, 0.3), (11.5, 3), (7, 5.7), (7, 4.2)]
    return Drawing(12, 6, (polygon(swelling, WHITE, _pen(theme).wide(0.35)),))


def meanings(theme: Theme) -> dict[str, Drawing]:
    """Every sign, by what it means."""

    def drawn(shapes: Iterable[Shape]) -> Drawing:
        return Drawing(14, 6, tuple(shapes))

    stretch = (0.5, 3), (13.5, 3)
    low = (0.5, 4.5), (13.5, 4.5)
    return {
        _("fold here, toward you"): drawn(valley_lines([stretch], theme)),
        _("fold away from you"): drawn([line(*stretch, theme.mountain)]),
        _("a crease made earlier"): drawn([line(*stretch, theme.hairline)]),
        _("hidden under paper"): drawn(hidden_outline(stretch, theme)),
        _("fold this way"): drawn(fold_arrow(*low, theme)),
        _("fold, then unfold"): drawn(crease_arrow(*low, theme)),
        _("tuck in"): drawn(
            [
                *gaping((6.5, 0.5), (6.5, 5.5), (9, 3), theme),
                *tuck_arrow((0.5, 4.5), (3, 2.5), (7, 3), (14, 3), theme),
            ]
        ),
        _("turn the paper over"): turn_over(theme),
        _("give it half a turn"): half_turn(theme),
        _("the picture gets bigger"): zoom(theme),
        _("a unit’s letter"): drawn(letter_tag((7, 3), "A", theme)),
        _("a tab, and its pocket"): drawn(
            [*number_tag((3.5, 3), 1, theme), *number_tag((10.5, 3), 1, theme)]
        ),
        _("a tab, bent back"): drawn(
            [polygon([(1, 5.5), (13, 5.5), (13, 0.5)], moving_tab(theme), theme.line)]
        ),
    }


def key(theme: Theme, width: float) -> Drawing:
    entries = [
        row([boxed(sign.fitted(14, 8), 14, 8), caption(words, LABEL.sized(9), theme.ink)], 2)
        for words, sign in meanings(theme).items()
    ]
    widest = max(entry.width for entry in entries)
    even = [entry._replace(width=widest) for entry in entries]
    return grid(even, max(1, how_many_fit(width, widest, 3)), 3, 0)
