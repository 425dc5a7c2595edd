"""Standings as pages to pin up."""

from collections.abc import Iterator, Sequence

from printkit.base.output import Document
from printkit.documents.standings.sections import Section, sections, summary
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box
from printkit.drawing.layout import column, row
from printkit.drawing.lettering import caption, label, paragraph
from printkit.drawing.paths import circle, line, rect
from printkit.drawing.rendering import render
from printkit.drawing.shapes import Drawing, Shape
from printkit.drawing.theme import LABEL, WHITE, Theme
from printkit.paper.frame import Frame
from printkit.paper.settings import Settings
from printkit.paper.sheet import Leaf
from printkit.referee.standings import Standings

_INSET = 8
_ROW = 11
_NAME, _NUMBER = Font("serif", 18), Font("serif", 15)
_TEXT = Font("serif", 11)
_MEDALS = {"1": "#e3b341", "2": "#c4c8ce", "3": "#d9a578"}


def render_wall(standings: Standings, settings: Settings) -> Document:
    command = " ".join(["printkit standings LOG -o standings.pdf", *settings.flags()])
    frame = Frame(settings._replace(title=""), "Standings", command)
    title, theme = settings.title or "Standings", frame.theme
    width, height = (side - 2 * _INSET for side in frame.tall)
    head = [caption(title, Font("serif", 40).fitted(title, width), theme.ink)]
    head.append(paragraph(summary(standings), Font("italic", 12), theme.soft, width))
    pages = [[column(head, 1, align=0)]]
    for section in sections(standings):
        heading, *rows = (_league if section.is_league else _plain)(section, width, theme)
        top = column([caption(section.title, Font("serif", 16), theme.red).padded(0, 3), heading], 0, align=0)
        for index, strip in enumerate(rows):
            opened = column([Drawing(0, 3, ()), top, strip], 0, align=0).fitted(width, height)
            strip = strip.fitted(width, height) if index else opened
            if sum(each.height for each in pages[-1]) + strip.height > height:
                pages.append([opened])
            else:
                pages[-1].append(strip)
    leaves = [
        Leaf(Drawing(width, height, column(page, 0, align=0).shapes), is_to_scale=False) for page in pages
    ]
    return render(frame.pages(leaves), "pdf", title=title, paper=settings.paper.name)


def _league(section: Section, width: float, theme: Theme) -> Iterator[Drawing]:
    """Large enough to read from across a room."""
    step = min(19, width / 9)
    centres = [width - step * (4.5 - index) for index in range(5)]

    def numbers(cells: Sequence[str], y: float, font: Font, last: Font, colour: str) -> list[Shape]:
        fonts = [font] * 4 + [last]
        return [
            label((x, y), cell, each, colour) for x, cell, each in zip(centres, cells, fonts, strict=True)
        ]

    yield Drawing(width, 6, tuple(numbers(section.headings[2:], 3, LABEL, LABEL, theme.soft)))
    for index, (place, name, *cells) in enumerate(section.rows):
        middle = _ROW / 2
        shapes: list[Shape] = [rect(Box(0, 0, width, _ROW), WHITE if index % 2 else theme.wash, radius=1.5)]
        if place in _MEDALS:
            shapes.append(circle((7, middle), 4, theme.hue(_MEDALS[place], WHITE), theme.line))
        shapes += [
            label((7, middle), place, Font("serif-bold", 13), theme.ink),
            label((15, middle), name, _NAME.fitted(name, width - 5 * step - 16), theme.ink, "left"),
            *numbers(cells, middle, _NUMBER, Font("serif-bold", 18), theme.ink),
        ]
        yield Drawing(width, _ROW, tuple(shapes))


def _plain(section: Section, width: float, theme: Theme) -> Iterator[Drawing]:
    """The last column takes the room that the others leave."""
    *others, _ = zip(section.headings, *section.rows, strict=True)
    widths = [min(width / 3, max(map(_TEXT.width, cells)) + 6) for cells in others]
    widths.append(width - sum(widths))
    for cells in (section.headings, *section.rows):
        font, colour = (LABEL, theme.soft) if cells is section.headings else (_TEXT, theme.ink)
        parts = (paragraph(cell, font, colour, room - 3) for cell, room in zip(cells, widths, strict=True))
        strip = row(parts, 3, align=0).padded(0, 0.9)
        yield strip.plus(line((0, strip.height), (width, strip.height), theme.hairline))
