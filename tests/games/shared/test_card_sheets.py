"""Cutting, bleed and backs, measured on the produced PDF."""

import re
from io import BytesIO
from math import atan2, degrees
from pathlib import Path as File

import pytest
from PIL import Image, ImageChops
from pypdf import PdfReader
from shapely import LineString, box, unary_union

from printkit.base.errors import PrintkitError
from printkit.base.seals import unsealed
from printkit.documents.sheet import lay_out
from printkit.drawing.geometry import Box
from printkit.drawing.lettering import label
from printkit.drawing.paths import rect
from printkit.drawing.shapes import Drawing, Path, flatten, pieces
from printkit.drawing.theme import LABEL
from printkit.paper.card_backs import BACK_OFFSET, BLEED
from printkit.paper.card_sheets import DECK_OPTIONS, deck_leaves
from printkit.paper.settings import read_settings
from printkit.paper.sheet import Sheet
from tests.pdf_reading import MM, as_pdf, open_pdf, page_texts, pixels
from tests.support import printout

FACE, BACK = "§", "¶"
FLIPS = ("long-edge", "short-edge")


def plain_deck(count, paper="a4", title=None, **options):
    """A deck of grey cards, each marked near its head with a sign that no footer has."""

    def draw(frame, *, cards, **rest):
        def card(sign):
            mark = label((cards.width / 2, 6), sign, LABEL, "#000000")
            return Drawing(*cards.extent, (rect(Box(0, 0, *cards.extent), "#808080"), mark))

        return deck_leaves(frame, [card(FACE)] * count, card(BACK), **rest)

    settings = read_settings({"paper": paper}, title)
    return as_pdf(lay_out(Sheet("plain", "Plain", "", draw, DECK_OPTIONS), options, settings))


def cards_on(page):
    grey = [shape for shape in page.rects + page.curves if shape["fill"] and is_grey(shape)]
    return [tuple(shape[side] * MM for side in ("x0", "top", "x1", "bottom")) for shape in grey]


def is_grey(shape):
    return shape["non_stroking_color"][0] == pytest.approx(0.5, abs=0.01)


def marks_on(page, sign):
    """Each sign's centre, and the way that its head points, in degrees clockwise from up."""
    return [
        (
            (char["x0"] + char["x1"]) / 2 * MM,
            (char["top"] + char["bottom"]) / 2 * MM,
            round(degrees(atan2(char["matrix"][2], char["matrix"][3]))) % 360,
        )
        for char in page.chars
        if char["text"] == sign
    ]


def strokes_on(page):
    """The straight dark lines."""
    dark = [shape for shape in page.lines + page.curves if max(shape["stroking_color"]) < 0.6]
    return [
        LineString([(x * MM, y * MM) for x, y in shape["pts"]]) for shape in dark if len(shape["pts"]) == 2
    ]


def turned_over(page, flip, x, y):
    """Where a point of the back lies when seen through the paper from the front."""
    return (page.width * MM - x, y) if flip == "long-edge" else (x, page.height * MM - y)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("flip", FLIPS)
@pytest.mark.parametrize(
    "options", [{"cards": "mini"}, {"cards": "poker"}, {"bleed": True, "title": "Ours"}], ids=str
)
def test_every_back_lands_behind_a_front_with_its_head_the_same_way(paper, flip, options):
    with open_pdf(plain_deck(23, paper, backs=flip, **options)) as pdf:
        counts = []
        for front, back in zip(pdf.pages[::2], pdf.pages[1::2], strict=True):
            assert front.width < front.height and back.width < back.height
            counts.append(len(cards_on(front)))
            for face, reverse in zip(cards_on(front), cards_on(back), strict=True):
                behind = box(*turned_over(back, flip, *reverse[:2]), *turned_over(back, flip, *reverse[2:]))
                assert behind.bounds == pytest.approx(face, abs=0.02)
            for face, reverse in zip(marks_on(front, FACE), marks_on(back, BACK), strict=True):
                assert turned_over(back, flip, *reverse[:2]) == pytest.approx(face[:2], abs=0.05)
                assert ((0 if flip == "long-edge" else 180) - reverse[2]) % 360 == face[2]
    assert sum(counts) == 23
    assert counts[-1] < counts[0], "the last page should be part-filled"


