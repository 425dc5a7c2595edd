"""Islands to clear in par. Depth is par; temptation, the presses lost by going for the quickest wyrm."""

from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import groupby, pairwise
from random import Random
from typing import NamedTuple

from printkit.art.pencil.grids import Grid
from printkit.base.errors import counted, listed
from printkit.drawing.fonts import Font
from printkit.drawing.lettering import label
from printkit.drawing.paths import arrow, circle, cross, lines, rect
from printkit.drawing.shapes import Drawing, Shape, Stroke, framed
from printkit.drawing.theme import WHITE, Theme
from printkit.games.shared.problems import ANY, Level, Levels, Problem, Setter, at_least
from printkit.games.steve.island import CENTRE, SPAN
from printkit.games.steve.notation import Pick, Step
from printkit.games.steve.par import fewest_presses
from printkit.games.steve.position import DRILL_PRESSES, State
from printkit.games.steve.rules import Steve
from printkit.model.pieces.points import Point
from printkit.model.search.budget import Budget

PUMP, MIXED, DRILL = "Leave the drill alone", "Pump one, sink another", "Drill, do not pump"
_PITCH = 5


class _Deed(NamedTuple):
    """A walk, and the hole or the shot that ends it."""

    states: list[State]
    presses: list[Step]

    @property
    def gone(self) -> list[Point]:
        return sorted(self.states[0].wyrms - self.states[-1].wyrms)

    @property
    def is_hole(self) -> bool:
        return bool(self.states[-1].drilled - self.states[0].drilled)


class SteveSetter(Setter[Steve, State, Step]):
    levels = Levels(
        easy=Level(range(7, 12), ANY, (MIXED, PUMP), {"wyrms": "2"}),
        medium=Level(range(12, 16), at_least(1), (MIXED, DRILL, PUMP), {"wyrms": "2"}),
        hard=Level(range(16, 21), at_least(2), (MIXED, DRILL), {"wyrms": "3"}),
    )
    rule = (
        "Steve is in the middle. Clear the ringed wyrms in the fewest button presses; suits do not matter. "
        "A direction moves him one card, but not onto a wyrm or the sea. B starts a shot: directions then "
        "push the hose one card each, in a straight line. Once it reaches a wyrm, press B as often as that "
        "card's number to burst it. After every fifth press, a hose that has not reached a wyrm is lost; "
        "Select just uses up a press. Three presses of A drill Steve's card, which he can still walk on. If "
        "the undrilled cards then fall into pieces (corners do not hold), all but the largest sink with "
        "their wyrms; of equal pieces, one with the fewest wyrms stays."
    )
    legend = (
        "Each picture shows a walk, and then a shot or a crossed hole. Dotted cards sink. "
        "b*3 means B three times. Other ways may equal par, but none beats it."
    )

    def problems(self, rng: Random) -> Iterator[Problem[Step]]:
        rules, most = self.rules, self.level.depth[-1]
        deal = rules.roll(rules.start(), rng)
        start = greedy = rules.apply(rules.start(), deal)
        if CENTRE in start.wyrms:
            return
        while greedy.wyrms:
            quickest = fewest_presses(rules, greedy, Budget(), most + DRILL_PRESSES, len(greedy.wyrms) - 1)
            if not quickest:
                return
            greedy = reduce(rules.apply, quickest, greedy)
        line = fewest_presses(rules, start, Budget(), min(most, greedy.presses - self.level.temptation.start))
        if not line or any(isinstance(step, Pick) for step in line):
            return
        deeds = _deeds(rules, start, line)
        sunk = sum(len(deed.gone) for deed in deeds if deed.is_hole)
        idea = PUMP if not sunk else DRILL if sunk == rules.wyrms else MIXED
        why = f"Steve {', then '.join(map(_in_prose, deeds))}."
        if waste := greedy.presses - len(line):
            why += f" Going for the quickest wyrm first can take {greedy.presses}."
        task = f"Clear the island. Par is {counted(len(line), 'press', 'presses')}."
        # Only what the answer uses, so that a wyrm which merely sinks cannot make an old puzzle seem new.
        holes = ((*deed.states[-1].steve, "hole") for deed in deeds if deed.is_hole)
        burst = (deed.gone[0] for deed in deeds if not deed.is_hole)
        features = ((*CENTRE, "Steve"), *holes, *((*wyrm, start.card_at(wyrm).value) for wyrm in burst))
        yield Problem((deal,), line, idea, task, why, len(line), waste, features)

    def frames(self, problem: Problem[Step], theme: Theme) -> list[Drawing]:
        return [_frame(deed, theme) for deed in self._answer_deeds(problem)]

    def in_words(self, problem: Problem[Step]) -> str:
        return ", ".join(" ".join(_runs(deed.presses)) for deed in self._answer_deeds(problem))

    def _answer_deeds(self, problem: Problem[Step]) -> list[_Deed]:
        return _deeds(self.rules, self.rules.apply(self.rules.start(), problem.lead[0]), problem.line)


def _deeds(rules: Steve, start: State, line: Iterable[Step]) -> list[_Deed]:
    deeds = [_Deed([start], [])]
    for step in line:
        states, presses = deeds[-1]
        states.append(rules.apply(states[-1], step))
        presses.append(step)
        if deeds[-1].gone or deeds[-1].is_hole:
            deeds.append(_Deed(states[-1:], []))
    return deeds[:-1]


def _in_prose(deed: _Deed) -> str:
    gone, cell = listed(deed.gone, "and"), deed.states[-1].steve
    if not deed.is_hole:
        return f"bursts {gone} from {cell}"
    return f"drills {cell} to sink {gone}" if deed.gone else f"drills {cell}"


def _runs(presses: Iterable[Step]) -> Iterator[str]:
    """A repeated press is written as a log may write it."""
    for press, run in groupby(presses):
        count = len(list(run))
        yield f"{press}*{count}" if count > 1 else str(press)


def _frame(deed: _Deed, theme: Theme) -> Drawing:
    """A plain map of the island, since the figure's cards would be too small to read."""
    before, after, grid = deed.states[0], deed.states[-1], Grid(SPAN, SPAN, _PITCH)
    shapes: list[Shape] = [rect(grid.outer.inset(-1), theme.tint(theme.blue, 0.12), radius=2)]
    for cell in sorted(before.land):
        box, is_kept = grid.cell(cell).inset(0.2), cell in after.land
        shapes.append(
            rect(box, WHITE if is_kept else None, theme.line.wide(0.2) if is_kept else theme.slot, radius=0.6)
        )
    shapes += [
        cross(grid.at(cell), _PITCH * 0.52, theme.line.wide(0.5))
        for cell in sorted(after.drilled & after.land)
    ]
    if not deed.is_hole:
        shapes.append(
            lines([[grid.at(after.steve), grid.at(deed.gone[0])]], Stroke(theme.blue, 0.9, (0.01, 1.3)))
        )
    for wyrm in sorted(before.wyrms):
        rank = label(grid.at(wyrm), str(before.card_at(wyrm).value), Font("sans-bold", 7.5), WHITE)
        shapes += [circle(grid.at(wyrm), _PITCH * 0.46, theme.green), rank]
    walk, pen = (
        [grid.at(cell) for cell, _ in groupby(state.steve for state in deed.states)],
        Stroke(theme.red, 0.7),
    )
    shapes += [arrow(*hop, pen, head=2) for hop in pairwise(walk)]
    return framed(grid.outer.inset(-1), [*shapes, circle(walk[0], 1.2, WHITE, pen)])


SETTER = SteveSetter
