"""The page promises in each language, and in one that is a third longer. Choose one with `-k lang_de`."""

import pytest

from printkit.base.language import TRANSLATED, _, using
from printkit.drawing.shapes import Text, flatten
from printkit.games.catalog import catalog
from tests.documents.test_page_promises import assert_margin_is_clear, assert_text_is_apart, clipped_texts
from tests.language_support import KITS, QUICK_KITS, SUBJECTS, english_in, language_of, printed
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
    assert [line for line in lines_of(printed(subject, "pseudo")) if english_in(line)] == []


@pytest.mark.parametrize("subject", [*KITS, *QUICK_KITS])
@every_language
def test_no_label_is_dropped_for_want_of_room(code, subject):
    paper = PAPERS.get(code, "a4")
    own = " ".join(lines_of(printed(subject, code, paper)))
    # A header may do without its summary, and a rule may open with a word that is a game's name.
    spared = {words for game in catalog() for words in (game.name, game.summary)}
    english = set(lines_of(printed(subject, "en", paper))) - spared
    with using(language_of(code)):
        labels = {_(line) for line in english if _(line) != line}
    assert [label for label in labels if not all(word in own for word in label.split())] == []


def lines_of(result):
    shapes = (shape for page in result.pages for shape, _matrix in flatten(page.shapes))
    return [shape.text for shape in shapes if isinstance(shape, Text)]


@pytest.mark.parametrize("code", TRANSLATED, ids="lang_{}".format)
def test_each_of_pipelayers_four_boards_names_both_tanks(code):
    lines = lines_of(printed("kit-pipelayer", code, PAPERS.get(code, "a4")))
    with using(language_of(code)):
        assert min(lines.count(_("Cold tank")), lines.count(_("Hot tank"))) >= 4
