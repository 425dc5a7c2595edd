"""What a PDF tells a printer and a reader about itself."""

from io import BytesIO
from pathlib import Path

import pytest
from pypdf import PdfReader

from printkit.drawing.geometry import Box
from printkit.drawing.pages import Page
from printkit.drawing.pdf import to_pdf
from tests.pdf_reading import MM


@pytest.mark.parametrize(
    ("command", "duplex"),
    [
        ("print capture", "/Simplex"),
        ("print decktet --backs long-edge", "/DuplexFlipLongEdge"),
        ("print decktet --backs fold", "/Simplex"),
        ("book capture --booklet --flip short-edge", "/DuplexFlipShortEdge"),
        ("book capture --booklet --flip manual", "/Simplex"),
    ],
)
def test_a_document_says_whether_and_how_it_turns(cli, command, duplex):
    cli(*command.split(), "-o", "x.pdf")
    reader = PdfReader("x.pdf")
    assert (reader.pdf_header, reader.root_object["/ViewerPreferences"].get("/Duplex")) == (
        "%PDF-1.7",
        duplex,
    )


def test_the_bleed_box_surrounds_the_trim_box_on_its_own_page_only():
    pages = [Page(100, 100, trim=Box(10, 20, 30, 40), bleed=3), Page(100, 100)]
    bled, plain = PdfReader(BytesIO(to_pdf(pages, "Cards"))).pages
    assert [edge * MM for edge in bled["/BleedBox"]] == pytest.approx([7, 37, 43, 83], abs=0.01)
    assert "/BleedBox" not in plain


def test_a_deck_with_bleed_has_a_bleed_box(cli):
    cli("print", "decktet", "--bleed", "-o", "x.pdf")
    page = PdfReader("x.pdf").pages[0]
    assert (page["/TrimBox"][0] - page["/BleedBox"][0]) * MM == pytest.approx(3, abs=0.01)


def test_a_translated_book_names_its_language(cli):
    Path("phrases.j2").write_text('{% set language = "de-DE" %}')
    cli("book", "capture", "--templates", ".")
    assert PdfReader("rules.pdf").root_object["/Lang"] == "de-DE"
