"""The book's forms and parts: a chapter alone, volumes, the appendix, and the size of its type."""

import re
from functools import cache
from io import BytesIO
from pathlib import Path

import pytest

import printkit
from printkit.documents.book.building import as_booklet, lay_out_book
from printkit.documents.book.emblems import emblem
from printkit.documents.book.gatherings import shared_out
from printkit.documents.book.volume import PagePlan, Volume
from printkit.documents.chapters.document import Diagram, Heading, sections, spans_in, walk, words
from printkit.documents.chapters.rulebook import Rulebook
from printkit.drawing.shapes import Text, flatten
from printkit.drawing.theme import COLOUR
from printkit.games.catalog import catalog
from printkit.paper.settings import read_settings
from tests.pdf_reading import page_texts
from tests.small_type import small_type

RULEBOOK, GAMES, TESTS = Rulebook(catalog()), list(catalog()), Path(__file__).parents[1]


@cache
def volume(paper="a4", ink="colour", is_large=False, is_booklet=True):
    settings = read_settings({"paper": paper, "ink": ink})
    return Volume(RULEBOOK, settings, PagePlan.on(settings, is_booklet=is_booklet, is_large=is_large))


def text_of(page):
    return " ".join(" ".join(each.text for each, _ in flatten(page.shapes) if isinstance(each, Text)).split())


def letters(text):
    return re.sub(r"[\W_]", "", text)


@pytest.mark.parametrize(
    "form", [(), ("letter", "mono"), ("letter", "colour", True), ("a4", "mono", True, False)], ids=str
)
def test_no_type_is_under_seven_points_and_no_volume_over_ten_sheets(form):
    volumes = volume(*form).gatherings(GAMES)
    assert max(map(len, volumes)) <= 40
    assert [small for pages in volumes for page in pages for small in small_type(page.shapes)] == []


def test_a_board_too_wide_for_the_page_shrinks_but_its_lettering_does_not(tmp_path):
    typed = RULEBOOK.chapter("phutball").typed
    (tmp_path / "phutball.md").write_text(f"{typed}\n```diagram Huge.\nSize: 25x25\n```\n", "utf-8")
    book = lay_out_book(["phutball"], read_settings({}), alone=True, rulebook=Rulebook(catalog(), tmp_path))
    assert [small for page in book.pages for small in small_type(page.shapes)] == []
    assert any("Huge." in text and " 25 " in text for text in map(text_of, book.pages))


def test_each_volume_has_its_cover_and_contents_and_every_reference_leads_to_its_page():
    volumes = [[text_of(page) for page in pages] for pages in volume().gatherings(GAMES)]
    assert len(volumes) > 1
    for number, (cover, contents, *_) in enumerate(volumes, 1):
        assert f"Volume {number} of {len(volumes)}" in cover and "Contents" in contents
    for game in GAMES:
        title = RULEBOOK.chapter(game.id).title
        found = re.search(
            rf"{re.escape(game.name[:8])}[^(]*\(volume (\d),.*?page (\d+)\)", " ".join(volumes[0][2:4])
        )
        pages, page = volumes[int(found[1]) - 1], int(found[2])
        assert pages[page - 1].count(title) > 1 and f"{title} {page} " in pages[1]
        assert all(f"{title} volume {found[1]}" in other[1] for other in volumes if other is not pages)
        chapter = " ".join(text for text in pages[2:] if title in text[: len(title) + 4])
        found = re.search(r"see the appendix \(volume (\d), page (\d+)\)", chapter)
        assert f"{title} Start the log with" in volumes[int(found[1]) - 1][int(found[2]) - 1]


@pytest.mark.parametrize("flip", ["long-edge", "manual"])
def test_the_stack_parts_where_the_advice_and_the_covers_say(flip):
    book = as_booklet(volume(), volume().gatherings(GAMES), flip)
    fronts = book.pages[: book.sheets_of_paper] if flip == "manual" else book.pages[::2]
    covers = {number: text for number, text in enumerate(map(text_of, fronts), 1) if "Fold these" in text}
    ends = [*map(int, re.findall(r"sheet (\d+)", book.advice)), len(fronts)]
    assert list(covers) == [1, *(end + 1 for end in ends[:-1])]
    assert all(f"{first}–{end}" in covers[first] for first, end in zip(covers, ends, strict=True))


