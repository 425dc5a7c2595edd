"""Choose: the ways to narrow the shelf, and each game's picture."""

from collections.abc import Callable, Mapping
from functools import cache
from random import Random
from typing import NamedTuple

from printkit.art.look import Look
from printkit.drawing.svg import SvgArtist
from printkit.drawing.theme import COLOUR
from printkit.errors import counted
from printkit.model.game import Game
from printkit.model.rules import CHANCE
from printkit.play.session import Session
from printkit.play.table import Table
from printkit.replay.scenes import draw_position

_MOST_STEPS = 60
_SHARE_PLAYED = 0.6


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
    Filter("time", "Any time", {n: f"Up to {n} min" for n in (5, 10, 15, 20)}, lambda g, n: g.minutes <= n),
    Filter("age", "Any age", {n: f"{n} years old" for n in (6, 7, 8, 9, 10, 12)}, lambda g, n: g.age <= n),
    Filter(
        "paper",
        "Any paper",
        {n: f"Up to {counted(n, 'sheet')}" for n in (1, 2, 4, 6)},
        lambda g, n: g.paper <= n,
    ),
)


@cache
def cover(game: Game) -> str:
    """An SVG file of the game's own figure, part of the way through a game of random steps."""
    rng, table = Random(1), Table(Session.start(game, {}, None, 1), (), 1)
    match = table.match
    while match.actor is not None and len(match.steps) < _MOST_STEPS:
        if match.actor == CHANCE:
            table.advance()
        else:
            offer = table.offer(next(iter(table.commitments()), None))
            table.push(
                rng.choice(
                    offer.steps[:8]
                    if offer and not match.steps
                    else offer.steps
                    if offer
                    else list(table.session.legal())
                )
            )
    drawing = draw_position(match, round(len(match.steps) * _SHARE_PLAYED), Look(COLOUR, match.players.names))
    artist = SvgArtist()
    return artist.inline(drawing, game.name).replace("</svg>", f"{artist.definitions()}</svg>")
