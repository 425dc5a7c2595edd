"""A Decktendo kit's rules: its parts, and then bands of words, each with a picture at its side."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, pairwise

from printkit.art.callouts import likeness
from printkit.art.decktendo.teaching import PICTURE_WIDTH
from printkit.art.parts import parts_picture
from printkit.drawing.layout import boxed, column, row
from printkit.drawing.paths import line
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import Theme
from printkit.paper.contents import RULES, Board, Supplies

_POINTS = 11.5, 11, 10.5, 10, 9.5, 9, 8.5
"""The largest is used that keeps the rules on one page. At the smallest, they may run on."""
_MOST_WIDTH, _LEAST_MEASURE, _GUTTER = 200, 80, 5
_LEAST_GAP, _MOST_GAP = 4.0, 7.0
_PARTS_HEIGHT = 14
_ABOVE_FOOTER = 3
_CLEAR_BELOW = 30
"""So that no strip of tokens is tucked under the rules, to be cut off them."""


def rules_pages(
    supplies: Supplies, parts: Sequence[tuple[Drawing, str]], pictures: Mapping[int, Drawing]
) -> Iterator[Board]:
    """The set-up picture stands by the first items of the brief, and each other by the item of its index."""
    if not supplies.wants(RULES):
        return
    theme, room = supplies.frame.theme, supplies.frame.tall
    width = min(_MOST_WIDTH, room.width - 2)  # A "j" that starts a line reaches out to its left.
    small = [(likeness(art, min(1, _PARTS_HEIGHT / art.height)), name) for art, name in parts]
    opening = parts_picture(small, width, _PARTS_HEIGHT, theme)
    beside = {0: supplies.picture(PICTURE_WIDTH, 100), **pictures}
    for points in _POINTS:
        first, *others = _paged([opening, *_bands(supplies, beside, width, points)], supplies)
        if not others:
            break
    spare = room.height - _ABOVE_FOOTER - sum(band.height for band in first)
    page = _ruled(first, min(_MOST_GAP, spare / max(1, len(first) - 1)), theme)
    yield Board(RULES, page._replace(height=min(room.height, page.height + _CLEAR_BELOW)))
    yield from (Board(RULES, _ruled(page, _LEAST_GAP, theme)) for page in others)


def _bands(
    supplies: Supplies, pictures: Mapping[int, Drawing], width: float, points: float
) -> Iterator[Drawing]:
    """On narrow paper, each picture goes under its words."""
    measure = width - PICTURE_WIDTH - _GUTTER
    is_narrow = measure < _LEAST_MEASURE
    items = supplies.paragraphs(width if is_narrow else measure, points=points)
    for start, end in pairwise([*pictures, len(items)]):
        # A user's own brief may have fewer items than ours.
        words = column(items[start:end] or [items[0]._replace(height=0, shapes=())], points * 0.11, align=0)
        picture = boxed(pictures[start], PICTURE_WIDTH, pictures[start].height)
        yield column([words, picture], 2) if is_narrow else row([words, picture], _GUTTER)


def _paged(bands: Sequence[Drawing], supplies: Supplies) -> list[list[Drawing]]:
    pages: list[list[Drawing]] = [[]]
    room = supplies.frame.tall.height - _ABOVE_FOOTER
    for band in bands:
        if pages[-1] and band.height > room:
            pages.append([])
            room = supplies.whole_frame.tall.height
        pages[-1].append(band)
        room -= band.height + _LEAST_GAP
    return pages


def _ruled(bands: Sequence[Drawing], gap: float, theme: Theme) -> Drawing:
    page = column(bands, gap)
    ends = accumulate(band.height + gap for band in bands[:-1])
    return page.plus(*(line((0, end - gap / 2), (page.width, end - gap / 2), theme.hairline) for end in ends))
