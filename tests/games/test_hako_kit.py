"""Hako's kits, tiles and stickers, and the steps as text."""

import pytest

from printkit.base.errors import BadOption
from printkit.documents.chapters.document import Plate
from printkit.documents.chapters.rulebook import Rulebook
from printkit.drawing.geometry import centroid
from printkit.drawing.shapes import Path, Text, flatten, path_points, pieces
from printkit.drawing.theme import COLOUR
from printkit.games.catalog import catalog
from printkit.games.hako.face_art import paint
from printkit.games.hako.faces import FACES
from printkit.games.hako.plates import PLATES
from printkit.games.hako.sheets.steps import every_step
from tests.kit_support import inventory, kit
from tests.small_type import small_type, small_type_by_page
from tests.support import printout


def printed_words(made):
    shapes = (shape for page in made.pages for shape, _ in flatten(page.shapes))
    return " ".join(shape.text for shape in shapes if isinstance(shape, Text))


def boxes(made, prefix):
    return [box for page in made.pages for name, box in pieces(page.shapes) if name.startswith(prefix)]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("quick", [False, True])
def test_the_first_two_pages_are_a_whole_game(paper, quick):
    first, second = (inventory([page]) for page in kit("hako", paper, quick=quick).pages[:2])
    assert first["guide"] and first["point:m13"]
    assert [second[f"tile:{name}"] for name in FACES] == [8] * 6


@pytest.mark.parametrize(
    ("options", "piece", "count"),
    [
        ({}, "unit:A", 8),
        ({"extras": "hako-net"}, "die", 8),
        ({"without": "hako-sonobe"}, "die", 8),
        ({"extras": "hako-stickers"}, "sticker:1", 8),
        ({"quick": True}, "unit:A", 0),
    ],
)
def test_a_kit_has_at_most_one_kind_of_die_and_no_word_that_it_does_not_explain(options, piece, count):
    made = kit("hako", **options)
    found = inventory(made.pages)
    assert found[piece] == found["unit:A"] + found["die"] + found["sticker:1"] == count
    assert not {"Ha", "He", "Sonozai", "Glued"} & set(printed_words(made).replace(":", " ").split())
    assert small_type_by_page(made) == {}


@pytest.mark.parametrize("edge", [14, 25])
def test_the_edge_sizes_the_tiles_and_leaves_room_in_each_cell(edge):
    made = kit("hako", quick=True, edge=edge)
    assert {round(box.width) for box in boxes(made, "tile:")} == {edge}
    assert {round(box.width) for box in boxes(made, "point:m13")} == {edge + 2}


def test_paper_dice_that_are_too_small_to_make_are_refused():
    with pytest.raises(BadOption, match="hako-stickers"):
        kit("hako", edge=16)


@pytest.mark.parametrize("edge", [14, 40])
def test_stickers_put_on_as_the_guide_says_make_a_true_die(edge):
    page = printout("hako-stickers", "a4", dice=1, edge=edge).pages[0]
    painted = [
        matrix(centroid(path_points(shape.segments)))
        for shape, matrix in flatten(page.shapes)
        if isinstance(shape, Path) and shape.fill == paint(COLOUR)
    ]

    def sides(box):
        (x, y), reach = box.centre, box.width / 3
        middles = {"N": (x, y - reach), "E": (x + reach, y), "S": (x, y + reach), "W": (x - reach, y)}
        return "".join(
            side for side, at in middles.items() if any(each == pytest.approx(at) for each in painted)
        )

    stickers = [box for name, box in pieces(page.shapes) if name.startswith("sticker:")]
    # Under day, from left to right: side by side, dusk, opposite and dawn.
    assert [sides(box) for box in stickers] == ["", "SW", "N", "EW", "ESW", "NESW"]
    assert all(box.width <= edge - 1.5 for box in stickers)


def test_the_chapter_has_every_step_in_order_as_text_under_its_picture():
    blocks = Rulebook(catalog()).chapter("dice").blocks
    plates = [block for block in blocks if isinstance(block, Plate) and "/step-" in block.name]
    for number, (plate, step) in enumerate(zip(plates, every_step(COLOUR), strict=True), 1):
        assert plate.caption == f"Step {number}. {step.title}. {step.words}"
        assert PLATES[plate.name.removeprefix("hako/")](COLOUR) == step.picture
        assert small_type(step.picture.scaled(0.78).shapes) == []


def test_the_terminal_gives_the_steps(cli):
    assert "Slide A’s tab 4 into pocket 4 on D." in " ".join(cli("rules", "dice").out.split())
