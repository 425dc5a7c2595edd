"""The files for a cutting machine, read back as a machine's software would."""

import re
from itertools import combinations
from math import pi
from pathlib import Path
from xml.etree import ElementTree

import pytest
import shapely

from printkit import PrintkitError, build_kit, print_sheet
from printkit.drawing.shapes import pieces
from printkit.drawing.svg import to_cutter_svg
from printkit.games.catalog import catalog, sheet_names
from tests.kit_support import kit
from tests.support import printout

SVG = "{http://www.w3.org/2000/svg}"
COLOURS = {"cut": "#ff0000", "fold": "#0000ff"}
LOOSE = {"card", "decktet", "reference", "domino", "token", "marker", "man", "ball", "peg", "pawn", "bead"}
LOOSE |= {"unit", "die", "d10", "matchbox", "standee", "hose", "gear-card"}


def points_of(data):
    points = []
    for letter, numbers in re.findall(r"([MLC])([^MLCZ]+)", data):
        values = list(map(float, numbers.split()))
        stops = [complex(*pair) for pair in zip(values[::2], values[1::2], strict=True)]
        if letter == "C":
            a, (b, c, d) = points[-1], stops
            shares = [step / 8 for step in range(1, 9)]
            stops = [
                a * (1 - t) ** 3 + 3 * b * t * (1 - t) ** 2 + 3 * c * t * t * (1 - t) + d * t**3
                for t in shares
            ]
        points += stops
    return [(point.real, point.imag) for point in points]


def paths_in(data, job):
    return [
        points_of(path.get("d")) for path in ElementTree.fromstring(data).findall(f"{SVG}g[@id='{job}']/*")
    ]


def freed(data):
    """The pieces that fall out, and the scraps between them."""
    strands = [shapely.LineString(points).buffer(0.005, quad_segs=2) for points in paths_in(data, "cut")]
    kerfs = shapely.get_parts(shapely.union_all(strands))
    return [shapely.Polygon(ring) for kerf in kerfs for ring in kerf.interiors]


def assert_is_plain(data):
    root = ElementTree.fromstring(data)
    assert [root.get("width"), root.get("height")] == [
        f"{side}mm" for side in root.get("viewBox").split()[2:]
    ]
    for layer in root:
        assert (layer.tag, list(layer.attrib)) == (f"{SVG}g", ["id"])
        for path in layer:
            assert path.tag == f"{SVG}path" and set(path.attrib) == {"d", "fill", "stroke", "stroke-width"}
            assert (path.get("fill"), path.get("stroke")) == ("none", COLOURS[layer.get("id")])
            assert re.fullmatch(r"M[-\d. LC]+Z?", path.get("d"))


@pytest.mark.parametrize(
    "subject",
    [*sheet_names(), *catalog()],
    ids=lambda each: f"kit {each.id}" if hasattr(each, "id") else each,
)
def test_every_loose_piece_is_freed_by_flat_paths_that_pass_over_no_edge_twice(subject):
    result = printout(subject) if isinstance(subject, str) else kit(subject.id)
    for leaf, page in zip(result.leaves, result.pages, strict=True):
        loose = [
            each for each in pieces(page.shapes) if each.name.partition(":")[0] in LOOSE and leaf.is_to_scale
        ]
        data = to_cutter_svg(page)
        assert data or not loose
        if data:
            assert_is_plain(data)
            for job in COLOURS:
                strands = [shapely.LineString(points) for points in paths_in(data, job)]
                once = shapely.union_all(strands, grid_size=0.001).length
                assert sum(each.length for each in strands) == pytest.approx(once, abs=0.5)
            outlines = freed(data)
            for piece in loose:
                assert any(outline.contains(shapely.Point(piece.box.centre)) for outline in outlines), piece


@pytest.mark.parametrize("options", [{}, {"bleed": 2}, {"backs": "short-edge"}], ids=str)
def test_cards_are_cut_where_they_are_printed_with_round_corners(options):
    page = printout("decktet", "letter", cards="poker", **options).pages[0]
    cards = sorted(each.box for each in pieces(page.shapes) if each.name.startswith("decktet:"))
    cuts = freed(to_cutter_svg(page))
    for card in cards:
        (cut,) = (each for each in cuts if each.contains(shapely.Point(card.centre)))
        assert cut.bounds == pytest.approx((card.x, card.y, card.right, card.bottom), abs=0.01)
        assert cut.envelope.area - cut.area == pytest.approx((4 - pi) * 3.5**2, abs=0.4)


def test_tokens_are_round_and_do_not_touch():
    cuts = [shapely.Polygon(each) for each in paths_in(to_cutter_svg(printout("tokens").pages[0]), "cut")]
    assert cuts and [cut.area for cut in cuts] == pytest.approx([pi * 7**2] * len(cuts), rel=0.01)
    assert min(first.distance(second) for first, second in combinations(cuts, 2)) > 0.99


def test_a_fold_is_scored_once_and_comes_before_the_cuts():
    data = to_cutter_svg(printout("decktet", backs="fold").pages[0])
    folds = paths_in(data, "fold")
    assert folds and data.index(b'id="fold"') < data.index(b'id="cut"')
    assert all(shapely.LineString(points).length == pytest.approx(63) for points in folds)


@pytest.mark.parametrize(
    ("words", "names"),
    [
        ("print tokens -o a.pdf", ["a-cut.svg", "a.pdf"]),
        (
            "print decktet --backs long-edge --copies 2 -o a.pdf",
            ["a-1-cut.svg", "a-3-cut.svg", "a-5-cut.svg", "a.pdf"],
        ),
        ("print decktet --only AM -o a.svg", ["a-cut.svg", "a.svg"]),
    ],
)
def test_each_page_of_pieces_gets_one_file(cli, words, names):
    said = cli(*words.split(), "--cutter").out
    assert sorted(path.name for path in Path().iterdir()) == names
    assert f"with {names[0]}" in said


def test_with_nothing_to_cut_it_says_so(cli):
    result = cli("kit", "capture", "--cutter", "-o", ".")
    assert [path.name for path in Path().iterdir()] == ["capture.pdf"] and "no pieces" in result.err


def test_the_library_takes_it_too(tmp_path):
    (written,) = build_kit("phutball", tmp_path, cutter=True, paper="a4")
    assert [path.name for path in written.paths] == ["phutball.pdf", "phutball-cut.svg"]
    with (tmp_path / "a.pdf").open("wb") as stream, pytest.raises(PrintkitError, match="give a path"):
        print_sheet("tokens", stream, format="pdf", cutter=True)
