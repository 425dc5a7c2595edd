"""A Peg Solitaire board, tapped in."""

from printkit.games.pegs.rules import Pegs, State
from printkit.games.shared.editor import Editor, Placed
from printkit.games.shared.taps import AnyTaps, Key
from printkit.model.pieces.points import read_point


class PegsEditor(Editor[Pegs, State]):
    prompt = "Tap a hole to put a peg in, or to take it out."

    def kinds(self, taps: AnyTaps) -> dict[str, Key]:
        return {"peg": Key("Peg")}

    def start(self) -> Placed:
        return {str(hole): "peg" for hole in self.rules.pegs(self.rules.start())}

    def state(self, placed: Placed, mover: int, roll: str) -> State:
        return sum(self.rules.board.bit_of[read_point(hole)] for hole in placed)


EDITOR = PegsEditor
