"""The tuck box, cut out and folded from what its PDF shows."""

from io import BytesIO
from math import pi

import pytest
from shapely import LineString, Polygon
from shapely.affinity import translate
from shapely.ops import polygonize, unary_union

import printkit
from printkit.documents.kit.binding import Binder
from printkit.documents.kit.selection import Wishes
from printkit.drawing.shapes import pieces
from printkit.games.catalog import catalog, find_sheet
from printkit.paper.settings import read_settings
from tests.paper_folding import bent, mean, strokes, text_within
from tests.pdf_reading import open_pdf

GAMES = [game.id for game in catalog() if find_sheet("box").games.suits(game)]
STOCK = 0.3


class FoldedBox:
    """Every crease is folded square, with the print outside. The front, which has the notch, lies still."""

    def __init__(self, **options):
        stream = BytesIO()
        printkit.print_sheet("box", stream, **options)
        self.page = open_pdf(stream.getvalue()).pages[0]
        found = [(points, is_broken) for points, is_broken in strokes(self.page) if len(points) > 1]
        self.outline = Polygon(max((points for points, is_broken in found if not is_broken), key=len))
        creases = [LineString(points) for points, is_broken in found if is_broken]
        creases = [crease for crease in creases if self.outline.buffer(0.01).contains(crease)]
        regions = list(polygonize(unary_union([self.outline.exterior, *creases])))
        self.panels = [tuple(region.exterior.coords[:-1]) for region in regions]
        self.front = max(self.panels, key=lambda each: Polygon(each).convex_hull.area - Polygon(each).area)
        hinges, reached = {self.front: []}, [self.front]
        for parent in reached:
            for panel in self.panels:
                hinge = [corner for corner in panel if corner in parent]
                if panel not in hinges and len(hinge) == 2:
                    hinges[panel] = [(hinge, mean(panel)), *hinges[parent]]
                    reached.append(panel)
        self.placed = {panel: [_place(corner, hinges[panel]) for corner in panel] for panel in self.panels}
        axes = list(zip(*(corner for corners in self.placed.values() for corner in corners), strict=True))
        self.low, self.high = [min(axis) for axis in axes], [max(axis) for axis in axes]
        self.size = [high - low for low, high in zip(self.low, self.high, strict=True)]

    def side(self, axis, is_high):
        """The panels that lie against one of the six sides, each as it is seen there."""
        level = (self.high if is_high else self.low)[axis]
        return {
            panel: Polygon([corner[:axis] + corner[axis + 1 :] for corner in corners])
            for panel, corners in self.placed.items()
            if all(abs(corner[axis] - level) < STOCK + 0.02 for corner in corners)
        }

    def is_glued(self, panel):
        return sorted(text_within(self.page, panel)) == sorted("glue")


def _place(point, hinges):
    place = (point[0], -point[1], 0)
    for (start, end), side in hinges:
        place = bent(place, *((x, -y) for x, y in (start, end, side)), pi / 2)
    return place


def cards_in_kit(game):
    printout = Binder(read_settings({"paper": "a4"}), {}, Wishes((), ())).bind([catalog().find(game)])
    names = [piece.name for leaf in printout.leaves for piece in pieces(leaf.drawing.shapes)]
    return sum(name.startswith(("card:", "decktet:")) for name in names)


@pytest.mark.parametrize(
    ("options", "card", "stack"),
    [
        ({"game": "donsol"}, (44, 63), 54 * 0.3),
        (
            {"game": "scoundrel", "cards": "poker", "paper": "letter", "thickness": 0.5},
            (63.5, 88.9),
            44 * 0.5,
        ),
        ({"cards": "travel", "count": 60}, (19, 27), 60 * 0.3),
        ({"cards": "90x130", "count": 36}, (90, 130), 36 * 0.3),
        ({"count": 1, "thickness": 0.05}, (44, 63), 0.05),
    ],
    ids=str,
)
def test_it_folds_into_a_closed_box_that_holds_the_deck(options, card, stack):
    box = FoldedBox(**{"paper": "a4"} | options)
    sides = {(axis, is_high): box.side(axis, is_high) for axis in range(3) for is_high in (False, True)}
    # One piece, of which nothing ends up across the inside.
    assert box.outline.is_valid and sorted(each for side in sides.values() for each in side) == sorted(
        box.panels
    )
    for (axis, _), side in sides.items():
        first, second = (length for other, length in enumerate(box.size) if other != axis)
        # The lid stops short of the front by the thickness of its tuck.
        assert unary_union(list(side.values())).area > (first - 0.02) * (second - STOCK - 0.02) - 1
    # Clear of each layer of the box's own card, there is some play, and no rattle.
    layers = 2, 4, 2
    for length, count, needed in zip(box.size, layers, (*card, stack), strict=True):
        assert 0.9 < length - count * STOCK - needed < max(2.5, 6 - needed)


def test_each_glue_tab_lies_under_a_panel_and_the_lid_tucks_behind_the_notch():
    box = FoldedBox(game="donsol", paper="a4")
    left, foot, top, front = box.side(0, False), box.side(1, False), box.side(1, True), box.side(2, True)
    for side in (left, foot):
        (tab,) = [shape for panel, shape in side.items() if box.is_glued(panel)]
        assert max(side.values(), key=lambda shape: shape.area).buffer(0.02).contains(tab)
        assert any(shape.area > tab.area for shape in side.values())
    wall = front.pop(box.front)
    (tuck,) = front.values()
    below_its_crease = tuck.intersection(translate(wall.envelope, yoff=-1))
    assert wall.envelope.buffer(-STOCK).contains(below_its_crease)
    assert wall.envelope.difference(wall).difference(tuck.buffer(0.02)).area < 0.01
    ears = sorted(top.values(), key=lambda shape: shape.area)[:2]
    assert not ears[0].intersects(ears[1]) and not any(map(box.is_glued, top))


@pytest.mark.parametrize("game", GAMES)
def test_each_box_bears_its_games_name_and_fits_the_cards_in_its_kit(game):
    box, count = FoldedBox(game=game, paper="a4"), cards_in_kit(game)
    assert count >= 36 and 0.9 < box.size[2] - 2 * STOCK - count * 0.3 < 2
    assert catalog().find(game).name in text_within(box.page, box.front)


def test_a_game_without_cards_and_a_box_too_big_for_its_paper_are_refused(cli):
    assert len(GAMES) == 6 and "use domino-hunt, donsol" in cli("print", "box", "--game", "hako").err
    assert "use larger paper" in cli("print", "box", "--cards", "poker", "--thickness", "1").err
