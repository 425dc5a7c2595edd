"""What every kit promises a newcomer, full or quick: little paper, legible type, and nothing to guess."""

import pytest

from printkit.drawing.fonts import Font
from printkit.drawing.shapes import Drawing, Text, flatten
from printkit.games.catalog import catalog, sheet_names
from tests.kit_support import inventory, kit
from tests.small_type import small_type, small_type_by_page
from tests.support import printout

every_game = pytest.mark.parametrize("id", [game.id for game in catalog()])
either_paper = pytest.mark.parametrize("paper", ["a4", "letter"])
either_kit = pytest.mark.parametrize("way", ["full", "quick"])


def made(id, paper, way):
    return kit(id, paper, quick=True) if way == "quick" else kit(id, paper)


def test_small_type_is_measured_as_it_is_printed():
    words = Drawing(20, 5, (Text(0, 4, "Rule", Font("sans", 8), "#000000"),))
    assert small_type(words.turned(90).shapes) == []
    assert small_type(words.scaled(0.75).turned(90).shapes) == [("Rule", 6)]


@every_game
@either_paper
@either_kit
def test_no_type_in_a_kit_is_under_7_points(id, paper, way):
    assert small_type_by_page(made(id, paper, way)) == {}


@pytest.mark.parametrize("sheet", sheet_names())
@either_paper
def test_no_type_on_a_sheet_is_under_7_points(sheet, paper):
    assert small_type_by_page(printout(sheet, paper)) == {}


@every_game
@either_paper
@either_kit
def test_a_kit_shows_its_parts_and_its_set_up(id, paper, way):
    found = inventory(made(id, paper, way).pages)
    assert found["parts"] and found["guide:picture"]


@every_game
@either_kit
def test_a_kit_says_to_print_on_one_side_and_names_its_designer(id, way):
    shapes = flatten(made(id, "a4", way).pages[0].shapes)
    words = "".join(shape.text for shape, _ in shapes if isinstance(shape, Text))
    assert "Print on one side" in words and catalog().find(id).credit in words


@every_game
def test_a_game_declares_the_paper_that_its_kits_take(id):
    game = catalog().find(id)
    assert game.paper == made(id, "a4", "full").sheets_of_paper
    assert game.quick_paper == made(id, "a4", "quick").sheets_of_paper
    assert game.quick_paper <= game.paper and game.quick_preparation <= game.preparation


@pytest.mark.parametrize(("way", "most"), [("full", 62), ("quick", 36)])
def test_the_whole_shelf_keeps_within_its_paper(way, most):
    assert sum(made(game.id, "a4", way).sheets_of_paper for game in catalog()) <= most


@either_paper
@pytest.mark.parametrize(
    ("id", "way", "sheets"),
    [
        *((id, way, 1) for id in ("capture", "pipelayer", "sprouts") for way in ("full", "quick")),
        ("hexapawn", "quick", 1),
        ("hako", "quick", 2),
    ],
)
def test_the_slimmest_kits_stay_slim(id, paper, way, sheets):
    assert made(id, paper, way).sheets_of_paper == sheets
