"""The ten-sided die, cut out and folded in simulation."""

from math import dist

import pytest
from shapely import LineString, Polygon

from tests.paper_folding import FoldedNet, add, check_closes, mean, strokes, text_within
from tests.pdf_reading import as_pdf, open_pdf
from tests.support import printout


@pytest.fixture(scope="module", params=["a4", "letter", "a5"])
def page(request):
    return open_pdf(as_pdf(printout("d10", request.param))).pages[0]


def numbered_faces(page):
    net = FoldedNet(page)
    return net, {int(text_within(page, face)): face for face in net.faces}


def test_the_net_closes_into_a_solid_with_a_tab_on_every_seam(page):
    check_closes(FoldedNet(page), 10)


def test_it_is_fair_and_opposite_faces_add_up_to_eleven(page):
    net, faces = numbered_faces(page)
    assert sorted(faces) == list(range(1, 11))
    centres = {number: mean(net.corners(face)) for number, face in faces.items()}
    middle = mean(centres.values())
    for number, centre in centres.items():
        assert dist(centre, middle) == pytest.approx(dist(centres[1], middle), abs=0.05)
        assert dist(add(middle, add(centre, middle, -1), -1), centres[11 - number]) < 0.1


def test_only_six_and_nine_are_underlined(page):
    _, faces = numbered_faces(page)
    solid = [LineString(points) for points, is_broken in strokes(page) if not is_broken]
    underlined = {n for n, face in faces.items() if any(map(Polygon(face).buffer(-1).contains, solid))}
    assert underlined == {6, 9}
