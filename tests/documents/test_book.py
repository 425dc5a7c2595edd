"""The booklet: its rules, its pages, its folding and its overrides."""

import re
from functools import cache
from io import BytesIO
from pathlib import Path

import pypdfium2
import pytest
from pypdf import PdfReader

from printkit.documents.book.arrangement import chapters_of, standing_alone
from printkit.documents.book.volume import PagePlan, Volume
from printkit.documents.chapters.document import walk
from printkit.documents.chapters.rulebook import Rulebook
from printkit.drawing.fonts import Font
from printkit.drawing.pages import Page
from printkit.drawing.pdf import to_pdf
from printkit.drawing.shapes import Text, flatten, pieces
from printkit.games.catalog import catalog
from printkit.model.game import RULE_NAMES
from printkit.paper.imposition import impose
from printkit.paper.settings import read_settings
from printkit.referee.faults import LogRule
from tests.pdf_reading import fonts_of, ink_box, open_pdf, overlapping_letters, page_texts, pixels

RULEBOOK = Rulebook(catalog())
GAMES = list(catalog())
CAPTURE = RULEBOOK.chapter("capture").typed
FIRST_RELEASE = Path(__file__).parents[1] / "first_release"
FORMS = [("a4", False), ("letter", False), ("a4", True)]


@cache
def book(paper, is_large):
    settings = read_settings({"paper": paper})
    volume = Volume(RULEBOOK, settings, PagePlan.on(settings, is_large=is_large))
    pages = volume.pages(GAMES)
    return volume, pages, to_pdf(pages, "Rules")


def test_every_rule_that_the_referee_can_cite_is_in_the_book():
    names = [*LogRule, *(rule for game in GAMES for rule in game.part(RULE_NAMES))]
    assert len(set(names)) == len(names)
    assert all(RULEBOOK.rule(name)[1].number > 0 for name in names)


def test_a_verdict_cites_the_number_that_the_book_prints(cli):
    Path("slip.log").write_text("Game: Capture\na1-b1 a1-b1")
    number, text = re.search(r"Capture, rule (\d+):\n\s+(.*)", cli("check", "slip.log").out).groups()
    assert text in cli("rules", "capture", number).out
    assert any(f"{number} {text}" in page for page in page_texts(book("a4", False)[2]))


@pytest.mark.parametrize(("paper", "is_large"), FORMS)
def test_pages_keep_their_margins_fonts_and_text_apart(paper, is_large):
    _, pages, data = book(paper, is_large)
    assert (pages[0].width, pages[0].height) == (
        (210, 297) if is_large else {"a4": (148.5, 210), "letter": (139.7, 215.9)}[paper]
    )
    assert all(fonts_of(data).values())
    for number, (image, page) in enumerate(zip(pixels(data, 1), pypdfium2.PdfDocument(data), strict=True), 1):
        left, top, right, bottom = ink_box(image, 1)
        assert min(left, top, image.width - right, image.height - bottom) >= 9, number
        assert overlapping_letters(page) == [], number


@pytest.mark.parametrize(("paper", "is_large"), FORMS)
def test_no_heading_is_stranded_and_no_figure_loses_its_caption(paper, is_large):
    volume = book(paper, is_large)[0]
    for chapter in chapters_of(RULEBOOK, GAMES):
        captions = []
        for block in volume.blocks(chapter):
            shapes = block.drawing.shapes
            texts = [
                (shape, matrix.box(shape.box)) for shape, matrix in flatten(shapes) if isinstance(shape, Text)
            ]
            for piece in pieces(shapes):
                if piece.name == "heading":
                    assert any(box.y > piece.box.bottom - 1 for _, box in texts), chapter.id
                if piece.name == "figure":
                    inside = [
                        text.text
                        for text, box in texts
                        if piece.box.meets(box) and text.font == Font("italic", 9)
                    ]
                    captions.append(" ".join(inside))
        wanted = [
            block.caption for block in walk(standing_alone(chapter).blocks) if hasattr(block, "caption")
        ]
        assert len(captions) == len(wanted) and all(map(str.endswith, captions, wanted)), chapter.id


