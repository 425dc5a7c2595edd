"""A Phutball pitch, tapped in."""

from printkit.drawing.shapes import Piece
from printkit.games.phutball.notation import name
from printkit.games.phutball.rules import Phutball, State
from printkit.games.shared.editor import Editor, Placed, holding
from printkit.games.shared.taps import AnyTaps, Key

_MAN = "man"
_BALL = "ball"


class PhutballEditor(Editor[Phutball, State]):
    def kinds(self, taps: AnyTaps) -> dict[str, Key]:
        return {_MAN: Key("Man"), _BALL: Key("Ball")}

    def places(self, kind: str, taps: AnyTaps) -> list[Piece]:
        return [Piece(place, taps.boxes[place]) for place in map(name, self.rules.points)]

    def put(self, placed: Placed, place: str, kind: str) -> None:
        if kind == _BALL:
            for earlier in holding(placed, _BALL):
                del placed[earlier]
        super().put(placed, place, kind)

    def state(self, placed: Placed, mover: int, roll: str) -> State:
        """Until the ball is put anywhere, it is in the middle."""
        points = {name(point): point for point in self.rules.points}
        ball = next((points[place] for place in holding(placed, _BALL)), self.rules.start().ball)
        return State(ball, frozenset(points[place] for place in holding(placed, _MAN)), mover)


EDITOR = PhutballEditor
