"""The words of the World Game of Sprouts Association: `1(4)2`, `1-1[5,7-9]`, `1(6@3)2`."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from printkit.model.rules import Unreadable

# `8- 1` is a line typed with a stray space, but `8- 1 - 2` opens a game.
PREAMBLE = re.compile(
    r"(?P<spots>[0-9]+)(?P<play>\+|-(?! +[0-9]+(?:[!,;\[]|\s*$|\s+(?![\s→-]|to ))))"
    r"!*(?:[\s,;]*\([^()]*\)|(?=[\s,;]|$))"
)

_LINE = re.compile(r"([0-9]+)(?:-|\(([0-9]+)(?:@([0-9]+))?\))([0-9]+)(?:\[(.*)\])?")
_RUN = re.compile(r"([0-9]+)(?:-([0-9]+))?")

Run = tuple[int, int]
"""Spots from one number to another. Lists stay in runs, since a typed one may be of any length."""


class Step(NamedTuple):
    """One line, as far as its word describes it."""

    start: int
    end: int
    new: int | None = None
    near: int | None = None
    """The spot after `@`, which touches the region that the line is drawn in."""
    side: tuple[Run, ...] = ()
    """The list: spots on one side of the line."""

    def __str__(self) -> str:
        near = "" if self.near is None else f"@{self.near}"
        middle = "-" if self.new is None else f"({self.new}{near})"
        side = f"[{spell_runs(self.side)}]" if self.side else ""
        return f"{self.start}{middle}{self.end}{side}"


def parse(word: str) -> tuple[Step, ...]:
    word = word.replace("!", "")
    if not word:
        return ()
    match = _LINE.fullmatch(word)
    if not match:
        raise Unreadable
    new, near = (None if number is None else int(number) for number in match.group(2, 3))
    side = _merged(_read_run(item) for item in (match[5] or "").split(",") if item)
    return (Step(int(match[1]), int(match[4]), new, near, side),)


def runs_of(spots: Iterable[int]) -> tuple[Run, ...]:
    return _merged((spot, spot) for spot in spots)


def spell_runs(runs: Iterable[Run], comma: str = ",") -> str:
    """`2,3,5-8`."""
    parts = []
    for low, high in runs:
        if high > low + 1:
            parts.append(f"{low}-{high}")
        else:
            parts += map(str, range(low, high + 1))
    return comma.join(parts)


def _read_run(item: str) -> Run:
    match = _RUN.fullmatch(item)
    if not match:
        raise Unreadable("A list holds only the numbers of spots, such as [2,3] or [5,7-9].")
    first = int(match[1])
    last = int(match[2] or match[1])
    return min(first, last), max(first, last)


def _merged(runs: Iterable[Run]) -> tuple[Run, ...]:
    merged: list[Run] = []
    for low, high in sorted(runs):
        if merged and low <= merged[-1][1] + 1:
            merged[-1] = merged[-1][0], max(high, merged[-1][1])
        else:
            merged.append((low, high))
    return tuple(merged)