@pytest.mark.parametrize(
    ("lengths", "volumes"),
    [([4, 4, 1, 1, 2], [4, 8]), ([3, 3, 3, 3], [6, 6]), ([2, 25], [2, 10, 10, 5]), ([9], [9])],
)
def test_volumes_are_even_and_split_only_a_chapter_that_none_could_hold(lengths, volumes):
    found = shared_out([range(length) for length in lengths], 10)
    assert sorted(map(len, found)) == sorted(volumes)


def test_a_chapter_alone_has_its_notation_and_nothing_else(cli):
    assert cli("book", "dots and boxes", "--alone", "-o", "c.pdf").out == "Wrote c.pdf (A4, 2 pages).\n"
    stream = BytesIO()
    printkit.build_book(stream, ["capture"], alone=True)
    assert page_texts(stream.getvalue()) == page_texts(Path("c.pdf").read_bytes())
    cli("book", "capture", "--alone", "-o", "c.html")
    for text in (" ".join(page_texts(stream.getvalue())), Path("c.html").read_text("utf-8")):
        assert "Little Golem" in text and "In brief" in text
        assert not re.search("Small Games|Contents|Before you start|Writing a log", text)
    assert cli("book", "decktet", "--alone", "--booklet").code == 0
    assert "name a game" in cli("book", "--alone").err


def test_the_web_page_has_one_summary_and_the_notation_in_its_appendix(cli):
    cli("book", "hexris", "sprouts", "-o", "b.html")
    chapters, appendix = Path("b.html").read_text("utf-8").split('<section id="log"')
    assert "At a glance" not in chapters and "Start the log" not in chapters
    assert appendix.count("Start the log") == 2 and 'id="sprouts.list"' in appendix
    assert 'href="#hexris.Notation"' in chapters and 'id="hexris.Notation"' in appendix


def test_every_chapter_has_an_emblem_of_its_own():
    drawn = {tuple(flatten(emblem(id, 10, COLOUR).shapes)) for id in RULEBOOK.ids}
    assert len(drawn) == len(RULEBOOK.ids)


@pytest.mark.parametrize("form", [(), ("letter", "mono")], ids=str)
def test_a_set_up_picture_is_on_the_page_of_its_words(form):
    pages = [letters(text_of(page)) for each in volume(*form).gatherings(GAMES) for page in each]
    for game in GAMES:
        for heading, *blocks in sections(RULEBOOK.chapter(game.id).blocks):
            if words(heading.spans) == "Set-up" and hasattr(blocks[-1], "caption"):
                wanted = letters(f"Set-up{words(blocks[0].spans)[:30]}"), letters(blocks[-1].caption)
                assert any(all(each in page for each in wanted) for page in pages), game.id


@pytest.mark.parametrize("folder", ["first_release/rules_text", "earlier_chapters"])
def test_chapters_of_earlier_releases_open_whole(folder):
    names = ["hexris", "sprouts", "hako", "donsol"]
    rulebook = Rulebook(catalog(), TESTS / folder)
    pages = lay_out_book(names, read_settings({}), rulebook=rulebook).pages
    # Without the running heads, which would part a paragraph.
    printed = "".join(letters(text_of(page._replace(shapes=page.shapes[1:]))) for page in pages)
    for name in names:
        blocks = rulebook.chapter(name).blocks
        wanted = [span.text[:20] for span in spans_in(blocks)]
        wanted += [block.caption for block in walk(blocks) if isinstance(block, Diagram)]
        wanted += [words(block.spans) for block in blocks if isinstance(block, Heading)]
        assert [text for text in wanted if letters(text) not in printed] == []
