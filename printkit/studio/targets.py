"""A turn's choices as things to press: places on the figure, the controller's buttons, and keys."""

from typing import NamedTuple

from printkit.drawing.geometry import XY, Box
from printkit.drawing.shapes import Piece
from printkit.games.shared.taps import AnyTaps, Key
from printkit.model.game import Game
from printkit.studio.turns import DONE, GAP, Turn, slot

_MOST_DOTS = 100
"""Where nearly any place will do, marking them all would only hide the board."""
_MOST_ACROSS = 15
"""Places that a phone can show side by side, and a finger still tell apart."""


class Target(NamedTuple):
    name: str
    key: Key
    looks: str = ""
    """Its CSS classes."""
    is_next: bool = True
    """Whether it goes on with the step."""


class Targets(NamedTuple):
    places: list[tuple[Target, Box]]
    buttons: dict[str, Target]
    keys: list[Target]
    done: Target | None = None
    dealt: tuple[Target | None, ...] = ()
    """A deal's cards so far, with None for each gap."""


class CloseUp(NamedTuple):
    across: float
    """The figure's width, in places."""
    focus: XY


def targets(game: Game, taps: AnyTaps, turn: Turn, hinted: str) -> Targets:
    def target(name: str) -> Target:
        looks = _looks(name, turn)
        if name == hinted:
            looks += " hinted"
        return Target(name, taps.key(name), looks, name in turn.choices)

    live = dict.fromkeys([*turn.changes, *turn.onward, *turn.choices])
    marked = {*live, *turn.chosen}
    places = [(target(name), box) for name, box in taps.places() if name in marked]
    buttons = {name: target(name) for name in game.buttons if name in live}
    shown = {DONE, *buttons, *(each.name for each, _ in places)}
    asked = [name for name in turn.choices if name not in shown]
    # With nothing else to ask, the keys stay, so that another can be chosen.
    keys = [target(name) for name in asked or turn.changes if name not in shown]
    return Targets(places, buttons, keys, target(DONE) if DONE in live else None)


def deal_targets(taps: AnyTaps, turn: Turn) -> Targets:
    """The keys stay where they are as they are chosen, since the next tap is already on its way."""
    keys = []
    for name in dict.fromkeys([*map(str, taps.stock(())), *turn.choices]):
        looks = ""
        if name not in turn.choices:
            looks = "chosen" if name in turn.chosen else "spent"
        keys.append(Target(name, taps.key(name), looks, name in turn.choices))
    dealt = tuple(
        None if name == GAP else Target(slot(index), taps.key(name), is_next=False)
        for index, name in enumerate(turn.chosen)
    )
    return Targets([], {}, keys, dealt=dealt if len(dealt) > 1 else ())


def close_up(taps: AnyTaps, places: list[Piece]) -> CloseUp | None:
    """For a board whose places are too small to tap when all of it is shown."""
    if not places:
        return None
    figure = taps.figure
    side = max(max(box.width, box.height) for _, box in places)
    if max(figure.width, figure.height) / side <= _MOST_ACROSS:
        return None
    return CloseUp(figure.width / side, taps.focus())


def _looks(name: str, turn: Turn) -> str:
    if name in turn.chosen:
        return "chosen"
    if name in turn.endings:
        return "dot" if len(turn.endings) <= _MOST_DOTS else "plain"
    return "" if name in turn.choices else "other"
