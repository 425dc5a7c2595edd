"""A volume's cover and contents."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import ceil

from printkit.documents.book.compositor import Style
from printkit.documents.book.emblems import emblem
from printkit.documents.book.flow import Slab, TextBlock, flow
from printkit.documents.book.legibility import scaled_legibly
from printkit.documents.book.typesetter import title_slab
from printkit.documents.chapters.rulebook import Chapter
from printkit.drawing.fonts import Font
from printkit.drawing.layout import boxed, column, row
from printkit.drawing.lettering import paragraph
from printkit.drawing.paths import line
from printkit.drawing.shapes import Drawing, Stroke, Text
from printkit.drawing.theme import SMALL

_NAME, _ENTRY = Font("italic", 8.5), Font("serif", 10.5)
_GAP = 3
_LARGEST_EMBLEM = 62
_ENTRY_EMBLEM = 7


def cover(
    title: str, subtitle: str, chapters: Sequence[Chapter], style: Style, volume: str = "", note: str = ""
) -> TextBlock:
    """The title over these chapters' emblems."""
    theme, (width, height) = style.theme, style.size
    heading = column(
        [
            paragraph(title, Font("serif", min(38, width / 3)), theme.ink, width, "centre"),
            Drawing(24, 3, (line((0, 1.5), (24, 1.5), Stroke(theme.red, 0.5)),)),
            paragraph(subtitle, Font("italic", 13), theme.soft, width, "centre"),
        ],
        1.5,
    )
    foot = []
    if volume:
        foot.append(paragraph(volume, Font("serif", 14), theme.red, width, "centre"))
        foot.append(paragraph(note, SMALL, theme.soft, width, "centre"))
    room = height - heading.height - sum(each.height for each in foot) - 18
    parts = [heading, _cast(chapters, max(room, height / 3), style)]
    if foot:
        parts.append(column(foot, 1))
    whole = column(parts, 8)
    whole = scaled_legibly(whole, min(1, height / whole.height), style.least_points)
    return TextBlock(boxed(whole, width, height), (), ())


def _cast(chapters: Sequence[Chapter], height: float, style: Style) -> Drawing:
    """Their emblems, named, in as many rows as lets them be largest."""
    width, count = style.size.width, len(chapters)

    def emblem_size(rows: int) -> float:
        across = width / ceil(count / rows) - _GAP
        return min(across, height / rows - _GAP - 5, _LARGEST_EMBLEM)

    rows = max(range(1, count + 1), key=emblem_size)
    size, cell = max(emblem_size(rows), 6), width / ceil(count / rows)
    cell = min(cell, size + 12)
    members = [
        column(
            [
                emblem(chapter.id, size, style.theme),
                paragraph(chapter.title, _NAME, style.theme.ink, cell, "centre"),
            ],
            0.8,
        )
        for chapter in chapters
    ]
    ends = [round(count * index / rows) for index in range(rows + 1)]
    return column((row(members[start:end], 0, align=0) for start, end in pairwise(ends)), _GAP)


def contents(
    heading: str,
    chapters: Sequence[Chapter],
    here: Mapping[str, int],
    elsewhere: Mapping[str, str],
    style: Style,
) -> list[TextBlock]:
    """`here` gives the page of each chapter in this volume, and `elsewhere` the volume of the rest."""
    slabs = [title_slab(heading, "contents", style)]
    was_game = None
    for chapter in chapters:
        is_game = chapter.game is not None
        space = 1 if is_game == was_game else 2.6
        if chapter.id in here:
            slabs.append(Slab(_entry(chapter, str(here[chapter.id]), style), space, link=chapter.id))
        else:
            slabs.append(Slab(_quiet_entry(chapter, elsewhere[chapter.id], style), space))
        was_game = is_game
    return flow(slabs, style.size)


def _entry(chapter: Chapter, page: str, style: Style) -> Drawing:
    theme, width = style.theme, style.size.width - _ENTRY_EMBLEM - 2
    lines = [_leading_to(chapter.title, page, _ENTRY, theme.ink, width, style)]
    if chapter.game:
        lines.append(paragraph(chapter.game.summary, SMALL, theme.soft, width - 4))
        return row([emblem(chapter.id, _ENTRY_EMBLEM, theme), column(lines, 0, align=0)], 2)
    return row([emblem(chapter.id, 5, theme).padded(1, 0), *lines], 2)


def _quiet_entry(chapter: Chapter, volume: str, style: Style) -> Drawing:
    width = style.size.width - _ENTRY_EMBLEM - 2
    entry = _leading_to(chapter.title, volume, Font("italic", 9), style.theme.soft, width, style)
    return row([Drawing(_ENTRY_EMBLEM, 0, ()), entry], 2)


def _leading_to(title: str, place: str, font: Font, colour: str, width: float, style: Style) -> Drawing:
    """A title, and dots from its last line to its place."""
    words = paragraph(title, font, colour, width - font.width(place) - 6)
    last = words.shapes[-1]
    assert isinstance(last, Text)
    number = last._replace(x=width - font.width(place), text=place)
    dots = style.theme.slot._replace(colour=style.theme.faint)
    leader = line((last.box.right + 2, last.y), (number.x - 2, last.y), dots)
    return Drawing(width, words.height - 0.4, (*words.shapes, leader, number))
