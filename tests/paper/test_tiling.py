"""Tiles, put back together by their targets as a person would, make the whole board."""

import pytest
from PIL import Image, ImageChops, ImageFilter, ImageOps

from printkit.base.errors import PrintkitError
from printkit.drawing.pages import Page
from printkit.drawing.pdf import to_pdf
from printkit.drawing.shapes import pieces
from tests.kit_support import items, kit
from tests.pdf_reading import as_pdf, page_texts, pixels
from tests.support import printout

PER_MM = 3
BOARDS = [
    ("steve", {}),
    ("hexris", {"level": "hard", "cards": "poker"}),
]


def named(page, name):
    return [piece.box for piece in pieces(page.shapes) if piece.name == name]


def assemble(result, size):
    """Cut each tile along its left and top targets, and lay those on the targets of the tile before."""
    whole, shifts = Image.new("RGB", size, "white"), {}
    for leaf, page, image in zip(result.leaves, result.pages, pixels(as_pdf(result), PER_MM), strict=True):
        row, column = (int(word.strip(",")) - 1 for word in leaf.note.split()[2::2])
        (window,), left, top = named(page, "tile"), named(page, "target:left"), named(page, "target:top")
        if left or top:
            (x, y), earlier = shifts[(row, column - 1) if left else (row - 1, 0)]
            theirs, own = named(earlier, "target:right" if left else "target:bottom")[0], (left or top)[0]
            shift = x + theirs.x - own.x, y + theirs.y - own.y
        else:
            shift = -window.x, -window.y
        shifts[row, column] = shift, page
        kept = left[0].x if left else window.x, top[0].y if top else window.y, window.right, window.bottom
        corner = round((kept[0] + shift[0]) * PER_MM), round((kept[1] + shift[1]) * PER_MM)
        whole.paste(image.crop([round(edge * PER_MM) for edge in kept]), corner)
    return whole


def missing_ink(expected, actual):
    """How many pixels of one picture have nothing nearly as dark close by in the other."""
    # A blur makes a fine line as dark whether it falls on one row of pixels or between two.
    expected, actual = (
        ImageOps.crop(each.convert("L"), 2).filter(ImageFilter.BoxBlur(1)) for each in (expected, actual)
    )
    return sum(ImageChops.subtract(actual.filter(ImageFilter.MinFilter(5)), expected).histogram()[35:])


def assert_rebuilds(board, result):
    (expected,) = pixels(to_pdf([Page(*board)], ""), PER_MM)
    rebuilt = assemble(result, expected.size)
    assert len(result.pages) > 1
    assert missing_ink(expected, rebuilt) < 30
    assert missing_ink(expected, ImageChops.offset(rebuilt, 2 * PER_MM)) > 300
    for number, text in enumerate(page_texts(as_pdf(result)), 1):
        assert f"Tile {number} of {len(result.pages)}" in text


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("sheet", "options"), BOARDS)
def test_the_tiles_rebuild_the_whole(sheet, options, paper):
    (leaf,) = printout(sheet, "1000x1000", **options).leaves
    assert_rebuilds(leaf.drawing, printout(sheet, paper, **options))


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("id", ["hexris", "steve"])
def test_the_tiles_in_a_kit_rebuild_its_board(id, paper):
    (board,) = (item.drawing for item in items(id) if item.sheet == id)
    whole = kit(id, paper)
    leaves, pages = zip(
        *(pair for pair in zip(whole.leaves, whole.pages, strict=True) if pair[0].is_tile), strict=True
    )
    assert_rebuilds(board, whole._replace(leaves=leaves, pages=pages))


@pytest.mark.parametrize(
    ("sheet", "paper", "cards", "pages"),
    [("hexris", "a4", "mini", 4), ("steve", "letter", "mini", 4), ("hexris", "a3", "mini", 2)]
    + [(sheet, paper, "travel", 1) for sheet in ("hexris", "steve") for paper in ("a4", "letter")],
)
def test_no_more_pages_than_are_needed(sheet, paper, cards, pages):
    assert len(printout(sheet, paper, cards=cards).pages) == pages


def test_there_is_a_limit_on_tiles():
    with pytest.raises(PrintkitError, match="the limit is 64"):
        printout("hexris", "100x120", cards="90x130")
