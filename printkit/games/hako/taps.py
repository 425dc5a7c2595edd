"""Hako by taps: the way that the rolled face lies, and a cell, in either order."""

from collections.abc import Iterable

from printkit.drawing.geometry import Box
from printkit.drawing.shapes import Drawing
from printkit.games.hako.face_art import face_shapes
from printkit.games.hako.faces import FACES, NIGHT, spell_face, turns
from printkit.games.hako.notation import Step
from printkit.games.hako.rules import Hako, State
from printkit.games.shared.taps import Key, Route, Taps

_FACES = FACES | {spell_face(face): face for face in range(NIGHT + 1)}
_DIE = Box(0, 0, 12, 12)


class HakoTaps(Taps[Hako, State, Step]):
    prompts = ("Tap a cell, and the way that the die is to lie.",)

    def routes(self, step: Step) -> Iterable[Route]:
        cell, face = str(step.cell), spell_face(step.face)
        if cell not in self.boxes:
            return []  # The first die may go anywhere, and the figure shows only the middle of the mat.
        return [(face, cell), (cell, face) if len(turns(step.face)) > 1 else (cell,)]

    def key(self, name: str) -> Key:
        return Key(name, Drawing(_DIE.width, _DIE.height, tuple(face_shapes(_DIE, _FACES[name], self.theme))))


TAPS = HakoTaps