def test_contents_link_to_the_chapters_and_give_their_pages():
    _, _, data = book("a4", False)
    reader, texts = PdfReader(BytesIO(data)), page_texts(data)
    starts = {
        each.title: reader.get_destination_page_number(each) + 1
        for each in reader.outline
        if not isinstance(each, list)
    }
    targets = [
        reader.get_page_number(link.get_object()["/Dest"][0].get_object()) + 1
        for link in reader.pages[1]["/Annots"]
    ]
    *titles, log = [chapter.title for chapter in chapters_of(RULEBOOK, GAMES)]
    titles.append(f"Appendix: {log}")
    assert targets == [starts[title] for title in titles]
    for title in titles:
        assert f"{title} {starts[title]}" in texts[1]
        assert texts[starts[title] - 1].count(title) >= 2, "once as the running head"


def test_a_link_gives_the_true_page_of_its_chapter_or_rule_if_the_book_holds_it(cli):
    links = (
        "See [the pipes](pipelayer), [the edge](pipelayer#border), [nothing](pipelayer#no) and [Hako](hako)."
    )
    override("capture.md", CAPTURE.replace("Capture is a traditional game.", links))
    cli("book", "capture", "pipelayer", "--text", "own", "-o", "b.pdf")
    pages = [" ".join(page.split()) for page in page_texts(Path("b.pdf").read_bytes())]
    start, rule = (
        next(number for number, page in enumerate(pages, 1) if text in page)
        for text in ("Be the first to join your tank", "along one of your own two edges")
    )
    assert start < rule
    said = f"the pipes (page {start}), the edge (page {rule}), nothing (page {start}) and Hako."
    assert said in " ".join(pages) and f"Pipelayer (page {start}), or Bridg-it" in " ".join(pages)
    cli("book", "capture", "pipelayer", "--text", "own", "-o", "b.html")
    found = re.findall(
        r'<a href="([^"]+)">(the pipes|the edge|nothing|Hako)<', Path("b.html").read_text("utf-8")
    )
    assert [link for link, _ in found] == ["#pipelayer", "#pipelayer.border", "#pipelayer"]


def test_a_page_explains_the_signs_that_it_shows():
    pages = page_texts(book("a4", False)[2])
    for sign, key in (("◊", "◊ Our ruling"), ("§", "§ Standard rule")):
        assert [key in page for page in pages] == [sign in page for page in pages]
        assert sum(key in page for page in pages) > 3


@pytest.mark.parametrize("form", ["| A | B |\n|---|---|\n| a | {} |", "## Brief {{#brief}}\n\n- {}", "> {}"])
def test_what_is_taller_than_a_page_is_split_and_loses_no_word(cli, form):
    long = [f"w{number}" for number in range(1200)]
    override("capture.md", f"{CAPTURE}\n{form.format(' '.join(long))}\n")
    assert cli("book", "capture", "--text", "own", "-o", "b.pdf").code == 0
    with open_pdf(Path("b.pdf").read_bytes()) as document:
        seen = [
            w["text"]
            for page in document.pages
            for w in page.extract_words()
            if w["bottom"] < page.height - 30
        ]
    assert [word for word in seen if re.fullmatch(r"w\d+", word)] == long


def test_a_table_repeats_its_heading_on_each_page(cli):
    rows = "".join(f"| row{number} |\n" for number in range(80))
    override("capture.md", f"{CAPTURE}\n| Heading |\n|---|\n{rows}")
    cli("book", "capture", "--text", "own", "-o", "b.pdf")
    pages = [page for page in page_texts(Path("b.pdf").read_bytes()) if re.search(r"row\d", page)]
    assert len(pages) > 1 and all(page.count("Heading") == 1 for page in pages)


