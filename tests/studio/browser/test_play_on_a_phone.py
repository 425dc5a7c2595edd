"""Play under a real finger: double taps, reloads, and what fits on a small screen."""

import pytest

IS_IN_VIEW = """element => {
    const box = element.getBoundingClientRect();
    const middle = document.elementFromPoint(box.x + box.width / 2, box.bottom - 4);
    return box.top >= 0 && box.right <= innerWidth && element.contains(middle);
}"""


def start(studio, address):
    studio.open(f"play.html#{address}&seed=3&do=start")


def test_a_double_tap_on_a_card_does_not_lift_the_next_cover(studio, expect):
    page = studio.page
    start(studio, "game=domine&way=screen&players=Ann,Bo")
    studio.press(".curtain button")
    studio.press(".board [data-next]")
    if not page.locator(".curtain").count():
        page.click("#choices [data-next]")
    # The worst case: a second tap, a little late, just where the cover's button has appeared.
    page.wait_for_function(
        """() => {
            const button = document.querySelector(".curtain button");
            if (!button) return false;
            const { x, y, width, height } = button.getBoundingClientRect();
            document.elementFromPoint(x + width / 2, y + height / 2).click();
            return true;
        }"""
    )
    studio.wait()
    expect(page.locator(".curtain h2")).to_have_text("Pass the screen to Bo")
    page.dblclick(".curtain button")
    studio.wait()
    assert page.locator(".board").count() == 1 and page.locator(".chosen").count() == 0


def test_a_reload_keeps_a_half_made_deal(studio, expect):
    start(studio, "game=donsol&way=real")
    for card in ("2C", "3C", "4C", "2C"):
        studio.press(f"#tap-{card}")
    studio.page.reload()
    expect(studio.page.locator("#dealt button")).to_have_count(2)
    studio.press("#tap-KS")
    studio.press("#tap-QS")
    assert studio.page.locator(".board #tap-KS").evaluate(IS_IN_VIEW)


@pytest.mark.parametrize("size", [(360, 560), (320, 560), (640, 360)])
def test_the_news_and_the_buttons_are_in_view_together(studio, size):
    page, usual = studio.page, studio.page.viewport_size
    page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    try:
        for game in ("hexris", "steve", "six-sigma"):
            start(studio, f"game={game}")
            studio.press("#pad [data-next]")
            for part in (".board", "#news", "#tap-left", "#tap-b", "#undo"):
                assert page.locator(part).evaluate(IS_IN_VIEW), (game, part)
    finally:
        page.set_viewport_size(usual)


def test_phutballs_points_fit_a_finger(studio):
    start(studio, "game=phutball&way=screen")
    ball = studio.page.locator("#tap-h11")
    assert ball.bounding_box()["width"] >= 39 and ball.evaluate(IS_IN_VIEW.replace("- 4", "- 20"))
    studio.press("#zoom")
    assert studio.page.locator(".board").evaluate(IS_IN_VIEW)
    studio.press("#zoom")
