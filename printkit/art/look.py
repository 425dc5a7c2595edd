"""What a game's `figure(rules, state, look)` is told besides the position.

A figure is at most about 105 by 90 mm, with no text under 7 points, and keeps one size all game.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from printkit.drawing.geometry import XY, Box
from printkit.drawing.paths import circle, rect
from printkit.drawing.shapes import Colour, Drawing, Shape, Stroke
from printkit.drawing.theme import Theme, mix
from printkit.model.game import Part
from printkit.model.rules import AnyRules


class Look(NamedTuple):
    """A figure marks `step`, if there is one."""

    theme: Theme
    names: Sequence[str]
    step: Any = None
    """The step just made; or the one refused, which may name things that do not exist."""
    before: Any = None
    """The position that the step was made in."""
    is_fault: bool = False
    last: Any = None
    """The game's final position, for a figure that must leave room for what is to come."""
    history: tuple[Any, ...] | None = None
    """The positions before this one, in a game being played, for a figure that must build on its last."""

    @property
    def colour(self) -> Colour:
        return self.theme.red if self.is_fault else self.theme.gold

    @property
    def glow(self) -> Colour:
        """A pale colour to lay under what the step touched."""
        return self.theme.hue(mix("#ffffff", self.colour, 0.35) if self.is_fault else "#fbdf8e", "#d5d5d5")

    @property
    def stroke(self) -> Stroke:
        """A line to draw over it, broken if the step was refused."""
        return Stroke(self.colour, 0.7, (1.1, 1.3) if self.is_fault else ())

    def ring(self, centre: XY, radius: float) -> Shape:
        return circle(centre, radius, None, self.stroke)

    def frame(self, box: Box) -> Shape:
        return rect(box, None, self.stroke, radius=1.5)


FIGURE: Part[Callable[[AnyRules, Any, Look], Drawing]] = Part("figure", "figure")
