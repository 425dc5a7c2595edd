"""A Pipelayer board, tapped in. A pipe's place is its middle, so two can never cross."""

from printkit.drawing.shapes import Piece
from printkit.games.pipelayer.rules import Pipelayer, State
from printkit.games.shared.editor import Editor, Placed, holding
from printkit.games.shared.taps import AnyTaps, Key, gap
from printkit.model.pieces.points import read_point

_PIPES = ("first", "second")


class PipelayerEditor(Editor[Pipelayer, State]):
    def kinds(self, taps: AnyTaps) -> dict[str, Key]:
        return {kind: Key(f"{name}'s pipe") for kind, name in zip(_PIPES, self.names, strict=True)}

    def places(self, kind: str, taps: AnyTaps) -> list[Piece]:
        pipes = self.rules.pipes[_PIPES.index(kind)].items()
        return [Piece(str(middle), gap(*(taps.boxes[str(dot)] for dot in ends))) for middle, ends in pipes]

    def state(self, placed: Placed, mover: int, roll: str) -> State:
        bit_of = self.rules.bit_of
        first, second = (sum(bit_of[read_point(place)] for place in holding(placed, kind)) for kind in _PIPES)
        return State((first, second), mover)


EDITOR = PipelayerEditor
