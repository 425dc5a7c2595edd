"""Sprouts by taps: two spots, and then the picture of one of the lines that can join them."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice
from math import dist

from printkit.drawing.geometry import Box
from printkit.drawing.shapes import Piece
from printkit.games.shared.taps import Key, Route, Taps
from printkit.games.sprouts.choices import choices
from printkit.games.sprouts.figure import thumbnail
from printkit.games.sprouts.notation import Step, spell_runs
from printkit.games.sprouts.plane import members
from printkit.games.sprouts.rules import Sprouts, State
from printkit.games.sprouts.solver import STRATEGY

_MORE = "more"
_AT_ONCE = 3
"""Lines to choose among. Each picture is a drawing of the whole game, and there may be millions."""
_MOST_SOUGHT = 600
_REACH = 14


class SproutsTaps(Taps[Sprouts, State, Step]):
    prompts = ("Tap a spot.", "Tap another spot, or the same one for a loop.", "Choose the line.")
    has_double_taps = True

    def goal(self) -> str:
        result = "loses" if self.rules.is_misere else "wins"
        return f"Lines never cross, and a spot takes three ends. Whoever draws the last line {result}."

    def _result_of(self, step: Step) -> State:
        """Where a word fits several drawings, the one that the table will settle on."""
        view = self.rules.apply(self.view, step)
        return STRATEGY(self.rules).settle(view) if len(view.planes) > 1 else view

    def places(self) -> list[Piece]:
        """A finger needs more room than a spot takes."""
        places = []
        for name, box in self.marks:
            gaps = (dist(box.centre, other.centre) for _, other in self.marks if other != box)
            side = min([_REACH, *gaps])
            places.append(Piece(name, Box.centred(box.centre, side, side)))
        return places

    def steps(self, tapped: Route) -> Iterable[Step]:
        """Between the two spots tapped, a page more than has been seen; until then, one for each next tap."""
        if len(tapped) >= 2:
            pages = tapped.count(_MORE) + 1
            low, high = sorted(map(int, tapped[:2]))
            return self._between(low, high, pages * _AT_ONCE + 2)
        steps = list(self._openings)
        if tapped:
            steps += self._lines_from(int(tapped[0]))
        return steps

    def routes(self, step: Step) -> Iterable[Route]:
        if step not in self._pages:
            self._between(step.start, step.end, _MOST_SOUGHT)
        start, end = str(step.start), str(step.end)
        rest = (*[_MORE] * self._pages.get(step, 0), str(step))
        return [(start, end, *rest), (end, start, *rest)]

    def key(self, name: str) -> Key:
        if name == _MORE:
            return Key("More")
        if name in self.boxes:
            return Key(f"Spot {name}")
        (step,) = self.rules.parse(name)
        words = f"A line from {step.start} to {step.end}"
        if step.near:
            words += f", near {step.near}"
        if step.side:
            words += f", with {spell_runs(step.side, ', ')} on one side"
        states = (*(self.look.history or ()), self.view, self._result_of(step))
        return Key(words, thumbnail(states, self.theme).fitted(20, 16), is_captioned=False)

    @cached_property
    def _pages(self) -> dict[Step, int]:
        """How often More is tapped to reach each step that has been listed."""
        return {}

    @cached_property
    def _openings(self) -> list[Step]:
        return [step for spot in members(self.view.lives.one) for step in islice(self._lines_from(spot), 1)]

    def _lines_from(self, spot: int) -> Iterator[Step]:
        """One to each spot that it can reach."""
        for other in members(self.view.lives.one):
            yield from self._between(min(spot, other), max(spot, other), 1)

    def _between(self, start: int, end: int, most: int) -> list[Step]:
        new = self.rules.spot_count(self.view) + 1
        steps = list(islice(choices(self.view.planes, self.view.lives, new, (start, end)), most))
        for index, step in enumerate(steps):
            # No line is alone on a page, where it would be played unseen.
            self._pages[step] = min(index, max(0, len(steps) - 2)) // _AT_ONCE
        return steps


TAPS = SproutsTaps
