"""The matchbox machine: its boxes and beads, all worked out from the moves."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from printkit.base.units import Size
from printkit.games.hexapawn.board import BLACK, Board, Move, spell_move

MACHINE_SIZE = Size(3, 3)
LETTERS = "ABCD"


class Bead(NamedTuple):
    """Named as the printed labels name it."""

    box: int
    letter: str

    def __str__(self) -> str:
        return f"bead {self.letter} of box {self.box}"


class Matchbox(NamedTuple):
    """A position that Black can face, which stands for its mirror image too."""

    number: int
    turn: int
    """Which of Black's moves it is for: 1, 2 or 3."""
    board: Board
    beads: tuple[Bead, ...]

    def left(self, gone: frozenset[Bead]) -> list[Bead]:
        return [bead for bead in self.beads if bead not in gone]


def boxes() -> tuple[Matchbox, ...]:
    return _machine()[0]


def bead_for(board: Board, move: Move) -> Bead:
    return _machine()[1][board, move]


def move_for(bead: Bead) -> str:
    """The bead's move, as the first picture on its box shows it."""
    board = boxes()[bead.box - 1].board
    return next(spell_move(move) for move in board.moves() if bead_for(board, move) == bead)


def bead_to_remove(drawn: Sequence[Bead], gone: frozenset[Bead]) -> Bead | None:
    """After a loss: the last bead drawn that is not alone in its box."""
    return next((bead for bead in reversed(drawn) if len(boxes()[bead.box - 1].left(gone)) > 1), None)


def can_be_beaten(gone: frozenset[Bead], board: Board | None = None) -> bool:
    """Whether any game that the remaining beads allow is a loss."""
    board = board or Board.set_up(MACHINE_SIZE)
    if board.is_over:
        return board.mover == BLACK
    moves = (move for move in board.moves() if board.mover != BLACK or bead_for(board, move) not in gone)
    return any(can_be_beaten(gone, board.after(move)) for move in moves)


def _following(boards: list[Board]) -> list[Board]:
    after = (board.after(move) for board in boards for move in board.moves())
    return [board for board in dict.fromkeys(after) if not board.is_over]


def _positions() -> Iterator[tuple[int, Board]]:
    boards, turn = _following([Board.set_up(MACHINE_SIZE)]), 1
    while boards:
        yield from ((turn, board) for board in boards)
        boards, turn = _following(_following(boards)), turn + 1


@cache
def _machine() -> tuple[tuple[Matchbox, ...], dict[tuple[Board, Move], Bead]]:
    found: list[Matchbox] = []
    bead_of: dict[tuple[Board, Move], Bead] = {}
    for turn, board in _positions():
        beads: list[Bead] = []
        for start, end in board.moves():
            if (board, (start, end)) not in bead_of:
                beads.append(Bead(len(found) + 1, LETTERS[len(beads)]))
                bead_of[board, (start, end)] = bead_of[
                    board.mirrored(), (board.flip(start), board.flip(end))
                ] = beads[-1]
        if beads:
            found.append(Matchbox(len(found) + 1, turn, board, tuple(beads)))
    return tuple(found), bead_of
