"""Renders pages in any format. A writer is imported only when it is used."""

from collections.abc import Sequence

from printkit.base.output import Document, printable
from printkit.drawing.pages import Page

FORMATS = ("pdf", "svg", "png")


def render(
    pages: Sequence[Page], format: str, *, title: str, paper: str = "", language: str = "en"
) -> Document:
    title = printable(title)
    if format == "pdf":
        from printkit.drawing.pdf import to_pdf

        files = [to_pdf(pages, title, language)]
    elif format == "svg":
        from printkit.drawing.svg import to_svg

        files = [to_svg(page, title) for page in pages]
    else:
        from printkit.drawing.png import to_png

        files = [to_png(page, title) for page in pages]
    return Document(tuple(files), len(pages), paper)
