"""Reads a produced PDF back, in millimetres from the top left, knowing nothing of how it was made."""

from io import BytesIO

import pdfplumber
import pypdfium2

from printkit.drawing.pdf import to_pdf

MM = 25.4 / 72


def as_pdf(printout):
    return to_pdf(printout.pages, printout.name)


def pixels(data, per_mm=4):
    """Each page as an RGB image."""
    with pypdfium2.PdfDocument(data) as document:
        return [page.render(scale=per_mm * MM).to_pil().convert("RGB") for page in document]


def open_pdf(data):
    return pdfplumber.open(BytesIO(data))


def page_texts(data):
    with pypdfium2.PdfDocument(data) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]
