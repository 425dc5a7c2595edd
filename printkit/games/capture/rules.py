"""The rules of Capture."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum

from printkit.base.errors import counted
from printkit.base.units import Size
from printkit.games.capture import notation
from printkit.games.capture.notation import Line, Step
from printkit.games.capture.position import SAMPLE, read_board, write_board
from printkit.model.capabilities import PlaysInBulk, StartsAnywhere, Warns
from printkit.model.pieces.points import Point, read_points
from printkit.model.positions import around_mover, words_of
from printkit.model.rules import SEATS, UNFINISHED, Illegal, Rules, Standing, Unreadable, leader, who


class Rule(StrEnum):
    NEIGHBOURS = "capture.neighbours"
    ON_BOARD = "capture.on-board"
    LINE_FREE = "capture.line-free"


State = tuple[int, int, int, int, int, int]
"""Lines drawn and each player's boxes, as bit sets; the mover; the boxes that the last line closed; a tally.

The tally has the lines' bits, and above them three bits for each box, which count its sides. So one
addition draws a line, and the top bit of three, worth four sides, is the box's own.
A plain tuple, since building a named one would double the time of a step.
"""


class Capture(Rules[State, Step], Warns[State], PlaysInBulk[State, Step], StartsAnywhere[State]):
    def __init__(self, size: Size) -> None:
        self.size = size
        self.lines = _lines(size)
        self.boxes = [Point(column, row) for row in range(size.rows) for column in range(size.columns)]
        self.bit_of = {str(line): 1 << index for index, line in enumerate(self.lines)}
        self.box_sides = [sum(self.bit_of[side] for side in _sides(box)) for box in self.boxes]
        self.all_lines = (1 << len(self.lines)) - 1
        self._box_bit = {box: 4 << (len(self.lines) + 3 * index) for index, box in enumerate(self.boxes)}
        beside = dict.fromkeys(self.bit_of, 0)
        for box, bit in self._box_bit.items():
            for side in _sides(box):
                beside[side] |= bit
        self._effects = {step: (self.bit_of[step] + (boxes >> 2), boxes) for step, boxes in beside.items()}
        """What each line adds to the tally, and the boxes on either hand."""

    def start(self) -> State:
        return 0, 0, 0, 0, 0, 0

    def state_of(self, drawn: int, owners: Mapping[Point, int], mover: int) -> State:
        held = [0, 0]
        for box, seat in owners.items():
            held[seat] |= self._box_bit[box]
        tally = sum(self._effects[step][0] for step, bit in self.bit_of.items() if drawn & bit)
        return drawn, held[0], held[1], mover, 0, tally

    def parse(self, word: str) -> tuple[Step, ...]:
        return notation.parse(word)

    def spell(self, step: Step) -> str:
        return step

    def actor(self, state: State) -> int | None:
        return None if state[0] == self.all_lines else state[3]

    def apply(self, state: State, step: Step) -> State:
        if after := self.apply_all(state, (step,)):
            return after
        if step in self.bit_of:
            raise _already_drawn(step, self.bit_of[step])
        raise self._not_a_line(step)

    def apply_all(self, state: State, steps: Sequence[Step]) -> State | None:
        before, first, second, mover, closed, tally = state
        effects = self._effects
        try:
            for step in steps:
                added, beside = effects[step]
                tally += added
                closed = tally & beside
                if not closed:
                    mover = 1 - mover
                elif mover:
                    second |= closed
                else:
                    first |= closed
        except KeyError:
            return None
        drawn = tally & self.all_lines
        # A line that was drawn twice has carried, which leaves too few bits.
        if drawn.bit_count() != before.bit_count() + len(steps):
            return None
        return drawn, first, second, mover, closed, tally

    def steps(self, state: State) -> Iterator[Step]:
        return (line for line, bit in self.bit_of.items() if not state[0] & bit)

    def standing(self, state: State) -> Standing:
        score = state[1].bit_count(), state[2].bit_count()
        return Standing(leader(*score) if self.actor(state) is None else UNFINISHED, score)

    def owners(self, state: State) -> dict[Point, int]:
        """The seat that holds each captured box, by its bottom left dot."""
        return {box: seat for box, bit in self._box_bit.items() for seat in (0, 1) if state[1 + seat] & bit}

    def drawn(self, state: State) -> list[Line]:
        return [line for index, line in enumerate(self.lines) if state[0] >> index & 1]

    def describe(self) -> str:
        return str(self.size)

    def describe_score(self, score: tuple[int, ...]) -> str:
        return f"boxes {score[0]}-{score[1]}"

    def due(self, state: State) -> str:
        mover = who(state[3])
        return f"{mover} closed a box, and must draw again" if state[4] else f"{mover} to draw a line"

    def remarks(self, state: State, *, named: bool, start: State | None = None) -> tuple[str, ...]:
        remarks = []
        start = start or self.start()
        # A position shows its whole board, so its size cannot have been counted in dots.
        if start == self.start() and (filled := self._filled_board(state)):
            remarks.append(
                f"These lines exactly fill a board of {filled} boxes. Size counts boxes, not dots: "
                f"if that was the whole board, write 'Size: {filled}'."
            )
        if not named and state[1:3] != start[1:3]:
            remarks.append("Without names on the lines, a forgotten extra turn cannot be seen.")
        return tuple(remarks)

    @classmethod
    def options_in(cls, line: str) -> dict[str, str]:
        return {"size": words_of(line)[0]}

    def write_position(self, state: State) -> str:
        board = write_board(self.size, set(self.drawn(state)), self.owners(state))
        return f"{self.size} {board} {SEATS[state[3]]} {self._score(state)}"

    def read_position(self, line: str) -> State:
        before, mover, after = around_mover(line, SAMPLE)
        lines, owners = read_board(self.size, "".join(before[1:]))
        drawn = sum(self.bit_of[str(each)] for each in lines)
        for box, sides in zip(self.boxes, self.box_sides, strict=True):
            is_closed = drawn & sides == sides
            name = f"The box between {box} and {box.moved(1, 1)}"
            if is_closed and box not in owners:
                raise Unreadable(f"{name} has all four sides: write 1 or 2 in it, for whoever captured it.")
            if box in owners and not is_closed:
                raise Unreadable(f"{name} lacks a side, so nobody can have captured it.")
        state = self.state_of(drawn, owners, mover)
        if after and "".join(after) != self._score(state):
            raise Unreadable(
                f"The boxes in this position make the score {self._score(state)}: end it with that."
            )
        return state

    def _score(self, state: State) -> str:
        return "-".join(map(str, self.standing(state).score))

    def _filled_board(self, state: State) -> Size | None:
        if state[0] in (0, self.all_lines):
            return None
        drawn = self.drawn(state)
        size = Size(max(line.end.row for line in drawn), max(line.end.column for line in drawn))
        return size if min(size) > 0 and len(drawn) == len(_lines(size)) else None

    def _not_a_line(self, step: Step) -> Illegal:
        rows, columns = self.size
        dots = read_points(step)
        if len(dots) == 1:
            message = f"{step} alone is not a line. Write the two dots that you joined, such as a1-b1."
            return Illegal(Rule.NEIGHBOURS, message)
        for dot in dots:
            if not (0 <= dot.column <= columns and 0 <= dot.row <= rows):
                board = f"{counted(rows, 'row')} of {counted(columns, 'box', 'boxes')}"
                corner = Point(columns, rows)
                return Illegal(Rule.ON_BOARD, f"There is no dot {dot}: {board} has dots from a1 to {corner}.")
        message = f"{dots[0]} and {dots[1]} are not next to each other, across or down."
        return Illegal(Rule.NEIGHBOURS, message)


def _already_drawn(step: Step, bit: int) -> Illegal:
    return Illegal(Rule.LINE_FREE, f"{step} was already drawn{{when}}.", since=lambda state: state[0] & bit)


def _lines(size: Size) -> list[Line]:
    dots = [Point(column, row) for row in range(size.rows + 1) for column in range(size.columns + 1)]
    ends = ((dot, end) for dot in dots for end in (dot.moved(1, 0), dot.moved(0, 1)))
    return [Line(dot, end) for dot, end in ends if end.column <= size.columns and end.row <= size.rows]


def _sides(box: Point) -> list[Step]:
    right = box.moved(1, 0)
    above = box.moved(0, 1)
    opposite = box.moved(1, 1)
    return [str(Line(*ends)) for ends in ((box, right), (box, above), (right, opposite), (above, opposite))]


RULES = Capture
