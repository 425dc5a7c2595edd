"""Hexapawn positions. Depth is White's moves; temptation, the wrong moves that look as good."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import starmap
from random import Random

from printkit.base.language import N_, _
from printkit.games.hexapawn.board import BLACK, WHITE, Board, Move
from printkit.games.hexapawn.notation import Step
from printkit.games.hexapawn.rules import Hexapawn, State, move_of
from printkit.games.shared.problems import ANY, Idea, Level, Levels, Problem, Setter, Words, at_least
from printkit.model.game import Game
from printkit.model.pieces.points import Point

SACRIFICE = "sacrifice"
BLOCKADE = "blockade"
RACE = "race"
STOP = "stop"
_IDEAS = {
    SACRIFICE: Idea(N_("Offer a pawn"), N_("Black may take the pawn, but that opens the way for another.")),
    BLOCKADE: Idea(N_("Leave no move"), N_("Black runs out of moves first.")),
    RACE: Idea(N_("Win the race"), N_("White reaches the far row first.")),
    STOP: Idea(N_("Stop the runner"), N_("That black pawn was one step from winning.")),
}
_MOST_ROWS_LEFT = {4: 23, 5: 28}
"""That all the pawns have still to go, by the board's rows. Earlier in a game, the search is slow."""


class HexapawnSetter(Setter[Hexapawn, State, Step]):
    levels = Levels(
        beginner=Level(range(1, 3), ANY, (RACE, BLOCKADE, STOP), {"size": "3x3"}),
        easy=Level(range(2, 4), at_least(1), (RACE, BLOCKADE, SACRIFICE), {"size": "4x5"}),
        medium=Level(range(4, 5), at_least(1), (SACRIFICE, RACE, BLOCKADE), {"size": "4x5"}),
        hard=Level(at_least(5), at_least(2), (SACRIFICE, RACE, BLOCKADE), {"size": "5x5"}),
    )
    ideas = _IDEAS
    rule = N_(
        "A pawn steps straight forward to an empty square, or takes an enemy pawn one square diagonally "
        "forward. Win by reaching the far row, or by leaving the other side with no move. You are White, "
        "and move up the board. Draw an arrow for the only move that wins however well Black plays."
    )
    legend = N_("Arrows show how White wins. If they have numbers, White moves 1, Black 2, and so on.")
    key_shows_end = False

    def __init__(self, game: Game, level: Level) -> None:
        super().__init__(game, level)
        self._stride = self.rules.size.columns + 1
        home = (1 << self.rules.size.columns) - 1
        self._far_rows = home << (self.rules.size.rows - 1) * self._stride, home
        self._moves_left = cache(self._search)

    def problems(self, rng: Random, wanted: str) -> Iterator[Problem[Step]]:
        """From a random game in which neither side allows a win in one."""
        if self.is_for_beginners:
            yield from self._problem(self._strewn(rng))
            return
        board = self.rules.start().board
        while True:
            if board.mover == WHITE and _rows_left(board) <= _MOST_ROWS_LEFT[board.size.rows]:
                yield from self._problem(State(board))
            moves = list(board.moves())
            following = map(board.after, rng.sample(moves, len(moves)))
            careful = next((after for after in following if not _ends_soon(after)), None)
            if careful is None:
                return
            board = careful

    def _strewn(self, rng: Random) -> State:
        """Two or three pawns a side, since real games on the small board hold too few puzzles."""
        size = self.rules.size
        squares = [Point(column, row) for row in range(size.rows) for column in range(size.columns)]
        white = rng.sample(squares[: -size.columns], rng.randint(2, 3))
        left = [square for square in squares[size.columns :] if square not in white]
        black = rng.sample(left, rng.randint(2, 3))
        return State(Board(size, (frozenset(white), frozenset(black))))

    def _problem(self, state: State) -> Iterator[Problem[Step]]:
        board = state.board
        moves = list(board.moves())
        winning = [move for move in moves if self._length(board.after(move)) % 2 == 0]
        if len(winning) != 1 or len(moves) == 1:
            return
        (answer,) = winning
        lures = [move for move in moves if move != answer and _appeal(board, move) >= _appeal(board, answer)]
        depth = self._length(board.after(answer)) // 2 + 1
        if depth not in self.level.depth or len(lures) not in self.level.temptation:
            return
        line = []
        end = state
        while not end.board.is_over:
            steps = {move_of(step, end.board.mover): step for step in self.rules.steps(end)}
            line.append(steps[self._best(end.board)])
            end = self.rules.apply(end, line[-1])
        mistake = None
        if lures:
            lure = max(lures, key=lambda move: _appeal(board, move))
            mistake = lure, self._best(board.after(lure))
        yield Problem(
            self.rules.write_position(state),
            tuple(line),
            self._idea(board, line, end.board),
            partial(_words, answer, mistake),
            depth,
            len(lures),
            tuple((*pawn, seat) for seat in (0, 1) for pawn in board.pawns[seat]),
        )

    def _idea(self, board: Board, line: list[Step], end: Board) -> str:
        first = line[0]
        runners = [start for start, goal in board._replace(mover=BLACK).moves() if goal.row == 0]
        if STOP in self.level.ideas and first.end in runners:
            return STOP
        if not end.has_breakthrough:
            return BLOCKADE
        if len(line) > 1 and line[1].end == first.end and not first.says_capture:
            return SACRIFICE
        return RACE

    def _length(self, board: Board) -> int:
        """The moves left with best play. The last mover wins, so it is odd if the mover does."""
        sides = [sum(1 << pawn.row * self._stride + pawn.column for pawn in side) for side in board.pawns]
        if board.has_breakthrough:
            return 0
        return self._moves_left(sides[board.mover], sides[1 - board.mover], board.mover)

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


def _words(answer: Move, mistake: tuple[Move, Move] | None) -> Words:
    start, end = answer
    if start.column == end.column:
        move = _("Move the pawn on {start} forward.").format(start=start)
    else:
        move = _("Take the pawn on {end} with the pawn on {start}.").format(start=start, end=end)
    remark = ""
    if mistake:
        lure, reply = mistake
        remark = _("If White goes from {start} to {end}, Black wins by going from {source} to {target}.")
        remark = remark.format(start=lure[0], end=lure[1], source=reply[0], target=reply[1])
    return Words(_("Which move wins for White?"), move, remark)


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
