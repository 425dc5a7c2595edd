"""Writes pages as one PDF."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from io import BytesIO
from math import floor
from typing import Any

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from printkit.base.errors import listed, quoted
from printkit.base.output import notice, printable
from printkit.base.units import MM_PER_POINT
from printkit.drawing import fonts
from printkit.drawing import pdf_operators as op
from printkit.drawing.geometry import IDENTITY, Box, Matrix
from printkit.drawing.pages import Page
from printkit.drawing.shapes import Dots, Group, Path, Shape, Stroke, Symbol, Text

_POINTS = 1 / MM_PER_POINT
_MOST_NAMED = 5
_DUPLEX = {"long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}
_VERSION = (1, 7)
"""The first that has `Duplex`."""


def to_pdf(pages: Sequence[Page], title: str, language: str = "en") -> bytes:
    """The same pages always give the same bytes."""
    # reportlab's fonts and settings belong to the whole process.
    with fonts.LOCK:
        output = BytesIO()
        canvas = _painted(output, pages, title, language)
        # Binary streams are a fifth smaller, and much quicker to write; there is only a global switch.
        was_ascii, rl_config.useA85 = rl_config.useA85, 0
        try:
            canvas.save()
        finally:
            rl_config.useA85 = was_ascii
    return output.getvalue()


def _painted(output: BytesIO, pages: Sequence[Page], title: str, language: str) -> Canvas:
    # Without a font of ours to start from, reportlab lists Helvetica, which is not embedded.
    first_font: Any = fonts.load("sans").fontName
    canvas = Canvas(
        output,
        invariant=1,
        pageCompression=1,
        initialFontName=first_font,
        lang=language,
        pdfVersion=_VERSION,
    )
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("printkit")
    canvas.setViewerPreference("PrintScaling", "None")
    duplex = next((_DUPLEX[page.flip] for page in pages if page.flip in _DUPLEX), "Simplex")
    canvas.setViewerPreference("Duplex", duplex)
    painter = _Painter(canvas)
    for number, page in enumerate(pages):
        painter.page(page, number)
    painter.define_symbols()
    _notice_transliterated(painter.transliterated)
    if any(page.bookmarks for page in pages):
        canvas.showOutline()
    return canvas


def _notice_transliterated(lines: Iterable[str]) -> None:
    words = (word.strip(".,:;") for line in lines for word in line.split())
    changes = [
        f"{quoted(printable(word))} as {quoted(fonts.transliterated(word))}"
        for word in dict.fromkeys(words)
        if fonts.missing(word)
    ]
    if len(changes) > _MOST_NAMED:
        changes[_MOST_NAMED:] = ["more"]
    if changes:
        notice(f"No font in printkit has every character, so it printed {listed(changes, 'and')}.")


class _Painter:
    """Paints in millimetres with y down, by writing PDF operators onto a canvas."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._write = canvas.addLiteral
        self._names: dict[Symbol, str] = {}
        self._undefined: list[Symbol] = []
        self._lettering: dict[tuple[fonts.Font, str], str] = {}

    @property
    def transliterated(self) -> list[str]:
        """The lines that were not painted as they were typed."""
        return [text for font, text in self._lettering if fonts.missing(text, font.face)]

    def page(self, page: Page, number: int) -> None:
        canvas = self._canvas
        canvas.setPageSize((page.width * _POINTS, page.height * _POINTS))
        canvas.setTrimBox(page.trim and _in_points(page.trim, page))
        canvas.setBleedBox(
            _in_points(page.trim.inset(-page.bleed), page) if page.trim and page.bleed else None
        )
        for index, (title, level, key) in enumerate(page.bookmarks):
            key = key or f"page-{number}-{index}"
            canvas.bookmarkPage(key)
            canvas.addOutlineEntry(title, key, level)
        for link in page.links:
            canvas.linkAbsolute("", link.key, _in_points(link.box, page), thickness=0)
        in_millimetres = Matrix(_POINTS, 0, 0, -_POINTS, 0, page.height * _POINTS)
        self._write(f"{op.transform(in_millimetres, places=6)} {op.ROUND_CAPS_AND_JOINS}")
        self._paint(page.shapes)
        canvas.showPage()

    def define_symbols(self) -> None:
        while self._undefined:
            symbol = self._undefined.pop()
            box = symbol.box.inset(-1)
            self._canvas.beginForm(self._names[symbol], floor(box.x), floor(box.y), box.right, box.bottom)
            self._write(op.ROUND_CAPS_AND_JOINS)
            self._paint(symbol.shapes)
            self._canvas.endForm()

    def _paint(self, shapes: Iterable[Shape]) -> None:
        for shape in shapes:
            if isinstance(shape, Path):
                if shape.segments and (shape.fill or shape.stroke):
                    self._write(_path(shape))
            elif isinstance(shape, Text):
                self._text(shape)
            elif isinstance(shape, Group):
                self._group(shape)
            elif isinstance(shape, Symbol):
                self._symbol(shape)
            elif isinstance(shape, Dots) and shape.points:
                pen = op.set_pen(Stroke(shape.colour, shape.diameter))
                self._write(f"{pen} {op.trace_dots(shape.points)} {op.STROKE}")

    def _group(self, group: Group) -> None:
        shapes, matrix, clip = group
        if not clip and matrix == IDENTITY:
            self._paint(shapes)
            return
        self._write(f"{op.SAVE_STATE} {op.transform(matrix)}")
        if clip:
            self._write(f"{op.trace(clip)} {op.CLIP}")
        self._paint(shapes)
        self._write(op.RESTORE_STATE)

    def _symbol(self, symbol: Symbol) -> None:
        if symbol not in self._names:
            self._names[symbol] = f"s{len(self._names)}"
            self._undefined.append(symbol)
        self._canvas.doForm(self._names[symbol])

    def _text(self, text: Text) -> None:
        x, y, words, font, colour, word_space = text
        if not (letters := self._lettering.get((font, words))):
            letters = self._lettering[font, words] = self._letters(font, words)
        style = f"{op.set_fill(colour)} {op.set_word_space(word_space)}"
        self._write(f"{op.SAVE_STATE} {op.upright_at(x, y)} {style} {letters} {op.RESTORE_STATE}")

    def _letters(self, font: fonts.Font, text: str) -> str:
        letters, runs = self._canvas.beginText(), fonts.runs(font.face, text)
        for number, (face, run) in enumerate(runs, 1):
            letters.setFont(fonts.load(face).fontName, round(font.size, 3), 0)
            # textOut also measures its text, which is slow, and of no use for the last run.
            (letters.textLine if number == len(runs) else letters.textOut)(run)
        return letters.getCode()


def _in_points(box: Box, page: Page) -> tuple[float, float, float, float]:
    top, bottom = page.height - box.y, page.height - box.bottom
    return box.x * _POINTS, bottom * _POINTS, box.right * _POINTS, top * _POINTS


@lru_cache(maxsize=32768)
def _path(path: Path) -> str:
    segments, fill, stroke = path
    outline = op.trace(segments)
    if fill and stroke:
        return f"{op.set_fill(fill)} {op.set_pen(stroke)} {outline} {op.FILL_AND_STROKE}"
    if fill:
        return f"{op.set_fill(fill)} {outline} {op.FILL}"
    assert stroke
    return f"{op.set_pen(stroke)} {outline} {op.STROKE}"
