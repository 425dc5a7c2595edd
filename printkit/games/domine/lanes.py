"""The seven lanes where duels are fought, at any size: for the mat and for figures."""

from typing import NamedTuple

from printkit.art.dungeon.armoury import shield, sword
from printkit.base.units import MM_PER_POINT
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import XY, Box
from printkit.drawing.lettering import label
from printkit.drawing.paths import polygon, rect
from printkit.drawing.shapes import Shape, Stroke
from printkit.drawing.theme import WHITE, Theme
from printkit.games.domine.rules import ROUNDS, seat_at


class Lanes(NamedTuple):
    """The first player's places are below the barrier, and the second's above."""

    width: float
    """Of a place, which is twice as long."""
    gap: float
    barrier: float

    @property
    def box(self) -> Box:
        return Box(0, 0, ROUNDS * (self.width + self.gap) - self.gap, 4 * self.width + self.barrier)

    def place(self, duel: int, seat: int) -> Box:
        y = 0 if seat else 2 * self.width + self.barrier
        return Box(duel * (self.width + self.gap), y, self.width, 2 * self.width)

    def empty_place(self, duel: int, seat: int, theme: Theme) -> list[Shape]:
        """A sword at the end that attacks, and a shield at the end that defends."""
        box, colour = self.place(duel, seat), theme.players[seat]
        (x, y), forward = box.centre, self.width / 2 * (1 if seat else -1)
        pen, turn = Stroke(theme.soft, max(1.2, 20 / self.width)), 180 * seat
        return [
            rect(
                box,
                theme.tint(colour, 0.07),
                theme.slot.wide(min(0.35, self.width / 25)),
                radius=self.width / 9,
            ),
            sword(8, colour, pen, theme).at(x, y + forward, scale=self.width / 108, turn=turn),
            shield(8, colour, pen, theme).at(x, y - forward, scale=self.width / 150, turn=turn),
        ]

    def number(self, duel: int, theme: Theme) -> list[Shape]:
        """On a pennant that points to the duel's leader."""
        leader = seat_at(2 * duel)
        x, y = self.place(duel, 0).centre[0], self.box.centre[1]
        across, down = self.barrier * 0.33, self.barrier * (-0.42 if leader else 0.42)
        corners: list[XY] = [(-1, -1), (1, -1), (1, 0.35), (0, 1), (-1, 0.35)]
        pen = Stroke(theme.players[leader], self.barrier / 30)
        font = Font("serif-bold", max(9, self.barrier * 0.5 / MM_PER_POINT))
        return [
            polygon([(x + across * a, y + down * b) for a, b in corners], WHITE, pen),
            label((x, y - down * 0.17), str(duel + 1), font, theme.players[leader]),
        ]
