"""Every step from a printed square to dice on their cord, for the sheet, the book and the screen alike."""

from functools import cache
from typing import NamedTuple

from printkit.base.language import _
from printkit.drawing.theme import Theme
from printkit.games.hako.die_art import piercing, sonozai
from printkit.games.hako.face_art import six_faces
from printkit.games.hako.sheets.folding import finishing_steps, folding_steps
from printkit.games.hako.sheets.joining import joining_steps
from printkit.games.hako.step_words import SECTIONS, STEPS
from printkit.paper.folding.how_to import Instruction, Shown


class Section(NamedTuple):
    """A page's worth of steps."""

    title: str
    steps: tuple[Instruction, ...]


@cache
def sections(theme: Theme) -> tuple[Section, ...]:
    shown = folding_steps(theme) | finishing_steps(theme) | joining_steps(theme) | _last_steps(theme)
    return tuple(
        Section(_(title), tuple(_told(name, shown[name]) for name in names))
        for title, names in SECTIONS.items()
    )


def every_step(theme: Theme) -> list[Instruction]:
    return [step for section in sections(theme) for step in section.steps]


def last_step(name: str, theme: Theme) -> Instruction:
    """One of those that a glued die shares."""
    return _told(name, _last_steps(theme)[name])


def _last_steps(theme: Theme) -> dict[str, Shown]:
    return {
        "check-die": Shown(six_faces(14, 3, theme)),
        "pierce": Shown(piercing(theme)),
        "thread": Shown(sonozai(theme)),
    }


def _told(name: str, shown: Shown) -> Instruction:
    words = STEPS[name]
    text = _(words.text).format(**words.blanks)
    return Instruction(text, shown.picture, _(words.title), shown.motion, shown.solid)
