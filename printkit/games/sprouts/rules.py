"""The rules of Sprouts. A log seldom says all about a drawing, so every drawing that fits is kept."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from printkit.base.errors import counted
from printkit.games.sprouts import notation
from printkit.games.sprouts.choices import choices
from printkit.games.sprouts.notation import PREAMBLE, Step
from printkit.games.sprouts.plane import Line, Lives, Plane, bits, holding, outcomes, region_of, successors
from printkit.model.capabilities import LeavesDoubt
from printkit.model.notation import Notation
from printkit.model.rules import SEATS, UNFINISHED, Illegal, Rules, Standing, Unreadable, who

MOST_ENDS = 3
MOST_DRAWINGS = 10_000


class Rule(StrEnum):
    SPOTS = "sprouts.spots"
    NEW_SPOT = "sprouts.new-spot"
    NO_CROSSING = "sprouts.no-crossing"
    THREE_ENDS = "sprouts.three-ends"
    LIST = "sprouts.list"
    REGION = "sprouts.region"


class State(NamedTuple):
    """The lines so far, and what they leave."""

    lines: tuple[Line, ...]
    lives: Lives
    planes: frozenset[Plane]
    """Every drawing that fits the lines. An empty one has no step left."""


_OVER: frozenset[Plane] = frozenset([()])


class Sprouts(Rules[State, Step], LeavesDoubt[State]):
    notation = Notation(
        brackets_join_moves=True, uses_parentheses=True, preamble=PREAMBLE, winner_words={"i": 0, "ii": 1}
    )

    def __init__(self, spots: int, play: str) -> None:
        self.spots = spots
        self.is_misere = play == "misere"

    def start(self) -> State:
        paper = region_of((spot,) for spot in range(1, self.spots + 1))
        return State((), Lives(paper.spots, paper.spots, paper.spots), frozenset([(paper,)]))

    def parse(self, word: str) -> tuple[Step, ...]:
        return notation.parse(word)

    def parse_bracket(self, items: tuple[str, ...]) -> Step:
        raise Unreadable("A list belongs straight after its line, as in 1(4)1[2,3].")

    def spell(self, step: Step) -> str:
        return str(step)

    def actor(self, state: State) -> int | None:
        return None if state.planes == _OVER else len(state.lines) % 2

    def apply(self, state: State, step: Step) -> State:
        line = line_of(step, self.spot_count(state) + 1)
        _check_room(state.lives, line)
        return drawn(state, line)

    def steps(self, state: State) -> Iterator[Step]:
        return choices(state.planes, state.lives, self.spot_count(state) + 1)

    def standing(self, state: State) -> Standing:
        return Standing(self._winner_if_over(state) if state.planes == _OVER else UNFINISHED)

    def possible_outcome(self, state: State) -> str | None:
        return self._winner_if_over(state) if () in state.planes else None

    def spot_count(self, state: State) -> int:
        return self.spots + len(state.lines)

    def describe(self) -> str:
        return counted(self.spots, "spot") + (", misère" if self.is_misere else "")

    def due(self, state: State) -> str:
        return f"{who(len(state.lines) % 2)} to draw a line"

    def _winner_if_over(self, state: State) -> str:
        mover = len(state.lines) % 2
        return SEATS[mover if self.is_misere else 1 - mover]


def drawn(state: State, line: Line) -> State:
    """The position after a line whose ends have room for it."""
    lives = state.lives.after(line)
    planes: set[Plane] = set()
    for plane in successors(state.planes, line, lives):
        planes.add(plane)
        if len(planes) > MOST_DRAWINGS:
            raise Unreadable(
                f"More than {MOST_DRAWINGS:,} different drawings fit the steps so far, which is the limit: "
                "write fuller lists, with every spot on one side of each line that closes off a region."
            )
    if not planes:
        raise _no_drawing(state, line)
    return State((*state.lines, line), lives, frozenset(planes))


def line_of(step: Step, new: int) -> Line:
    """The step, once every number in it is known to be a spot."""
    named = [step.start, step.end, *([] if step.near is None else [step.near])]
    missing = [spot for spot in named if not 0 < spot < new]
    missing += [spot for run in step.side for spot in run if not 0 < spot <= new]
    if missing:
        there = "the only spot is 1" if new == 2 else f"the spots run from 1 to {new - 1}"
        raise Illegal(Rule.SPOTS, f"There is no spot {missing[0]}: before this line, {there}.")
    if step.new not in (None, new):
        raise Illegal(Rule.NEW_SPOT, f"The new spot takes the next number, which is {new}, not {step.new}.")
    side = bits(spot for low, high in step.side for spot in range(low, high + 1))
    return Line(step.start, step.end, new, bits(named[2:]), side)


def _check_room(lives: Lives, line: Line) -> None:
    if full := [spot for spot in (line.start, line.end) if not lives.one >> spot & 1]:
        spot = full[0]
        raise Illegal(
            Rule.THREE_ENDS,
            f"Spot {spot} is full: it got its third line end{{when}}.",
            since=lambda state: not state.lives.of(spot) and any(spot in each[:2] for each in state.lines),
        )
    if line.start == line.end and lives.of(line.start) < 2:
        message = f"Spot {line.start} has two line ends already, and a loop would give it four."
        raise Illegal(Rule.THREE_ENDS, message)


def _no_drawing(state: State, line: Line) -> Illegal:
    """Why no drawing allows the line: the first of its claims that none bears out."""
    start = line.start
    end = line.end
    regions = {region for plane in state.planes for region in plane}
    shared = [region for region in regions if outcomes(region, Line(start, end, line.new))]
    if not shared:
        message = f"No line can get from spot {start} to spot {end} without crossing another line."
        return Illegal(Rule.NO_CROSSING, message)
    shared = [region for region in shared if region.spots & line.near == line.near]
    if not shared:
        near = line.near.bit_length() - 1
        message = f"Spot {near} does not touch any region in which a line from {start} to {end} can be drawn."
        return Illegal(Rule.REGION, message)
    if not any(end in holding(region, start) for region in shared):
        message = f"A line from {start} to {end} closes off no region, since nothing links those spots yet"
        return Illegal(Rule.LIST, f"{message}: leave out the list.")
    message = (
        f"However a line from {start} to {end} is drawn, the listed spots do not all touch one side of it."
    )
    return Illegal(Rule.LIST, message)


RULES = Sprouts
FACTS = {"MOST_DRAWINGS": MOST_DRAWINGS, "MOST_ENDS": MOST_ENDS}