@pytest.mark.parametrize("flip", FLIPS)
def test_the_last_page_of_a_real_deck_is_backed_only_where_it_has_cards(flip):
    sheet = printout("decktet", backs=flip, bleed=True)
    assert [leaf.side for leaf in sheet.leaves[-2:]] == ["front", "back"]
    front, back = pixels(as_pdf(sheet._replace(pages=sheet.pages[-2:])))

    def borders(image):
        return (
            ImageChops.difference(image, Image.new("RGB", image.size, "#f5f1e8"))
            .convert("L")
            .point(lambda level: 255 * (level == 0))
        )

    over = Image.Transpose.FLIP_LEFT_RIGHT if flip == "long-edge" else Image.Transpose.FLIP_TOP_BOTTOM
    # The footer's grey letters pass through the border's colour in single pixels.
    faces, backs = (
        borders(image).reduce(2).point(lambda v: v == 255) for image in (front, back.transpose(over))
    )
    assert faces.getbbox() == pytest.approx(backs.getbbox(), abs=1)
    assert faces.getbbox()[3] < faces.height * 0.8, "the page should be part-filled"


@pytest.mark.parametrize("flip", [*FLIPS, "manual"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_an_offset_moves_the_backs_right_and_down_and_nothing_else(flip, paper):
    plain, moved = (plain_deck(18, paper, backs=flip, back_offset=offset) for offset in (None, "1.5,-2"))
    with open_pdf(plain) as before, open_pdf(moved) as after:
        assert cards_on(after.pages[0]) == cards_on(before.pages[0])
        for old, new in zip(cards_on(before.pages[1]), cards_on(after.pages[1]), strict=True):
            assert [b - a for a, b in zip(old, new, strict=True)] == pytest.approx([1.5, -2] * 2, abs=0.01)


@pytest.mark.parametrize("offset", ["5,5", "-5,-5"])
def test_the_largest_offset_stays_out_of_the_margin(offset):
    _, back = pixels(plain_deck(9, cards="poker", backs="long-edge", back_offset=offset))
    left, top, right, bottom = ImageChops.invert(back).getbbox()
    assert min(left, top, back.width - right, back.height - bottom) >= 6 * 4 - 1


@pytest.mark.parametrize("text", ["1.5,-2", "1.5mm, -2mm", "1,5; -2", "1,5mm,-0,2cm"])
def test_offsets_are_read_with_either_decimal_mark(text):
    assert BACK_OFFSET.parse(text) == (1.5, -2)


@pytest.mark.parametrize("text", ["1", "6,0", "0,-1cm", "1,2,3", "a,b", ""])
def test_an_offset_that_is_unclear_or_too_large_is_refused(text):
    with pytest.raises(PrintkitError, match="from -5mm to 5mm"):
        BACK_OFFSET.parse(text)


def test_an_offset_needs_two_sides():
    with pytest.raises(PrintkitError, match="long-edge, short-edge or manual"):
        plain_deck(1, backs="fold", back_offset="1,0")


@pytest.mark.parametrize(
    ("paper", "cards", "backs", "count"),
    [
        ("a4", "mini", "none", 18),
        ("a4", "mini", "short-edge", 18),
        ("a4", "poker", "short-edge", 9),
        ("letter", "mini", "none", 18),
        ("letter", "mini", "long-edge", 18),
        ("letter", "poker", "none", 9),
        ("letter", "poker", "long-edge", 9),
        ("letter", "poker", "short-edge", 9),
    ],
)
def test_a_full_page_adds_no_blank_one(paper, cards, backs, count):
    sides = 1 if backs == "none" else 2
    for extra in (0, 1):
        data = plain_deck(count + extra, paper, cards=cards, backs=backs)
        assert len(PdfReader(BytesIO(data)).pages) == sides * (1 + extra)


def test_cards_share_cut_lines_that_run_their_whole_length():
    with open_pdf(plain_deck(16, "letter", backs="long-edge")) as pdf:
        cards = [box(*card) for card in cards_on(pdf.pages[0])]
        block = unary_union([card.buffer(0.01, join_style="mitre") for card in cards])
        cuts = [stroke for stroke in strokes_on(pdf.pages[0]) if stroke.intersects(block)]
    assert block.geom_type == "Polygon"
    assert len(cuts) == 5 + 5
    assert all(unary_union(cuts).buffer(0.02).covers(card.exterior) for card in cards)


def test_with_bleed_each_edge_keeps_a_guide_at_both_ends_and_the_trim_box_holds_the_cards():
    data = plain_deck(7, bleed=True)
    with open_pdf(data) as pdf:
        (page,) = pdf.pages
        cards, guides = [box(*card) for card in cards_on(page)], unary_union(strokes_on(page)).buffer(0.02)
    for card in cards:
        assert card.exterior.intersection(guides).length == pytest.approx(8 * 2.5, abs=0.3)
        assert min(card.distance(other) for other in cards if other is not card) == pytest.approx(6, abs=0.01)
    left, low, right, high = (float(side) * MM for side in PdfReader(BytesIO(data)).pages[0].trimbox)
    height = page.height * MM
    assert (left, height - high, right, height - low) == pytest.approx(unary_union(cards).bounds, abs=0.02)
    x, y = cards[0].bounds[0], cards[0].centroid.y
    (image,) = pixels(data)
    assert [image.getpixel(((x - out) * 4, y * 4)) == (255, 255, 255) for out in (2.6, 3.6)] == [False, True]


def test_a_folded_back_closes_onto_its_face():
    (page, *_) = printout("decktet", backs="fold").pages
    found = pieces(page.shapes)
    creases = [
        [matrix(segment[1:]) for segment in shape.segments]
        for shape, matrix in flatten(page.shapes)
        if isinstance(shape, Path) and shape.stroke and shape.stroke.job == "fold"
    ]
    assert creases
    for face, back, crease in zip(found[::2], found[1::2], creases, strict=True):
        assert face.name.startswith("decktet:") and back.name == "back"
        assert face.box[2:] == pytest.approx(back.box[2:])
        line = LineString(crease)
        assert line.length == pytest.approx(63)
        for side in (face.box, back.box):
            assert box(side.x, side.y, side.right, side.bottom).exterior.buffer(0.01).covers(line)
        assert face.box.centre != pytest.approx(back.box.centre)


def test_a_card_too_large_for_the_paper_is_refused():
    with pytest.raises(PrintkitError, match="A card with its back needs 180 x 130 mm"):
        plain_deck(1, "120x160", cards="90x130", backs="fold")


@pytest.mark.parametrize(
    ("given", "width"), [(True, 3), ("yes", 3), (False, 0), (None, 0), (1, 1), ("0,125in", 3.175)]
)
def test_bleed_is_three_millimetres_unless_a_width_is_given(given, width):
    assert BLEED.value(given) == width


@pytest.mark.parametrize(("sheet", "kind"), [("decktet", "decktet:"), ("tokens", "token:")])
@pytest.mark.parametrize(
    ("flag", "width"), [(["--bleed"], 3), (["--bleed", "1.5mm"], 1.5), (["--bleed=5"], 5)]
)
def test_the_bleed_flag_parts_the_pieces_by_twice_its_width(cli, sheet, kind, flag, width):
    assert cli("print", sheet, *flag, "-o", "a.pdf").code == 0
    result = printout(sheet, bleed=width)
    assert unsealed(File("a.pdf").read_bytes()) == as_pdf(result)
    first, second, *_ = (
        each.box for page in result.pages for each in pieces(page.shapes) if each.name.startswith(kind)
    )
    assert second.x - first.right == pytest.approx(2 * width)


@pytest.mark.parametrize(
    ("sheet", "only", "names"),
    [
        ("decktet", "7SK,AM", ["decktet:7SK", "decktet:AM"]),
        ("decktet", " 7ks; the excuse,", ["decktet:7SK", "decktet:X"]),
        ("playing-cards", "th,Q♠,joker,JK", ["card:10H", "card:QS", "card:JK", "card:JK"]),
    ],
)
def test_only_reprints_the_named_cards_with_their_backs(sheet, only, names):
    front, back = (
        [each.name for each in pieces(page.shapes)]
        for page in printout(sheet, only=only, backs="long-edge").pages
    )
    assert [name for name in front if name in names] == names and back.count("back") == len(names)


def test_only_refuses_a_card_from_another_deck():
    with pytest.raises(PrintkitError, match=r"'QS', which is not in this deck: use AM, AS"):
        printout("decktet", only="7SK,QS")


def test_manual_backs_follow_all_the_fronts_of_every_copy(cli):
    said = cli("print", "decktet", "--backs", "manual", "--copies", "2", "-o", "a.pdf").out
    data = File("a.pdf").read_bytes()
    sides = [re.search(r"page (\d) of 6 · (front|back)", text).groups() for text in page_texts(data)]
    assert sides == [(n, "front") for n in "123123"] + [(n, "back") for n in "456456"]
    assert "Print pages 1 to 6." in said and "print pages 7 to 12." in said and b"/Simplex" in data
