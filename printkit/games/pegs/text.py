"""Peg Solitaire in text."""

from string import ascii_lowercase

from printkit.base.errors import counted
from printkit.games.pegs.rules import Pegs, State, Step
from printkit.model.diagrams import text_board
from printkit.model.pieces.points import Point


def picture(rules: Pegs, state: State) -> str:
    marks = dict.fromkeys(rules.board.holes, ".") | dict.fromkeys(rules.pegs(state), "o")
    span = range(rules.board.span)
    lines = [" ".join(marks.get(Point(column, row), " ") for column in span) for row in span]
    return text_board(lines, [str(row + 1) for row in span], " ".join(ascii_lowercase[: len(span)]))


def narrate(rules: Pegs, before: State, step: Step, after: State) -> str:
    landings = ", then ".join(map(str, step[1:]))
    return f"The peg on {step[0]} jumps to {landings}, which leaves {counted(after.bit_count(), 'peg')}."
