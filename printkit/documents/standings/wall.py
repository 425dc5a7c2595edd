"""Standings as pages to pin up."""

from collections.abc import Iterator, Sequence

from printkit.base.errors import PrintkitError
from printkit.base.language import _, using
from printkit.base.output import Document
from printkit.documents.rounds.slips import fitted_name
from printkit.documents.standings.certificates import MEDALS, certificates
from printkit.documents.standings.sections import Section, sections, summary
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box
from printkit.drawing.layout import batches, column, how_many_fit, row
from printkit.drawing.lettering import label, paragraph, wrap
from printkit.drawing.paths import circle, line, rect
from printkit.drawing.rendering import render
from printkit.drawing.shapes import Drawing, Shape
from printkit.drawing.theme import LABEL, SMALL, WHITE, Theme
from printkit.paper.frame import Frame
from printkit.paper.settings import Settings
from printkit.paper.sheet import Leaf
from printkit.referee.standings import Standings

_INSET = 8
_LEAST_ROW, _MOST_ROW = 5.8, 11.0
_PLACE, _LEAST_NAME, _ROUND = 13, 34, 8
"""Widths of the league table's columns."""
_SPARE = 13
"""Room for its headings, and for a few names that take two lines."""
_FIGURES = 5
_TEXT, _NOTE = Font("serif", 11), Font("italic", 10)


def render_wall(standings: Standings, settings: Settings, *, has_certificates: bool = False) -> Document:
    flags = ["--certificates"] if has_certificates else []
    command = " ".join(["printkit standings LOG -o standings.pdf", *flags, *settings.flags()])
    if has_certificates and not standings.table():
        raise PrintkitError("No game was counted, so there is nobody to give a certificate to.")
    with using(settings.language):
        frame = Frame(settings._replace(title=""), _("Standings"), command)
        title = settings.title or _("Standings")
        leaves = _table_leaves(standings, frame, title)
        if has_certificates:
            leaves += certificates(standings, frame, settings.title)
        pages = frame.pages(leaves)
    return render(pages, "pdf", title=title, paper=settings.paper.name, language=settings.language.tag)


def _table_leaves(standings: Standings, frame: Frame, title: str) -> list[Leaf]:
    theme = frame.theme
    width, height = (side - 2 * _INSET for side in frame.tall)
    head = [fitted_name(title, Font("serif", 40), width, theme)]
    head.append(paragraph(summary(standings), Font("italic", 12), theme.soft, width))
    pages = [[column(head, 1, align=0)]]
    for section in sections(standings):
        name = paragraph(section.title, Font("serif", 16), theme.red, width).padded(0, 2.5)
        lines = wrap(section.note, _NOTE, width) if section.note else []
        notes = [paragraph(each, _NOTE, theme.soft, width) for each in lines]
        notes[:1] = [column([Drawing(0, 2, ()), each], 0) for each in notes[:1]]
        if section.is_league:
            room = height - sum(each.height for each in (*pages[0], name, *notes)) - _SPARE
            tables = list(_leagues(section, width, room, theme))
        else:
            tables = [list(_plain(section, width, theme))]
        for heading, *strips in tables:
            _flow(pages, column([Drawing(0, 2, ()), name, heading], 0, align=0), strips, height)
        _flow(pages, Drawing(0, 0, ()), notes, height)
    return [
        Leaf(Drawing(width, height, column(page, 0, align=0).shapes), is_to_scale=False) for page in pages
    ]


def _flow(pages: list[list[Drawing]], top: Drawing, strips: Sequence[Drawing], height: float) -> None:
    """`top` goes above the first strip, and again on each new page."""
    for index, strip in enumerate(strips):
        added = [strip] if index else [top, strip]
        if sum(each.height for each in (*pages[-1], *added)) > height:
            pages.append([top, strip])
        else:
            pages[-1] += added


def _leagues(section: Section, width: float, room: float, theme: Theme) -> Iterator[list[Drawing]]:
    """As large as lets it stay on the first page. More rounds than fit across go to a second table."""
    rounds = range(2, len(section.headings) - _FIGURES)
    figures = range(rounds.stop, len(section.headings))
    usual = width / (16 if rounds else 10)
    widths = {at: max(usual, SMALL.width(section.headings[at]) + 2) for at in figures}
    fitting = how_many_fit(width - _PLACE - _LEAST_NAME - sum(widths.values()), _ROUND)
    pitch = min(_MOST_ROW, room / len(section.rows))
    if pitch < _LEAST_ROW:
        pitch = _MOST_ROW * 0.8
    points_at = figures[0] if rounds else figures[-1]
    for some in list(batches(rounds, max(1, fitting))) or [[]]:
        shown = dict.fromkeys(some, float(_ROUND)) | widths
        yield list(_league(section, shown, points_at, Box(0, 0, width, pitch), theme))


def _league(
    section: Section, widths: dict[int, float], points_at: int, strip: Box, theme: Theme
) -> Iterator[Drawing]:
    centres, left = {}, strip.width
    for at in reversed(widths):
        left -= widths[at]
        centres[at] = left + widths[at] / 2
    headings = (label((x, 3), section.headings[at], SMALL, theme.soft) for at, x in centres.items())
    yield Drawing(strip.width, 6, tuple(headings))
    points = min(18, strip.height * 1.9)
    for index, cells in enumerate(section.rows):
        place, name = cells[0], fitted_name(cells[1], Font("serif", points), left - _PLACE - 1, theme)
        box = strip._replace(height=max(strip.height, name.height))
        middle = box.height / 2
        shapes: list[Shape] = [rect(box, WHITE if index % 2 else theme.wash, radius=1.5)]
        if medal := MEDALS.get(int(place)):
            shapes.append(circle((6, middle), strip.height * 0.4, theme.hue(medal, WHITE), theme.line))
        shapes.append(label((6, middle), place, Font("serif-bold", points * 0.8), theme.ink))
        shapes.append(name.at(_PLACE, middle - name.height / 2))
        for at, x in centres.items():
            font = Font("serif-bold", points) if at == points_at else Font("serif", points * 0.82)
            colour = theme.soft if at > points_at else theme.ink
            shapes.append(label((x, middle), cells[at], font, colour))
        yield Drawing(box.width, box.height, tuple(shapes))


def _plain(section: Section, width: float, theme: Theme) -> Iterator[Drawing]:
    """The last column takes the room that the others leave. A very long row is several strips."""
    columns = list(zip(section.headings, *section.rows, strict=True))
    widths = [min(width / 3, max(map(_TEXT.width, cells)) + 6) for cells in columns[:-1]]
    widths.append(width - sum(widths))
    for cells in (section.headings, *section.rows):
        font, colour = (LABEL, theme.soft) if cells is section.headings else (_TEXT, theme.ink)
        *labels, last = cells
        for lines in batches(wrap(last, font, widths[-1] - 3), 8):
            texts = zip([*labels, "\n".join(lines)], widths, strict=True)
            strip = row((paragraph(text, font, colour, room - 3) for text, room in texts), 3, align=0)
            strip = strip.padded(0, 0.9)
            yield strip.plus(line((0, strip.height), (width, strip.height), theme.hairline))
