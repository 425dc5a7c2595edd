"""The rules of Phutball."""

from collections import deque
from collections.abc import Iterator
from enum import StrEnum
from itertools import chain, pairwise
from typing import NamedTuple

from printkit.base.units import Size
from printkit.games.phutball import notation
from printkit.games.phutball.notation import Step, name
from printkit.model.pieces.points import Point
from printkit.model.rules import DRAW, SEATS, UNFINISHED, Illegal, Rules, Standing, who

WAYS = [(across, up) for up in (1, 0, -1) for across in (-1, 0, 1) if across or up]


class Rule(StrEnum):
    PLACE = "phutball.place"
    JUMP = "phutball.jump"
    SIDES = "phutball.sides"
    OWN_GOAL = "phutball.own-goal"


class State(NamedTuple):
    ball: Point
    men: frozenset[Point] = frozenset()
    mover: int = 0
    outcome: str = UNFINISHED


def leap(ball: Point, way: tuple[int, int], men: frozenset[Point]) -> tuple[Point, list[Point]]:
    """The first empty point in a direction, and the men before it."""
    jumped = []
    while (ball := ball.moved(*way)) in men:
        jumped.append(ball)
    return ball, jumped


class Phutball(Rules[State, Step]):
    def __init__(self, size: Size, own_goal: str) -> None:
        self.size = size
        self._own_goal_loses = own_goal == "loses"
        self.points = [Point(column, row) for row in range(size.rows) for column in range(size.columns)]

    def start(self) -> State:
        return State(Point(self.size.columns // 2, self.size.rows // 2))

    def parse(self, word: str) -> tuple[Step, ...]:
        return (notation.parse(word),)

    def spell(self, step: Step) -> str:
        return "-".join(map(name, step))

    def actor(self, state: State) -> int | None:
        return state.mover if state.outcome == UNFINISHED else None

    def apply(self, state: State, step: Step) -> State:
        if len(step) > 1:
            return self._kick(state, step)
        (point,) = step
        if not self.has(point):
            skipped = " Columns skip the letter i." if name(point).startswith("i") else ""
            raise Illegal(
                Rule.PLACE, f"{name(point)} is off the pitch, which ends at {name(self.points[-1])}.{skipped}"
            )
        if point == state.ball:
            raise Illegal(Rule.PLACE, f"The ball is on {name(point)}.")
        if point in state.men:
            message = f"A man was already put on {name(point)}{{when}}."
            raise Illegal(Rule.PLACE, message, since=lambda earlier: point in earlier.men)
        after = State(state.ball, state.men | {point}, 1 - state.mover)
        is_stuck = len(after.men) == len(self.points) - 1 and next(self.kicks(after), None) is None
        return after._replace(outcome=DRAW) if is_stuck else after

    def steps(self, state: State) -> Iterator[Step]:
        """Jumps can be countless, so all but the first few come after the places for a man."""
        kicks = self.kicks(state)
        first = [kick for _, kick in zip(range(40), kicks, strict=False)]
        return chain(
            first,
            ((point,) for point in self.points if point != state.ball and point not in state.men),
            kicks,
        )

    def standing(self, state: State) -> Standing:
        return Standing(state.outcome)

    def describe(self) -> str:
        return str(self.size)

    def has(self, point: Point) -> bool:
        return point.column < self.size.columns and 0 <= point.row < self.size.rows

    def progress(self, point: Point, seat: int) -> int:
        """How many rows a point is from the seat's own goal row."""
        return self.size.rows - 1 - point.row if seat else point.row

    def kicks(self, state: State) -> Iterator[Step]:
        """Every legal jump path, the shortest first."""
        paths: deque[tuple[Step, frozenset[Point]]] = deque([((state.ball,), state.men)])
        while paths:
            path, men = paths.popleft()
            for way in WAYS:
                landing, jumped = leap(path[-1], way, men)
                if jumped and 0 <= landing.column < self.size.columns:
                    if self._own_goal_loses or self.progress(landing, state.mover) >= 0:
                        yield (*path, landing)
                    if self.has(landing):
                        paths.append(((*path, landing), men.difference(jumped)))

    def _kick(self, state: State, path: Step) -> State:
        if path[0] != state.ball:
            raise Illegal(Rule.JUMP, f"The ball is on {name(state.ball)}, not {name(path[0])}.")
        men, mover = state.men, state.mover
        for start, end in pairwise(path):
            men = men.difference(self._jumped(start, end, men))
        progress = self.progress(path[-1], mover)
        if progress < 0 and not self._own_goal_loses:
            raise Illegal(Rule.OWN_GOAL, f"{name(path[-1])} is beyond {who(mover)}'s own goal row.")
        is_own_goal = progress <= 0 and self._own_goal_loses
        outcome = (
            SEATS[mover]
            if progress >= self.size.rows - 1
            else SEATS[1 - mover]
            if is_own_goal
            else UNFINISHED
        )
        return State(path[-1], men, 1 - mover, outcome)

    def _jumped(self, start: Point, end: Point, men: frozenset[Point]) -> list[Point]:
        across, up = end.column - start.column, end.row - start.row
        if not self.has(start):
            raise Illegal(Rule.SIDES, f"The ball is beyond a goal row at {name(start)}, and cannot jump on.")
        if end.column >= self.size.columns:
            raise Illegal(Rule.SIDES, f"{name(end)} is not in a column of the pitch.")
        if start == end or (across and up and abs(across) != abs(up)):
            raise Illegal(Rule.JUMP, f"{name(start)} to {name(end)} is not a straight line.")
        length = max(abs(across), abs(up))
        landing, jumped = leap(start, (across // length, up // length), men)
        if not jumped:
            raise Illegal(Rule.JUMP, f"There is no man on {name(landing)} for the ball to jump over.")
        if not 0 <= landing.column < self.size.columns:
            raise Illegal(
                Rule.SIDES, f"That way from {name(start)}, the men would take the ball off the side."
            )
        if landing != end:
            raise Illegal(
                Rule.JUMP, f"From {name(start)} the ball lands on {name(landing)}, the first empty point."
            )
        return jumped


RULES = Phutball
