"""Each screen on a small phone, on its side, and zoomed to 200%, which halves a window in CSS pixels."""

from urllib.parse import urlencode

import pytest

LEAGUE = "Game: Hexapawn\nPlayers: Maximiliana Featherstonehaugh, Bo\na1-a2 c3-c2 a2xb3\n"
CHECK = f"check.html#{urlencode({'log': LEAGUE})}"
SIZES = {"small": (360, 560), "narrow": (320, 560), "landscape": (640, 320), "zoomed": (640, 400)}


@pytest.fixture(params=SIZES)
def phone(request, newcomer, local):
    visitor = newcomer(local)
    width, height = SIZES[request.param]
    visitor.page.set_viewport_size({"width": width, "height": height})
    return visitor


def test_nothing_is_wider_than_the_screen_and_what_matters_is_in_view(phone, expect):
    page = phone.page
    for address in ("index.html", "game-hexris.html", "rules-log.html", "print.html", CHECK):
        phone.open(address)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), address
    page.click("#standings summary")
    assert page.locator(".scrolls").first.evaluate("box => box.scrollWidth <= box.clientWidth")
    phone.open("print.html#job=playing-cards&only=QS&backs=manual")
    page.fill("#field-title", "Class 4")
    phone.wait()
    for part in (".ticket [role=status]", "#save-pdf", ".advice", "#field-title"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_a_phone_at_200_percent_never_scrolls_sideways(newcomer, local):
    visitor = newcomer(local)
    visitor.page.set_viewport_size({"width": 180, "height": 280})
    for address in ("index.html", "game-pegs.html", "rules.html", "print.html#job=pegs", CHECK):
        visitor.open(address)
        assert visitor.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), address


def test_a_preview_can_be_enlarged_to_its_true_size(newcomer, local, expect):
    page = newcomer(f"{local}print.html#job=capture").page
    page.click("[data-enlarge]")
    assert page.locator("#enlarged svg").bounding_box()["width"] > 790
    page.click("#enlarged button")
    expect(page.locator("#enlarged")).to_be_hidden()


def test_a_rule_shows_its_number_once_and_that_gives_its_link(newcomer, local, expect):
    page = newcomer(f"{local}rules-capture.html").page
    page.evaluate("() => { navigator.clipboard.writeText = async text => { window.copied = text } }")
    number = page.locator(".rules .number").nth(2)
    number.click()
    expect(page.locator(".target")).to_have_css("list-style-type", "none")
    assert page.evaluate("copied") == f"{local}rules-capture.html{number.get_attribute('href')}"