@pytest.mark.parametrize("ending", ["pdf", "html"])
def test_pluses_links_and_tabs_in_older_text_are_no_error(cli, ending):
    older = (FIRST_RELEASE / "rules_text" / "capture.md").read_text("utf-8")
    override(
        "capture.md", f"{older}\nC++\tand ++ [a](https://example.org) [b](notes.html) [c](#top) [d](hako#x)\n"
    )
    result = cli("book", "capture", "--text", "own", "-o", f"b.{ending}")
    data = Path(f"b.{ending}").read_bytes()
    shown = re.sub("<[^>]+>", "", data.decode()) if ending == "html" else " ".join(page_texts(data))
    assert result.code == 0 and "C++ and ++ a b c d" in shown


def test_the_web_page_shows_each_sign_once(cli):
    cli("book", "pipelayer", "-o", "b.html")
    page = Path("b.html").read_text("utf-8")
    section, text = (
        page[page.index('id="pipelayer"') : page.index('id="log"')],
        RULEBOOK.chapter("pipelayer").typed,
    )
    assert (section.count("◊"), section.count("§")) == (text.count("==") // 2, text.count("++") // 2)
    assert 'href="#pipelayer.border"' in page


def test_a_rule_that_older_text_lacks_is_quoted_from_ours():
    older = Rulebook(catalog(), FIRST_RELEASE / "rules_text")
    assert older.rule("capture.two-boxes")[1] == RULEBOOK.rule("capture.two-boxes")[1]


def test_long_words_are_hyphenated_and_large_print_is_sixteen_points():
    def body(form):
        found = (
            each for page in book(*form)[1] for each in flatten(page.shapes) if isinstance(each[0], Text)
        )
        return [
            (text.text, text.font.points * matrix.a)
            for text, matrix in found
            if text.font == Font("serif", 10.2)
        ]

    assert any(re.search(r"[a-z]{3}-$", text) for text, _ in body(("a4", False)))
    assert min(points for _, points in body(("a4", True))) >= 16


def read_side(page, *, is_upside_down):
    """The numbers on the left and right halves, as seen; None for one that is not upright."""
    seen = {}
    for word in page.extract_words(return_chars=True):
        is_upright = (word["chars"][0]["matrix"][0] > 0) != is_upside_down
        is_left = (word["x0"] < page.width / 2) != is_upside_down
        digits = sorted(word["chars"], key=lambda char: char["x0"], reverse=is_upside_down)
        seen[is_left] = int("".join(char["text"] for char in digits)) if is_upright else None
    return seen.get(True, 0), seen.get(False, 0)


@pytest.mark.parametrize("flip", ["long-edge", "short-edge", "manual"])
@pytest.mark.parametrize("count", [1, 4, 10, 15])
def test_the_folded_booklet_reads_in_order_and_upright(flip, count):
    pages = [
        Page(148.5, 210, (Text(60, 100, str(n + 1), Font("sans", 30), "#000000"),)) for n in range(count)
    ]
    with open_pdf(to_pdf(impose(pages, flip), "")) as document:
        sides, half = document.pages, len(document.pages) // 2
        sheets = list(
            zip(sides[:half], sides[half:], strict=True)
            if flip == "manual"
            else zip(sides[::2], sides[1::2], strict=True)
        )
        # A reader turns a leaf about the fold, which is parallel to the sheet's short edge.
        stack = [
            (read_side(front, is_upside_down=False), read_side(back, is_upside_down=flip == "long-edge"))
            for front, back in sheets
        ]
    inward = [number for (_, outer_right), (inner_left, _) in stack for number in (outer_right, inner_left)]
    outward = [
        number for (outer_left, _), (_, inner_right) in stack[::-1] for number in (inner_right, outer_left)
    ]
    assert inward + outward == [*range(1, count + 1), *[0] * (-count % 4)]


def test_the_booklet_command_says_how_to_print_it(cli):
    result = cli("book", "capture", "--booklet", "--flip", "manual", "--paper", "letter", "-o", "b.pdf")
    sides = len(PdfReader("b.pdf").pages)
    assert f"Print pages 1 to {sides // 2}." in result.out
    assert result.out.endswith(f"Wrote b.pdf (Letter, {sides} pages).\n")


def test_the_web_page_stands_alone_and_describes_its_pictures(cli):
    assert cli("book", "-o", "book.html", "--title", "<i>{{ Club }}").code == 0
    page = Path("book.html").read_text("utf-8")
    assert "&lt;i&gt;{{ Club }}" in page
    assert not re.search(r"<(script|img|link)|(src|href)=\"[^#]", page)
    ids = re.findall(r' id="([^"]+)"', page)
    assert len(set(ids)) == len(ids) and set(re.findall(r'href="#([^"]+)"', page)) <= set(ids)
    pictures = [tag for tag in re.findall(r"<svg[^>]*>", page) if "aria-hidden" not in tag]
    assert len(pictures) > 3 * len(GAMES) and all(
        'role="img"' in tag and 'aria-label="' in tag for tag in pictures
    )


def override(name, text):
    Path("own").mkdir()
    Path("own", name).write_text(text, "utf-8")


def test_a_text_override_reaches_the_book_the_terminal_and_verdicts(cli):
    override(
        "capture.md",
        CAPTURE.replace("You cannot draw a line that is already there.", "Линия <script> занята."),
    )
    Path("slip.log").write_text("Game: Capture\na1-b1 a1-b1")
    assert "Линия <script> занята." in cli("check", "slip.log", "--text", "own").out
    assert "Линия <script> занята." in cli("rules", "capture", "3", "--text", "own").out
    cli("book", "capture", "pegs", "--text", "own", "-o", "b.html")
    page = Path("b.html").read_text("utf-8")
    assert "Линия &lt;script&gt; занята." in page and "Peg Solitaire is a traditional" in page


def test_a_template_override_needs_only_what_it_changes(cli):
    override("phrases.j2", '{% set title = "Kleine Spiele" %}{% set language = "de" %}')
    assert cli("book", "capture", "--templates", "own", "-o", "b.pdf").code == 0
    cover, contents, *_ = page_texts(Path("b.pdf").read_bytes())
    assert "Kleine Spiele" in cover and "Contents" in contents


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("Bo: b3-c3", "Bo: a3-b3", "This example is illegal: a3-b3 was already drawn"),
        ("Bo: b3-c3", "Bo: banana", "This example is unreadable"),
        ("{#no-duty}", "{#turns}", "used twice"),
        ("{#no-duty} ", "", "has no name"),
        (
            "{#turns} Take turns to draw one line. You cannot pass.\n1. {#neighbours}",
            "{#a}",
            "tagged {#neighbours}",
        ),
        ("Capture is a traditional", "{{ nonsense }}", "'nonsense' is undefined"),
        ("Capture is a traditional", "{% if %}", "Expected an expression"),
        ("Capture is a traditional", "See rule {@nothing}", "No rule in this chapter"),
        ("Capture is a traditional", "==Capture", "never closed"),
        ("Capture is a traditional game.", "![A picture](hako/nothing)", "There is no picture"),
        pytest.param("A small board:", "long " * 1500, "too long for one page", id="caption"),
        ("Capture is a traditional", "囲碁", "U+56F2"),
    ],
)
def test_an_error_in_the_text_names_its_file_and_line(cli, old, new, words):
    override("capture.md", CAPTURE.replace(old, new))
    line = CAPTURE[: CAPTURE.index(old)].count("\n") + 1
    result = cli("book", "capture", "--text", "own", "-o", "b.pdf")
    assert result.code == 2 and not Path("b.pdf").exists()
    assert result.err.startswith(f"printkit: {Path('own', 'capture.md')}:{line}: ") and words in result.err


def test_an_error_in_a_template_names_its_file_and_line(cli):
    override("glance.md.j2", "fine\n{{ game.nothing }}")
    assert f"{Path('own', 'glance.md.j2')}:2: " in cli("book", "capture", "--templates", "own").err
