"""Writes a page as PNG, by rendering its PDF."""

from contextlib import closing
from io import BytesIO
from threading import Lock

from printkit.base.errors import PrintkitError
from printkit.drawing.pages import Page
from printkit.drawing.pdf import to_pdf

DOTS_PER_INCH = 300
_MOST_MEGAPIXELS = 150
_SHADE_UNDER = 1 - 1e-6
"""PDFium rounds sizes up, so the least error would make 825 pixels into 826."""
_PDFIUM = Lock()
"""PDFium crashes the process if two threads are in it at once."""


def to_png(page: Page, title: str, dots_per_inch: int = DOTS_PER_INCH) -> bytes:
    """The file states its resolution, so it prints at true size."""
    if page.width * page.height * (dots_per_inch / 25.4) ** 2 > _MOST_MEGAPIXELS * 1e6:
        raise PrintkitError(f"A PNG of this page would pass {_MOST_MEGAPIXELS} megapixels: use PDF or SVG.")
    try:
        import pypdfium2
    except ImportError:
        raise PrintkitError(
            "PNG needs the package pypdfium2, which is missing here: use PDF or SVG."
        ) from None
    pdf, output = to_pdf([page], title), BytesIO()
    # Each object is closed under the lock, since the garbage collector could close it from any thread.
    with (
        _PDFIUM,
        closing(pypdfium2.PdfDocument(pdf)) as document,
        closing(document[0]) as only,
        closing(only.render(scale=dots_per_inch / 72 * _SHADE_UNDER)) as bitmap,
    ):
        image = bitmap.to_pil().copy()
    image.save(output, "PNG", dpi=(dots_per_inch, dots_per_inch))
    return output.getvalue()
