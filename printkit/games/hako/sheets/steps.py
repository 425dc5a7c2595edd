"""Every step from a printed square to dice on their cord, for the sheet, the book and the screen alike."""

from functools import cache
from typing import NamedTuple

from printkit.drawing.theme import Theme
from printkit.games.hako.die_art import piercing, sonozai
from printkit.games.hako.face_art import six_faces
from printkit.games.hako.sheets.folding import finishing_steps, folding_steps
from printkit.games.hako.sheets.joining import joining_steps
from printkit.paper.folding.how_to import Instruction


class Section(NamedTuple):
    """A page's worth of steps."""

    title: str
    steps: tuple[Instruction, ...]


@cache
def sections(theme: Theme) -> tuple[Section, ...]:
    joining = joining_steps(theme)
    piercing_step = Instruction(
        "For a cord, ask an adult to push a thick needle through the dots on day and night.",
        piercing(theme),
        "Pierce it",
    )
    return (
        Section("Fold a unit", (*folding_steps(theme), *finishing_steps(theme))),
        Section("Join the first two corners", tuple(joining[:9])),
        Section("Close the die", (*joining[9:], checking(theme), piercing_step, threading(theme))),
    )


def checking(theme: Theme) -> Instruction:
    words = "Each face is opposite the one above or below it here, and no tab shows."
    return Instruction(words, six_faces(15, 3, theme), "Check the six faces")


def threading(theme: Theme) -> Instruction:
    words = "Knot a cord, and thread a player’s four dice on it to carry them. Slip them off to play."
    return Instruction(words, sonozai(theme), "Thread the Sonozai")
