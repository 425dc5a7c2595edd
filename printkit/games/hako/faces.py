"""The faces of a Hako die. A face as it lies is a set of bits, one for each painted triangle."""

from typing import NamedTuple


class Side(NamedTuple):
    """A compass side of a cell: its triangle's bit, and the way to the cell beyond."""

    letter: str
    bit: int
    across: int
    up: int
    facing: int
    """The bit of the triangle that touches this one from that cell."""


SIDES = (Side("N", 1, 0, 1, 4), Side("E", 2, 1, 0, 8), Side("S", 4, 0, -1, 1), Side("W", 8, -1, 0, 2))
DAY, NIGHT = 0, 15

FACES = {"day": DAY, "dusk": 1, "side by side": 3, "opposite": 5, "dawn": 11, "night": NIGHT}
"""Each of the six, one way round."""


def turns(face: int) -> list[int]:
    """Every way that a face can lie."""
    return sorted({(face << quarters | face >> 4 - quarters) & NIGHT for quarters in range(4)})


def name_of(face: int) -> str:
    return next(name for name, upright in FACES.items() if face in turns(upright))


def spell_face(face: int) -> str:
    """As a log writes it."""
    return (
        name_of(face) if face in (DAY, NIGHT) else "".join(side.letter for side in SIDES if face & side.bit)
    )
