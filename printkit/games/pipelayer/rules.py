"""The rules of Pipelayer."""

import re
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from printkit.base.errors import counted
from printkit.model.capabilities import StartsAnywhere
from printkit.model.pieces.points import POINT, Point, read_points
from printkit.model.positions import around_mover, misplaced, words_of
from printkit.model.rules import SEATS, UNFINISHED, Illegal, Rules, Standing, Unreadable, who

GOALS = ("top to bottom", "left to right")
_WORD = re.compile(f"{POINT}(?:-?{POINT})?")
_SAMPLE = "3 b1-b3 d3-f3 c4-c6 P2"


class Rule(StrEnum):
    OWN_DOTS = "pipelayer.own-dots"
    NEIGHBOURS = "pipelayer.neighbours"
    NO_CROSSING = "pipelayer.no-crossing"


Step = tuple[Point, ...]
"""A pipe's two ends in order, or its middle alone."""


class State(NamedTuple):
    laid: tuple[int, int] = (0, 0)
    """Each player's pipes, as a bit for each middle."""
    mover: int = 0
    winner: int | None = None


def owner(point: Point) -> int | None:
    """Whose dot a lattice point is, if anyone's."""
    if point.column % 2 == point.row % 2:
        return None
    return point.row % 2


def middle_of(step: Step) -> Point:
    return Point((step[0].column + step[-1].column) // 2, (step[0].row + step[-1].row) // 2)


class Pipelayer(Rules[State, Step], StartsAnywhere[State]):
    def __init__(self, size: int) -> None:
        self.size = size
        self.span = 2 * size + 1
        points = [Point(column, row) for row in range(self.span) for column in range(self.span)]
        # A spare bit ends each row, so that shifting sideways cannot wrap round.
        self._stride = self.span + 1
        self.bit_of = {point: 1 << point.row * self._stride + point.column for point in points}
        self.dots = [[point for point in points if owner(point) == seat] for seat in (0, 1)]
        self.pipes = [self._pipes(dots) for dots in self.dots]
        """Each seat's possible pipes, by their middles."""
        self._dot_bits = [sum(map(self.bit_of.__getitem__, dots)) for dots in self.dots]
        self._goals = [
            [
                sum(self.bit_of[dot] for dot in self.dots[seat] if dot[1 - seat] == edge)
                for edge in (0, 2 * size)
            ]
            for seat in (0, 1)
        ]

    def start(self) -> State:
        return State()

    def parse(self, word: str) -> tuple[Step, ...]:
        if not _WORD.fullmatch(word):
            raise Unreadable
        return (tuple(sorted(read_points(word))),)

    def spell(self, step: Step) -> str:
        return "-".join(map(str, step))

    def actor(self, state: State) -> int | None:
        return state.mover if state.winner is None else None

    def apply(self, state: State, step: Step) -> State:
        mover = state.mover
        middle = middle_of(step)
        pipe = self.pipes[mover].get(middle)
        if pipe is None or step not in (pipe, (middle,)):
            raise self._not_a_pipe(step, mover)
        bit = self.bit_of[middle]
        if bit & (state.laid[0] | state.laid[1]):
            if bit & state.laid[mover]:
                message = f"{self.spell(pipe)} is already a pipe, laid earlier{{when}}."
            else:
                message = f"{self.spell(pipe)} would cross a pipe that {who(1 - mover)} laid earlier{{when}}."
            raise Illegal(Rule.NO_CROSSING, message, since=lambda earlier: bit & sum(earlier.laid))
        own = state.laid[mover] | bit
        laid = (state.laid[0], own) if mover else (own, state.laid[1])
        reach = self.joined(own, mover, bit)
        near, far = self._goals[mover]
        if reach & near and reach & far:
            return State(laid, 1 - mover, mover)
        return State(laid, 1 - mover)

    def steps(self, state: State) -> Iterator[Step]:
        taken = sum(state.laid)
        return (pipe for middle, pipe in self.pipes[state.mover].items() if not taken & self.bit_of[middle])

    def standing(self, state: State) -> Standing:
        return Standing(UNFINISHED if state.winner is None else SEATS[state.winner])

    def describe(self) -> str:
        return f"(size {self.size})"

    def due(self, state: State) -> str:
        return f"{who(state.mover)} to lay a pipe"

    @classmethod
    def options_in(cls, line: str) -> dict[str, str]:
        return {"size": words_of(line)[0]}

    def write_position(self, state: State) -> str:
        pipes = [self.spell(pipe) for seat in (0, 1) for pipe in self.laid(state, seat)]
        return " ".join([str(self.size), *pipes, SEATS[state.mover]])

    def read_position(self, line: str) -> State:
        before, mover, after = around_mover(line, _SAMPLE)
        if after:
            raise misplaced(after[0], _SAMPLE)
        laid = [0, 0]
        for word in before[1:]:
            seat, bit = self._read_pipe(word)
            if bit & laid[seat]:
                raise Unreadable(f"This position lists {word} twice.")
            if bit & laid[1 - seat]:
                raise Unreadable(f"{word} crosses another pipe in this position.")
            laid[seat] |= bit
        own = laid[mover].bit_count()
        other = laid[1 - mover].bit_count()
        if other not in (own, own + 1):
            raise Unreadable(
                f"Players take turns, so {SEATS[mover]} cannot move with {counted(own, 'pipe')} to {other}."
            )
        if self._is_across(laid[mover], mover):
            raise Unreadable(f"{SEATS[mover]} has already joined {GOALS[mover]}, so cannot be to move.")
        winner = 1 - mover if self._is_across(laid[1 - mover], 1 - mover) else None
        return State((laid[0], laid[1]), mover, winner)

    def _read_pipe(self, word: str) -> tuple[int, int]:
        """Whose it is, and its bit."""
        if not _WORD.fullmatch(word):
            raise misplaced(word, _SAMPLE)
        (step,) = self.parse(word)
        middle = middle_of(step)
        for seat in (0, 1):
            if self.pipes[seat].get(middle) == step:
                return seat, self.bit_of[middle]
        raise Unreadable(f"{word} is not a pipe on this board: write two of one player's dots, side by side.")

    def _is_across(self, pipes: int, seat: int) -> bool:
        near, far = self._goals[seat]
        return bool(self.joined(pipes, seat, near) & far)

    def laid(self, state: State, seat: int) -> list[Step]:
        return [pipe for middle, pipe in self.pipes[seat].items() if state.laid[seat] & self.bit_of[middle]]

    def joined(self, pipes: int, seat: int, start: int) -> int:
        """The bits of all the seat's dots and pipes that are joined to some bits."""
        network = pipes | self._dot_bits[seat]
        reach = start
        before = 0
        while reach != before:
            before = reach
            reach |= (reach << 1 | reach >> 1 | reach << self._stride | reach >> self._stride) & network
        return reach

    def _pipes(self, dots: list[Point]) -> dict[Point, Step]:
        pairs = ((dot, end) for dot in dots for end in (dot.moved(2, 0), dot.moved(0, 2)))
        return {middle_of(pair): pair for pair in pairs if pair[1] in self.bit_of}

    def _not_a_pipe(self, step: Step, mover: int) -> Illegal:
        for point in step:
            if point not in self.bit_of:
                corner = Point(self.span - 1, self.span - 1)
                return Illegal(Rule.OWN_DOTS, f"{point} is off the board, which runs from a1 to {corner}.")
            if len(step) == 2 and owner(point) != mover:
                return Illegal(
                    Rule.OWN_DOTS, f"It is {who(mover)}'s turn, and {point} is not one of their dots."
                )
        if len(step) == 1:
            return Illegal(Rule.OWN_DOTS, f"{step[0]} does not lie between two of {who(mover)}'s dots.")
        return Illegal(
            Rule.NEIGHBOURS, f"{step[0]} and {step[1]} are not next to each other, across or down."
        )


RULES = Pipelayer
