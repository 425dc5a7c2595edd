"""Sprouts by taps: two spots, and then one of the lines that can join them."""

from collections.abc import Iterable

from printkit.games.shared.taps import Key, Route, Taps
from printkit.games.sprouts.figure import figure
from printkit.games.sprouts.notation import Step
from printkit.games.sprouts.rules import Sprouts, State

_MOST_PICTURED = 12
"""In spots. Each picture is a layout of the whole game, which takes too long with more."""


class SproutsTaps(Taps[Sprouts, State, Step]):
    prompts = ("Tap a spot.", "Tap another spot, or the same one for a loop.", "Choose the line.")

    def routes(self, step: Step) -> Iterable[Route]:
        start, end = str(step.start), str(step.end)
        return [(start, end, str(step)), (end, start, str(step))]

    def key(self, name: str) -> Key:
        if self.rules.spot_count(self.view) > _MOST_PICTURED:
            return Key(name)
        (step,) = self.rules.parse(name)
        look = self.look._replace(step=step, before=self.view, last=None)
        return Key(name, figure(self.rules, self.rules.apply(self.view, step), look).fitted(34, 26))


TAPS = SproutsTaps
