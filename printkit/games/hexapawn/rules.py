"""The rules of Hexapawn."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from printkit.base.errors import BadOption, counted
from printkit.base.units import Size
from printkit.games.hexapawn import notation
from printkit.games.hexapawn.board import BLACK, FORWARD, WHITE, Board, Move, spell_move
from printkit.games.hexapawn.machine import MACHINE_SIZE, Bead, bead_for, bead_to_remove
from printkit.games.hexapawn.notation import Step
from printkit.model.capabilities import Learns, StartsAnywhere
from printkit.model.notation import Notation
from printkit.model.pieces.points import Point
from printkit.model.positions import around_mover, misplaced, words_of
from printkit.model.rules import SEATS, UNFINISHED, Illegal, Rules, Standing, Unreadable, who

_SAMPLE = "BBB/.W./W.W P2"
_MOVERS = {"p1": WHITE, "p2": BLACK, "white": WHITE, "black": BLACK, "w": WHITE, "b": BLACK}


class Rule(StrEnum):
    OWN_PAWN = "hexapawn.own-pawn"
    STEP = "hexapawn.step"
    CAPTURE = "hexapawn.capture"
    BEAD = "hexapawn.bead"


class State(NamedTuple):
    board: Board
    gone: frozenset[Bead] = frozenset()
    """The beads that the machine has lost in earlier games."""
    drawn: tuple[Bead, ...] = ()


def move_of(step: Step, mover: int) -> Move:
    if step.row is None:
        return Point(step.column, step.end.row - FORWARD[mover]), step.end
    return Point(step.column, step.row), step.end


class Hexapawn(Rules[State, Step], Learns[State], StartsAnywhere[State]):
    notation = Notation(seat_names=("White", "Black"))

    def __init__(self, size: Size, machine: str) -> None:
        self.size = size
        self.has_machine = machine == "matchbox"
        if self.has_machine and size != MACHINE_SIZE:
            raise BadOption("machine", f"cannot be matchbox on a {size} board: it plays only {MACHINE_SIZE}.")

    def start(self) -> State:
        return State(Board.set_up(self.size))

    def start_after(self, memory: frozenset[Bead] | None) -> State:
        if memory and self.has_machine:
            return self.start()._replace(gone=memory)
        return self.start()

    def remember(self, memory: frozenset[Bead] | None, end: State) -> frozenset[Bead] | None:
        bead = bead_to_remove(end.drawn, end.gone) if end.board.mover == BLACK else None
        return end.gone | {bead} if bead else memory

    def parse(self, word: str) -> tuple[Step, ...]:
        return (notation.parse(word),)

    def spell(self, step: Step) -> str:
        return str(step)

    def actor(self, state: State) -> int | None:
        return None if state.board.is_over else state.board.mover

    def apply(self, state: State, step: Step) -> State:
        board = state.board
        move = move_of(step, board.mover)
        self._check(board, move, step)
        if not (self.has_machine and board.mover == BLACK):
            return state._replace(board=board.after(move))
        bead = bead_for(board, move)
        if bead in state.gone:
            message = (
                f"The machine cannot play {spell_move(move)}: {bead} was thrown out after an earlier loss."
            )
            raise Illegal(Rule.BEAD, message)
        return State(board.after(move), state.gone, (*state.drawn, bead))

    def steps(self, state: State) -> Iterator[Step]:
        board = state.board
        for start, end in board.moves():
            if not (state.gone and board.mover == BLACK and bead_for(board, (start, end)) in state.gone):
                yield Step(start.column, start.row, end, start.column != end.column)

    def standing(self, state: State) -> Standing:
        return Standing(SEATS[1 - state.board.mover] if state.board.is_over else UNFINISHED)

    def describe(self) -> str:
        if self.has_machine:
            return f"{self.size} against the machine"
        return str(self.size)

    @classmethod
    def options_in(cls, line: str) -> dict[str, str]:
        rows = _rows_in(line)
        return {"size": f"{len(rows)}x{len(rows[0])}"}

    def write_position(self, state: State) -> str:
        white, black = state.board.pawns
        marks = dict.fromkeys(white, "W") | dict.fromkeys(black, "B")
        rows = [
            "".join(marks.get(Point(column, row), ".") for column in range(self.size.columns))
            for row in reversed(range(self.size.rows))
        ]
        return f"{'/'.join(rows)} {SEATS[state.board.mover]}"

    def read_position(self, line: str) -> State:
        if self.has_machine:
            raise Unreadable(
                "The matchbox machine plays only whole games: leave out the machine or the position."
            )
        before, mover, after = around_mover(line, _SAMPLE, _MOVERS)
        if extra := [*before[1:], *after]:
            raise misplaced(extra[0], _SAMPLE)
        pawns: dict[str, set[Point]] = {"w": set(), "b": set(), ".": set()}
        for row, text in enumerate(reversed(_rows_in(line))):
            for column, mark in enumerate(text):
                pawns[mark].add(Point(column, row))
        board = Board(self.size, (frozenset(pawns["w"]), frozenset(pawns["b"])), mover)
        for seat in (WHITE, BLACK):
            self._check_side(board, seat)
        return State(board)

    def _check_side(self, board: Board, seat: int) -> None:
        name = self.notation.seat_names[seat]
        pawns = board.pawns[seat]
        far_row = self.size.rows - 1 if seat == WHITE else 0
        arrived = [pawn for pawn in pawns if pawn.row == far_row]
        if len(pawns) > self.size.columns:
            raise Unreadable(
                f"{name} has {counted(len(pawns), 'pawn')}, but starts with only {self.size.columns}."
            )
        if len(arrived) > 1 or (arrived and seat == board.mover):
            raise Unreadable(f"The game would have ended earlier, when {name} reached the far row.")
        if not pawns and seat != board.mover:
            raise Unreadable(f"{name} has no pawn, so cannot have made the last move.")

    def _check(self, board: Board, move: Move, step: Step) -> None:
        start, end = move
        mover = board.mover
        rows, columns = self.size
        if not (0 <= end.column < columns and 0 <= end.row < rows):
            raise Illegal(
                Rule.STEP, f"{end} is off the board, which runs from a1 to {Point(columns - 1, rows - 1)}."
            )
        if start not in board.pawns[mover]:
            place = f"on {start}" if step.row is not None else f"that can make the move {step}"
            raise Illegal(Rule.OWN_PAWN, f"It is {who(mover)}'s turn, and {who(mover)} has no pawn {place}.")
        if end.row - start.row != FORWARD[mover] or abs(end.column - start.column) > 1:
            raise Illegal(Rule.STEP, f"A pawn goes exactly one row forward, so {start} cannot reach {end}.")
        if end.column != start.column:
            if end not in board.pawns[1 - mover]:
                raise Illegal(
                    Rule.CAPTURE, f"A pawn goes diagonally only to capture, and {end} holds no enemy."
                )
        elif any(end in side for side in board.pawns):
            raise Illegal(
                Rule.STEP, f"{start} is blocked by the pawn on {end}: no pawn captures straight ahead."
            )
        elif step.says_capture:
            raise Illegal(Rule.CAPTURE, f"This move captures nothing: write it as {spell_move(move)}.")


def _rows_in(line: str) -> list[str]:
    """From the top."""
    board = words_of(line)[0]
    if not board or board.strip("wb./"):
        raise misplaced(board, _SAMPLE)
    rows = board.split("/")
    if len(set(map(len, rows))) > 1:
        raise Unreadable("The rows of this position differ in length: write W, B or a dot for every square.")
    return rows


RULES = Hexapawn
