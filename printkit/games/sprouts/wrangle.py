"""The game as the referee runs it, where a player may use any drawing that the words have left open.

It is not quite the game on paper. A list can say that two spots are on one side of a line, but often
not that they are on different sides, so some winning lines cannot be told from losing ones.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from printkit.games.sprouts.choices import choices
from printkit.games.sprouts.plane import (
    Lives,
    Plane,
    Region,
    bits,
    members,
    region_of,
    successors,
    undirected,
)
from printkit.games.sprouts.rules import line_of


class Wrangle(NamedTuple):
    """A position without its history."""

    lives: Lives
    planes: frozenset[Plane]

    @property
    def is_over(self) -> bool:
        return not any(self.planes)

    @property
    def room(self) -> int:
        """For line ends, at the spots that some unfinished region touches."""
        touching = {spot for plane in self.planes for region in plane for spot in members(region.spots)}
        return sum(map(self.lives.of, touching))

    def following(self) -> Iterator["Wrangle"]:
        new = self.lives.one.bit_length()
        for step in choices(self.planes, self.lives, new):
            line = line_of(step, new)
            lives = self.lives.after(line)
            yield Wrangle(lives, frozenset(successors(self.planes, line, lives)))

    def renumbered(self) -> "Wrangle":
        """With spots in order of their surroundings, so that alike positions are mostly equal."""
        lives = self.lives
        around: dict[int, list[tuple[int, ...]]] = defaultdict(list)
        for region in (region for plane in self.planes for region in plane):
            for walk in region.boundaries:
                for at, spot in enumerate(walk):
                    beside = lives.of(walk[at - 1]) + lives.of(walk[(at + 1) % len(walk)])
                    around[spot].append((len(walk), len(region.boundaries), beside))
        order = sorted(around, key=lambda spot: (lives.of(spot), sorted(around[spot]), spot))
        number = {spot: index for index, spot in enumerate(order, 1)}

        def renumber(region: Region) -> Region:
            return region_of(undirected(tuple(number[spot] for spot in walk)) for walk in region.boundaries)

        return Wrangle(
            Lives(*(bits(number[spot] for spot in order if spots >> spot & 1) for spots in lives)),
            frozenset(tuple(sorted(map(renumber, plane))) for plane in self.planes),
        )
