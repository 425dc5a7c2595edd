"""The stand-alone replay, opened as a file."""

import re
from pathlib import Path

import pytest

from tests.documents.test_long_replays import long_log

pytestmark = pytest.mark.xdist_group("local")


@pytest.fixture
def page(newcomer, cli):
    Path("game.log").write_text("Game: Hexapawn\nb1-b2 a3xb2 c1-c2 b2-b3\n")
    cli("replay", "game.log", "-o", "replay.html")
    visitor = newcomer(Path("replay.html").absolute().as_uri())
    visitor.page.wait_for_selector("nav")
    yield visitor.page
    visitor.check()


def test_a_fault_is_announced_on_the_first_screen_and_linked(page, expect):
    expect(page.locator("header .notice")).to_be_in_viewport()
    page.click("header a")
    expect(page.locator("figure:visible")).to_contain_text("Illegal: b2-b3")


def test_the_step_is_in_the_address_and_the_text_stays_open(page, expect):
    page.click("figure:visible summary")
    page.click("#next")
    page.keyboard.press("ArrowRight")
    expect(page.locator("figure:visible pre")).to_be_visible()
    assert page.url.endswith("#step-2")
    page.reload()
    expect(page.locator("figure:visible strong")).to_have_text("Step 2")


def test_it_prints_every_step_and_no_control(page):
    page.emulate_media(media="print")
    assert page.locator("figure:visible").count() == 5
    assert page.locator(":is(button, input, summary):visible").count() == 0


def test_zooming_enlarges_the_figure_and_keeps_the_controls_in_reach(page, expect):
    """Zoom makes the window smaller in CSS pixels, so a figure that keeps its size in them has grown."""
    figure, sizes = page.locator("figure:visible svg"), []
    for width, height in ((1280, 800), (320, 200)):
        page.set_viewport_size({"width": width, "height": height})
        sizes.append(figure.bounding_box()["height"])
        expect(page.locator("#next")).to_be_in_viewport(ratio=1)
    assert sizes[1] == pytest.approx(sizes[0])


def test_a_long_game_draws_each_step_when_it_is_shown_or_printed(newcomer, cli, expect):
    Path("game.log").write_text(long_log(110))
    cli("replay", "game.log", "-o", "replay.html")
    visitor = newcomer(Path("replay.html").absolute().as_uri())
    page = visitor.page
    page.click("#last")
    page.click("#back")
    expect(page.locator("figure:visible svg")).to_have_attribute("aria-label", re.compile(r"Step 109\."))
    assert page.locator(".position:empty").count() > 0
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert page.locator("figure svg").count() == 111
    visitor.check()
