"""Fold on small screens. 180 x 280 is a phone at 200% zoom."""

import pytest

SCREENS = [(360, 560), (320, 560), (560, 320), (180, 280), (390, 844)]
STEPS = 1, 18, 22

DARK_SHARE_OF_OUTLINE = """() => {
    const {data, width, height} = solid.getContext("2d").getImageData(0, 0, solid.width, solid.height);
    const reds = [];
    for (let y = 0; y < height; y++) {
        let x = 0;
        while (x < width && data[4 * (y * width + x) + 3] < 128) x++;
        if (x < width) reds.push(data[4 * (y * width + x)]);
    }
    return reds.filter(red => red < 50).length / reds.length;
}"""


@pytest.fixture(params=SCREENS, ids=str)
def visitor(request, newcomer, local):
    visitor = newcomer(f"{local}fold.html", reduced_motion="reduce")
    visitor.page.set_viewport_size(dict(zip(("width", "height"), request.param, strict=True)))
    return visitor


def overlap(one, other):
    return all(
        one[start] < other[start] + other[size] and other[start] < one[start] + one[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


def test_back_and_next_stay_in_one_place_and_never_cover_the_instruction(visitor):
    page, places = visitor.page, []
    for number in STEPS:
        visitor.open(f"fold-{number}.html")
        words = page.locator(".words").bounding_box()
        assert not overlap(page.locator(".onward").bounding_box(), words), number
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
        if page.viewport_size["width"] >= 320:
            assert words["y"] + words["height"] <= page.viewport_size["height"], number
            assert not overlap(page.locator(".masthead nav").bounding_box(), words), number
        places.append(page.locator("#next").bounding_box())
    assert places == [places[0]] * len(STEPS)


def test_the_turning_cube_has_edges(newcomer, local):
    page = newcomer(f"{local}fold-30.html", reduced_motion="reduce").page
    page.click("[data-view=solid]")
    assert page.evaluate(DARK_SHARE_OF_OUTLINE) > 0.9
