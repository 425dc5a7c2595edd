"""What a print shop needs: a picture of each card, and bleed."""

from pathlib import Path

import pytest
from PIL import Image

from printkit.drawing.pdf import to_pdf
from printkit.drawing.shapes import pieces
from tests.pdf_reading import pixels
from tests.support import printout


def test_each_card_and_the_back_get_a_picture_with_bleed_and_no_marks(cli):
    result = cli("print", "decktet", "--per-card", "--cards", "poker", "--only", "7SK,AM,AM", "-o", "a/b")
    assert result.code == 0 and "P.D. Magnus" in result.out
    assert {path.name for path in Path("a/b").iterdir()} == {"7SK.png", "AM.png", "AM-2.png", "back.png"}
    with Image.open("a/b/back.png") as image:
        assert image.size == (821, 1121) and round(image.info["dpi"][0]) == 300
        assert len(image.crop((0, 0, 821, 50)).getcolors()) == 1


def test_an_eighth_of_an_inch_gives_the_size_that_shops_ask_for(cli):
    cli("print", "playing-cards", "--per-card", "--cards", "poker", "--bleed", "0.125in", "--only", "QS")
    with Image.open("playing-cards/QS.png") as image:
        assert image.size == (825, 1125)


@pytest.mark.parametrize("words", ["--backs fold", "--cutter", "--format svg", "-o x.pdf", "-o x.png"])
def test_what_suits_only_pages_is_refused(cli, words):
    result = cli("print", "decktet", "--per-card", "--only", "AM", *words.split())
    assert (result.code, result.err.count("\n"), list(Path().iterdir())) == (2, 1, [])


@pytest.mark.parametrize("sheet", ["box", "dominoes"])
def test_the_box_and_the_dominoes_take_bleed(sheet):
    def is_inked_beside_the_cut(bleed):
        page = printout(sheet, bleed=bleed).pages[0]
        box = min(each.box for each in pieces(page.shapes))
        image = pixels(to_pdf([page], ""), 4)[0].convert("RGB")
        return image.getpixel((4 * (box.x - 1.5), 4 * (box.y + 0.6 * box.height))) != (255, 255, 255)

    assert is_inked_beside_the_cut(3) and not is_inked_beside_the_cut(0)
