"""Hexapawn on larger boards. Depth is White's moves; temptation, the wrong moves that look as good."""

from collections.abc import Iterator
from functools import cache
from itertools import starmap
from random import Random

from printkit.games.hexapawn.board import WHITE, Board, Move, spell_move
from printkit.games.hexapawn.notation import Step
from printkit.games.hexapawn.rules import Hexapawn, State, move_of
from printkit.games.shared.problems import Level, Levels, Problem, Setter, at_least
from printkit.model.game import Game

SACRIFICE, BLOCKADE, RACE = "Offer a pawn", "Leave no move", "Win the race"
_EXPLAINED = {
    SACRIFICE: "{P2} may take the pawn, but that opens the way for another.",
    BLOCKADE: "{P2} runs out of moves first.",
    RACE: "{P1} reaches the far row first.",
}
_MOST_ROWS_LEFT = {4: 23, 5: 28}
"""That all the pawns have still to go, by the board's rows. Earlier in a game, the search is slow."""


class HexapawnSetter(Setter[Hexapawn, State, Step]):
    levels = Levels(
        easy=Level(range(2, 4), at_least(1), (RACE, BLOCKADE, SACRIFICE), {"size": "4x5"}),
        medium=Level(range(4, 5), at_least(1), (SACRIFICE, RACE, BLOCKADE), {"size": "4x5"}),
        hard=Level(at_least(5), at_least(2), (SACRIFICE, RACE, BLOCKADE), {"size": "5x5"}),
    )
    rule = (
        "A pawn steps straight forward to an empty square, or takes an enemy pawn one square diagonally "
        "forward. Win by reaching the far row, or by leaving the other side with no move. You are {P1}, "
        "and move up the board. Find the only move that wins however well {P2} plays, and write it like "
        "a1-a2, or a1xb2 if it takes."
    )
    legend = "The arrows show the quickest win against the longest defence. Odd numbers are {P1}'s."
    key_shows_end = False

    def __init__(self, game: Game, level: Level) -> None:
        super().__init__(game, level)
        self._stride = self.rules.size.columns + 1
        home = (1 << self.rules.size.columns) - 1
        self._far_rows = home << (self.rules.size.rows - 1) * self._stride, home
        self._moves_left = cache(self._search)

    def problems(self, rng: Random) -> Iterator[Problem[Step]]:
        """From a random game in which neither side allows a win in one."""
        state, lead = self.rules.start(), list[Step]()
        while True:
            if (
                state.board.mover == WHITE
                and _rows_left(state.board) <= _MOST_ROWS_LEFT[self.rules.size.rows]
            ):
                yield from self._problem(state, tuple(lead))
            following = {step: self.rules.apply(state, step) for step in self.rules.steps(state)}
            careful = [step for step, after in following.items() if not _ends_soon(after.board)]
            if not careful:
                return
            lead.append(rng.choice(careful))
            state = following[lead[-1]]

    def _problem(self, state: State, lead: tuple[Step, ...]) -> Iterator[Problem[Step]]:
        board = state.board
        moves = list(board.moves())
        winning = [move for move in moves if self._length(board.after(move)) % 2 == 0]
        if len(winning) != 1:
            return
        lures = [
            move
            for move in moves
            if move not in winning and _appeal(board, move) >= _appeal(board, winning[0])
        ]
        if not lures:
            return
        line, end = [], state
        while not end.board.is_over:
            move = self._best(end.board)
            line.append(
                next(step for step in self.rules.steps(end) if move_of(step, end.board.mover) == move)
            )
            end = self.rules.apply(end, line[-1])
        is_given = len(line) > 1 and line[1].end == line[0].end and not line[0].says_capture
        idea = BLOCKADE if not end.board.has_breakthrough else SACRIFICE if is_given else RACE
        lure = max(lures, key=lambda move: _appeal(board, move))
        reply = self._best(board.after(lure))
        why = f"{_EXPLAINED[idea]} Best play is {' '.join(map(str, line))}. "
        why += f"The tempting {spell_move(lure)} loses to {spell_move(reply)}."
        features = tuple((*pawn, seat) for seat in (0, 1) for pawn in board.pawns[seat])
        depth = (len(line) + 1) // 2
        yield Problem(lead, tuple(line), idea, "{P1} to move and win.", why, depth, len(lures), features)

    def _length(self, board: Board) -> int:
        """The moves left with best play. The last mover wins, so it is odd if the mover does."""
        sides = [sum(1 << pawn.row * self._stride + pawn.column for pawn in side) for side in board.pawns]
        return (
            0
            if board.has_breakthrough
            else self._moves_left(sides[board.mover], sides[1 - board.mover], board.mover)
        )

    def _search(self, own: int, enemy: int, mover: int) -> int:
        """The same, with pawns as bits, which is many times quicker. A spare bit ends each row."""
        moves = []
        for shift in (self._stride, self._stride - 1, self._stride + 1):
            targets = ~(own | enemy) if shift == self._stride else enemy
            ends = (own >> shift if mover else own << shift) & targets
            if ends & self._far_rows[mover]:
                return 1
            while ends:
                end = ends & -ends
                moves.append((enemy & ~end, own ^ end ^ (end << shift if mover else end >> shift), 1 - mover))
                ends ^= end
        return 1 + min(starmap(self._moves_left, moves), key=_preference, default=-1)

    def _best(self, board: Board) -> Move:
        """Where all else is equal, a capture, which is what a reader would ask about."""
        return min(
            board.moves(),
            key=lambda move: (_preference(self._length(board.after(move))), move[0].column == move[1].column),
        )


def _ends_soon(board: Board) -> bool:
    return board.is_over or any(end.row in (0, board.size.rows - 1) for _, end in board.moves())


def _preference(length: int) -> tuple[int, int]:
    """Lowest for leaving the other side the quickest loss, or else the slowest win."""
    return length % 2, -length if length % 2 else length


def _appeal(board: Board, move: Move) -> int:
    """The pawns that a move takes, less the one that it leaves to be taken."""
    is_exposed = any(end == move[1] for _, end in board.after(move).moves())
    return (move[0].column != move[1].column) - is_exposed


def _rows_left(board: Board) -> int:
    white, black = board.pawns
    return sum(board.size.rows - 1 - pawn.row for pawn in white) + sum(pawn.row for pawn in black)


SETTER = HexapawnSetter
