"""Nets: a convex solid laid flat, with one glue tab for each seam."""

from collections.abc import Iterable, Mapping, Sequence
from math import acos, atan2, degrees, dist, radians, tan
from typing import NamedTuple

from printkit.base.language import pgettext
from printkit.drawing.geometry import XY, Box, centroid, fitting
from printkit.drawing.lettering import turned_label
from printkit.drawing.paths import lines, polygon
from printkit.drawing.shapes import Drawing, Piece, Shape, Stroke, Symbol, framed
from printkit.drawing.theme import SMALL, WHITE, Theme
from printkit.paper.folding.facets import Mark, Print, edges
from printkit.paper.folding.solids import XYZ, cross, direction, dot, towards

Solid = Mapping[str, Sequence[XYZ]]
"""Each face's corners by its name, clockwise as seen from outside. Faces that meet share equal corners."""

_SHOULDER = 42
"""The angle of a tab's ends in degrees: under 45, so that two tabs can lie under one corner."""


class Panel(NamedTuple):
    """A face or a tab."""

    outline: tuple[XY, ...]
    """Clockwise."""
    parent: str | None = None
    """The face that it hangs from."""
    hinge: tuple[XY, XY] = ((0, 0), (0, 0))
    """The edge that it hangs by, running clockwise round that face."""
    bend: float = 0
    """How far it folds there, in degrees."""


class Net(NamedTuple):
    """Every face comes after the one that it hangs from."""

    faces: dict[str, Panel]
    tabs: list[Panel]
    lid: str
    """The face to glue down last."""

    @property
    def panels(self) -> list[Panel]:
        return [*self.faces.values(), *self.tabs]

    @property
    def box(self) -> Box:
        return Box.around(point for panel in self.panels for point in panel.outline)

    @property
    def outline(self) -> list[XY]:
        """The one line to cut."""
        root, *others = self.panels
        points = list(root.outline)
        for panel in others:
            start, end = panel.hinge
            after = next(index for index, edge in enumerate(edges(points)) if edge == panel.hinge) + 1
            first = panel.outline.index(start)
            onward = panel.outline[first + 1 :] + panel.outline[:first]
            points[after:after] = [point for point in onward if point != end]
        return points

    def printed(self, shapes: Iterable[Shape], theme: Theme, marks: Iterable[Mark] = ()) -> Print:
        """The faces' art, with the tabs tinted."""
        tabs = (polygon(tab.outline, theme.tint(theme.green, 0.16)) for tab in self.tabs)
        return Print(Symbol((*tabs, *shapes), self.box), tuple(marks))

    def piece(self, name: str, art: Print, theme: Theme) -> Drawing:
        """The net at true size, to be cut out."""
        hinges = [panel.hinge for panel in self.panels if panel.parent]
        shapes = (
            *art.shapes,
            *(_glue_label(tab, theme) for tab in self.tabs),
            # On white, or a fold line would be lost along the edge of dark art.
            lines(hinges, Stroke(WHITE, 0.55)),
            lines(hinges, theme.mountain),
            polygon(self.outline, None, theme.cut),
            Piece(name, self.box),
        )
        return framed(self.box, [Symbol(shapes, self.box)])


def unfold(solid: Solid, hinges: Iterable[tuple[str, str]], *, tab: float) -> Net:
    """Lay a solid flat, by hinges from a face that is already down to the next.

    Of two faces that meet at a seam, the earlier in the solid has the tab. The last is a lid with none.
    """
    pairs = list(hinges)
    root = pairs[0][0]
    faces = {root: Panel(tuple(_flattened(solid[root])))}

    def hinge(name: str, other: str) -> tuple[XY, XY]:
        return edges(faces[name].outline)[_shared_edge(solid[name], solid[other])]

    for parent, name in pairs:
        start, end = hinge(parent, name)
        flat, index = _flattened(solid[name]), _shared_edge(solid[name], solid[parent])
        into_place = fitting(*edges(flat)[index], end, start)
        outline = [into_place(corner) for corner in flat]
        outline[index], outline[(index + 1) % len(flat)] = end, start
        faces[name] = Panel(tuple(outline), parent, (start, end), _bend(solid[parent], solid[name]))
    names, hinged = list(solid), [set(pair) for pair in pairs]
    tabs = [
        Panel(_flap(*hinge(name, other), tab), name, hinge(name, other), _bend(solid[name], solid[other]))
        for index, name in enumerate(names)
        for other in names[index + 1 :]
        if len(set(solid[name]) & set(solid[other])) == 2 and {name, other} not in hinged
    ]
    return Net(faces, tabs, names[-1])


def _glue_label(tab: Panel, theme: Theme) -> Shape:
    (x, y), (to_x, to_y) = tab.hinge
    turn = (degrees(atan2(to_y - y, to_x - x)) + 90) % 180 - 90
    return turned_label(centroid(tab.outline), pgettext("on a tab", "glue"), SMALL, theme.soft, turn)


def _flap(start: XY, end: XY, depth: float) -> tuple[XY, ...]:
    """A tapering strip outside one edge of a clockwise outline."""
    length = dist(start, end)
    inset = depth / tan(radians(_SHOULDER))
    along = fitting((0, 0), (length, 0), start, end)
    return start, along((inset, -depth)), along((length - inset, -depth)), end


def _flattened(corners: Sequence[XYZ]) -> list[XY]:
    across = direction(towards(corners[0], corners[1]))
    down = cross(across, _normal(corners))
    offsets = (towards(corners[0], corner) for corner in corners)
    return [(dot(offset, across), dot(offset, down)) for offset in offsets]


def _normal(corners: Sequence[XYZ]) -> XYZ:
    return direction(cross(towards(corners[0], corners[2]), towards(corners[0], corners[1])))


def _bend(first: Sequence[XYZ], second: Sequence[XYZ]) -> float:
    return degrees(acos(dot(_normal(first), _normal(second))))


def _shared_edge(corners: Sequence[XYZ], other: Sequence[XYZ]) -> int:
    return next(
        i for i, corner in enumerate(corners) if corner in other and corners[(i + 1) % len(corners)] in other
    )
