"""The pictures that teach Sprouts. Spots are plain dots, as a pencil makes them."""

from collections.abc import Sequence

from printkit.art.look import Look
from printkit.art.parts import Captioned, captioned_row, forbidden
from printkit.base.language import _
from printkit.base.units import Extent
from printkit.drawing.geometry import XY
from printkit.drawing.paths import circle, outline
from printkit.drawing.shapes import Dots, Drawing, Stroke
from printkit.drawing.theme import Theme
from printkit.games.sprouts.art import seed_bed


def parts(theme: Theme) -> list[Captioned]:
    line = _sketch("M 2 14 C 2 8 5 6 9 6 C 13 6 16 8 16 14", [(2, 14), (16, 14)], [(9, 6)], theme)
    loop = _sketch("M 9 14 C 2 12 2 3 9 3 C 16 3 16 12 9 14", [(9, 14)], [(9, 3)], theme)
    full = _sketch(
        "M 9 9 C 8 6 10 4 9 2 M 9 9 C 6 10 5 13 3 14 M 9 9 C 12 10 13 13 15 14", [(9, 9)], [], theme
    )
    return [
        (line, _("a line and its new spot")),
        (loop, _("a loop and its new spot")),
        (full, _("a full spot")),
    ]


def lessons(theme: Theme) -> list[Captioned]:
    crossing = _sketch(
        "M 2 9 C 6 6 12 12 16 9 M 8 2 C 11 6 6 12 9 16", [(2, 9), (16, 9), (8, 2), (9, 16)], [], theme
    )
    # One spot, after both of the turns that it allows.
    ended = _sketch(
        "M 9 15.5 C 0 14 0 5 9 5 C 18 5 18 14 9 15.5 L 9 5", [(9, 15.5), (9, 5)], [(9, 10.2)], theme
    )
    return [
        (crossing.plus(forbidden((16, 2.5), theme)), _("A line may never cross another.")),
        (ended, _("Game over: two spots are full. A loop would overfill the third.")),
    ]


def _sketch(path: str, old: Sequence[XY], new: Sequence[XY], theme: Theme) -> Drawing:
    halos = [circle(spot, 2.3, Look(theme, ()).glow) for spot in new]
    ink = outline(path, None, Stroke(theme.green, 0.5))
    return Drawing(18, 18, (*halos, ink, Dots((*old, *new), 2.2, theme.ink)))


def set_up(theme: Theme) -> Captioned:
    spots = Dots(((27, 7), (17, 20), (37, 20)), 2.8, theme.ink)
    return seed_bed(Extent(54, 34), theme).plus(spots).scaled(0.7), _(
        "A board starts with a few spots, and no lines."
    )


PLATES = {"kinds-of-line": lambda theme: captioned_row(parts(theme), 62, 18, theme)}
