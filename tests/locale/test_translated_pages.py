"""The page promises in each language, and in one that is a third longer. Choose one with `-k lang_de`."""

import pytest

from printkit.base.language import TRANSLATED
from printkit.drawing.shapes import Text, flatten
from tests.documents.test_page_promises import assert_margin_is_clear, assert_text_is_apart, clipped_texts
from tests.language_support import KITS, QUICK_KITS, SUBJECTS, english_in, printed
from tests.pdf_reading import as_pdf
from tests.small_type import small_type_by_page

PAPERS = {"es": "letter"}
"""Each language is proved on one paper."""
every_language = pytest.mark.parametrize("code", [*TRANSLATED, "pseudo"], ids="lang_{}".format)


@pytest.mark.parametrize("subject", SUBJECTS)
@every_language
def test_text_is_legible_apart_and_on_the_page(code, subject):
    result = printed(subject, code, PAPERS.get(code, "a4"))
    data = as_pdf(result)
    assert small_type_by_page(result) == {}
    assert_margin_is_clear(data, 6)
    assert_text_is_apart(result, data)
    for leaf in result.leaves:
        texts = clipped_texts(leaf.drawing.shapes) if leaf.is_to_scale else ()
        assert all(clip.contains(text) for text, clips in texts for clip in clips)


@pytest.mark.parametrize("kits", [KITS, QUICK_KITS], ids=["full", "quick"])
@every_language
def test_all_the_kits_take_at_most_three_more_sheets(code, kits):
    paper = PAPERS.get(code, "a4")
    more = {
        kit: printed(kit, code, paper).sheets_of_paper - printed(kit, "en", paper).sheets_of_paper
        for kit in kits
    }
    assert sum(more.values()) <= 3, more


# A record form is a log, and so in English.
@pytest.mark.parametrize("subject", [each for each in SUBJECTS if each != "print-record"])
def test_no_printed_word_escapes_the_catalogue(subject):
    for page in printed(subject, "pseudo").pages:
        lines = [shape.text for shape, _ in flatten(page.shapes) if isinstance(shape, Text)]
        assert [line for line in lines if english_in(line)] == []
