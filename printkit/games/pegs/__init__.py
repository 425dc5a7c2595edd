"""Peg Solitaire."""

import re

from printkit.base.language import N_
from printkit.base.options import FreeText, choice, require
from printkit.model.game import Game, Need

ANY = "any"
BOARD = choice(
    "board",
    "english",
    "european",
    "triangle",
    help="They have 33, 37 and 15 holes.",
    hints="triangular, french, continental, N holes, N hole",
)


def _read_hole(text: str) -> str:
    """Which hole it is depends on the board and the numbering, so the rules finish the job."""
    require(re.fullmatch(r"[a-z]?[0-9]{1,3}", text))
    return text


def _read_holes(text: str) -> str:
    holes = re.findall(r"[^\s,;]+", re.sub(r"\band\b", ",", text))
    require(holes)
    return " ".join(map(_read_hole, holes))


def _read_finish(text: str) -> str:
    return ANY if text == ANY else _read_hole(text)


GAME = Game(
    __name__,
    name=N_("Peg Solitaire"),
    summary=N_("Jump pegs over each other until only one is left."),
    players=range(1, 2),
    minutes=10,
    age=7,
    preparation=10,
    paper=1,
    quick_preparation=5,
    quick_paper=1,
    # Translators: Stands for the designer of a game that has none.
    credit=N_("Traditional"),
    words=(("d2-d4", "the peg on d2 jumps to d4"), ("g5-g3-e3", "one peg jumps twice")),
    options=(
        BOARD,
        FreeText(
            "empty",
            _read_holes,
            "one or more holes, such as d4",
            help="The holes that start empty.",
            hints="empty, vacant, vacancy",
        ),
        FreeText(
            "finish",
            _read_finish,
            "a hole, or any",
            help="Where the last peg must end.",
            hints="must end, must finish, finish in, finish on, end in, end on, last ... land*",
        ),
        choice(
            "numbering",
            "from-1",
            "from-0",
            "column-row",
            help="How to read holes given as numbers.",
            hints="numbered, from zero, zero based",
        ),
    ),
    score="pegs left",
    tip=N_("Leave the pegs square, or use coins or beans."),
    fixed_terms="pegs holes",
    needs=(Need("pegs"),),
)
