"""Hako by taps: the way that the rolled face lies, and a cell, in either order."""

from collections.abc import Iterable

from printkit.base.errors import listed
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import Drawing
from printkit.games.hako.face_art import face_shapes
from printkit.games.hako.faces import FACES, NIGHT, name_of, spell_face
from printkit.games.hako.notation import Step
from printkit.games.hako.rules import Hako, State
from printkit.games.shared.taps import Key, Route, Taps
from printkit.model.rules import who

_FACES = FACES | {spell_face(face): face for face in range(NIGHT + 1)}
_SIDES = {"N": "top", "E": "right", "S": "bottom", "W": "left"}
_DIE = Box(0, 0, 12, 12)


class HakoTaps(Taps[Hako, State, Step]):
    prompts = ("Tap a cell, and the way that the die lies.",)

    def goal(self) -> str:
        painted = who(self.rules.painted)
        unpainted = who(1 - self.rules.painted)
        return f"Surround a die with four triangles of your colour: {painted} painted, {unpainted} unpainted."

    def routes(self, step: Step) -> Iterable[Route]:
        cell, face = str(step.cell), spell_face(step.face)
        if cell not in self.boxes:
            return []  # The first die may go anywhere, and the figure shows only the middle of the mat.
        return [(face, cell), (cell, face)]

    def key(self, name: str) -> Key:
        if name not in _FACES:
            return super().key(name)
        face = _FACES[name]
        words = name_of(face).capitalize()
        if name not in FACES:
            words += f", painted at the {listed((_SIDES[letter] for letter in name), 'and')}"
        picture = Drawing(_DIE.width, _DIE.height, tuple(face_shapes(_DIE, face, self.theme)))
        return Key(words, picture, is_captioned=False)


TAPS = HakoTaps
