"""The rules of Hexapawn."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from printkit.base.errors import BadOption
from printkit.base.units import Size
from printkit.games.hexapawn import notation
from printkit.games.hexapawn.board import BLACK, FORWARD, Board, Move, spell_move
from printkit.games.hexapawn.machine import MACHINE_SIZE, Bead, bead_for, bead_to_remove
from printkit.games.hexapawn.notation import Step
from printkit.model.capabilities import Learns
from printkit.model.notation import Notation
from printkit.model.pieces.points import Point
from printkit.model.rules import SEATS, UNFINISHED, Illegal, Rules, Standing, who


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
    return Point(step.column, step.end.row - FORWARD[mover] if step.row is None else step.row), step.end


class Hexapawn(Rules[State, Step], Learns[State]):
    notation = Notation(seat_names=("White", "Black"))

    def __init__(self, size: Size, machine: str) -> None:
        self.size = size
        self.has_machine = machine == "matchbox"
        if self.has_machine and size != MACHINE_SIZE:
            raise BadOption("machine", f"cannot be matchbox on a {size} board: it plays only {MACHINE_SIZE}.")

    def start(self) -> State:
        return State(Board.set_up(self.size))

    def start_after(self, memory: frozenset[Bead] | None) -> State:
        return self.start()._replace(gone=memory) if memory and self.has_machine else self.start()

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
        return f"{self.size}{' against the machine' if self.has_machine else ''}"

    def _check(self, board: Board, move: Move, step: Step) -> None:
        (start, end), mover = move, board.mover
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


RULES = Hexapawn
