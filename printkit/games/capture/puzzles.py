"""Capture endgames. Depth is the solver's turns; temptation, the wrong lines that look as good."""

from collections.abc import Iterator
from itertools import groupby
from random import Random

from printkit.base.errors import counted
from printkit.base.units import read_size
from printkit.games.capture.notation import Step
from printkit.games.capture.rules import Capture, State
from printkit.games.capture.solver import CaptureStrategy
from printkit.games.shared.problems import Level, Levels, Problem, Setter, at_least
from printkit.model.pieces.points import read_points
from printkit.model.search.budget import Budget

TWO, SACRIFICE, SPLIT, QUIET = (
    "Give up the last two boxes",
    "Sacrifice early",
    "Cut the pair in the middle",
    "Count the chains",
)
_EXPLAINED = {
    TWO: "{P1} declines two boxes. {P2} takes both with one line, but must then draw again.",
    SACRIFICE: "{P1} gives away more than she must now, and gets it back with interest.",
    SPLIT: "Opened in the middle, the two boxes cannot be handed back, so {P2} must move on after them.",
    QUIET: "This safe line, and no other, shapes the chains so that {P1} gets the larger share.",
}
_MOST_FREE = {"3x3": 14, "3x5": 15}
"""The boards, whose odd counts of boxes leave no draws, and the most lines that a puzzle has left."""


class CaptureSetter(Setter[Capture, State, Step]):
    levels = Levels(
        easy=Level(range(2, 3), at_least(1), (TWO, SPLIT), {"size": "3x3"}),
        medium=Level(range(3, 4), at_least(1), (TWO, QUIET, SPLIT, SACRIFICE)),
        hard=Level(at_least(4), at_least(3), (SACRIFICE, QUIET), {"size": "3x3"}),
    )
    rule = (
        "Take turns to join two neighbouring dots, across or up. Whoever draws the fourth side of a box "
        "takes it, and must draw again. Nobody has to take a box. When all the lines are drawn, more "
        "boxes wins. You are {P1} (A). Find the only line that wins however well {P2} plays, and name its "
        "two dots, like a1-b1."
    )
    legend = "Each picture shows the end of best play, with the lines numbered in order."

    def problems(self, rng: Random) -> Iterator[Problem[Step]]:
        """From a game between two greedy players."""
        size = self.level.options.get("size") or rng.choice(list(_MOST_FREE))
        rules = Capture(read_size(size))
        player, state, lead = CaptureStrategy(rules), rules.start(), list[Step]()
        while steps := list(rules.steps(state)):
            if len(steps) <= min(_MOST_FREE[size], 5 * self.level.depth.start) and rules.actor(state) == 0:
                yield from _problem(player, state, tuple(lead))
            lead.append(player.choose(state, steps, rng))
            state = rules.apply(state, lead[-1])


def _problem(player: CaptureStrategy, state: State, lead: tuple[Step, ...]) -> Iterator[Problem[Step]]:
    rules, leads = player.rules, player.leads(state, Budget())
    winning = [step for step in leads if leads[step] > 0]
    if len(winning) != 1:
        return
    answer, greed = winning[0], {step: player.greed(state, step) for step in leads}
    lures = [step for step in leads if step != answer and greed[step] >= greed[answer]]
    idea = _idea(player, state, answer, max(greed.values()))
    if not (idea and lures):
        return
    line, movers, end = [], [], state
    while (mover := rules.actor(end)) is not None:
        line.append(_best(player, end))
        movers.append(mover)
        end = rules.apply(end, line[-1])
    (won, lost), lure = rules.standing(end).score, max(lures, key=greed.__getitem__)
    yield Problem(
        lead,
        tuple(line),
        idea,
        "{P1} to draw a line and win.",
        f"{_EXPLAINED[idea]} She wins {won} to {lost}. "
        f"The tempting {lure} loses by {counted(-leads[lure], 'box', 'boxes')}.",
        sum(seat == 0 for seat, _ in groupby(movers)),
        len(lures),
        tuple((a.column + b.column, a.row + b.row, "") for a, b in map(read_points, leads)),
        {"size": str(rules.size)},
    )


def _best(player: CaptureStrategy, state: State) -> Step:
    leads = player.leads(state, Budget())
    return max(leads, key=lambda step: (leads[step], player.greed(state, step)))


def _idea(player: CaptureStrategy, state: State, answer: Step, greediest: int) -> str:
    greed, after = player.greed(state, answer), player.rules.apply(state, answer)
    captures = [gain for step in player.rules.steps(after) if (gain := player.greed(after, step)) > 0]
    if greediest > 0:
        return TWO if greed <= 0 and captures == [2] else ""
    if greed < greediest:
        return SACRIFICE
    return QUIET if not greed else SPLIT if greed == -2 and captures == [1, 1] else ""


SETTER = CaptureSetter
