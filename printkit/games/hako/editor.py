"""Hako's dice, tapped in as they lie."""

from printkit.games.hako.faces import FACES, spell_face, turns
from printkit.games.hako.rules import Hako, State
from printkit.games.shared.editor import Editor, Placed
from printkit.games.shared.taps import AnyTaps, Key
from printkit.model.pieces.points import read_point

_AS_THEY_LIE = {spell_face(way): way for face in FACES.values() for way in turns(face)}


class HakoEditor(Editor[Hako, State]):
    prompt = "Choose a face as it lies, and tap its cell. End with the die that was set last."
    rolls = tuple(FACES)

    def kinds(self, taps: AnyTaps) -> dict[str, Key]:
        return {kind: taps.key(kind) for kind in _AS_THEY_LIE}

    def state(self, placed: Placed, mover: int, roll: str) -> State:
        dice = tuple((read_point(cell), _AS_THEY_LIE[kind]) for cell, kind in placed.items())
        return State(dice, mover, roll=roll)


EDITOR = HakoEditor
