"""Pictures of a solid as it is made, drawn by folding its own net."""

from printkit.drawing.geometry import centroid
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import Theme
from printkit.paper.folding.facets import Facet, Print, picture
from printkit.paper.folding.nets import Net, Panel
from printkit.paper.folding.solids import Camera, Plane, dot


def folded(
    net: Net, art: Print, camera: Camera, theme: Theme, *, share: float = 1, opening: float = 0
) -> Drawing:
    """The net with each crease folded by a share of its angle, and the lid left open by a share of that."""
    planes: dict[str, Plane] = {}

    def plane_of(panel: Panel, share: float) -> Plane:
        return planes[panel.parent].bent(*panel.hinge, panel.bend * share) if panel.parent else Plane()

    for name, face in net.faces.items():
        planes[name] = plane_of(face, share * (1 - opening if name == net.lid else 1))
    placed = [(face, planes[name]) for name, face in net.faces.items()]
    # Glued tabs lie inside, behind every face that is turned this way.
    tabs = [(tab, plane_of(tab, share)) for tab in net.tabs]

    def order(item: tuple[Panel, Plane]) -> tuple[bool, float]:
        panel, plane = item
        is_outer = share == 1 and panel not in net.tabs and dot(plane.normal, camera.eye) > 0
        return is_outer, camera.nearness(plane(centroid(panel.outline)))

    shown = sorted(placed + (tabs if share < 1 or opening else []), key=order)
    return picture([Facet(art, panel.outline, camera.matrix(plane)) for panel, plane in shown], theme)
