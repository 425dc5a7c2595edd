"""A Capture board, tapped in. A captured box brings its four sides, and the boxes give the score."""

from printkit.drawing.geometry import Box
from printkit.drawing.shapes import Piece
from printkit.games.capture.rules import Capture, State
from printkit.games.shared.editor import Editor, Placed, holding
from printkit.games.shared.taps import AnyTaps, Key, gap

_LINE = "line"
_BOXES = ("first", "second")


class CaptureEditor(Editor[Capture, State]):
    prompt = "Tap each line. For a captured box, choose whose it is and tap inside it."

    def kinds(self, taps: AnyTaps) -> dict[str, Key]:
        boxes = {kind: Key(f"{name}'s box") for kind, name in zip(_BOXES, self.names, strict=True)}
        return {_LINE: Key("Line"), **boxes}

    def places(self, kind: str, taps: AnyTaps) -> list[Piece]:
        dots = taps.boxes
        if kind == _LINE:
            return [Piece(line, gap(*(dots[dot] for dot in line.split("-")))) for line in self.rules.bit_of]
        corners = {
            box: (dots[str(box)].centre, dots[str(box.moved(1, 1))].centre) for box in self.rules.boxes
        }
        return [Piece(str(box), Box.around(ends)) for box, ends in corners.items()]

    def state(self, placed: Placed, mover: int, roll: str) -> State:
        """A box that lines alone have closed is the first player's, until it is given to the other."""
        rules = self.rules
        drawn = sum(rules.bit_of[line] for line in holding(placed, _LINE))
        for box, sides in zip(rules.boxes, rules.box_sides, strict=True):
            if str(box) in placed:
                drawn |= sides
        boxes = zip(rules.boxes, rules.box_sides, strict=True)
        closed = [box for box, sides in boxes if drawn & sides == sides]
        owners = {box: _BOXES.index(placed.get(str(box), _BOXES[0])) for box in closed}
        return rules.state_of(drawn, owners, mover)


EDITOR = CaptureEditor
