"""Writes a page as PNG, by rendering its PDF."""

from io import BytesIO

import pypdfium2

from printkit.drawing.pages import Page
from printkit.drawing.pdf import to_pdf
from printkit.errors import PrintkitError

DOTS_PER_INCH = 300
_MOST_MEGAPIXELS = 150


def to_png(page: Page, title: str, dots_per_inch: int = DOTS_PER_INCH) -> bytes:
    """The file states its resolution, so it prints at true size."""
    if page.width * page.height * (dots_per_inch / 25.4) ** 2 > _MOST_MEGAPIXELS * 1e6:
        raise PrintkitError(f"A PNG of this page would pass {_MOST_MEGAPIXELS} megapixels: use PDF or SVG.")
    output = BytesIO()
    with pypdfium2.PdfDocument(to_pdf([page], title)) as document:
        image = document[0].render(scale=dots_per_inch / 72).to_pil()
        image.save(output, "PNG", dpi=(dots_per_inch, dots_per_inch))
    return output.getvalue()
