"""What a print shop needs: a picture of each card, and bleed."""

from pathlib import Path

import pytest
from PIL import Image, ImageChops

from printkit.base.options import resolve
from printkit.drawing.pages import Page
from printkit.drawing.pdf import to_pdf
from printkit.drawing.shapes import pieces
from printkit.games.catalog import catalog, find_sheet
from printkit.paper.frame import Frame
from printkit.paper.settings import read_settings
from tests.pdf_reading import pixels
from tests.small_type import small_type_by_page
from tests.support import printout

OWN_DECKS = [game.id for game in catalog() if any(need.sheet == "playing-cards" for need in game.needs)]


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


@pytest.mark.parametrize(
    "options",
    [("decktet", {}), ("playing-cards", {}), *(("playing-cards", {"game": each}) for each in OWN_DECKS)],
    ids=str,
)
def test_no_art_comes_within_3_mm_of_a_poker_cards_trim(options):
    sheet = find_sheet(options[0])
    values = resolve(sheet.options, options[1] | {"cards": "poker", "bleed": 3})
    leaves = sheet.draw(Frame(read_settings({"paper": "a4"}), "", ""), **values, per_card=True)
    per_mm = 4
    images = pixels(to_pdf([Page(*leaf.drawing) for leaf in leaves], ""), per_mm)
    too_near = []
    for leaf, image in zip(leaves, images, strict=True):
        ground = Image.new("RGB", image.size, image.getpixel((1, 1)))
        art = ImageChops.difference(image, ground).convert("L").point(lambda level: 255 * (level > 24))
        left, top, right, bottom = art.getbbox()
        # One pixel is allowed for rounding.
        if min(left, top, image.width - right, image.height - bottom) + 1 < (3 + 3) * per_mm:
            too_near.append(leaf.note)
    assert too_near == []


@pytest.mark.parametrize("game", ["donsol", "steve"])
def test_a_games_box_has_no_small_type(game):
    assert small_type_by_page(printout("box", game=game)) == {}
