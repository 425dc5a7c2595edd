"""The rules of Phutball."""

import re
from collections import deque
from collections.abc import Iterator
from enum import StrEnum
from itertools import chain, islice, pairwise
from typing import NamedTuple

from printkit.base.units import Size
from printkit.games.phutball import notation
from printkit.games.phutball.notation import Step, name
from printkit.model.capabilities import StartsAnywhere
from printkit.model.pieces.points import POINT, Point
from printkit.model.positions import around_mover, check_once, misplaced, words_of
from printkit.model.rules import DRAW, SEATS, UNFINISHED, Illegal, Rules, Standing, Unreadable, who

WAYS = [(across, up) for up in (1, 0, -1) for across in (-1, 0, 1) if across or up]
_SAMPLE = "9x7 ball d5 men d6 e7 P1"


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


class Phutball(Rules[State, Step], StartsAnywhere[State]):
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
        return self._drawn_if_stuck(State(state.ball, state.men | {point}, 1 - state.mover))

    def steps(self, state: State) -> Iterator[Step]:
        """Jumps can be countless, so all but the first few come after the places for a man."""
        kicks = self.kicks(state)
        first = list(islice(kicks, 40))
        return chain(
            first,
            ((point,) for point in self.points if point != state.ball and point not in state.men),
            kicks,
        )

    def standing(self, state: State) -> Standing:
        return Standing(state.outcome)

    def describe(self) -> str:
        return str(self.size)

    @classmethod
    def options_in(cls, line: str) -> dict[str, str]:
        return {"size": words_of(line)[0]}

    def write_position(self, state: State) -> str:
        words = [str(self.size), "ball", name(state.ball)]
        if state.men:
            words += ["men", *map(name, sorted(state.men))]
        # A player may leave the ball on their own goal row, so its place does not show a win.
        if state.outcome in SEATS:
            return " ".join([*words, state.outcome, "won"])
        return " ".join([*words, SEATS[state.mover]])

    def read_position(self, line: str) -> State:
        before, seat, after = around_mover(line, _SAMPLE)
        if before[1:2] != ["ball"] or len(before) < 3:
            raise Unreadable(f"After its size, a position says where the ball is, as in '{_SAMPLE}'.")
        if after not in ([], ["won"]):
            raise misplaced(after[-1], _SAMPLE)
        ball = self._read_point(before[2])
        men = [self._read_point(word) for word in before[3:] if word != "men"]
        check_once([name(point) for point in (ball, *men)])
        for point in men:
            if not self.has(point):
                raise Unreadable(f"{name(point)} is off the pitch, which ends at {name(self.points[-1])}.")
        self._check_ball(ball, winner=seat if after else None)
        if after:
            return State(ball, frozenset(men), 1 - seat, SEATS[seat])
        return self._drawn_if_stuck(State(ball, frozenset(men), seat))

    def _read_point(self, word: str) -> Point:
        if not re.fullmatch(POINT, word):
            raise misplaced(word, _SAMPLE)
        return notation.parse(word)[0]

    def _check_ball(self, ball: Point, winner: int | None) -> None:
        last = self.size.rows - 1
        if winner is not None:
            if ball.column >= self.size.columns or self.progress(ball, winner) not in (last, last + 1):
                raise Unreadable(f"{SEATS[winner]} cannot have won with the ball on {name(ball)}.")
        elif not self.has(ball):
            raise Unreadable(
                f"The ball on {name(ball)} is off the pitch, which ends at {name(self.points[-1])}."
            )
        elif self._own_goal_loses and ball.row in (0, last):
            raise Unreadable("The ball is on a goal row, which ends the game where an own goal loses.")

    def _drawn_if_stuck(self, state: State) -> State:
        if len(state.men) == len(self.points) - 1 and next(self.kicks(state), None) is None:
            return state._replace(outcome=DRAW)
        return state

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
        men = state.men
        mover = state.mover
        for start, end in pairwise(path):
            men = men.difference(self._jumped(start, end, men))
        progress = self.progress(path[-1], mover)
        if progress < 0 and not self._own_goal_loses:
            raise Illegal(Rule.OWN_GOAL, f"{name(path[-1])} is beyond {who(mover)}'s own goal row.")
        outcome = UNFINISHED
        if progress >= self.size.rows - 1:
            outcome = SEATS[mover]
        elif progress <= 0 and self._own_goal_loses:
            outcome = SEATS[1 - mover]
        return State(path[-1], men, 1 - mover, outcome)

    def _jumped(self, start: Point, end: Point, men: frozenset[Point]) -> list[Point]:
        across = end.column - start.column
        up = end.row - start.row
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
