"""The folding steps: their pictures, their motion and their solids."""

import re
from collections import Counter
from math import hypot

import pytest

from printkit.drawing.geometry import between, centroid
from printkit.drawing.shapes import Path, Text, flatten, path_points
from printkit.drawing.theme import COLOUR, WHITE
from printkit.games.hako.die import JOINS
from printkit.games.hako.sheets.assembly import Assembly
from printkit.games.hako.sheets.joining import camera_for
from printkit.games.hako.sheets.layers import source
from printkit.games.hako.sheets.net import gluing_steps
from printkit.games.hako.sheets.steps import sections
from printkit.games.hako.sheets.unit import CENTRE, LEFT, RIGHT, Rim, stages
from printkit.paper.folding.solids import cross, dot, middle, times, towards

STEPS = [step for section in sections(COLOUR) for step in section.steps]
PAPER = stages(None, COLOUR)


def texts(drawing):
    return [shape.text for shape, _ in flatten(drawing.shapes) if isinstance(shape, Text)]


def test_no_picture_gives_a_machine_anything_to_cut_or_score():
    pictures = [step.picture for step in (*STEPS, *gluing_steps(COLOUR))]
    paths = [shape for each in pictures for shape, _ in flatten(each.shapes) if isinstance(shape, Path)]
    assert not any(path.stroke.job for path in paths if path.stroke)


def test_the_steps_that_the_words_quote_by_number_are_the_right_ones():
    assert [STEPS[number - 1].title for number in (5, 14, 31)] == [
        "Two stars? Close it",
        "Turn back: one unit",
        "Check the six faces",
    ]


def test_the_corners_that_are_folded_in_are_those_with_stars():
    starred = [
        centroid(path_points(shape.segments)) for shape in PAPER.flat.facets[0].print.ground.shapes[-2:]
    ]
    corners = [PAPER.corners_in.under(place)[-1] for place in ((3.2, 0.7), (0.8, 3.3))]
    for corner, star in zip(corners, starred, strict=True):
        assert corner.shows_print
        assert PAPER.corners_in.under(corner.matrix(star))[-1] == corner


@pytest.mark.parametrize(
    ("tuck", "strip", "place"), [(RIGHT, PAPER.rows_in, (2.3, 1.4)), (LEFT, PAPER.right_tucked, (1.7, 2.6))]
)
def test_a_corner_lies_over_its_flap_before_the_tuck_and_under_it_after(tuck, strip, place):
    over, under = (layers.under(place)[-1] for layers in (tuck.lifted(strip, 1), tuck.made(strip)))
    assert int(source(over)[1]) != tuck.flap_row == int(source(under)[1])


@pytest.mark.parametrize("number", range(2, 13))
def test_each_join_is_drawn_with_its_tab_and_slit_in_sight_and_both_called_out(number):
    join, assembly = JOINS[number - 1], Assembly(number - 1, 0)
    camera, landing = camera_for(number, join.pocket.normal), Rim.of(join.pocket, join.tab)
    is_seen = assembly.sight(camera)
    assert is_seen(assembly.plane(join.pocket)(between(*landing.mouth)))
    assert is_seen(assembly.tab_plane(join)(centroid(Rim.of(*join).tip)))
    assert not is_seen(assembly.plane(join.pocket).moved(times(camera.eye, -0.1))(CENTRE))
    (step,) = [step for step in STEPS if re.search(rf"pocket\s{number}\s", step.words)]
    called = Counter(texts(step.picture))
    assert (called[str(number)], called[join.tab.letter], called[join.pocket.letter]) == (2, 1, 1)


@pytest.mark.parametrize("step", [step for step in STEPS if step.motion], ids=lambda step: step.title)
def test_a_step_moves_within_one_frame(step):
    frames = [step.motion(share) for share in (0, 0.3, 0.5, 1)]
    assert len({(frame.width, frame.height) for frame in frames}) == 1
    first, second = ([s.segments for s, _ in flatten(f.shapes) if isinstance(s, Path)] for f in frames[:2])
    assert first != second


def test_the_solid_grows_unit_by_unit_into_a_closed_die_with_half_its_triangles_painted():
    solids = [step.solid() for step in STEPS if step.solid]
    letters = ["".join(tile.letter for tile in solid) for solid in solids]
    assert list(dict.fromkeys(letters)) == ["AB", "ABC", "ABCD", "ABCDE", "ABCDEF"]
    assert all(hypot(*corner) < 2.2 for solid in solids for tile in solid for corner in tile.corners)
    assert sorted(Counter(tile.front == WHITE for tile in solids[-1]).values()) == [12, 12]
    for a, b, c in (tile.corners for tile in solids[-1]):
        assert dot(cross(towards(a, b), towards(a, c)), middle([a, b, c])) == pytest.approx(0.5**0.5)
