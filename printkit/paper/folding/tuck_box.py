"""The net of a tuck box: a glued tube with a glued foot, and a lid that tucks in behind a thumb notch."""

from itertools import accumulate
from math import dist
from typing import NamedTuple

from printkit.base.units import Extent
from printkit.drawing.geometry import XY, Box, fitting, polar
from printkit.paper.folding.facets import edges
from printkit.paper.folding.nets import Net, Panel

_PLAY = 1.0
"""Left round the cards in each direction, so that they slide."""
_LEAST_DEPTH = 6.0
_SQUARE = 90
_TAPER = 1.5


class TuckBox(NamedTuple):
    """Sizes from crease to crease."""

    width: float
    height: float
    depth: float
    stock: float
    """The thickness of the card that it is made of."""

    @classmethod
    def holding(cls, card: Extent, stack: float, stock: float) -> "TuckBox":
        """Each way, the walls take one thickness, and each tab or flap inside them another."""
        depth = max(_LEAST_DEPTH, stack + _PLAY + 2 * stock)
        return cls(card.width + _PLAY + 2 * stock, card.height + _PLAY + 4 * stock, depth, stock)

    @property
    def walls(self) -> dict[str, Box]:
        """Side by side, as they are printed."""
        widths = {"left": self.depth, "front": self.width, "right": self.depth, "back": self.width}
        starts = accumulate(widths.values(), initial=0.0)
        return {name: Box(x, 0, widths[name], self.height) for name, x in zip(widths, starts, strict=False)}

    @property
    def notch(self) -> float:
        """Its radius."""
        return min(7, self.width / 6)

    def net(self) -> Net:
        width, _, depth, stock = self
        corners = {name: wall.corners for name, wall in self.walls.items()}
        front = corners["front"]
        notch = [polar((depth + width / 2, 0), self.notch, angle) for angle in range(270, 89, -10)]
        faces = {"front": Panel((front[0], *notch, *front[1:]))}
        for name, parent, side in (("left", "front", 3), ("right", "front", 1), ("back", "right", 1)):
            faces[name] = Panel(corners[name], parent, edges(corners[parent])[side], _SQUARE)

        def flap(wall: str, side: int, profile: list[XY]) -> Panel:
            return _flap(wall, edges(corners[wall])[side], profile)

        # Whatever goes inside stops a thickness short of the walls, and of the flap that it faces.
        reach = min(depth, width / 2 - _PLAY, 12)
        ear = [(stock + 0.5, _TAPER), (stock + 0.5 + _TAPER, reach)]
        for wall in ("left", "right"):
            faces[f"{wall} top ear"], faces[f"{wall} foot ear"] = flap(wall, 0, ear), flap(wall, 2, ear)
        faces["foot"] = flap("front", 2, [(0, depth)])
        faces["lid"] = lid = flap("back", 0, [(0, depth - stock)])
        faces["tuck"] = _flap("lid", edges(lid.outline)[1], self._tuck())
        seam = min(8, depth - _PLAY)
        tabs = [
            flap("back", 1, [(seam / 2 + stock, seam)]),
            flap("back", 2, [(_TAPER, depth - _PLAY)]),
        ]
        return Net(faces, tabs, "lid")

    def _tuck(self) -> list[XY]:
        """Long enough to show behind all of the notch, with round corners to lead it in."""
        length = 2 * self.notch
        radius, shoulder = length / 2, self.stock + 0.3
        centre = shoulder + radius, length - radius
        quarter = (polar(centre, radius, angle) for angle in range(270, 179, -15))
        return [(shoulder, shoulder), *quarter]


def _flap(parent: str, hinge: tuple[XY, XY], profile: list[XY]) -> Panel:
    """A flap whose two ends are alike. Its profile runs in from one end of the hinge, and out from it."""
    start, end = hinge
    length = dist(start, end)
    place = fitting((0, 0), (length, 0), start, end)
    points = [*profile, *((length - along, out) for along, out in reversed(profile))]
    return Panel((start, *(place((along, -out)) for along, out in points), end), parent, hinge, _SQUARE)
