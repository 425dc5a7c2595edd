"""Cuts out and folds what a PDF shows, knowing nothing of how it was drawn. Lengths are in millimetres."""

from itertools import combinations, pairwise
from math import acos, cos, dist, hypot, pi, sin

from shapely import LineString, Point, Polygon
from shapely.ops import polygonize, unary_union

from tests.pdf_reading import MM


def strokes(page):
    """Each run of straight lines on a pdfplumber page, and whether it is broken."""
    for shape in page.lines + page.rects + page.curves:
        if shape["stroke"] and all(command[0] != "c" for command in shape["path"]):
            points = [command[1] for command in shape["path"] if command[0] != "h"]
            is_broken = bool(shape["dash"] and shape["dash"][0])
            yield [(round(x * MM, 4), round(y * MM, 4)) for x, y in points], is_broken


def text_within(page, outline):
    region = Polygon(outline)
    middles = (
        (char, (char["x0"] + char["x1"]) / 2, (char["top"] + char["bottom"]) / 2) for char in page.chars
    )
    return "".join(char["text"] for char, x, y in middles if region.contains(Point(x * MM, y * MM)))


def add(a, b, times=1):
    return tuple(x + times * y for x, y in zip(a, b, strict=True))


def dot(a, b):
    return sum(x * y for x, y in zip(a, b, strict=True))


def cross(a, b):
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def mean(points):
    return tuple(sum(axis) / len(axis) for axis in zip(*points, strict=True))


def bent(point, start, end, side, angle):
    """A point in space, turned with the paper when `side` of a line is folded down, away from +z."""
    along = tuple(x / dist(start, end) for x in (*add(end, start, -1), 0))
    out = cross(along, (0, 0, 1))
    if dot(out, (*add(side, start, -1), 0)) < 0:
        out = tuple(-x for x in out)
    offset = add(point, (*start, 0), -1)
    reach, height = dot(offset, out), offset[2]
    on_line = add((*start, 0), along, dot(offset, along))
    across = add(on_line, out, reach * cos(angle) + height * sin(angle))
    return add(across, (0, 0, 1), height * cos(angle) - reach * sin(angle))


def sides(corners):
    return list(pairwise([*corners, corners[0]]))


def same_edge(first, second):
    return any(
        all(dist(a, b) < 0.1 for a, b in zip(first, way, strict=True)) for way in (second, second[::-1])
    )


class FoldedNet:
    """The first net on a page, folded with its print outside. Its faces must be equal kites, or squares."""

    def __init__(self, page):
        found = list(strokes(page))
        self.outline = Polygon(
            next(points for points, is_broken in found if len(points) > 20 and not is_broken)
        )
        creases = [LineString(points) for points, is_broken in found if is_broken]
        creases = [crease for crease in creases if self.outline.buffer(0.01).contains(crease)]
        regions = list(polygonize(unary_union([self.outline.exterior, *creases])))
        largest = max(region.area for region in regions)
        self.faces = [tuple(r.exterior.coords[:-1]) for r in regions if r.area > 0.99 * largest]
        self.tabs = [tuple(r.exterior.coords[:-1]) for r in regions if r.area <= 0.99 * largest]
        self._hinges = {self.faces[0]: []}
        reached = [self.faces[0]]
        for parent in reached:
            for panel in self.faces + self.tabs:
                hinge = [corner for corner in panel if corner in parent]
                if panel not in self._hinges and len(hinge) == 2:
                    self._hinges[panel] = [(hinge, mean(panel)), *self._hinges[parent]]
                    reached.append(panel)

    def place(self, panel, point):
        """Where a point of a panel ends up. The page's y runs down, so it is turned to run up."""
        place = (point[0], -point[1], 0)
        for (start, end), side in self._hinges[panel]:
            upright = [(x, -y) for x, y in (start, end, side)]
            place = bent(place, *upright, self._bend(dist(start, end)))
        return place

    def corners(self, panel):
        return [self.place(panel, corner) for corner in panel]

    def _bend(self, length):
        """From the angles that meet where three kites do: two side corners, and one blunt foot."""
        kite = self.faces[0]
        pairs = [(add(kite[i - 1], kite[i], -1), add(kite[i - 3], kite[i], -1)) for i in range(4)]
        pairs.sort(key=lambda pair: hypot(*pair[0]) + hypot(*pair[1]))
        foot, side = (acos(dot(a, b) / hypot(*a) / hypot(*b)) for a, b in pairs[:2])
        if abs(length - hypot(*pairs[0][0])) < 0.1:
            return pi - acos(cos(side) * (1 - cos(foot)) / (sin(side) * sin(foot)))
        return pi - acos((cos(foot) - cos(side) ** 2) / sin(side) ** 2)


def check_closes(net, face_count):
    """Nothing overlaps on the page, every edge meets one other, and each seam has one tab inside a face."""
    assert net.outline.is_valid
    assert len(net.faces) == face_count
    assert all(
        Polygon(a).intersection(Polygon(b)).area < 1e-3 for a, b in combinations(net.faces + net.tabs, 2)
    )
    edges = [(face, edge) for face in net.faces for edge in sides(net.corners(face))]
    meetings = [(a, b) for (a, first), (b, second) in combinations(edges, 2) if same_edge(first, second)]
    assert len(meetings) == len(edges) / 2
    seams = [{a, b} for a, b in meetings if len(set(a) & set(b)) < 2]
    glued = []
    for tab in net.tabs:
        (owner,) = [face for face in net.faces if len(set(face) & set(tab)) == 2]
        (under,) = [
            face for face in net.faces if all(_lies_on(net.corners(face), p) for p in net.corners(tab))
        ]
        glued.append({owner, under})
    assert len(glued) == len(seams)
    assert all(seam in glued for seam in seams)


def _lies_on(corners, point):
    """The triangles from a point to each side add up to a convex face only if the point is on it."""

    def fan(apex):
        return sum(hypot(*cross(add(a, apex, -1), add(b, apex, -1))) for a, b in sides(corners))

    return fan(point) < 1.005 * fan(mean(corners))
