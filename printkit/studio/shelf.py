"""Choose: the ways to narrow the shelf."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from printkit.base.errors import counted
from printkit.model.game import Game


class Filter(NamedTuple):
    name: str
    anything: str
    choices: Mapping[int, str]
    fits: Callable[[Game, int], bool]

    def fitted_by(self, game: Game) -> list[str]:
        return [f"{self.name}={value}" for value in self.choices if self.fits(game, value)]


FILTERS = (
    Filter(
        "players", "Any players", {n: counted(n, "player") for n in (1, 2, 3, 4)}, lambda g, n: n in g.players
    ),
    Filter("time", "Any time", {n: f"Up to {n} min" for n in (5, 10, 15, 25)}, lambda g, n: g.minutes <= n),
    Filter("age", "Any age", {n: f"{n} years old" for n in (5, 6, 7, 8, 9, 10)}, lambda g, n: g.age <= n),
    Filter(
        "paper",
        "Any paper",
        {n: f"Up to {counted(n, 'sheet')}" for n in (1, 2, 4, 6)},
        lambda g, n: g.paper <= n,
    ),
)
