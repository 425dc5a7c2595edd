"""A Hexapawn board, tapped in."""

from printkit.games.hexapawn.board import Board
from printkit.games.hexapawn.rules import Hexapawn, State
from printkit.games.shared.editor import Editor, Placed, holding
from printkit.games.shared.taps import AnyTaps, Key
from printkit.model.pieces.points import read_point

_PAWNS = ("white", "black")


class HexapawnEditor(Editor[Hexapawn, State]):
    def kinds(self, taps: AnyTaps) -> dict[str, Key]:
        return {kind: Key(f"{kind.capitalize()} pawn") for kind in _PAWNS}

    def start(self) -> Placed:
        sides = zip(_PAWNS, self.rules.start().board.pawns, strict=True)
        return {str(pawn): kind for kind, pawns in sides for pawn in pawns}

    def state(self, placed: Placed, mover: int, roll: str) -> State:
        white, black = (frozenset(map(read_point, holding(placed, kind))) for kind in _PAWNS)
        return State(Board(self.rules.size, (white, black), mover))


EDITOR = HexapawnEditor
