"""A Capture board as one word: its rows from the top, with `/` between, as the text picture shows them.

A row of dots has `-` or `.` for each line across. A row of boxes has `I` or `.` for each line up, and between
them `1` or `2` in each captured box.
"""

import re
from collections.abc import Collection, Mapping

from printkit.base.errors import counted, quoted
from printkit.base.units import Size
from printkit.games.capture.notation import Line
from printkit.model.pieces.points import Point
from printkit.model.rules import Unreadable

SAMPLE = "2x2 -./I1I./-./.../.. P1 1-0"
_UP_AND_OWNER = re.compile(r"([i|.])([12]?)")


def write_board(size: Size, drawn: Collection[Line], owners: Mapping[Point, int]) -> str:
    rows = []
    for row in range(size.rows + 1):
        across = ""
        up = ""
        for column in range(size.columns + 1):
            dot = Point(column, row)
            if column < size.columns:
                across += "-" if Line(dot, dot.moved(1, 0)) in drawn else "."
            up += "I" if Line(dot, dot.moved(0, 1)) in drawn else "."
            if dot in owners:
                up += str(owners[dot] + 1)
        rows += [across, up]
    # No boxes lie above the top row of dots.
    return "/".join(reversed(rows[:-1]))


def read_board(size: Size, word: str) -> tuple[list[Line], dict[Point, int]]:
    """The lines that are drawn, and the seat that is written in each box."""
    rows = word.split("/")[::-1]
    if len(rows) != 2 * size.rows + 1:
        raise Unreadable(
            f"A {size} position has {2 * size.rows + 1} rows, not {len(rows)}: "
            f"lines across and lines up take turns, as in '{SAMPLE}'."
        )
    drawn = []
    owners = {}
    for row, text in enumerate(rows[::2]):
        if len(text) != size.columns or text.strip("-."):
            raise Unreadable(
                f"The row {quoted(text)} needs {counted(size.columns, 'mark')}, each - or a dot."
            )
        dots = [Point(column, row) for column, mark in enumerate(text) if mark == "-"]
        drawn += [Line(dot, dot.moved(1, 0)) for dot in dots]
    for row, text in enumerate(rows[1::2]):
        marks = _UP_AND_OWNER.findall(text)
        if len(marks) != size.columns + 1 or _UP_AND_OWNER.sub("", text) or text[-1].isdigit():
            raise Unreadable(
                f"The row {quoted(text.upper())} should have {size.columns + 1} marks, each I or a dot, "
                "with 1 or 2 between them in a captured box."
            )
        for column, (mark, owner) in enumerate(marks):
            dot = Point(column, row)
            if mark != ".":
                drawn.append(Line(dot, dot.moved(0, 1)))
            if owner:
                owners[dot] = int(owner) - 1
    return drawn, owners
