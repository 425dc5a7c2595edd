"""Sets a picture with its caption, at a few sizes."""

from collections.abc import Iterator

from printkit.documents.book.compositor import CODE, SMALL_LEADING, SMALL_POINTS, Compositor
from printkit.documents.book.flow import Slab
from printkit.documents.book.legibility import scaled_legibly, smallest_type
from printkit.documents.book.lines import Run
from printkit.documents.book.pictures import Picture, picture_of
from printkit.documents.chapters.document import Diagram, Plate
from printkit.drawing.fonts import Font
from printkit.drawing.layout import boxed, column, row
from printkit.drawing.shapes import Drawing, Piece

_SIZES = 1, 0.88, 0.78
_LEAST_SCALE = 0.62
"""No figure is squeezed below this to fill a page, nor below the scale at which its lettering is legible."""


def figure_slabs(compositor: Compositor, block: Diagram | Plate, width: float) -> Iterator[Slab]:
    style = compositor.style
    picture = picture_of(block, compositor.chapter, style.theme)
    legible = max(style.least_points / smallest_type(part.shapes) for part in picture.parts)
    whole, most = picture.whole(style.theme, width, legible), style.size.height - 32
    log, room = None, width
    if picture.log:
        log = compositor.listing(picture.log, min(width, max(map(CODE.width, picture.log.split("\n"))) + 5.5))
        room -= log.width + 4
        if room < whole.width * max(_SIZES[-1], legible) or log.height > most:
            yield from compositor.code(picture.log, width)
            log, room = None, width
    fit = min(room / whole.width, most / whole.height)
    scales = dict.fromkeys(min(fit, max(min(fit, 1) * size, _LEAST_SCALE, legible)) for size in _SIZES)
    sized = (
        whole.scaled(scale) if scale >= legible else scaled_legibly(whole, scale, style.least_points)
        for scale in scales
    )
    largest, *smaller = (
        _captioned(compositor, row([log, art], 4) if log else art, picture, width) for art in sized
    )
    yield Slab(largest, 3.5, floats=not picture.log, smaller=tuple(smaller))


def _captioned(compositor: Compositor, drawing: Drawing, picture: Picture, width: float) -> Drawing:
    """A narrow figure has its caption beside it, and a wide one below."""
    runs = [Run(picture.caption, Font("italic", SMALL_POINTS), compositor.theme.ink)]
    beside = min(width - drawing.width - 4, 50)
    if beside >= 30:
        both = row([drawing, column(compositor.set(runs, beside, SMALL_LEADING), 0, align=0)], 4)
    else:
        both = column([drawing, column(_balanced(compositor, runs, width - 8), 0)], 1.5)
    return boxed(both.plus(Piece("figure", both.box)), width, both.height)


def _balanced(compositor: Compositor, runs: list[Run], width: float) -> list[Drawing]:
    """Centred lines look best of about one length."""
    loose = compositor.set(runs, width, SMALL_LEADING)
    even = compositor.set(runs, min(width, sum(each.width for each in loose) / len(loose) + 9), SMALL_LEADING)
    return even if len(even) == len(loose) else loose
