"""The rules of Peg Solitaire."""

import re
from collections.abc import Iterator
from enum import StrEnum
from itertools import pairwise

from printkit.base.errors import BadOption, counted, listed
from printkit.games.pegs import ANY
from printkit.games.pegs.boards import Board, board_named
from printkit.model.capabilities import StartsAnywhere
from printkit.model.notation import Notation
from printkit.model.pieces.points import POINT, Point, read_point
from printkit.model.positions import misplaced, words_of
from printkit.model.rules import LOST, UNFINISHED, WON, Illegal, Rules, Standing, Unreadable

BOARDS = {name: board_named(name) for name in ("english", "european", "triangle")}
_SAMPLE = "./oo/o.o/oooo/ooooo any"
_HOLE = "[a-z]?[0-9]+"
_CHAIN = re.compile(f"{_HOLE}(?:[-*x]{_HOLE}|(?!x){POINT})+")
_OVER = re.compile(f"({_HOLE}) over ({_HOLE})-({_HOLE})")
_EACH_HOLE = re.compile(f"(?:^|[-*x]|(?<=[0-9])(?=[a-z]))({_HOLE})")


class Rule(StrEnum):
    HOLES = "pegs.holes"
    JUMP = "pegs.jump"
    STRAIGHT = "pegs.straight"


State = int
Step = tuple[Point | int, ...]
"""The holes that one peg visits. A number that names no hole stays a number."""


