"""Hako's words: `m13=NE` sets a die, and `m13-n14=NE` lifts one first."""

import re
from functools import cache
from typing import NamedTuple

from printkit.games.hako.faces import DAY, NIGHT, SIDES, spell_face
from printkit.model.pieces.points import POINT, Point, read_point
from printkit.model.rules import Unreadable

_WORD = re.compile(f"(?:({POINT})-?)?({POINT})(?:=(.*))?")
_BITS = {side.letter.lower(): side.bit for side in SIDES}
_NAMED = {"day": DAY, "night": NIGHT}


class Step(NamedTuple):
    """A die set on a cell with this face up."""

    cell: Point
    face: int
    lifted: Point | None = None

    def __str__(self) -> str:
        setting = f"{self.cell}={spell_face(self.face)}"
        return f"{self.lifted}-{setting}" if self.lifted else setting


def parse(word: str) -> Step:
    match = _WORD.fullmatch(word)
    if not match:
        raise Unreadable
    lifted, cell, face = match.groups()
    if not face:
        raise Unreadable(
            f"Say which triangles are painted, with no spaces: {cell}=NE, or {cell}=day for none."
        )
    return Step(read_point(cell), _read_face(face), read_point(lifted) if lifted else None)


@cache
def _read_face(text: str) -> int:
    if text in _NAMED:
        return _NAMED[text]
    if not set(text) <= set(_BITS):
        raise Unreadable("After the =, write the painted triangles as N, E, S and W, or write day or night.")
    if len(set(text)) < len(text):
        raise Unreadable("A face has one triangle on each side, so write each of N, E, S and W once at most.")
    return sum(_BITS[letter] for letter in text)
