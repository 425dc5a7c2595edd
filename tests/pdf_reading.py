"""Reads a produced PDF back, in millimetres from the top left, knowing nothing of how it was made."""

from io import BytesIO

import pdfplumber
import pypdfium2
import shapely
from pypdf import PdfReader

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


def letters(page):
    """Each visible character on a pdfium page, with the box of its ink: left, top, right, bottom."""
    text, height = page.get_textpage(), page.get_height()
    for index in range(text.count_chars()):
        char = text.get_text_range(index, 1)
        if char.strip():
            left, bottom, right, top = text.get_charbox(index)
            yield char, (left * MM, (height - top) * MM, right * MM, (height - bottom) * MM)


def ink_box(image, per_mm):
    """The box around everything that is not white."""
    box = image.convert("L").point(lambda grey: 255 * (grey < 250)).getbbox()
    return box and tuple(edge / per_mm for edge in box)


def fonts_of(data):
    """Whether each font that the file lists is embedded, by its name."""
    found = {}
    for page in PdfReader(BytesIO(data)).pages:
        for font in page["/Resources"]["/Font"].values():
            descriptor = font.get_object().get("/FontDescriptor")
            name = font.get_object()["/BaseFont"].rpartition("+")[2]
            found[name] = descriptor is not None and "/FontFile2" in descriptor.get_object()
    return found


def overlapping_letters(page):
    """Pairs of characters that are printed over each other. Neighbours in a word may share a little."""
    found = list(letters(page))
    boxes = [shapely.box(*box) for _, box in found]
    tree = shapely.STRtree(boxes)
    return [
        (found[index][0], found[other][0], found[index][1])
        for index, box in enumerate(boxes)
        for other in tree.query(box)
        if other > index + 1 and box.intersection(boxes[other]).area > 0.3 * min(box.area, boxes[other].area)
    ]


def contrast(grey, other):
    """WCAG's ratio between two greys, each from 0 to 255."""
    shares = (level / 255 for level in (grey, other))
    dark, light = sorted(
        share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares
    )
    return (light + 0.05) / (dark + 0.05)