class Pegs(Rules[State, Step], StartsAnywhere[State]):
    seats = 1
    notation = Notation(depends_on_options=True)

    def __init__(self, board: str, empty: str | None, finish: str | None, numbering: str) -> None:
        self.board = board_named(board)
        self._numbering = numbering
        named = {self._header_hole("empty", word) for word in (empty or "").split()}
        self.empty = sorted(named) or [self.board.usual_empty]
        if len(self.empty) == len(self.board.holes):
            raise BadOption("empty", "cannot be every hole: leave at least one peg.")
        self.finish: Point | None = None
        if finish and finish != ANY:
            self.finish = self._header_hole("finish", finish)
        elif not finish and board == "english" and self.empty == [self.board.usual_empty]:
            self.finish = self.board.usual_empty

    def start(self) -> State:
        return self.board.all_holes ^ sum(self.board.bit_of[hole] for hole in self.empty)

    def parse(self, word: str) -> tuple[Step, ...]:
        if said := _OVER.fullmatch(word):
            start, over, end = map(self._hole, said.groups())
            middle = None
            if isinstance(start, Point) and isinstance(end, Point):
                middle = self.board.jumps.get(start, {}).get(end)
            if middle not in (over, None):
                raise Unreadable(f"A jump from {said[1]} to {said[3]} does not pass over {said[2]}.")
            return ((start, end),)
        if not _CHAIN.fullmatch(word):
            raise Unreadable
        return (tuple(map(self._hole, _EACH_HOLE.findall(word))),)

    def spell(self, step: Step) -> str:
        return "-".join(map(str, step))

    def actor(self, state: State) -> int | None:
        return 0 if self.board.can_jump(state) else None

    def apply(self, state: State, step: Step) -> State:
        bit_of = self.board.bit_of
        for start, end in pairwise(map(self._real, step)):
            over = self.board.jumps[start].get(end)
            if not state & bit_of[start]:
                raise Illegal(Rule.JUMP, f"There is no peg on {start} to move.")
            if over is None:
                raise Illegal(
                    Rule.STRAIGHT, f"{end} is not two holes from {start} along a line of the board."
                )
            if not state & bit_of[over]:
                raise Illegal(Rule.JUMP, f"There is no peg on {over} for {start} to jump over.")
            if state & bit_of[end]:
                raise Illegal(Rule.JUMP, f"{start} cannot jump to {end}, which already has a peg.")
            state ^= bit_of[start] | bit_of[over] | bit_of[end]
        return state

    def steps(self, state: State) -> Iterator[Step]:
        """Single jumps first, then longer and longer chains."""
        bit_of = self.board.bit_of
        chains: list[tuple[tuple[Point, ...], int]] = [((hole,), state) for hole in self.pegs(state)]
        for chain, pegs in chains:
            for end, over in self.board.jumps[chain[-1]].items():
                if pegs & bit_of[over] and not pegs & bit_of[end]:
                    chains.append(((*chain, end), pegs ^ (bit_of[chain[-1]] | bit_of[over] | bit_of[end])))
                    yield chains[-1][0]

    def standing(self, state: State) -> Standing:
        score = (state.bit_count(),)
        if self.is_won(state):
            return Standing(WON, score)
        if self.board.can_jump(state):
            return Standing(UNFINISHED, score)
        return Standing(LOST, score)

    def describe(self) -> str:
        start = self.empty[0] if len(self.empty) == 1 else counted(self.start().bit_count(), "peg")
        return f"({self.board.name}, {start} to {self.finish or 'any hole'})"

    def describe_score(self, score: tuple[int, ...]) -> str:
        return f"{counted(score[0], 'peg')} left"

    def merit(self, score: tuple[int, ...]) -> tuple[int, ...]:
        return (-score[0],)

    def due(self, state: State) -> str:
        return "a jump is still possible"

    @classmethod
    def options_in(cls, line: str) -> dict[str, str]:
        """A position is a start like any other, so it sets the empty holes."""
        board, empty = _read_board(line)
        options = {"board": board.name, "empty": " ".join(map(str, empty))}
        words = words_of(line)
        if len(words) > 2:
            raise misplaced(words[2], _SAMPLE)
        if len(words) == 2:
            options["finish"] = words[1]
        return options

    def write_position(self, state: State) -> str:
        rows = [""] * self.board.span
        for hole, bit in self.board.bit_of.items():
            rows[hole.row] += "o" if state & bit else "."
        return f"{'/'.join(rows)} {self.finish or ANY}"

    def read_position(self, line: str) -> State:
        board, empty = _read_board(line)
        return board.all_holes ^ sum(board.bit_of[hole] for hole in empty)

    def is_won(self, state: State) -> bool:
        return state == self.board.bit_of[self.finish] if self.finish else state.bit_count() == 1

    def pegs(self, state: State) -> list[Point]:
        return [hole for hole, bit in self.board.bit_of.items() if state & bit]

    def _hole(self, word: str) -> Point | int:
        if not word.isdecimal():
            return read_point(word)
        number = int(word)
        holes = self.board.holes
        if self._numbering == "column-row":
            point = Point(number // 10 - 1, number % 10 - 1)
            return point if point in holes else number
        index = number - 1 if self._numbering == "from-1" else number
        return holes[index] if 0 <= index < len(holes) else number

    def _real(self, hole: Point | int) -> Point:
        if isinstance(hole, Point) and hole in self.board.bit_of:
            return hole
        numbering = f", with 'Numbering: {self._numbering}'" if isinstance(hole, int) else ""
        raise Illegal(Rule.HOLES, f"There is no hole {hole} on this board{numbering}.")

    def _header_hole(self, option: str, word: str) -> Point:
        try:
            return self._real(self._hole(word))
        except Illegal:
            example = self.board.usual_empty
            raise BadOption(
                option, f"cannot be {word} on the {self.board.name} board: use a hole, such as {example}."
            ) from None


def _read_board(line: str) -> tuple[Board, list[Point]]:
    """The board whose rows are as long as a position's, and its empty holes."""
    word = words_of(line)[0]
    if not word or word.strip("o./"):
        raise misplaced(word, _SAMPLE)
    if "o" not in word or "." not in word:
        raise Unreadable("A position needs at least one peg, o, and one empty hole, a dot.")
    lengths = [len(row) for row in word.split("/")]
    for board in BOARDS.values():
        if lengths == board.row_lengths:
            marks = zip(board.holes, word.replace("/", ""), strict=True)
            return board, [hole for hole, mark in marks if mark == "."]
    shapes = listed(f"{'/'.join(map(str, board.row_lengths))} ({board.name})" for board in BOARDS.values())
    raise Unreadable(f"The rows of this position fit no board. They must have {shapes} holes.")


RULES = Pegs
FACTS = {"BOARDS": BOARDS}
