"""A turn's choices as things to press: places on the figure, the controller's buttons, and keys."""

from collections.abc import Container
from typing import NamedTuple

from printkit.drawing.geometry import Box
from printkit.games.shared.taps import AnyTaps, Key, Route
from printkit.model.game import Game
from printkit.studio.sitting import JOINER
from printkit.studio.turns import DONE, Turn


class Target(NamedTuple):
    name: str
    taps: str
    """All the turn's taps, once it has been pressed."""
    looks: str
    """Its CSS classes."""


class Targets(NamedTuple):
    places: list[tuple[Target, Box]]
    buttons: dict[str, Target]
    keys: list[tuple[Target, Key]]


def targets(game: Game, taps: AnyTaps, turn: Turn, hinted: Container[str], *, is_deal: bool) -> Targets:
    """A tap that has been made can be pressed again, to take it back."""
    found: dict[str, Target] = {}

    def add(name: str, tapped: Route, *looks: str) -> None:
        found[name] = Target(
            name, JOINER.join(tapped), " ".join([*looks, *(["hinted"] if name in hinted else [])])
        )

    # Keys stay where they were as they are chosen, since the next tap is already on its way.
    order = list(map(str, taps.stock(()))) if is_deal else turn.fresh
    for name in turn.fresh:
        add(name, (*turn.tapped[: turn.settled], name), "other")
    for index, name in enumerate(turn.tapped):
        add(name, turn.tapped[:index], "chosen")
    for name in turn.choices:
        add(
            name,
            (*turn.tapped, name),
            "chosen" if name in turn.tapped else "dot" if name in turn.endings else "",
        )
    # The cards of a deal are not in the figure yet, whatever else is there under the same name.
    places = [] if is_deal else taps.places()
    buttons = {name: found[name] for name in game.buttons if name in found}
    shown = {*buttons, *(name for name, _ in places)}
    return Targets(
        [(found[name], box) for name, box in places if name in found],
        buttons,
        [
            (found[name], Key("Play it") if name == DONE else taps.key(name))
            for name in dict.fromkeys([*order, *found])
            if name in found and name not in shown
        ],
    )
