"""Phutball's words. Its columns skip the letter i, so it names points in its own way."""

import re

from printkit.model.pieces.points import POINT, Point
from printkit.model.rules import Unreadable

LETTERS = "abcdefghjklmnopqrstuvwxyzi"
"""The letter i comes last, which puts it off every board."""
_WORD = re.compile(f"{POINT}(?:-?{POINT})*")

Step = tuple[Point, ...]
"""Where a man is put; or the ball's point and each landing."""


def parse(word: str) -> Step:
    if not _WORD.fullmatch(word):
        raise Unreadable
    return tuple(Point(LETTERS.index(point[0]), int(point[1:]) - 1) for point in re.findall(POINT, word))


def name(point: Point) -> str:
    return f"{LETTERS[point.column]}{point.row + 1}"
